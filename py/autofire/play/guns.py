"""Taking up another gun."""

from typing import Any

from autofire.core.document import Document
from autofire.play.state import State


def armed(state: State[Any], weapon: Document) -> State[Any]:
    """Raises InputError."""
    picked = state.game.arm(state, weapon).viewing(panel="", choices={}, typing="")
    return picked.undoable("change of gun").cued(say=f"{weapon['name']} picked.")
