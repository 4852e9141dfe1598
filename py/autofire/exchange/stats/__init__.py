"""A table's weapons, to and from the spreadsheet that it keeps them in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from autofire.core.document import Document
from autofire.core.problems import Report, Unreadable
from autofire.core.reading import entries, read
from autofire.core.words import listed, quoted
from autofire.exchange.stats.cells import as_cell, is_nothing, weapon_in
from autofire.exchange.stats.columns import (
    GAME,
    columns_in,
    fields_of,
    required_fields,
    weapon_record,
)
from autofire.exchange.stats.rows import Row, as_csv, rows_in
from autofire.games import GAMES

# Enough rows to tell whose game a file is.
_SAMPLE = 20
_MOST_LISTED = 12


class Armoury(NamedTuple):
    """Each good row's game and weapon, what is wrong with the others, and harmless notes."""

    weapons: list[tuple[str, Document]]
    problems: list[str]
    remarks: list[str]


class Character(NamedTuple):
    name: str
    shooter: Document
    defence: Document
    weapons: list[Document]
    missing: list[str]  # the usual figures that were not found, as paths: `defence.body`


class Stats(NamedTuple):
    """What a text holds. Problems name the rows that were skipped, and remarks are harmless."""

    weapons: list[tuple[str, Document]]  # each with its game, which a row may name for itself
    characters: list[Character]
    problems: list[str]
    remarks: list[str]


def read_text(text: str, game: str) -> Stats:
    """Read a text in any form that we know. Raises InputError for one past the limits."""
    weapons, problems, remarks = weapons_in(text.encode(errors="replace"), game)
    return Stats(weapons, [], problems, remarks)


def weapons_as_csv(game: str, weapons: Sequence[Document]) -> bytes:
    fields = fields_of(game)
    implied = {name for name, it in entries(weapon_record(game)).items() if it.implied}
    rows = [[GAME.label, *(field.label for field in fields.values())]]
    for weapon in weapons:
        gun: object = read(weapon_record(game), weapon, Report())
        cells = (as_cell(it, getattr(gun, name), name in implied) for name, it in fields.items())
        rows.append([GAMES[game].label, *cells])
    return as_csv(rows)


def weapons_in(data: bytes, game: str) -> Armoury:
    """Read a CSV file. A row that names no game is of `game`."""
    try:
        rows = rows_in(data, lambda cells: _headings(cells, game))
    except Unreadable as error:
        return Armoury([], [str(error)], [])
    armoury = _armoury(rows, game)
    if not armoury.weapons and (other := _other_game(rows[:_SAMPLE], game)):
        theirs, ours = GAMES[other].label, GAMES[game].label
        problem = f"These look like weapons for {theirs}, not {ours}. Open {theirs} to import them."
        return Armoury([], [problem], [])
    return armoury


def _headings(cells: tuple[str, ...], game: str) -> int:
    """Count the known headings of a header: the name's, and at least one more."""
    names = set(columns_in(cells, game).values())
    return len(names) if "name" in names and len(names) > 1 else 0


def _under_headers(rows: list[Row], game: str) -> Iterator[tuple[Row, Row]]:
    """Yield each row with its header. A sheet may repeat that, or change it, for each class."""
    header = None
    for row in rows:
        # A weapon may be called Gun, but it has figures.
        figures = header and row.cells != header.cells and any(c[:1].isdigit() for c in row.cells)
        if not figures and _headings(row.cells, game):
            header = row
        elif header:
            yield header, row


def _armoury(rows: list[Row], game: str) -> Armoury:
    kept: dict[tuple[str, str], tuple[int, Document]] = {}
    problems: list[str] = []
    remarks: list[str] = []
    ignored: dict[str, None] = {}
    for header, row in _under_headers(rows, game):
        filled = [cell for cell in row.cells if not is_nothing(cell)]
        if len(filled) < 2:
            remarks += (f"Row {row.number} holds only {quoted(c)}, and is skipped." for c in filled)
            continue
        if filled[0].casefold().rstrip(":") in ("total", "totals", "sum"):
            remarks.append(f"Row {row.number} is a total, and is skipped.")
            continue
        its_game, weapon, its_problems, unread = weapon_in(header, row, game)
        problems += its_problems
        ignored |= dict.fromkeys(unread)
        if its_problems:
            continue
        name = weapon["name"]
        first, same = kept.setdefault((its_game, name.casefold()), (row.number, weapon))
        if same | {"name": name} != weapon:
            cause = f"Row {first} has this name with other figures. Rename or remove one."
            problems.append(f"Row {row.number} ({name}), Name: {cause}")
    if ignored:
        headings = [quoted(it) if it else "any with no heading" for it in [*ignored][:_MOST_LISTED]]
        more = [f"{len(ignored) - _MOST_LISTED} more"] if len(ignored) > _MOST_LISTED else []
        remarks.insert(0, f"Columns ignored: {listed(headings + more)}.")
    if not kept and not problems:
        problems.append(_why_none(rows, game))
    weapons = [(its_game, weapon) for (its_game, _), (_, weapon) in kept.items()]
    return Armoury(weapons, [*dict.fromkeys(problems)], remarks)


def _why_none(rows: list[Row], game: str) -> str:
    if any(_headings(row.cells, game) for row in rows):
        return "There are no weapons under the header."
    columns = listed([f.label for name, f in fields_of(game).items() if name in ("name", "damage")])
    return f"No header was found. A row above the weapons must name the columns {columns}."


def _other_game(rows: list[Row], game: str) -> str:
    """Return the game that knows these columns as well as `game` does, and reads the rows."""

    def known(game: str) -> int:
        return max((_headings(row.cells, game) for row in rows), default=0)

    for other in sorted(GAMES.keys() - {game}, key=lambda other: (-known(other), other)):
        # A game that needs only a name reads nearly anything, so it must know more columns.
        if known(other) >= known(game) + (len(required_fields(other)) == 1):
            weapons, problems, _ = _armoury(rows, other)
            if sum(its_game == other for its_game, _ in weapons) > len(problems):
                return other
    return ""
