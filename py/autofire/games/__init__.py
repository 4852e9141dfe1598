"""The list of games, and the checks that a document passes before any game sees it."""

import json
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from autofire.core import limits
from autofire.core.document import FORMAT, Document
from autofire.core.fields import Choice, Mark, Option, Whole
from autofire.core.problems import InputError, Problem, Report, Unreadable
from autofire.core.reading import by_key, is_blank

GAMES = {
    "sr2": Option("Shadowrun 2", aliases=("SR2",)),
    "cp2020": Option("Cyberpunk 2020", aliases=("CP",)),
    "aom": Option("Age of Magic", aliases=("AoM",)),
}
GAME = Choice("Game", GAMES)
ONLY_GUNS = Problem("weapon.kind", "Odds are worked out for guns alone.")


class Notation(NamedTuple):
    """How a game's books and players write a gun down."""

    headings: Mapping[str, str]  # of a field's column, besides its label and name
    marks: Mapping[str, tuple[Mark, ...]]  # by field: forms, documents and cells all read these
    kinds: Mapping[str, Document] = {}  # a pattern for the name of a kind, and what it implies
    # What a list of accessories adds to the figures of a gun.
    read_accessories: Callable[[str, Document], Document] = lambda text, weapon: {}


_HOLDER = r"[ -]?(?:rounds?|rds?|shots?)? ?(?:clip|drum|belt)?"
# Of two magazines, the first.
MAGAZINE = Mark(rf"(?:belt ?/ ?)?(\d+)(?: ?[(/].*| or .*|{_HOLDER})"), Mark("belt", figure="")


class Rules(Protocol):
    """What the package `autofire.games.<game>.rules` offers."""

    RECORD: type  # what its documents are read into
    NOTATION: Notation

    def resolve(self, document: Document) -> dict[str, Any]: ...

    def odds_of(self, document: Document) -> dict[str, Any]: ...


def rules_of(game: str) -> Rules:
    return cast(Rules, import_module(f"autofire.games.{game}.rules"))


class Weapons(Protocol):
    """What `autofire.games.<game>.rules.weapons` offers. A start with a gun does not import it."""

    WEAPONS: Sequence[Document]  # that are not guns, bare hands first
    HAZARD: Document


def weapons_of(game: str) -> Weapons:
    return cast(Weapons, import_module(f"autofire.games.{game}.rules.weapons"))


def game_of(document: object) -> str:
    """Return the game that a document names. Raises InputError if we cannot open it at all."""
    if not isinstance(document, dict):
        raise InputError([Problem("", "An attack document is a JSON object, in curly brackets.")])
    _check_size(document)
    given, report, game = by_key(document), Report(), ""
    try:
        _check_format(given.get("format"))
    except Unreadable as error:
        report.error("format", str(error))
    try:
        if is_blank(given.get("game")):
            raise Unreadable(f"Name the game: {', '.join(GAMES)}.")
        game = GAME.read(given["game"])
    except Unreadable as error:
        report.error("game", str(error))
    report.raise_errors()
    return game


def _check_size(document: dict[Any, Any]) -> None:
    try:
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"), default=str)
    except (TypeError, ValueError, RecursionError):
        message = "This is not plain JSON, or it is nested or numbered beyond any use."
        raise InputError([Problem("", message)]) from None
    if len(text.encode(errors="replace")) > limits.DOCUMENT_BYTES:
        raise InputError([Problem("", limits.DOCUMENT_TOO_LARGE)])


def _check_format(raw: object) -> None:
    stamp = FORMAT if is_blank(raw) else Whole("Format", least=1).read(raw)
    if stamp > FORMAT:
        newer = f"This is format {stamp}, from a newer Autofire."
        raise Unreadable(f"{newer} This one reads format {FORMAT}.")
