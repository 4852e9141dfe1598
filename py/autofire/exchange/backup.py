"""Everything, or a set of saved things, as versioned JSON: going out, and coming in."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import Unreadable
from autofire.core.words import quoted
from autofire.games import GAMES
from autofire.store import records as stored
from autofire.store.boards import board_for
from autofire.store.ids import new_id
from autofire.store.storage import Records

_PARTS = {"saved": list, "log": list, "fights": dict, "attacks": dict}
_SINGLES = (stored.SETTINGS, stored.TALLY)
_Row = tuple[str, str, Any]


class PendingImport(NamedTuple):
    """What a file or a link holds, by key. A backup with any problem may not be taken at all."""

    title: str
    records: dict[str, Document] = {}
    problems: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    as_read: dict[str, Document] = {}  # of a list or a stat block: what the text gave, by key
    texts: tuple[str, ...] = ()  # the file in each encoding that it may have
    chosen: int = 0  # of those


def export_set(records: Records, keys: Iterable[str]) -> Document:
    places = ((key.split("."), records.get(key)) for key in keys)
    return {"saved": [{"game": at[1], "kind": at[2], **it} for at, it in places if it]}


def export_everything(records: Records, tab: str) -> tuple[str, int]:
    """Return the file, and how many of the oldest attacks were left out to keep it importable."""
    places = ((key.split("."), entry) for key, entry in records.items(stored.LOGS))
    log = [{"game": at[1], "id": at[2], **entry} for at, entry in places]
    log.sort(key=lambda entry: entry["id"])
    whole: Document = {
        **export_set(records, records.under(stored.SAVED)),
        "fights": {key.split(".")[1]: fight for key, fight in records.items(stored.FIGHTS)},
        "attacks": {game: board for game in GAMES if (board := board_for(records, game, tab))},
        **{str(key): record for key in _SINGLES if (record := records.get(key))},
    }
    left_out = 0
    while len(text := stored.as_text({**whole, "log": log[left_out:]})) > limits.FILE_BYTES:
        if left_out >= len(log):
            break
        left_out += 1 + len(log) // 20
    return text, min(left_out, len(log))


def is_backup(text: str) -> bool:
    """Say whether a text is meant as one of our own JSON files, be it damaged or not."""
    first = re.match(r'\s*\{\s*"(\w+)"', text)
    is_ours = first and first[1] in ("format", *_PARTS, *_SINGLES)
    return bool(is_ours and re.search(r'"format"\s*:\s*\d', text))


def read_backup(title: str, text: str, tab: str) -> PendingImport:
    try:
        whole, written_in = stored.parse_stamped(text)
        if "game" in whole:
            raise Unreadable("This is one attack. Open it as a link, with #doc=.")
    except Unreadable as error:
        return PendingImport(title, problems=(str(error),))
    problems = [
        f"The part {quoted(name)} is damaged, or not known."
        for name, part in whole.items()
        if not isinstance(part, _PARTS.get(name, dict if name in _SINGLES else ()))
    ]
    records = {}
    rows = [] if problems else [*_rows(whole, tab)]
    for row, key, raw in _upgraded(rows, written_in) if written_in < stored.FORMAT else rows:
        try:
            records[key] = stored.check_record(key, raw)
        except Unreadable as error:
            problems.append(f"{row}: {error}")
    return PendingImport(title, records, tuple(problems))


def _upgraded(rows: list[_Row], written_in: int) -> list[_Row]:
    from autofire.store.upgrades import upgrade

    given = {key: raw for _, key, raw in rows}

    def other(key: str) -> Document:
        if not isinstance(record := given.get(key), dict):
            raise Unreadable("It is not in the file.")
        return record

    newer = upgrade({key: (raw, written_in) for key, raw in given.items()}, other)
    dropped = {key for key, it in newer.items() if it is None}
    # One that could not be upgraded is checked as it is, which says what is wrong with it.
    return [(row, key, newer.get(key, raw)) for row, key, raw in rows if key not in dropped]


def _rows(whole: Document, tab: str) -> Iterator[_Row]:
    """Yield what to call each record in a message, its key, and the record."""
    for at, row in enumerate(whole.get("saved", ()), 1):
        character = dict(row) if isinstance(row, dict) else {}
        game, kind = str(character.pop("game", "")), str(character.pop("kind", ""))
        what, name = stored.SHELVES.get(kind, "thing"), quoted(character.get("name", ""))
        yield f"Saved {what} {at}, {name}", stored.saved_key(game, kind, new_id()), character
    for at, row in enumerate(whole.get("log", ()), 1):
        entry = dict(row) if isinstance(row, dict) else {}
        yield f"Log entry {at}", stored.log_key(entry.pop("game", ""), entry.pop("id", "")), entry
    for game, fight in whole.get("fights", {}).items():
        yield f"The fight in {quoted(game)}", stored.fight_key(game), fight
    for game, board in whole.get("attacks", {}).items():
        yield f"The attack in {quoted(game)}", stored.board_key(game, tab), board
    yield from ((f"The {key}", key, whole[key]) for key in _SINGLES if key in whole)
