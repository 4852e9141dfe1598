"""Everything, or a set of saved things, as versioned JSON: going out, and coming in."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import Unreadable
from autofire.core.words import quoted
from autofire.games import GAMES
from autofire.store.boards import desk_for
from autofire.store.ids import stamp
from autofire.store.records import KINDS, as_text, checked, stamped_in
from autofire.store.storage import Records

_PARTS = {"saved": list, "log": list, "fights": dict, "attacks": dict}
_SINGLES = ("settings", "tally")


class Arrival(NamedTuple):
    """What a file or a link holds, by key. With any problem, none of it may be taken."""

    title: str
    records: dict[str, Document] = {}
    problems: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()


def saved_set(records: Records, keys: Iterable[str]) -> Document:
    places = ((key.split("."), records.get(key)) for key in keys)
    return {"saved": [{"game": at[1], "kind": at[2], **sheet} for at, sheet in places if sheet]}


def everything(records: Records, tab: str) -> tuple[str, int]:
    """Return the file, and how many of the oldest attacks were left out to keep it importable."""
    log = [
        {"game": key.split(".")[1], "id": key.split(".")[2], **entry}
        for key, entry in records.items("log.")
    ]
    log.sort(key=lambda entry: entry["id"])
    whole = {
        **saved_set(records, records.under("saved.")),
        "fights": {key.split(".")[1]: fight for key, fight in records.items("fight.")},
        "attacks": {game: desk for game in GAMES if (desk := desk_for(records, game, tab))},
        **{key: record for key in _SINGLES if (record := records.get(key))},
    }
    left_out = 0
    while len(text := as_text({**whole, "log": log[left_out:]})) > limits.FILE_BYTES:
        if left_out >= len(log):
            break
        left_out += 1 + len(log) // 20
    return text, min(left_out, len(log))


def arrival_in(title: str, text: str, tab: str) -> Arrival:
    try:
        whole = stamped_in(text)
    except Unreadable as error:
        return Arrival(title, problems=(str(error),))
    if "game" in whole:
        return Arrival(title, problems=("This is one attack. Open it as a link, with #doc=.",))
    problems = [
        f"The part {quoted(name)} is damaged, or not known."
        for name, part in whole.items()
        if not isinstance(part, _PARTS.get(name, dict if name in _SINGLES else ()))
    ]
    records = {}
    for row, key, raw in () if problems else _rows(whole, tab):
        try:
            records[key] = checked(key, raw)
        except Unreadable as error:
            problems.append(f"{row}: {error}")
    return Arrival(title, records, tuple(problems))


def _rows(whole: Document, tab: str) -> Iterator[tuple[str, str, Any]]:
    """Yield what to call each record in a message, its key, and the record."""
    for at, row in enumerate(whole.get("saved", ()), 1):
        sheet = dict(row) if isinstance(row, dict) else {}
        game, kind = str(sheet.pop("game", "")), str(sheet.pop("kind", ""))
        called = f"Saved {KINDS.get(kind, 'thing')} {at}, {quoted(sheet.get('name', ''))}"
        yield called, f"saved.{game}.{kind}.{stamp()}", sheet
    for at, row in enumerate(whole.get("log", ()), 1):
        entry = dict(row) if isinstance(row, dict) else {}
        yield f"Log entry {at}", f"log.{entry.pop('game', '')}.{entry.pop('id', '')}", entry
    for game, fight in whole.get("fights", {}).items():
        yield f"The fight in {quoted(game)}", f"fight.{game}", fight
    for game, desk in whole.get("attacks", {}).items():
        yield f"The attack in {quoted(game)}", f"desk.{game}.{tab}", desk
    yield from ((f"The {key}", key, whole[key]) for key in _SINGLES if key in whole)
