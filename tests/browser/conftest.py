"""These tests play the site in dist/. `python3 run.py test` builds it first."""

from pathlib import Path

import pytest

from tests.support.page import Tab
from tools.driving import DESKTOP, PHONE, SEEDED, chromium, serving
from tools.files import DIST

LISTENING = "<script>heights = []; onmessage = ({ data }) => heights.push(data.height)</script>"


def pytest_collection_modifyitems(items):
    """A timeout's signal leaves Playwright stuck for every later test, so end the worker."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.timeout(method="thread"))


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
    """Opens a new tab. Unless told to expect noise, its console must stay clean."""
    tabs = []

    def opened(ending="", *, at=site, device=PHONE, wait=True, noisy=False, seed=0, **options):
        tabs.append(tab := Tab(browser.new_context(**{**device, **options}), noisy))
        if seed:
            tab.page.add_init_script(f"{SEEDED} seedDice({seed});")
        if ending is not None:
            tab.go(at + ending, wait=wait)
        return tab

    yield opened
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        if not tab.crashed:  # its noise would fail the test for good, with no retry
            tab.assert_quiet()


@pytest.fixture
def wiki(visit, tmp_path):
    """Opens some HTML on another site: localhost, where ours is 127.0.0.1."""
    with serving(tmp_path) as address:

        def opened(markup, **options):
            head = '<!doctype html><link rel="icon" href="data:,"><style>iframe{border:0}</style>'
            (tmp_path / "index.html").write_text(f"{head}<input autofocus>{LISTENING}{markup}")
            tab = visit(None, device={**DESKTOP, "has_touch": True}, **options)
            tab.page.goto(address.replace("127.0.0.1", "localhost"))
            tab.frame = tab.page.frames[1]
            return tab

        yield opened


@pytest.fixture(scope="session")
def idle_tabs():
    """Starting Python takes seconds, so tests that only need a new attack share a tab."""
    return {}


def _shared(name, device):
    """A tab goes back only if it is sound, so the retry after a crash starts a new one."""

    @pytest.fixture
    def shared(browser, site, idle_tabs):
        started = idle_tabs.pop(name, None)
        tab = started or Tab(browser.new_context(**device))
        try:
            if not started:
                tab.go(site)
            tab.reset()
        except BaseException:
            tab.page.context.close()
            raise
        yield tab
        if tab.crashed:
            tab.page.context.close()
        else:
            idle_tabs[name] = tab
            tab.assert_quiet()

    return shared


phone = _shared("phone", PHONE)
desktop = _shared("desktop", DESKTOP)
