"""Undo and redo. A step holds what it replaced, and taking it swaps the two."""

from collections.abc import Iterable
from typing import cast

from autofire.core import parsing
from autofire.core.document import Document, value_at, with_value
from autofire.core.names import copy_name
from autofire.core.problems import InputError, Unreadable
from autofire.fight.board import board_of
from autofire.fight.model import Fight
from autofire.play.board import show_fight
from autofire.play.desk import is_same_desk, restore_board, snapshot_board
from autofire.play.log import log_as_void, lost_dice, strike
from autofire.play.state import Correction, Keypad, State
from autofire.store import records as stored
from autofire.store.records import FIGHTS, LOGS, SAVED, History, SavedBoard, Step, Way, check_record
from autofire.store.storage import Changes, Records

MOST_STEPS = 60
_EDIT = "change"


def _steps(state: State) -> History:
    return state.records.get(stored.history_key(state.game.name)) or History(undo=[], redo=[])


def _with_steps(state: State, steps: History) -> State:
    return state.with_records({stored.history_key(state.game.name): steps})


def next_step(state: State, way: Way) -> Step | None:
    """Return the latest step, passing over those that changed only another tab's board."""
    steps = reversed(_steps(state)[way])
    mine = (it for it in steps if it["tab"] == state.host.tab or it["changes"] or it["entry"])
    return next(mine, None)


def record_step(before: State, after: State, keys: Iterable[str] = ()) -> State:
    """Note a move that has a name, or that changed the fight, something saved, or `keys`."""
    keys = keys or [key for key in after.records.changes if key.startswith((FIGHTS, SAVED))]
    changes = []
    for key in keys:
        if (was := before.records.get(key)) is not (now := after.records.get(key)):
            changes += stored.replaced_values(key, was, now)
    # Placing a die, or choosing a target, is no step by itself.
    if not after.cue.step and all(path == "attack" for _, path, _ in changes):
        return after
    board, steps = snapshot_board(before), _steps(after)["undo"]
    if after.cue.step == _EDIT and not after.errors:
        board["typed"] = []  # it was only half typed, on the way to this change
    step: Step = {
        "label": after.cue.step or _EDIT,
        "tab": after.host.tab,
        "changes": changes,
        "desk": {} if is_same_desk(before, after) else dict(board),
        "entry": after.cue.log_key,
    }
    # Typing a name, or pressing + three times, is one change.
    is_more = steps and not after.cue.step and _subject(steps[-1]) == _subject(step)
    if is_more and not (_steps(after)["redo"] or step["entry"]):
        return after
    return _with_steps(after, {"undo": [*steps, step][-MOST_STEPS:], "redo": []})


def _subject(step: Step) -> object:
    return step["label"], step["tab"], [change[:2] for change in step["changes"]]


def take_step(state: State, way: Way) -> State:
    """Undo or redo the latest step, if the records that it would restore are still sound."""
    if not (step := next_step(state, way)):
        return state.with_cue(say=f"There is nothing to {way}.")
    steps = _steps(state).copy()
    steps[way] = [it for it in steps[way] if it is not step]
    try:
        taken, reverse = _swap(state, step, way)
    except (Unreadable, InputError, AttributeError, TypeError, ValueError):
        why = f"Too much has changed since to {way} that."
        return _with_steps(state, steps).with_cue(say=why, refused="console", is_undo=True)
    # The table's attack only waits while a link's is on the board.
    lost = [it for it in (state.one_off, state.table) if it and _has_lost_dice(it, taken)]
    is_finished = way == "redo" and step["entry"]
    for fight in () if state.view.example or is_finished else lost:
        taken = log_as_void(taken, fight, "undone" if way == "undo" else "discarded")
    back: Way = "redo" if way == "undo" else "undo"
    steps[back] = [*steps[back], reverse]
    taken = _with_steps(taken, steps)
    said = f"{'Undone' if way == 'undo' else 'Redone'}: {step['label']}."
    taken = taken.with_view(undo=False, last_change=None, correction=Correction(), keypad=Keypad())
    return taken.with_editor(typed={}).with_cue(say=said, focus="primary", is_undo=True)


def _has_lost_dice(fight: Fight, state: State) -> bool:
    if not (ticket := fight.attack.ticket):
        return False
    now = (it for it in (state.one_off, state.table) if it and it.attack.ticket == ticket)
    return all(lost_dice(board_of(fight).record, board_of(it).record) for it in now)


def _swap(state: State, step: Step, way: Way) -> tuple[State, Step]:
    """Return the state with a step taken, and the step that leads back. Raises on a bad step."""
    records: dict[str, Document | None] = {}
    back = []
    for key, path, value in step["changes"]:
        record = records[key] if key in records else state.records.get(key)
        if not record and key.startswith(LOGS):
            continue  # cleared since
        back.append([key, path, value_at(record or {}, path) if path else record])
        records[key] = with_value(record or {}, path, value) if path else value
    records = {key: None if it is None else check_record(key, it) for key, it in records.items()}
    taken, board = state.with_records(records), step["desk"] and dict(snapshot_board(state))
    for key, value in _keep_names_apart(taken.records, records).items():
        back += [] if key in records else [[key, "", taken.records.get(key)]]
        taken = taken.with_records({key: value})
    for key in step["entry"].split():
        taken = taken.with_records(strike(taken.records, key, "undone" if way == "undo" else ""))
    if board:
        earlier = check_record(stored.board_key(state.game.name, "any"), step["desk"])
        taken = restore_board(taken, cast(SavedBoard, earlier))
    return show_fight(taken), {**step, "tab": state.host.tab, "changes": back, "desk": board}


def _keep_names_apart(records: Records, restored: Changes) -> Changes:
    """Number each restored thing whose name an import has taken, or delete its exact twin."""
    changes: dict[str, Document | None] = {}
    shelves: dict[str, dict[str, tuple[str, Document]]] = {}
    for key, thing in restored.items():
        if not (thing and key.startswith(SAVED)):
            continue
        if (shelf := key.rsplit(".", 1)[0]) not in shelves:
            kept = ((at, it) for at, it in records.items(shelf) if at not in restored)
            shelves[shelf] = {parsing.plain(it["name"]): (at, it) for at, it in kept}
        others = shelves[shelf]
        if other := others.get(parsing.plain(thing["name"])):
            numbered = {**thing, "name": copy_name(thing["name"], others)}
            changes |= {other[0]: None} if other[1] == thing else {key: numbered}
    return changes
