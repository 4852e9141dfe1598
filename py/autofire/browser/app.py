"""Holds the one state, and shows each new one."""

from collections.abc import Iterable, Mapping
from typing import Any

from autofire.browser import motion
from autofire.browser.background import Background
from autofire.browser.screen import Screen
from autofire.browser.storage import Saving
from autofire.play.moves import edit, play
from autofire.play.start import refreshed
from autofire.play.state import State


class App:
    def __init__(self, state: State[Any]) -> None:
        self.state = state
        self._screen = Screen()
        self._background = Background(self)
        self._saving = Saving()

    @property
    def current(self) -> State[Any]:
        """The state, with whatever another tab has stored since. Every move starts from it."""
        return refreshed(self.state)

    def play(self, move: str, *, by_keyboard: bool = False) -> None:
        self.show(play(self.current, move), by_keyboard=by_keyboard)

    def edit(self, path: str, value: object) -> None:
        edited = edit(self.current, path, value)
        # A mistake's message, another game and a dialog's own controls are not on the board.
        self.show(
            edited,
            board_first=edited.result is not self.state.result
            and path != "game"
            and not path.startswith("sheet."),
        )

    def catch_up(self, early_input: Iterable[Mapping[str, Any]]) -> None:
        """Use what was typed and pressed while Python was starting, and draw the page."""
        state = self.state
        for done in early_input:
            state = play(state, done["move"]) if "move" in done else edit(state, **done)
        self.show(state)

    def show(
        self,
        state: State[Any],
        *,
        by_keyboard: bool = False,
        board_first: bool = False,
        released: Mapping[str, motion.Place] = {},
    ) -> None:
        """`released` says where the player let go of a die, for it to move on from there."""
        before, state = self.state, self._saving.saved(self.state, state)
        self.state = state
        flight = motion.Flight(before, state, released)
        if board_first:
            self._screen.draw_board_first(state)
        else:
            self._screen.draw(state, by_keyboard=by_keyboard)
        flight.take_off()
        self._background.wake()
