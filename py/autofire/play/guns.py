"""Taking up another gun."""

from typing import Any

from autofire.core.document import Document
from autofire.play.fight.characters import changed, swapped
from autofire.play.fight.sync import written_back
from autofire.play.state import State


def armed(state: State[Any], weapon: Document) -> State[Any]:
    """Raises InputError."""
    swap = swapped(state.shooter, weapon) if state.shooter else {}
    picked = state.game.arm(state, swap.get("weapon", weapon))
    if swap:
        picked = written_back(state, picked)
        sheet = changed(state.game, picked.shooter, {"stowed": swap["stowed"]})
        picked = picked.with_fight(picked.fight.with_sheet(state.view.shooter, sheet))
    picked = picked.viewing(panel="", choices={}, typing="").undoable("change of gun")
    return picked.cued(say=f"{weapon['name']} picked.")
