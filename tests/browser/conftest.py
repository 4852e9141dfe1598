"""These tests play the site in dist/. `python3 run.py test` builds it first."""

import pytest
from playwright.sync_api import Error

from tests.support.page import Tab
from tools.driving import DESKTOP, PHONE, chromium, serving
from tools.files import DIST


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def site():
    with serving(DIST) as address:
        yield address


def _opened(browser, options, address, wait=True, noisy=False):
    """A shared page outlives the rerun of a test, so a crash at its start is retried here."""
    for last_try in (False, True):
        tab = Tab(browser.new_context(**options), noisy)
        try:
            if address:
                tab.go(address, wait=wait)
            return tab
        except Error as error:
            if last_try or "crashed" not in error.message:
                raise
    return None


@pytest.fixture
def visit(browser, site):
    """Opens a new tab. Unless told to expect noise, its console must stay clean."""
    tabs = []

    def opened(ending="", *, at=site, device=PHONE, wait=True, noisy=False, **options):
        address = None if ending is None else at + ending
        tabs.append(_opened(browser, {**device, **options}, address, wait, noisy))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.page.context.close()
        tab.assert_quiet()


def _shared(device):
    """Starting Python takes seconds, so tests that only need a new attack share a page."""

    @pytest.fixture(scope="session")
    def started(browser, site):
        return _opened(browser, device, site)

    return started


started_phone = _shared(PHONE)
started_desktop = _shared(DESKTOP)


@pytest.fixture
def phone(started_phone):
    yield started_phone.reset()
    started_phone.assert_quiet()


@pytest.fixture
def desktop(started_desktop):
    yield started_desktop.reset()
    started_desktop.assert_quiet()
