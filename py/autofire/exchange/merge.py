"""What taking in a file or a link would change, and saying so beforehand."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from autofire.core import parsing
from autofire.core.document import Document
from autofire.core.names import copy_name
from autofire.core.words import counted, listed
from autofire.exchange.backup import PendingImport
from autofire.games import GAMES
from autofire.store.boards import board_for
from autofire.store.records import FIGHTS, LOGS, SAVED, history_key
from autofire.store.storage import Records

_NOUNS = {"shooters": "shooter", "weapons": "weapon", "targets": "target", "rules": "rule set"}
_MOST_NAMED = 6

# What becomes of one saved thing.
_Fate = Literal["add", "have", "replace", "rename"]
_VERBS: dict[_Fate, str] = {
    "add": "Adds",
    "have": "You already have",
    "replace": "Replaces",
    "rename": "Keeps yours, and adds",
}


class Plan(NamedTuple):
    changes: dict[str, Document | None]
    lines: list[str]
    clashes: bool  # whether it matters that `replacing` was asked for


def plan_import(records: Records, pending: PendingImport, *, replacing: bool) -> Plan:
    """Without `replacing`, nothing that is here already is changed."""
    changes: dict[str, Document | None] = {}
    names: dict[tuple[_Fate, str], list[str]] = defaultdict(list)
    for fate, key, character in _merge_saved(records, pending, replacing):
        names[fate, key.rsplit(".", 1)[0]].append(character["name"])
        if fate != "have":
            changes[key] = character
    # What needs a decision comes first.
    in_order = sorted(names, key=lambda it: (it[0] == "have", it[0] == "add"))
    lines = [_line(*it, names[it]) for it in in_order]
    clashes = any(fate not in ("add", "have") for fate, _ in names)
    logged = set(records.under(LOGS))
    log = {
        key: it for key, it in pending.records.items() if key.startswith(LOGS) and key not in logged
    }
    changes |= log
    lines += [f"Adds {counted(len(log), 'attack')} to the log."] if log else []
    for key, what, mine, theirs in _singles(records, pending):
        clashes = clashes or bool(mine)
        if mine and not replacing:
            lines.append(f"Keeps your {what}.")
            continue
        lines.append(f"Replaces your {what}." if mine else f"Brings in the {what}.")
        changes[key] = theirs
        if key.startswith(FIGHTS):
            # Its steps were taken in another fight.
            changes[history_key(key.removeprefix(FIGHTS))] = None
    return Plan(changes, lines, clashes)


def _merge_saved(
    records: Records, pending: PendingImport, replacing: bool
) -> Iterator[tuple[_Fate, str, Document]]:
    fate: _Fate
    shelves: dict[str, dict[str, tuple[str, Document]]] = {}
    for key, character in pending.records.items():
        if not key.startswith(SAVED):
            continue
        if (place := key.rsplit(".", 1)[0]) not in shelves:
            shelves[place] = {
                parsing.plain(it["name"]): (at, it) for at, it in records.items(place)
            }
        shelf, fate = shelves[place], "add"
        if same_name := shelf.get(parsing.plain(character["name"])):
            if {**same_name[1], "name": ""} == {**character, "name": ""}:
                fate = "have"
            elif replacing:
                fate, key = "replace", same_name[0]
            else:
                fate = "rename"
                character = {**character, "name": copy_name(character["name"], shelf)}
        shelf.setdefault(parsing.plain(character["name"]), (key, character))
        yield fate, key, character


def _line(fate: _Fate, shelf: str, names: list[str]) -> str:
    _, game, kind = shelf.split(".")
    more = len(names) - _MOST_NAMED
    shown = [*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names
    what = counted(len(names), _NOUNS[kind])
    return f"{_VERBS[fate]} {what} for {GAMES[game].label}: {listed(shown)}."


def _singles(
    records: Records, pending: PendingImport
) -> Iterator[tuple[str, str, object, Document]]:
    """Yield what there is only one of, where it differs: its key, its name, ours and theirs."""
    for key, theirs in pending.records.items():
        kind, *place = key.split(".")
        if kind in ("saved", "log"):
            continue
        mine = board_for(records, *place) if kind == "desk" else records.get(key)
        what = {"desk": "attack on the board", "tally": "tally of dice"}.get(kind, kind)
        if not mine or {**mine, "at": ""} != {**theirs, "at": ""}:
            what += f" in {GAMES[place[0]].label}" if place else ""
            is_empty = kind == "fight" and not (mine or {}).get("fighters")
            yield key, what, None if is_empty else mine, theirs
