"""A file or a link that brings saved things. Nothing changes until the player says so."""

from dataclasses import replace
from typing import Any

from autofire.core import limits
from autofire.exchange.backup import Arrival, arrival_in
from autofire.exchange.merge import plan_for
from autofire.exchange.weapons_csv import weapons_in
from autofire.exchange.weapons_csv.rows import decoded
from autofire.play.board import on_desk
from autofire.play.fight.sync import redressed
from autofire.play.saved import as_saved
from autofire.play.state import Move, Notice, State
from autofire.store.ids import stamp
from autofire.store.records import checked
from autofire.store.storage import settings_in


def _arrived(state: State[Any], arrival: Arrival) -> State[Any]:
    return state.quiet().viewing(panel="arrival", arrival=arrival, held="")


def set_arrived(state: State[Any], text: str) -> State[Any]:
    """A link brings saved things alone, whatever else somebody has put in it."""
    if state.host.embedded:
        return state.viewing(notice=Notice("A set of saved things opens only in the full page."))
    arrival = arrival_in("A set in a link", text, state.host.tab)
    things = {key: sheet for key, sheet in arrival.records.items() if key.startswith("saved.")}
    return _arrived(state, arrival._replace(records=things))


def too_large(state: State[Any], name: str) -> State[Any]:
    return _arrived(state, Arrival(name, problems=(limits.FILE_TOO_LARGE,)))


def file_arrived(state: State[Any], name: str, data: bytes) -> State[Any]:
    if len(data) > limits.FILE_BYTES:
        return too_large(state, name)
    text = decoded(data)
    if name.lower().endswith(".json") or text.lstrip()[:1] == "{":
        return _arrived(state, arrival_in(name, text, state.host.tab))
    weapons, problems, remarks = weapons_in(data, state.game.name)
    keyed = ((f"saved.{game}.weapons.{stamp()}", as_saved(weapon)) for game, weapon in weapons)
    records = {key: checked(key, sheet) for key, sheet in keyed}
    return _arrived(state, Arrival(name, records, tuple(problems), tuple(remarks)))


def take(state: State[Any], replacing: str = "") -> State[Any]:
    arrival = state.view.arrival
    if not arrival or arrival.problems:
        return state
    changes = plan_for(state.records, arrival, replacing=bool(replacing)).changes
    # Written at once, since only storage knows whether all of it fits.
    if (records := state.records.put(changes).written()).changes:
        return state.cued(
            say="Storage is too full for this. Nothing was changed.", refused="dialog"
        )
    taken = replace(state, records=records, settings=settings_in(records))
    desk = changes.get(f"desk.{state.game.name}.{state.host.tab}")
    taken = on_desk(taken, desk) if desk else redressed(taken)
    kinds = [key.split(".")[2] for key in changes if key.startswith(f"saved.{state.game.name}.")]
    choices = {**state.view.choices, "search": "", **({"kind": kinds[0]} if kinds else {})}
    taken = taken.viewing(panel="saved" if kinds else "files", arrival=None, choices=choices)
    return taken.cued(say="Imported.", dressed=True)


def forget_aside(state: State[Any]) -> State[Any]:
    state.records.storage.forget_aside()
    return state.viewing(opened=state.view.opened - {"forget-aside"}).cued(say="Deleted.")


MOVES: dict[str, Move] = {"take": take, "forget-aside": forget_aside}
