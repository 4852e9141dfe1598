"""One weapon as one row of cells, written as the page spells them or as the books print them."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from autofire.core import limits, parsing
from autofire.core.document import Document
from autofire.core.fields import Choice, Field, Switch
from autofire.core.problems import Unreadable
from autofire.core.reading import write
from autofire.core.words import quoted
from autofire.exchange.stats.columns import (
    GAME,
    columns_in,
    fields_of,
    required_fields,
    weapon_record,
)
from autofire.exchange.stats.rows import Row, unguard
from autofire.games import GAMES, rules_of

_MAGAZINE = r"(\d+) ?\((?:c|m|b|d|cy|clip|mag|belt|box|drum)\)"
_LONGEST_FIGURE = 60
_TICKS = ("x", "×", "✓", "✔", "☑")


class Found(NamedTuple):
    """What a row holds. With problems, the weapon is empty."""

    game: str
    weapon: Document
    problems: list[str]
    unread: list[str]  # the headings of the cells that were ignored


def is_nothing(cell: str) -> bool:
    return not parsing.plain(cell).strip("-")


def _as_printed(game: str, name: str, cell: str) -> Document:
    field, (_, abbreviations, marks) = fields_of(game)[name], rules_of(game).NOTATION
    text = parsing.plain(cell).lstrip("'").rstrip("*†")  # a spreadsheet's mark of text; a footnote
    if text in ("n/a", "na", "none") or (name, text) == ("magazine", "belt"):
        return {}
    if isinstance(field, Switch) and text in _TICKS:
        return {name: True}
    if isinstance(field, Choice):
        meant = (it for words, it in abbreviations.items() if parsing.slug(text) in words.split())
        return {name: next((it for it in meant if it in field.options), text)}
    for marked, pattern, more in (("magazine", _MAGAZINE, {}), *marks):
        if found := marked == name and re.fullmatch(pattern, text):
            return {name: found[1], **more}
    return {name: text}


def _values_in(cell: str, name: str, game: str) -> Document:
    """Return what a cell says of a weapon. 9S(f) gives two fields. Raises Unreadable."""
    fields = fields_of(game)
    if name != "name" and len(cell) > _LONGEST_FIGURE:
        raise Unreadable(f"{quoted(cell)} is too long for this column.")
    try:
        return {name: fields[name].read(cell)}
    except Unreadable:
        if name != "name":
            with suppress(Unreadable):
                printed = _as_printed(game, name, cell)
                return {key: fields[key].read(raw) for key, raw in printed.items()}
        raise


def as_cell(field: Field[Any], value: object, is_implied: bool) -> str:
    if isinstance(field, Switch):
        return "yes" if value else "no" if value is False and is_implied else ""
    if isinstance(field, Choice):
        return "" if value == "none" else field.options[str(value)].label
    return "" if value is None else str(field.write(value))


def weapon_in(header: Row, row: Row, game: str) -> Found:
    filled = {at: cell for at, cell in enumerate(row.cells) if not is_nothing(cell)}

    def cell_for(field: str) -> str:
        columns = columns_in(header.cells, game)
        return next((cell for at, cell in filled.items() if columns.get(at) == field), "")

    name = unguard(cell_for("name"))[: limits.NAME]
    where = f"Row {row.number} ({name})" if name else f"Row {row.number}"
    if max(filled, default=0) >= len(header.cells):
        cause = "It has more cells than the header. Quote a cell that holds the separator."
        return Found(game, {}, [f"{where}: {cause}"], [])
    try:
        game = GAME.read(cell_for("game") or game)
    except Unreadable as error:
        return Found(game, {}, [f"{where}, {GAME.label}: {error}"], [])
    columns, fields = columns_in(header.cells, game), fields_of(game)
    values: Document = {}
    problems = []
    for at, field in columns.items():
        if at not in filled or field == "game":
            continue
        try:
            for key, value in _values_in(unguard(filled[at]), field, game).items():
                if values.setdefault(key, value) != value:
                    raise Unreadable(f"Another column gives {fields[key].label} differently.")
        except Unreadable as error:
            values.setdefault(field, None)
            problems.append(f"{where}, {header.cells[at]}: {error}")
    for field, missing in required_fields(game).items():
        label = fields[field].label
        if field not in columns.values():
            problems.append(f"Row {header.number}: {GAMES[game].label} needs a {label} column.")
        elif field not in values:
            problems.append(f"{where}, {label}: {missing}")
    weapon = {} if problems else write(weapon_record(game)(**values))
    return Found(game, weapon, problems, [header.cells[at] for at in filled if at not in columns])
