"""What a game offers for reading characters, and what it finds their figures with."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, Protocol, cast

from autofire.core import parsing
from autofire.core.document import Document

SEPARATOR = r"(?:[ \t:=.|(\[]{0,8}| - )"  # between a label and its figure


class Actor(NamedTuple):
    """One of Foundry's actors or items. Its fields are under `system`, or `data` in old files."""

    record: Document

    @property
    def name(self) -> str:
        return parsing.slug(str(self.record.get("name")))

    def get(self, path: str) -> Any:
        node: Any = None
        for node in (self.record.get("system"), self.record.get("data"), self.record):
            for key in path.split("."):
                node = node.get(key) if isinstance(node, dict) else None
            if node is not None:
                break
        return node

    def number(self, path: str) -> int:
        """Return a whole number, which may be stored as text, or 0."""
        text = str(self.get(path))
        return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else 0

    def text(self, *paths: str) -> str:
        """Return the first of some fields that holds any text."""
        return next((it for it in map(self.get, paths) if it and isinstance(it, str)), "")

    def items(self, kind: str) -> list["Actor"]:
        held = self.record["items"]
        return [Actor(it) for it in held if isinstance(it, dict) and it.get("type") == kind]


class Carried(NamedTuple):
    """A character's gun, with what its source says that a weapon has no field for."""

    weapon: Document
    kind: str = ""  # as it was written
    skill: str = ""  # the slug of its skill's name


class Sheet(NamedTuple):
    figures: Document
    skills: list[int | None]  # for each gun


class Sheets(Protocol):
    """What a game's `rules/sheets.py` offers. Figures are by path, and None if not found."""

    GUNS: Sequence[Document]  # known by their names alone
    SKILL: str  # the path of the skill that each gun has its own figure for
    ATTRIBUTES: str  # a pattern for the labels that may stand in a row above their figures
    ONCE: tuple[str, ...]  # patterns for labels: where one comes again, so does a character

    def find_gun(self, text: str) -> tuple[int, dict[str, str]]:
        """Return where a gun's figures start in a text, and their cells by field."""

    def read_block(self, text: str, guns: list[Carried]) -> Sheet: ...

    def read_item(self, item: Actor) -> Document:
        """Return what one of Foundry's weapons says in ways that no column does."""

    def read_actor(self, actor: Actor, guns: list[Carried]) -> Sheet: ...

    def list_missing(self, figures: Document) -> list[str]:
        """Return the paths of the usual figures that are not among these."""


@cache
def sheets_of(game: str) -> Sheets | None:
    name = f"autofire.games.{game}.rules.sheets"
    return cast(Sheets, import_module(name)) if find_spec(name) else None


def find(pattern: str, text: str) -> str | None:
    """Return the last group that has anything, in the first match."""
    found = re.search(pattern, text, re.IGNORECASE)
    return found[found.lastindex or 0] if found else None


def find_all(shapes: Mapping[str, str], text: str) -> tuple[int, dict[str, str]]:
    """Return where the first of some shapes is, and what `find` gives for each that is there."""
    found = {name: it for name, shape in shapes.items() if (it := re.search(shape, text, re.I))}
    start = min((it.start() for it in found.values()), default=len(text))
    return start, {name: it[it.lastindex or 0] for name, it in found.items()}
