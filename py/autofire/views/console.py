"""The console of a game that lists the rolls it wants."""

from typing import Any

from autofire.core.rolls import Wanted
from autofire.play.keypad import asked, keyed
from autofire.play.names import name_of
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.finishing import finishing
from autofire.views.html import Node, classes
from autofire.views.icons import icon
from autofire.views.parts import action, keypad, undo_offer


def batch_console(
    state: State[Any], hint: str, actions: Node, *, counts_hits: bool = False
) -> Node:
    if wanted := asked(state):
        return _keypad(state, wanted, counts_hits)
    said = h.p(id="hint", cls=classes(wrong=state.cue.refused))[state.cue.say or hint]
    return h.div(cls="status")[said, undo_offer(state)], h.div(cls="actions")[actions]


def when_over(state: State[Any], *, again: bool = True) -> Node:
    return finishing(state, "roll attack", "type attack", again=again) or (
        action("Start over", "discard", once=True),
        action("Next turn", "next-turn", once=True, name="primary"),
    )


def type_or_roll(batch: str, what: str) -> Node:
    return (
        action((icon("keys"), "Type"), f"type {batch}"),
        action((icon("die"), h.span[f"Roll {what}"]), f"roll {batch}", primary=True, once=True),
    )


def keypad_prompt(state: State[Any]) -> str:
    """Return what the keypad asks, or "" while it is closed."""
    if not (wanted := asked(state)):
        return ""
    several = len(state.result.volleys) > 1 and isinstance(wanted.group, int)
    whose = f"{name_of(state, state.view.active)}. " if several else ""
    if not wanted.is_total:
        return f"{whose}{wanted.prompt} (d{wanted.sides})"
    so_far = "…" if keyed(state) is None else keyed(state)
    return state.cue.say or f"{whose}{wanted.prompt} ({wanted.least} to {wanted.most}): {so_far}"


def _keypad(state: State[Any], wanted: Wanted, counts_hits: bool) -> Node:
    if wanted.is_total:
        extra = action("Enter", "enter", key="Enter")
    elif counts_hits and isinstance(wanted.group, int) and wanted.before == ():
        extra = action("Count of hits", "type hits")
    else:
        extra = action("Roll the rest", f"roll {state.view.typing}")
    faces = [*range(1, 10), 0] if wanted.is_total else range(1, wanted.sides + 1)
    return keypad(faces, keypad_prompt(state), extra, wanting=True)
