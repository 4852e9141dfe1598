"""What a link carries."""

from typing import Any

from autofire.core.document import Document
from autofire.core.reading import without
from autofire.play.opening import cleaned
from autofire.play.state import State
from autofire.table.links import fragment_for

# What to leave out of each kind of link: see `Entry.lasts`.
KINDS = {"With dice": (), "Without dice": ("roll",), "Just the gun": ("roll", "scene")}


def shared(state: State[Any], kind: str = "With dice") -> Document:
    """Return the attack as a link carries it. The document must have no errors."""
    document, _ = cleaned(state.game, state.document)
    return without(state.game.record, document, KINDS[kind])


def link(state: State[Any], kind: str = "With dice") -> str:
    return state.host.address + fragment_for(shared(state, kind))
