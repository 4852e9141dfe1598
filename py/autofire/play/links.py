"""What a link carries."""

from typing import Any, NamedTuple

from autofire.core.document import FORMAT, Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import Lasts, read, without, write
from autofire.exchange.links import fragment_for
from autofire.play.contract import Game
from autofire.play.state import State


class LinkKind(NamedTuple):
    label: str
    leaves_out: tuple[Lasts, ...]


KINDS = {
    "rolled": LinkKind("With dice", ()),
    "unrolled": LinkKind("Without dice", ("roll",)),
    "gun": LinkKind("Just the gun", ("roll", "scene")),
}


def clean_document(game: Game[Any], document: Document) -> tuple[Document, list[Problem]]:
    """Return a readable document in its shortest spelling, and the fields that were not known."""
    report = Report()
    written = write(read(game.record, document, report))
    return {"format": FORMAT, **written, "game": game.name}, report.warnings


def document_for_link(state: State, kind: str = "rolled") -> Document:
    """Return the attack as a link carries it. The document must have no errors."""
    document, _ = clean_document(state.game, state.document)
    return without(state.game.record, document, KINDS[kind].leaves_out)


def link(state: State, kind: str = "rolled") -> str:
    return state.host.address + fragment_for(document_for_link(state, kind))
