"""What a returning player sees before Python has started, and what they do with it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from autofire.play.moves import edit, play
from autofire.play.start import start
from autofire.play.state import Notice, State
from autofire.store.boards import board_for, key_to_resume, last_game
from autofire.views.html import escape
from autofire.views.page import regions

CHANGED = Notice(
    "The board changed while Python was starting.", ("What you did meanwhile was not used.",)
)


class Drawing(TypedDict):
    game: str
    regions: dict[str, str]
    basis: str
    tab: str
    suits_new_tabs: bool  # they carry on from the latest board, which may be another tab's


def _draw(state: State) -> dict[str, str]:
    return {region: "".join(pieces) for region, pieces in regions(state).items()}


def draw_next_start(state: State) -> Drawing | None:
    """Return the page as this tab would reopen, with no dialog, keypad or link of the moment."""
    records, tab = state.records, state.host.tab
    own, latest = (board_for(records, last_game(records, it), it) for it in (tab, "new"))
    if not own:
        return None
    reopened = start(records, "", state.host._replace(update=False))
    game, drawn = reopened.game.name, _draw(reopened)
    return Drawing(
        game=game, regions=drawn, basis=basis_of(reopened), tab=tab, suits_new_tabs=own == latest
    )


def basis_of(state: State) -> str:
    """Name what a start is drawn from. The screen is no part of it, and may have been turned."""
    records, game = state.records, state.game.name
    return f"{records.storage.revision} {key_to_resume(records, game, state.host.tab)}"


def use_early_input(state: State, early_input: Iterable[Mapping[str, Any]]) -> State:
    """Play what was done before the start. A press counts only if it is still on offer by then."""
    for done in early_input:
        if "move" not in done:
            state = edit(state, **done)
        elif any(f'="{escape(done["move"])}"' in it for it in _draw(state).values()):
            state = play(state, done["move"])
    return state
