"""Firefox, WebKit and Chromium behind one pair of hands. Elements are CSS selectors."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import monotonic, sleep
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tools import driving

# Dice come to rest in this time, and two clicks are no longer a double click.
_PAUSE_SECONDS = 0.8
_FILL = """((field, text) => {
  const option = [...(field.options ?? [])].find((it) => it.text === text);
  field.value = option?.value ?? text;
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
})"""


class Hands(NamedTuple):
    version: str
    open: Callable[[str], object]
    resize: Callable[[int, int], object]
    value: Callable[[str], Any]  # of a JavaScript expression
    click_now: Callable[[str], object]
    drag: Callable[[str, str], object]

    def texts(self, selector: str) -> list[str]:
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(self.value(f"{found}.map((it) => it.textContent)"))

    def see(self, selector: str, count: int | None = None) -> None:
        """Wait for that many, or for any."""
        deadline = monotonic() + 60
        while (found := len(self.texts(selector))) != count and not (found and count is None):
            if monotonic() > deadline:
                raise SystemExit(f"There are {found} of {selector} in: {self.texts('body')}")
            sleep(0.2)
        sleep(_PAUSE_SECONDS)

    def click(self, selector: str) -> None:
        self.see(selector)
        self.click_now(selector)

    def fill(self, selector: str, text: str) -> None:
        self.see(selector)
        self.value(f"{_FILL}(document.querySelector({json.dumps(selector)}), {json.dumps(text)})")


def _program(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise SystemExit(f"{names[0]} is not installed: see docs/hosting.md.")


def _hands_on(browser: Browser) -> Hands:
    page = browser.new_page()
    return Hands(
        browser.version,
        page.goto,
        lambda width, height: page.set_viewport_size({"width": width, "height": height}),
        page.evaluate,
        page.click,
        page.drag_and_drop,
    )


@contextmanager
def chromium() -> Iterator[Hands]:
    with driving.chromium() as browser:
        yield _hands_on(browser)


@contextmanager
def firefox() -> Iterator[Hands]:
    program = _program("firefox-esr", "firefox")
    with (
        sync_playwright() as playwright,
        playwright.firefox.launch(channel="moz-firefox", executable_path=program) as browser,
    ):
        yield _hands_on(browser)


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

        def find(selector: str) -> Any:
            return driver.find_element("css selector", selector)

        def drag(what: str, where: str) -> None:
            mouse = webdriver.ActionChains(driver).click_and_hold(find(what))
            mouse.move_by_offset(0, -20).move_to_element(find(where)).release().perform()

        yield Hands(
            driver.capabilities["browserVersion"],
            driver.get,
            driver.set_window_size,
            lambda expression: driver.execute_script(f"return {expression}"),
            lambda selector: find(selector).click(),
            drag,
        )


ENGINES: dict[str, Callable[[], AbstractContextManager[Hands]]] = {
    "firefox": firefox,
    "webkit": webkit,
    "chromium": chromium,
}
