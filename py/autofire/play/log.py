"""Writing the log. An attack has one place in it, however often it is finished."""

from collections import Counter

from autofire.core.document import Key
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.rolls import rolls_in
from autofire.play.links import clean_document
from autofire.play.state import GameState, R, State
from autofire.store.ids import id_at_same_time, new_id
from autofire.store.records import LogEntry, history_key, log_key


def dice_in(record: object) -> Counter[str]:
    return Counter(roll.words for roll in rolls_in(record) if roll.is_dice)


def key_of(state: State, log_id: str = "") -> Key[LogEntry]:
    return log_key(state.game.name, log_id or state.view.log_id)


def is_logged(state: State) -> bool:
    entry = state.view.log_id and state.records.get(key_of(state))
    return bool(entry and not entry["struck"])


def entry_of(state: State, struck: str = "") -> LogEntry:
    return {
        "document": clean_document(state.game, state.readable)[0],
        "shooter": state.shooter.get("name", ""),
        "turn": state.fight.turn if state.shooter else 0,
        "struck": struck,
    }


def _write_entry(state: GameState[R], log_id: str, entry: LogEntry) -> GameState[R]:
    """An earlier entry that has other dice moves aside, so that no roll is ever hidden."""
    key, record = key_of(state, log_id), state.game.record
    if earlier := state.records.get(key):
        was, now = (dice_in(read(record, it["document"], Report())) for it in (earlier, entry))
        if entry["struck"] and not now - was:
            return state
        if was - now:
            state = state.with_records({key_of(state, id_at_same_time(log_id)): earlier})
    return state.with_records({key: entry})


def log_attack(state: GameState[R]) -> GameState[R]:
    if state.view.example or not state.game.fight.rounds_spent(state):
        return state
    log_id = state.view.log_id or new_id()
    return _write_entry(state, log_id, entry_of(state)).with_cue(log_key=key_of(state, log_id))


def log_as_void(state: State, lost: State, why: str) -> State:
    """Keep in the log the dice of an attack that has left the board unfinished."""
    log_id = lost.view.log_id
    if not log_id or lost.view.example or is_logged(state.with_view(log_id=log_id)):
        return state
    return _write_entry(state, log_id, entry_of(lost, why))


def clear(state: State) -> State:
    keys = state.records.under(log_key(state.game.name))
    readable = [key for key in keys if state.records.get(key)]
    cleared = state.with_records(dict.fromkeys([*readable, history_key(state.game.name)]))
    return cleared.with_view(opened=state.view.opened - {"clear-log"}).with_cue(
        say="The log is cleared."
    )
