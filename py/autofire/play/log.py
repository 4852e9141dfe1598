"""Writing the log. An attack has one place in it, its ticket, however often it is finished."""

from collections import Counter
from typing import Any

from autofire.core.document import Document
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.rolls import rolls_in
from autofire.play.links import cleaned
from autofire.play.state import State
from autofire.store.ids import beside, stamp


def dice_in(record: Any) -> Counter[str]:
    return Counter(roll.words for roll in rolls_in(record) if roll.is_dice)


def key_of(state: State[Any], ticket: str = "") -> str:
    return f"log.{state.game.name}.{ticket or state.view.ticket}"


def is_logged(state: State[Any]) -> bool:
    entry = state.view.ticket and state.records.get(key_of(state))
    return bool(entry and not entry["struck"])


def entry_of(state: State[Any], struck: str = "") -> Document:
    return {
        "document": cleaned(state.game, state.readable)[0],
        "shooter": state.shooter.get("name", ""),
        "turn": state.fight.turn if state.shooter else 0,
        "struck": struck,
    }


def _entered(state: State[Any], ticket: str, entry: Document) -> State[Any]:
    """An earlier entry that has other dice moves aside, so that no roll is ever hidden."""
    key, record = key_of(state, ticket), state.game.record
    if earlier := state.records.get(key):
        was, now = (dice_in(read(record, it["document"], Report())) for it in (earlier, entry))
        if entry["struck"] and not now - was:
            return state
        if was - now:
            state = state.storing({key_of(state, beside(ticket)): earlier})
    return state.storing({key: entry})


def logged(state: State[Any]) -> State[Any]:
    if state.view.example or not state.game.fighting.spent(state):
        return state
    ticket = state.view.ticket or stamp()
    return _entered(state, ticket, entry_of(state)).cued(entry=key_of(state, ticket))


def struck(state: State[Any], lost: State[Any], why: str) -> State[Any]:
    """Keep in the log the dice of an attack that has left the board unfinished."""
    ticket = lost.view.ticket
    if not ticket or lost.view.example or is_logged(state.viewing(ticket=ticket)):
        return state
    return _entered(state, ticket, entry_of(lost, why))


def clear(state: State[Any]) -> State[Any]:
    keys = state.records.under(f"log.{state.game.name}.")
    readable = [key for key in keys if state.records.get(key)]
    cleared = state.storing(dict.fromkeys([*readable, f"history.{state.game.name}"]))
    return cleared.viewing(opened=state.view.opened - {"clear-log"}).cued(say="The log is cleared.")
