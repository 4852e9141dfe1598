"""What a link carries."""

from typing import Any, NamedTuple

from autofire.core.document import Document
from autofire.core.reading import Lasts, without
from autofire.exchange.links import fragment_for
from autofire.fight.board import as_document
from autofire.play.state import State


class LinkKind(NamedTuple):
    label: str
    leaves_out: tuple[Lasts, ...]


KINDS = {
    "rolled": LinkKind("With dice", ()),
    "unrolled": LinkKind("Without dice", ("roll",)),
    "gun": LinkKind("Just the gun", ("roll", "scene")),
}


def document_for_link(state: State, kind: str = "rolled", record: Any = None) -> Document:
    """Return the attack, or another `record` of it, as a link carries it."""
    document = as_document(record or state.shown.board.record)
    return without(state.game.record, document, KINDS[kind].leaves_out)


def link(state: State, kind: str = "rolled") -> str:
    return state.host.address + fragment_for(document_for_link(state, kind))
