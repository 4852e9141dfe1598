"""What a link carries."""

from typing import Any

from autofire.core.document import FORMAT, Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read, without, write
from autofire.exchange.links import fragment_for
from autofire.play.state import Game, State

# What to leave out of each kind of link: see `Entry.lasts`.
KINDS = {"With dice": (), "Without dice": ("roll",), "Just the gun": ("roll", "scene")}


def cleaned(game: Game, document: Document) -> tuple[Document, list[Problem]]:
    """Return a readable document in its shortest spelling, and the fields that were not known."""
    report = Report()
    written = write(read(game.record, document, report))
    return {"format": FORMAT, **written, "game": game.name}, report.warnings


def shared(state: State[Any], kind: str = "With dice") -> Document:
    """Return the attack as a link carries it. The document must have no errors."""
    document, _ = cleaned(state.game, state.document)
    return without(state.game.record, document, KINDS[kind])


def link(state: State[Any], kind: str = "With dice") -> str:
    return state.host.address + fragment_for(shared(state, kind))
