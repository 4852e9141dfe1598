"""A few conveniences over the browser's objects. JavaScript's null arrives falsy, not as None."""

import json
from collections.abc import Callable
from typing import Any

from js import JSON, document, window
from pyodide.ffi import create_proxy

# What the loader left for us: see static/js/boot/early.js.
loader = window.autofire
root = document.documentElement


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
