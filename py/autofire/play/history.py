"""Undo and redo. A step holds what it replaced, and taking it swaps the two."""

from typing import Any

from autofire.core.document import Document, differences, patched, value_at
from autofire.core.problems import InputError, Unreadable
from autofire.play.board import desk_of, on_desk
from autofire.play.fight.sync import redressed
from autofire.play.log import dice_in, struck
from autofire.play.state import State
from autofire.store.records import checked
from autofire.store.storage import Records

MOST_STEPS = 60
_EDIT = "change"


def _steps(state: State[Any]) -> Document:
    return state.records.get(f"history.{state.game.name}") or {"undo": [], "redo": []}


def _with_steps(state: State[Any], steps: Document) -> State[Any]:
    return state.storing({f"history.{state.game.name}": steps})


def next_step(state: State[Any], way: str) -> Document | None:
    """A step that changed only another tab's board is that tab's business."""
    steps = reversed(_steps(state)[way])
    mine = (it for it in steps if it["tab"] == state.host.tab or it["changes"] or it["entry"])
    return next(mine, None)


def _replaced(before: Records, after: Records) -> list[list[Any]]:
    return [
        [key, path, value]
        for key, record in after.changes.items()
        if key.startswith(("fight.", "saved.")) and (earlier := before.get(key)) is not record
        for path, value in differences(record, earlier)
    ]


def remembered(before: State[Any], after: State[Any]) -> State[Any]:
    """Note a move that has a name, or that changed the fight or something saved."""
    changes = _replaced(before.records, after.records)
    if not changes and not after.cue.step:
        return after
    desk, steps = desk_of(before), _steps(after)["undo"]
    step = {
        "label": after.cue.step or _EDIT,
        "tab": after.host.tab,
        "changes": changes,
        "desk": desk if desk != desk_of(after) else {},
        "entry": after.cue.entry,
    }
    # Typing a name, or pressing + three times, is one change.
    is_more = steps and not after.cue.step and _subject(steps[-1]) == _subject(step)
    if is_more and not _steps(after)["redo"]:
        return after
    return _with_steps(after, {"undo": [*steps, step][-MOST_STEPS:], "redo": []})


def _subject(step: Document) -> object:
    return step["label"], step["tab"], [change[:2] for change in step["changes"]]


def take(state: State[Any], way: str) -> State[Any]:
    if not (step := next_step(state, way)):
        return state.cued(say=f"There is nothing to {way}.")
    steps, back = _steps(state), "redo" if way == "undo" else "undo"
    steps = {**steps, way: [it for it in steps[way] if it is not step]}
    try:
        taken, reverse = _swapped(state, step, way)
    except (Unreadable, InputError, AttributeError, TypeError, ValueError):
        why = f"Too much has changed since to {way} that."
        return _with_steps(state, steps).cued(say=why, refused="console", restored=True)
    if dice_in(state.record) - dice_in(taken.record):
        taken = struck(taken, state, "undone" if way == "undo" else "discarded")
    taken = _with_steps(taken, {**steps, back: [*steps[back], reverse]})
    said = f"{way.capitalize()}ne: {step['label']}."
    return taken.viewing(undo=False, typed_in={}).cued(say=said, focus="primary", restored=True)


def _swapped(state: State[Any], step: Document, way: str) -> tuple[State[Any], Document]:
    """Return the state with a step taken, and the step that leads back. Raises on a bad step."""
    records: dict[str, Document | None] = {}
    back = []
    for key, path, value in step["changes"]:
        record = records[key] if key in records else state.records.get(key)
        back.append([key, path, value_at(record or {}, path) if path else record])
        records[key] = patched(record, path, value)
    records = {key: None if it is None else checked(key, it) for key, it in records.items()}
    if step["entry"] and (entry := state.records.get(step["entry"])):
        records[step["entry"]] = {**entry, "struck": "undone" if way == "undo" else ""}
    taken, desk = state.storing(records), step["desk"] and desk_of(state)
    if desk:
        taken = on_desk(taken, checked(f"desk.{state.game.name}.any", step["desk"]))
    return redressed(taken), {**step, "tab": state.host.tab, "changes": back, "desk": desk}
