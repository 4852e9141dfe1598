"""Writing the log. An attack has one place in it, however often it is finished."""

from collections import Counter

from autofire.core.document import Key
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.rolls import rolls_in
from autofire.play.links import clean_document
from autofire.play.state import GameState, R, State
from autofire.store.ids import id_at_same_time, new_id
from autofire.store.records import Cleared, LogEntry, cleared_key, log_key
from autofire.store.storage import Changes, Records

_MOST_CLEARED = 500


def dice_in(record: object) -> Counter[str]:
    return Counter(roll.words for roll in rolls_in(record) if roll.is_dice)


def key_of(state: State, log_id: str = "") -> Key[LogEntry]:
    return log_key(state.game.name, log_id or state.view.log_id)


def _cleared_ids(records: Records, game: str) -> list[str]:
    return (records.get(cleared_key(game)) or Cleared(ids=[]))["ids"]


def is_logged(state: State) -> bool:
    """Say whether the attack on the board was finished, even if the log was cleared since."""
    if not (log_id := state.view.log_id):
        return False
    entry = state.records.get(key_of(state))
    return not entry["struck"] if entry else log_id in _cleared_ids(state.records, state.game.name)


def strike(records: Records, key: str, why: str) -> Changes:
    """Return the changes by which a finished attack no longer stands, or with "" stands again."""
    if entry := records.get(key):
        return {key: {**entry, "struck": why and (entry["struck"] or why)}}
    _, game, log_id = key.split(".")
    ids = _cleared_ids(records, game)
    now = [it for it in ids if it != log_id] if why else [*ids, log_id]
    return {} if now == ids else {cleared_key(game): Cleared(ids=now)}


def last_standing(state: State) -> LogEntry | None:
    keys = reversed(state.records.under(log_key(state.game.name)))
    entries = (state.records.get(Key[LogEntry](key)) for key in keys)
    return next(
        (entry for entry in entries if entry and not (entry["struck"] or entry["note"])), None
    )


def entry_of(state: State, struck: str = "") -> LogEntry:
    entry: LogEntry = {
        "document": clean_document(state.game, state.readable)[0],
        "shooter": state.shooter.get("name", ""),
        "turn": state.fight.turn if state.shooter else 0,
        "struck": struck,
        "note": "",
    }
    if state.shooter:
        fight = state.fight
        names = (entry["shooter"], *(volley.attack.target for volley in state.result.volleys))
        entry["sides"] = {
            it: "player" if fight.is_player(fight.find(it)) else "foe" for it in names
        }
    return entry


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


def log_note(state: State, note: str, seen: str, ending: list[list[str]] | None = None) -> State:
    """Log something other than an attack, and what players may read of it. Undo strikes it out."""
    key = key_of(state, new_id())
    entry = LogEntry(
        document={}, shooter="", turn=state.fight.turn, struck="", note=note, seen=seen
    )
    if ending:
        entry["ending"] = ending
    return state.with_records({key: entry}).with_cue(log_key=f"{state.cue.log_key} {key}".strip())


def log_as_void(state: State, lost: State, why: str) -> State:
    """Keep in the log the dice of an attack that has left the board unfinished."""
    log_id = lost.view.log_id
    if not log_id or lost.view.example or is_logged(state.with_view(log_id=log_id)):
        return state
    return _write_entry(state, log_id, entry_of(lost, why))


def clear(state: State) -> State:
    game = state.game.name
    entries = dict(state.records.items(log_key(game)))
    standing = (key.split(".")[2] for key, entry in entries.items() if not entry["struck"])
    ids = [*_cleared_ids(state.records, game), *standing][-_MOST_CLEARED:]
    cleared = state.with_records({**dict.fromkeys(entries), cleared_key(game): Cleared(ids=ids)})
    return cleared.with_view(opened=state.view.opened - {"clear-log"}).with_cue(
        say="The log is cleared."
    )
