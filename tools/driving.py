"""Serves the built site and drives it with a real finger, for tests and benchmarks."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from autofire.serving import SiteHandler
from tools.chromium import find_chromium

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 620},
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}

# An init script. Python's dice then come from it, and `seedDice(n)` starts them afresh.
SEEDED = """let seed = 1;
window.seedDice = (to) => { seed = to; };
crypto.getRandomValues = (bytes) => {
  for (let at = 0; at < bytes.length; at++) bytes[at] = (seed = (seed * 48271) % 2147483647);
  return bytes;
};"""

Point = tuple[float, float]


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that is closed hangs up in mid-file, which is no news."""


@contextmanager
def serving(site: Path, handler: type[SiteHandler] = SiteHandler, port: int = 0) -> Iterator[str]:
    """Yield the site's address. Afterwards the server is really gone."""
    with _Server(("127.0.0.1", port), partial(handler, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


def wait_until_ready(page: Any, seconds: int = 40) -> None:
    page.locator("html[data-ready]").wait_for(state="attached", timeout=seconds * 1000)


def centre(element: Locator) -> Point:
    box = element.bounding_box()
    assert box, f"{element} is not on the screen"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Touches that go through the browser's own gesture handling, scrolling and all."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self.at: Point = (0, 0)

    def send(self, kind: str, *points: Point) -> None:
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, at: Point) -> None:
        self.at = at
        self.send("touchStart", at)

    def slide(self, to: Point, steps: int = 6) -> None:
        (x, y), self.at = self.at, to
        for step in range(1, steps + 1):
            self.send("touchMove", (x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps))

    def lift(self) -> None:
        self.send("touchEnd")

    def double_tap(self, at: Point) -> None:
        """Both touches are stamped, so that a busy machine cannot part them."""
        now = time.time()
        for step, kind in enumerate(("touchStart", "touchEnd") * 2):
            touches = [{"x": at[0], "y": at[1]}] if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": touches, "timestamp": now + step * 0.06}
            self._session.send("Input.dispatchTouchEvent", event)

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.slide(end)
        self.lift()
