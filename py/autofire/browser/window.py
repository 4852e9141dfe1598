"""Sends the players' window its drawing. Nothing imports this until a window is asked for."""

import json
from collections.abc import Callable
from contextlib import suppress

from js import window
from pyodide.ffi import JsException, create_proxy, to_js

from autofire.browser.dom import listen, loader
from autofire.play.state import State
from autofire.play.window import Watched, watched
from autofire.views.window.page import regions

_BLANK = "autofire-blank"  # no record: it is about this browser's window, and in no export


class PlayersWindow:
    def __init__(self, state: Callable[[], State], show: Callable[[State], None]) -> None:
        self._state, self._show = state, show
        self._sent: Watched | None = None
        self._is_blank = False
        self._send_later = create_proxy(self._send)
        listen(window, "storage", lambda event: self._follow() if event.key == _BLANK else None)

    def greet(self) -> None:
        """Answer a window that has come or asks again, or take note that one has gone."""
        self._follow()
        self._sent = None
        self._send()

    def toggle_blank(self) -> None:
        self._is_blank = not self._is_blank
        with suppress(JsException, AttributeError):
            # Removing first makes room, where storage is full.
            window.localStorage.removeItem(_BLANK)
            window.localStorage.setItem(_BLANK, "1" if self._is_blank else "0")
        self._follow()

    def _follow(self) -> None:
        with suppress(JsException, AttributeError):
            if stored := window.localStorage.getItem(_BLANK):
                self._is_blank = stored == "1"
        state, is_open = self._state(), loader.players.isWatched()
        shown = state.with_host(
            window=("blank" if self._is_blank else "showing") if is_open else ""
        )
        if shown.host != state.host:
            self._show(shown.without_scroll())

    def wake(self, state: State) -> None:
        if state.host.window:
            loader.players.afterPaint(self._send_later)

    def _send(self) -> None:
        state = self._state()
        if state.host.window and (seen := watched(state)) != self._sent:
            is_news, self._sent = self._sent is not None, seen
            loader.players.send(to_js(json.dumps(regions(seen)).encode()), is_news)
