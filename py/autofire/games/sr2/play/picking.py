"""Filling the form with another gun."""

from autofire.core.document import Document
from autofire.games.sr2.play.board import Board, settle
from autofire.games.sr2.play.edits import with_usual_bullets
from autofire.games.sr2.rules.phase import Modes


def arm(state: Board, weapon: Document) -> Board:
    modes = Modes("").read(weapon.get("modes", ()))
    mode = state.result.phase.mode
    mode = modes[-1] if modes and mode not in modes else mode
    return with_usual_bullets(settle(state, {**state.document, "weapon": weapon, "mode": mode}))
