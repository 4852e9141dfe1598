"""The players' window beside a game master's page, with the most fighters that a fight can have."""

from playwright.sync_api import Browser, Page

from tools.bench.instruments import PROBES, spread
from tools.bench.night import crowded
from tools.bench.playing import redraws
from tools.driving import DESKTOP, serving, wait_until_ready
from tools.files import DIST

PRESSES = 40
# Notes the start or the end of the frame that follows a change, by a clock that pages share.
_NOTE_PAINTS = """([selector, atEnd]) => {
  window.paints = [];
  const note = () => paints.push(performance.timeOrigin + performance.now());
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => requestAnimationFrame(() => (atEnd ? setTimeout(note) : note())))
    .observe(document.querySelector(selector), changes);
}"""


def _lags(page: Page, players: Page) -> list[float]:
    """Play on by the bright button. Return how much later the window painted each change."""
    page.evaluate(_NOTE_PAINTS, ["#main", False])
    players.evaluate(_NOTE_PAINTS, ["#window", True])
    lags = []
    for _ in range(PRESSES):
        page.evaluate("primary.click()")
        page.wait_for_timeout(1000)
        ours, theirs = (it.evaluate("paints.splice(0)") for it in (page, players))
        lags += [theirs[0] - ours[0]] if ours and theirs else []
    return lags


def window(browser: Browser) -> None:
    with serving(DIST) as site, browser.new_context(**DESKTOP, service_workers="block") as profile:
        profile.add_init_script(path=PROBES)
        page = profile.new_page()
        page.goto(f"{site}icons/icon.svg")
        page.evaluate("it => Object.assign(localStorage, it)", crowded())
        page.goto(site)
        wait_until_ready(page)
        page.wait_for_timeout(1500)
        print(f"  no window, the bullets: {spread(redraws(page, 'attacks.0.bullets'))}")
        with profile.expect_page() as opened:
            page.locator("#window-button").click()
        players = opened.value
        players.set_viewport_size({"width": 1920, "height": 1080})
        players.locator("[data-acting]").wait_for()
        # The probes look for dice at every frame until Python is ready, and here it never is.
        players.evaluate("window.readyAt = 1")
        count, times = players.locator("[data-fighter]").count(), redraws(page, "attacks.0.bullets")
        print(f"  with it, {count} fighters, the bullets: {spread(times)} (target 16)")
        lags = _lags(page, players)
        print(f"  painted later, in {len(lags)} presses: {spread(lags)} (target 100)")
