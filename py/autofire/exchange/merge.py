"""What taking in a file or a link would change, and saying so beforehand."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from autofire.core import parsing
from autofire.core.document import Document
from autofire.core.names import CopyNames, copy_stem
from autofire.core.words import counted, listed
from autofire.exchange.backup import PendingImport
from autofire.games import GAMES
from autofire.store.boards import board_for
from autofire.store.records import FIGHTS, LOGS, SAVED, SHELVES, history_key
from autofire.store.storage import Records

_NOUNS = {**SHELVES, "rules": "rule set"}
_MOST_NAMED = 6
_STEPS_GO = " Its undo steps go, and what the log has since is struck."

# What becomes of one saved thing.
_Fate = Literal["add", "have", "copied", "replace", "rename"]
_Merged = tuple[_Fate, str, Document]  # with its key, and the thing as it would be kept
_Shelf = dict[str, Document]
_VERBS: dict[_Fate, str] = {
    "add": "Adds",
    "have": "You already have",
    "copied": "You already have a copy of",
    "replace": "Replaces",
    "rename": "Keeps yours, and adds",
}


class Plan(NamedTuple):
    changes: dict[str, Document | None]
    lines: list[str]
    clashes: bool  # whether it matters that `replacing` was asked for


def plan_import(records: Records, pending: PendingImport, *, replacing: bool) -> Plan:
    """Work out what an import would change. Without `replacing`, it only adds."""
    changes: dict[str, Document | None] = {}
    names: dict[tuple[_Fate, str], list[str]] = defaultdict(list)
    for shelf, theirs in _by_shelf(pending).items():
        for fate, key, character in _merge_shelf(dict(records.items(shelf)), theirs, replacing):
            names[fate, shelf].append(character["name"])
            if fate not in ("have", "copied"):
                changes[key] = character
    # What needs a decision comes first.
    in_order = sorted(names, key=lambda it: (it[0] == "have", it[0] == "add"))
    lines = [_line(*it, names[it]) for it in in_order]
    clashes = any(fate not in ("add", "have") for fate, _ in names)
    new = pending.records.keys() - records.under(LOGS)
    log = {key: it for key, it in pending.records.items() if key.startswith(LOGS) and key in new}
    changes |= log
    lines += [f"Adds {counted(len(log), 'entry', 'entries')} to the log."] if log else []
    for key, what, is_here, theirs in _singles(records, pending):
        clashes = clashes or is_here
        if is_here and not replacing:
            lines.append(f"Keeps your {what}.")
            continue
        lines.append(f"Replaces your {what}." if is_here else f"Brings in the {what}.")
        changes[key] = theirs
        if key.startswith(FIGHTS):
            # Its steps were taken in another fight.
            changes[history_key(key.removeprefix(FIGHTS))] = None
            lines[-1] += _STEPS_GO if is_here else ""
    return Plan(changes, lines, clashes)


def _likeness(character: Document) -> str:
    """Return a key that is the same for a thing and its numbered copies."""
    stem = parsing.plain(copy_stem(character["name"]))
    return json.dumps({**character, "name": stem}, sort_keys=True)


def _by_shelf(pending: PendingImport) -> dict[str, _Shelf]:
    shelves: dict[str, _Shelf] = defaultdict(dict)
    for key, character in pending.records.items():
        if key.startswith(SAVED):
            shelves[key.rsplit(".", 1)[0]][key] = character
    return shelves


def _merge_shelf(mine: _Shelf, theirs: _Shelf, replacing: bool) -> Iterator[_Merged]:
    named = {parsing.plain(it["name"]): it for it in mine.values()}
    replaceable = {parsing.plain(it["name"]): key for key, it in mine.items() if replacing}
    names, alike = CopyNames(named), set(map(_likeness, mine.values()))
    for key, character in theirs.items():
        name, likeness = parsing.plain(character["name"]), _likeness(character)
        same_name, its_key = named.get(name), replaceable.pop(name, "")
        if same_name and _likeness(same_name) == likeness:
            yield "have", key, character
        elif its_key:
            yield "replace", its_key, character
        elif same_name and likeness in alike:
            yield "copied", key, character
        else:
            added = {**character, "name": names.take(character["name"])}
            named[parsing.plain(added["name"])] = added
            yield "rename" if same_name else "add", key, added
        alike.add(likeness)


def _line(fate: _Fate, shelf: str, names: list[str]) -> str:
    _, game, kind = shelf.split(".")
    more = len(names) - _MOST_NAMED
    shown = [*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names
    what = counted(len(names), _NOUNS[kind])
    return f"{_VERBS[fate]} {what} for {GAMES[game].label}: {listed(shown)}."


def _singles(records: Records, pending: PendingImport) -> Iterator[tuple[str, str, bool, Document]]:
    """Yield each single record that differs: key, name, whether we have one, theirs."""
    for key, theirs in pending.records.items():
        kind, *place = key.split(".")
        if kind in ("saved", "log"):
            continue
        mine = board_for(records, *place) if kind == "desk" else records.get(key)
        what = {"desk": "attack on the board", "tally": "tally of dice"}.get(kind, kind)
        if not mine or {**mine, "at": ""} != {**theirs, "at": ""}:
            what += f" in {GAMES[place[0]].label}" if place else ""
            yield key, what, bool(mine), theirs
