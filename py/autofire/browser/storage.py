"""The browser's storage, which may be denied or full. The page works without it."""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from js import Object, location, navigator, window
from pyodide.ffi import JsException

from autofire.browser.dom import loader
from autofire.play.desk import save_board
from autofire.play.stakes import UNPROMISED
from autofire.play.state import State
from autofire.store.records import BOARDS, FIGHTS, SAVED, SETTINGS
from autofire.store.storage import Records, Storage, in_memory

_OURS = "autofire."
_WARNED = "autofire-warned"  # no record: it is about this browser, and in no export
_DRAWING = "autofire-drawing"  # no record: it can always be made again


class _LocalStorage(MutableMapping[str, str]):
    def __init__(self, store: Any) -> None:
        self._store = store

    def __getitem__(self, key: str) -> str:
        if not isinstance(text := self._store.getItem(_OURS + key), str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        try:
            self._store.setItem(_OURS + key, text)
        except JsException as error:
            if not self._store.getItem(_DRAWING):
                raise OSError(str(error)) from None
            self._store.removeItem(_DRAWING)
            self[key] = text

    def __delitem__(self, key: str) -> None:
        self._store.removeItem(_OURS + key)

    def __iter__(self) -> Iterator[str]:
        # One long text crosses into Python far sooner than thousands of short ones.
        keys = Object.keys(self._store).join("\n").split("\n")
        return iter([key[len(_OURS) :] for key in keys if key.startswith(_OURS)])

    def __len__(self) -> int:
        return len([*iter(self)])


def texts() -> _LocalStorage | None:
    # In a sandboxed frame, merely reading window.localStorage throws.
    with suppress(JsException, AttributeError):
        window.localStorage.getItem(_OURS)
        return _LocalStorage(window.localStorage)
    return None


def records(*, embedded: bool) -> Records:
    """Open the records. A frame follows the player's settings, and keeps the rest to itself."""
    if (found := texts()) is None:
        return in_memory()
    if not embedded:
        return Records(Storage(found))
    return in_memory().put({SETTINGS: Storage(found).get(SETTINGS)}).flush()


def keep_drawing(text: str | None) -> None:
    with suppress(JsException, AttributeError):
        window.localStorage.removeItem(_DRAWING)
        if text:
            window.localStorage.setItem(_DRAWING, text)


def dismissed() -> frozenset[str]:
    """Return the warnings that were dismissed for good."""
    with suppress(JsException, AttributeError):
        if window.localStorage.getItem(_WARNED):
            return frozenset({UNPROMISED})
    return frozenset()


# Nobody is asked for lasting storage over a one-off attack: Firefox puts the question to them.
_WORTH_KEEPING = (SAVED, FIGHTS)


class Saving:
    def __init__(self, on_kept: Callable[[], None]) -> None:
        self._on_kept = on_kept
        self._has_asked = False
        self._is_awake = False

    def save(self, before: State, state: State) -> State:
        self._stay_awake(bool(state.table) and not state.host.embedded)
        state = save_board(state) if state.is_board_due else state
        if keys := state.records.changes.keys():
            state = replace(state, records=state.records.flush())
        if UNPROMISED in state.host.dismissed - before.host.dismissed:
            with suppress(JsException, AttributeError):
                window.localStorage.setItem(_WARNED, "1")
        if state.host.saving and not (state.host.embedded or state.is_unsaved):
            # An import writes for itself, so it is seen by its question going away.
            answered = bool(before.view.pending_import) and not state.view.pending_import
            if answered or any(key.startswith(BOARDS) for key in keys):
                _drop_link()
            if answered or any(key.startswith(_WORTH_KEEPING) for key in keys):
                self._ask_to_persist()
        return state

    def _ask_to_persist(self) -> None:
        if not self._has_asked:
            self._has_asked = True
            with suppress(JsException, AttributeError):
                navigator.storage.persist().then(lambda it: it and self._on_kept(), lambda _: None)

    def _stay_awake(self, wanted: bool) -> None:
        if wanted != self._is_awake:
            self._is_awake = wanted
            loader.keepAwake(wanted)


def _drop_link() -> None:
    """Take a link out of the address, where the next reload would undo what was done to it."""
    if location.hash:
        with suppress(JsException):
            loader.history.setAddress(location.href.split("#")[0])
