"""A few conveniences over the browser's objects. JavaScript's null arrives falsy, not as None."""

import json
from collections.abc import Callable
from typing import Any

from js import JSON, clearTimeout, document, setTimeout, window
from pyodide.ffi import create_proxy

# What the loader left for us: see static/js/boot/early.js.
loader = window.autofire
root = document.documentElement
# Each look-up of a JavaScript function makes a proxy, which a redraw has no time for.
fly, morph = loader.fly, loader.morph


class Timer:
    """Calls back once, after its latest start. Make it at start-up only, as `listen` says."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = create_proxy(callback)
        self._id = 0

    def start(self, after_ms: int) -> None:
        self.stop()
        self._id = setTimeout(self._callback, after_ms)

    def stop(self) -> None:
        if self._id:
            clearTimeout(self._id)
            self._id = 0

    @property
    def is_started(self) -> bool:
        """Say whether it was started and not stopped since, even if it has called back."""
        return bool(self._id)


def plain(value: object) -> Any:
    """Return JSON values as JavaScript's own objects and arrays."""
    return JSON.parse(json.dumps(value))


def by_id(name: str) -> Any:
    return document.getElementById(name)


def nearest(event: Any, selector: str) -> Any:
    """Return the element that an event happened in, if one matches."""
    closest = getattr(event.target, "closest", None)
    return closest(selector) if closest else None


def listen(target: Any, kind: str, handler: Callable[[Any], object], **options: bool) -> None:
    """Listen for as long as the page lives. Call it at start-up only: proxies are never freed."""
    target.addEventListener(kind, create_proxy(handler), plain(options))


def matches(query: str) -> bool:
    return bool(window.matchMedia(query).matches)
