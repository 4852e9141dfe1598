"""These tests play the site in dist/. `python3 run.py test` builds it first."""

import pytest

from tests.browser.table import Table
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


@pytest.fixture
def visit(browser, site):
    """Opens a new table. Unless told to expect noise, its console must stay clean."""
    tables = []

    def opened(ending="", *, at=site, device=PHONE, wait=True, noisy=False, **options):
        table = Table(browser.new_context(**{**device, **options}), noisy)
        tables.append(table)
        if ending is not None:
            table.go(at + ending, wait=wait)
        return table

    yield opened
    for table in tables:
        table.page.context.close()
        table.assert_quiet()


def _shared(device):
    """Starting Python takes seconds, so tests that only need a new attack share a page."""

    @pytest.fixture(scope="session")
    def started(browser, site):
        table = Table(browser.new_context(**device))
        table.go(site)
        return table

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
