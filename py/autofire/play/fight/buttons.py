"""The buttons that open the editor, and those in it."""

from dataclasses import replace
from typing import Any

from autofire.core.document import Document
from autofire.play import saved
from autofire.play.fight.editor import drafted, mistakes_in, sheet_of, with_sheet
from autofire.play.fight.joining import joined, left
from autofire.play.fight.sheets import (
    changed,
    fresh,
    healed,
    shooter_on,
)
from autofire.play.state import Move, State, View
from autofire.table.names import free_name


def new(state: State[Any], side: str) -> State[Any]:
    """A newcomer starts out like the last of their side, or else like the board."""
    fight, player = state.fight, side == "player"
    alike = [sheet for who, sheet in fight.fighters.items() if fight.is_player(who) == player]
    opening = state.game.opening
    if not alike and not player and state.shooter:
        # The gun on the board is a player's own.
        usual = state.game.begin(replace(state, result=None, view=View()), opening)
        alike = [shooter_on(usual)]
    name = opening["attacks"][0]["target"].removesuffix(" 1")
    if player:
        name = free_name("Player 1", (sheet["name"] for sheet in fight.fighters.values()))
    return drafted(state, {**(alike[-1] if alike else {}), "name": name}, player=player)


def add(state: State[Any], count: str) -> State[Any]:
    if mistake := next(mistakes_in(state), None):
        return state.cued(focus=mistake.path, reveal=mistake.path)
    added = joined(state, state.view.draft, int(count))
    return added if added.cue.refused else added.viewing(panel="fight", typed_in={})


def open_sheet(state: State[Any], key: str) -> State[Any]:
    return state.viewing(panel="sheet", sheet=key, typed_in={}, held="")


def _mended(state: State[Any], sheet: Document, step: str) -> State[Any]:
    return with_sheet(state.viewing(typed_in={}), sheet).cued(step=step)


def heal(state: State[Any]) -> State[Any]:
    return _mended(state, healed(state.game, sheet_of(state)), "healing")


def clear(state: State[Any], path: str) -> State[Any]:
    return _mended(state, changed(state.game, sheet_of(state), {path: None}), "change")


def copy(state: State[Any]) -> State[Any]:
    return joined(state, fresh(state.game, sheet_of(state))).viewing(panel="fight", typed_in={})


def remove(state: State[Any]) -> State[Any]:
    return left(state, state.view.sheet).viewing(panel="fight", typed_in={})


def keep(state: State[Any]) -> State[Any]:
    return saved.kept(state, "shooters", fresh(state.game, sheet_of(state)))[0]


MOVES: dict[str, Move] = {
    "new": new,
    "add": add,
    "open": open_sheet,
    "heal": heal,
    "clear": clear,
    "copy": copy,
    "remove": remove,
    "keep": keep,
}
