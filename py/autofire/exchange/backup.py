"""Everything, or a set of saved things, as versioned JSON: going out, and coming in."""

import json
import re
from collections import Counter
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
_Row = tuple[str, str, Any, int]  # what to call a record, its key, the record, and its format
_STORED_KEY = r"(?:aside|displaced|damaged|desk|fight|history|log|saved)\.[\w.]+|settings|tally"
# Ten times what a browser stores, so that every export opens again.
_MOST_BYTES = 10 * limits.FILE_BYTES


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


def export_everything(records: Records, tab: str) -> str:
    places = ((key.split("."), entry) for key, entry in records.items(stored.LOGS))
    log = [{"game": at[1], "id": at[2], **entry} for at, entry in places]
    log.sort(key=lambda entry: entry["id"])
    whole: Document = {
        **export_set(records, records.under(stored.SAVED)),
        "fights": {key.split(".")[1]: fight for key, fight in records.items(stored.FIGHTS)},
        "attacks": {game: board for game in GAMES if (board := board_for(records, game, tab))},
        **{str(key): record for key in _SINGLES if (record := records.get(key))},
    }
    return stored.as_text({**whole, "log": log})


def export_aside(records: Records) -> list[str]:
    """Return what is set aside, in as many files as keep two records of one key apart."""
    files: list[dict[str, str]] = []
    earlier: Counter[str] = Counter()
    for key, text in records.storage.set_aside().items():
        at = earlier[stored.own_key(key)]
        earlier[stored.own_key(key)] += 1
        files += [] if files[at:] else [{}]
        files[at][key] = text
    return [json.dumps(it, indent=1) for it in files]


def _is_aside(text: str) -> bool:
    return bool(re.match(rf'\s*\{{\s*"(?:{_STORED_KEY})"\s*:\s*"', text))


def is_backup(text: str) -> bool:
    """Say whether a text is meant as one of our own JSON files, be it damaged or not."""
    first = re.match(r'\s*\{\s*"(\w+)"', text)
    is_ours = first and first[1] in ("format", *_PARTS, *_SINGLES)
    return bool(is_ours and re.search(r'"format"\s*:\s*\d', text)) or _is_aside(text)


def why_too_large(start: str, size: int) -> str:
    """Say why a file that starts so is too large to be read, if it is."""
    if size <= limits.FILE_BYTES:
        return ""
    if not is_backup(start):
        return limits.FILE_TOO_LARGE
    return "The limit is 50 MB in a backup." if size > _MOST_BYTES else ""


def read_backup(title: str, text: str, tab: str) -> PendingImport:
    try:
        if _is_aside(text):
            return _read_aside(title, text, tab)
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
    if problems:
        return PendingImport(title, problems=tuple(problems))
    return _checked(title, [(*row, written_in) for row in _rows(whole, tab)])


def _read_aside(title: str, text: str, tab: str) -> PendingImport:
    """Read a file of stored texts. Some are there because they are damaged, so the rest count."""
    texts = stored.parse_stamped(text.replace("{", '{"format":1,', 1))[0]
    rows: list[_Row] = []
    problems = []
    for place, stamped in texts.items():
        key, row = stored.own_key(place), f"The record {quoted(stored.own_key(place))}"
        # Undo steps are no part of any backup.
        if not key.startswith((stored.history_key(""), "cleared.")):
            key = f"{key.rpartition('.')[0]}.{tab}" if key.startswith(stored.BOARDS) else key
            try:
                rows.append((row, key, *stored.parse_stamped(str(stamped))))
            except Unreadable as error:
                problems.append(f"{row}: {error}")
    read = _checked(title, rows)
    problems += read.problems
    if read.records:
        return PendingImport(title, read.records, remarks=tuple(problems))
    return PendingImport(title, problems=tuple(problems))


def _checked(title: str, rows: list[_Row]) -> PendingImport:
    given = {key: raw for _, key, raw, _ in rows}
    if any(written_in < stored.FORMAT for *_, written_in in rows):
        from autofire.store.upgrades import upgrade_given

        given = upgrade_given({key: (raw, written_in) for _, key, raw, written_in in rows})
    records, problems = {}, []
    for row, key, _, _ in (it for it in rows if it[1] in given):
        try:
            records[key] = stored.check_record(key, given[key])
        except Unreadable as error:
            problems.append(f"{row}: {error}")
    return PendingImport(title, records, tuple(problems))


def _rows(whole: Document, tab: str) -> Iterator[tuple[str, str, Any]]:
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
