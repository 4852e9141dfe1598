"""What taking in a file or a link would change, and saying so beforehand."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from autofire.core import parsing
from autofire.core.document import Document
from autofire.core.names import copy_name
from autofire.core.words import counted, listed
from autofire.exchange.backup import Arrival
from autofire.games import GAMES
from autofire.store.boards import desk_for
from autofire.store.storage import Records

_NOUNS = {"shooters": "shooter", "weapons": "weapon", "targets": "target", "rules": "rule set"}
_MOST_NAMED = 6


class Plan(NamedTuple):
    changes: dict[str, Document | None]
    lines: list[str]
    clashes: bool  # whether it matters that `replacing` was asked for


def plan_for(records: Records, arrival: Arrival, *, replacing: bool) -> Plan:
    """Without `replacing`, nothing that is here already is changed."""
    changes: dict[str, Document | None] = {}
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for verb, key, sheet in _saved(records, arrival, replacing):
        names[verb, key.rsplit(".", 1)[0]].append(sheet["name"])
        if verb != "You already have":
            changes[key] = sheet
    # What needs a decision comes first.
    in_order = sorted(names, key=lambda it: (it[0] == "You already have", it[0] == "Adds"))
    lines = [_line(*it, names[it]) for it in in_order]
    clashes = any(verb not in ("Adds", "You already have") for verb, _ in names)
    logged = set(records.under("log."))
    log = {
        key: it for key, it in arrival.records.items() if key[:4] == "log." and key not in logged
    }
    changes |= log
    lines += [f"Adds {counted(len(log), 'attack')} to the log."] * bool(log)
    for key, what, mine, theirs in _singles(records, arrival):
        clashes = clashes or bool(mine)
        if mine and not replacing:
            lines.append(f"Keeps your {what}.")
            continue
        lines.append(f"Replaces your {what}." if mine else f"Brings in the {what}.")
        changes[key] = theirs
        if key.startswith("fight."):
            # Its steps were taken in another fight.
            changes[key.replace("fight", "history")] = None
    return Plan(changes, lines, clashes)


def _saved(
    records: Records, arrival: Arrival, replacing: bool
) -> Iterator[tuple[str, str, Document]]:
    shelves: dict[str, dict[str, tuple[str, Document]]] = {}
    for key, sheet in arrival.records.items():
        if not key.startswith("saved."):
            continue
        if (place := key.rsplit(".", 1)[0]) not in shelves:
            shelves[place] = {
                parsing.plain(it["name"]): (at, it) for at, it in records.items(place)
            }
        shelf, verb = shelves[place], "Adds"
        if same_name := shelf.get(parsing.plain(sheet["name"])):
            if {**same_name[1], "name": ""} == {**sheet, "name": ""}:
                verb = "You already have"
            elif replacing:
                verb, key = "Replaces", same_name[0]
            else:
                verb = "Keeps yours, and adds"
                sheet = {**sheet, "name": copy_name(sheet["name"], shelf)}
        shelf.setdefault(parsing.plain(sheet["name"]), (key, sheet))
        yield verb, key, sheet


def _line(verb: str, shelf: str, names: list[str]) -> str:
    _, game, kind = shelf.split(".")
    more = len(names) - _MOST_NAMED
    shown = [*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names
    return f"{verb} {counted(len(names), _NOUNS[kind])} for {GAMES[game].label}: {listed(shown)}."


def _singles(
    records: Records, arrival: Arrival
) -> Iterator[tuple[str, str, Document | None, Document]]:
    """Yield what there is only one of, where it differs: its key, its name, ours and theirs."""
    for key, theirs in arrival.records.items():
        kind, *place = key.split(".")
        if kind in ("saved", "log"):
            continue
        mine = desk_for(records, *place) if kind == "desk" else records.get(key)
        what = {"desk": "attack on the board", "tally": "tally of dice"}.get(kind, kind)
        if not mine or {**mine, "at": ""} != {**theirs, "at": ""}:
            what += f" in {GAMES[place[0]].label}" if place else ""
            yield (
                key,
                what,
                None if kind == "fight" and not (mine or {}).get("fighters") else mine,
                theirs,
            )
