"""Stores each change as it is made, and asks of the browser what a long evening needs."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from js import history, location, navigator
from pyodide.ffi import JsException

from autofire.browser.dom import loader
from autofire.play.state import State

# Nobody is asked for lasting storage over a one-off attack: Firefox puts the question to them.
_WORTH_KEEPING = ("saved.", "fight.", "log.")


class Saving:
    def __init__(self) -> None:
        self._has_asked = False
        self._is_awake = False

    def saved(self, before: State[Any], state: State[Any]) -> State[Any]:
        self._stay_awake(bool(state.fight.fighters) and not state.host.embedded)
        keys = state.records.changes.keys()
        if keys:
            state = replace(state, records=state.records.written())
        if state.host.saving and not (state.host.embedded or state.is_unsaved):
            # An import writes for itself, so it is seen by its question going away.
            answered = bool(before.view.arrival) and not state.view.arrival
            if answered or any(key.startswith("desk.") for key in keys):
                _drop_link()
            if answered or any(key.startswith(_WORTH_KEEPING) for key in keys):
                self._ask_to_persist()
        return state

    def _ask_to_persist(self) -> None:
        if not self._has_asked:
            self._has_asked = True
            with suppress(JsException, AttributeError):
                navigator.storage.persist().catch(lambda _: None)

    def _stay_awake(self, wanted: bool) -> None:
        if wanted != self._is_awake:
            self._is_awake = wanted
            loader.keepAwake(wanted)


def _drop_link() -> None:
    """Left in the address, a link would undo what has been done to it at the next reload."""
    if location.hash:
        with suppress(JsException):
            history.replaceState(None, "", location.href.split("#")[0])
