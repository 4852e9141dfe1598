"""Filling the form from the list of guns, and filling the gun."""

from autofire.core.document import with_value
from autofire.play.sr2.board import Board, settle
from autofire.play.sr2.editing import with_usual_bullets
from autofire.sr2.phase import Modes


def pick_gun(state: Board, number: str) -> Board:
    from autofire.sr2.guns import GUNS  # most visits never open the list

    weapon = GUNS[int(number)].weapon
    modes = Modes("").read(weapon["modes"])
    mode = state.result.phase.mode if state.result.phase.mode in modes else modes[-1]
    picked = settle(state, {**state.document, "weapon": weapon, "mode": mode})
    picked = with_usual_bullets(picked).viewing(panel="", choices={})
    return picked.undoable(state).cued(say=f"{weapon['name']} picked.")


def reload(state: Board) -> Board:
    return settle(state, with_value(state.document, "weapon.loaded", None)).cued(say="Reloaded.")
