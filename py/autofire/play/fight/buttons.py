"""The buttons that open the editor, and those in it."""

from typing import Any

from autofire.core.document import Document
from autofire.core.names import free_name
from autofire.play import saved
from autofire.play.fight.characters import changed, fresh, healed
from autofire.play.fight.editor import drafted, mistakes_in, sheet_of, with_sheet
from autofire.play.fight.joining import joined, left
from autofire.play.state import Move, State


def new(state: State[Any], side: str) -> State[Any]:
    player = side == "player"
    name = state.game.opening["attacks"][0]["target"].removesuffix(" 1")
    if player:
        name = free_name("Player 1", (sheet["name"] for sheet in state.fight.fighters.values()))
    return drafted(state, {"name": name}, player=player)


def add(state: State[Any], count: str) -> State[Any]:
    if mistake := next(mistakes_in(state), None):
        return state.cued(focus=mistake.path, reveal=mistake.path)
    added = joined(state, state.view.draft, int(count))
    return added if added.cue.refused else _back(added)


def _back(state: State[Any]) -> State[Any]:
    return state.viewing(panel="fight", typed_in={}).cued(focus="tab-fight")


def open_sheet(state: State[Any], key: str) -> State[Any]:
    return state.viewing(panel="sheet", sheet=key, typed_in={}, held="").cued(focus="body-sheet")


def _mended(state: State[Any], sheet: Document, step: str) -> State[Any]:
    return with_sheet(state.viewing(typed_in={}), sheet).cued(step=step)


def heal(state: State[Any]) -> State[Any]:
    return _mended(state, healed(state.game, sheet_of(state)), "healing")


def clear(state: State[Any], path: str) -> State[Any]:
    return _mended(state, changed(state.game, sheet_of(state), {path: None}), "change")


def copy(state: State[Any]) -> State[Any]:
    return _back(joined(state, fresh(state.game, sheet_of(state))))


def remove(state: State[Any]) -> State[Any]:
    return _back(left(state, state.view.sheet))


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
