"""Holds the one state, and shows each new one."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from js import window

from autofire.browser.background import Background
from autofire.browser.dom import Timer, listen
from autofire.browser.returning import LastDrawing
from autofire.browser.screen import Place, Screen, fly_dice
from autofire.browser.storage import Saving
from autofire.play.forecast import forecasts, is_current, is_open, question
from autofire.play.moves import edit, play
from autofire.play.resume import catch_up
from autofire.play.state import Forecast, State
from autofire.views.page import Region

if TYPE_CHECKING:
    from autofire.browser.window import PlayersWindow

_ATTACK: tuple[Region, ...] = ("board", "dock")
_AFTER_PAINT_MS = 8
_REHEARSAL_SECONDS_APART = 0.25


def _rehearsing() -> ModuleType:
    return import_module("autofire.play.rehearsing")  # a start does not wait for it


class App:
    def __init__(self, state: State) -> None:
        self.state = state
        self._screen = Screen()
        self._forecast = Background(
            self._forecast_due, lambda: forecasts(self.state), self._show_forecast
        )
        self._rehearsal = Background(
            lambda: _rehearsing().question(self.state) if self.state.is_rehearsing else None,
            lambda: _rehearsing().work(self.state),
            self._show_rehearsed,
            _REHEARSAL_SECONDS_APART,
        )
        self._saving = Saving(self._show_kept)
        self._edit = Timer(self._finish_edit)  # for one that is still to be saved and wholly drawn
        listen(window, "pagehide", self._finish_edit)
        self._last_drawing = LastDrawing(lambda: self.current)
        self._window: PlayersWindow | None = None

    @property
    def players_window(self) -> "PlayersWindow":
        from autofire.browser.window import PlayersWindow  # most visits never open one

        self._window = self._window or PlayersWindow(lambda: self.current, self.show)
        return self._window

    @property
    def current(self) -> State:
        """Return the state, with what other tabs have stored since. Every move starts from it."""
        return catch_up(self.state)

    def play(self, move: str, *, by_keyboard: bool = False) -> None:
        self.show(play(self.current, move), by_keyboard=by_keyboard)

    def edit(self, path: str, value: object) -> None:
        edited = edit(self.current, path, value)
        # A mistake's message, another game and a dialog's own controls are not on the board.
        is_elsewhere = path in ("game", "keypad") or path.startswith("editor.")
        if is_elsewhere or edited.result is self.state.result:
            self.show(edited)
        else:
            self._begin_edit(edited)

    def _begin_edit(self, edited: State) -> None:
        """Draw the attack now, and the rest after the paint: the field shows what was typed."""
        fly_dice(self.state, edited, {})
        self.state = edited
        self._screen.draw_only(edited, _ATTACK)
        self._edit.start(_AFTER_PAINT_MS)

    def _finish_edit(self, _leaving: object = None) -> None:
        if self._edit.is_started:
            state = self.current
            self.show(state, drawn=_ATTACK if state is self.state else ())

    def _forecast_due(self) -> object:
        return None if self.state.errors or is_current(self.state) else question(self.state)

    def _show_rehearsed(self, found: object) -> None:
        self.state = _rehearsing().with_findings(self.state, found)
        self._screen.draw_only(self.state, ["rehearsal"])

    def _show_forecast(self, forecast: Forecast) -> None:
        self.state = replace(self.state, forecast=forecast)
        if forecast.found or is_open(self.state):
            self.show(self.state.without_scroll())

    def _show_kept(self) -> None:
        self.show(self.state.without_scroll().with_host(is_kept=True))

    def show(
        self,
        state: State,
        *,
        by_keyboard: bool = False,
        drawn: Collection[str] = (),
        released: Mapping[str, Place] = {},
    ) -> None:
        """Save a state and draw it. `released` says where the player let go of a die."""
        self._edit.stop()
        before = self.state
        # What has waited to be saved must not go over what another tab has stored meanwhile.
        state = catch_up(state) if before.is_unsaved else state
        self.state = self._saving.save(before, state)
        fly_dice(before, self.state, released)
        self._screen.draw(self.state, by_keyboard=by_keyboard, but=drawn)
        self._forecast.wake()
        self._rehearsal.wake()
        self._last_drawing.wake()
        if self._window:
            self._window.wake(self.state)
