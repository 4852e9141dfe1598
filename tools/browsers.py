"""Plays one whole attack, drag included, in Firefox and WebKit: `python3 run.py browsers`.

On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb, and run it under xvfb-run.
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import monotonic, sleep
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

from tools.driving import DESKTOP, serving
from tools.files import DIST
from tools.offline import ONE_FILE


class Hands(NamedTuple):
    """The little that the attack needs from either driver. Elements are CSS selectors."""

    version: str
    open: Callable[[str], object]
    value: Callable[[str], Any]  # of a JavaScript expression
    click: Callable[[str], object]
    drag: Callable[[str, str], object]


def _program(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise SystemExit(f"{names[0]} is not installed.\n\n{__doc__}")


@contextmanager
def firefox() -> Iterator[Hands]:
    with sync_playwright() as playwright:
        program = _program("firefox-esr", "firefox")
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        page = browser.new_page(**DESKTOP)
        yield Hands(browser.version, page.goto, page.evaluate, page.click, page.drag_and_drop)
        browser.close()


@contextmanager
def webkit() -> Iterator[Hands]:
    from selenium import webdriver

    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        *map(str, Path("/usr/lib").glob("*/webkit2gtk*/MiniBrowser")), "MiniBrowser"
    )
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(1280, 900)

        def find(selector: str) -> Any:
            return driver.find_element("css selector", selector)

        def drag(what: str, where: str) -> None:
            mouse = webdriver.ActionChains(driver).click_and_hold(find(what))
            mouse.move_by_offset(0, -20).move_to_element(find(where)).release().perform()

        yield Hands(
            driver.capabilities["browserVersion"],
            driver.get,
            lambda expression: driver.execute_script(f"return {expression}"),
            lambda selector: find(selector).click(),
            drag,
        )


def play(hands: Hands, address: str) -> None:
    def see(expression: str) -> None:
        deadline = monotonic() + 60
        while not hands.value(expression):
            if monotonic() > deadline:
                raise SystemExit(f"Never true at {address}: {expression}")
            sleep(0.2)
        sleep(0.8)  # for dice to come to rest

    hands.open(address)
    see("document.documentElement.hasAttribute('data-ready')")
    hands.click('[data-do="roll"]')
    see("document.querySelectorAll('[data-die]').length === 9")
    hands.click("#help")
    see("document.querySelector('dialog').open")
    hands.click('[data-do="example 2"]')
    for rung, die in enumerate((5, 9, 13, 17)):
        see(f"document.querySelectorAll('[data-hit]').length === {rung}")
        hands.drag(f'.tray [data-value="{die}"]', f"#rung-0-{rung}")
    see("document.querySelector('[data-outcome]').textContent === '10S, 4 successes, 4 of 8 hit'")
    for move in ("show fight", "editor new foe", "editor add 4"):
        hands.click(f'[data-do="{move}"]')
        see("document.querySelector('dialog').open")
    hands.open("about:blank")
    hands.open(address)
    see("document.querySelectorAll('[data-ready] :is(.fighter, [data-die])').length === 4 + 9")


BROWSERS: dict[str, Callable[[], AbstractContextManager[Hands]]] = {
    "firefox": firefox,
    "webkit": webkit,
}

if __name__ == "__main__":
    with serving(DIST) as site:
        for name in sys.argv[1:] or BROWSERS:
            with BROWSERS[name]() as driven:
                play(driven, site)
                play(driven, (DIST / ONE_FILE).as_uri())
                print(
                    f"{name} {driven.version}: played and reopened, from a server and from one file"
                )
