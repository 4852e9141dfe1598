"""Holds the one state, and shows each new one."""

from collections.abc import Mapping
from dataclasses import replace

from autofire.browser import motion
from autofire.browser.background import Background
from autofire.browser.returning import LastDrawing
from autofire.browser.screen import Screen
from autofire.browser.storage import Saving
from autofire.play.forecast import is_open
from autofire.play.moves import edit, play
from autofire.play.resume import catch_up
from autofire.play.state import Forecast, State


class App:
    def __init__(self, state: State) -> None:
        self.state = state
        self._screen = Screen()
        self._background = Background(lambda: self.state, self._show_forecast)
        self._saving = Saving()
        self._last_drawing = LastDrawing(lambda: self.current)

    @property
    def current(self) -> State:
        """The state, with whatever another tab has stored since. Every move starts from it."""
        return catch_up(self.state)

    def play(self, move: str, *, by_keyboard: bool = False) -> None:
        self.show(play(self.current, move), by_keyboard=by_keyboard)

    def edit(self, path: str, value: object) -> None:
        edited = edit(self.current, path, value)
        # A mistake's message, another game and a dialog's own controls are not on the board.
        self.show(
            edited,
            board_first=edited.result is not self.state.result
            and path not in ("game", "keypad")
            and not path.startswith("editor."),
        )

    def _show_forecast(self, forecast: Forecast) -> None:
        self.state = replace(self.state, forecast=forecast)
        if forecast.found or is_open(self.state):
            self.show(self.state.without_scroll())

    def show(
        self,
        state: State,
        *,
        by_keyboard: bool = False,
        board_first: bool = False,
        released: Mapping[str, motion.Place] = {},
    ) -> None:
        """`released` says where the player let go of a die, for it to move on from there."""
        before, state = self.state, self._saving.save(self.state, state)
        self.state = state
        flight = motion.Flight(before, state, released)
        if board_first:
            self._screen.draw_board_first(state)
        else:
            self._screen.draw(state, by_keyboard=by_keyboard)
        flight.take_off()
        self._background.wake()
        self._last_drawing.wake()
