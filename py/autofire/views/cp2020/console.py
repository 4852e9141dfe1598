"""The foot of the page: what to do next, and the buttons for it."""

from autofire.core.words import counted
from autofire.cp2020.rolls import Wanted
from autofire.play.cp2020.board import Board
from autofire.play.cp2020.rolling import asked, keyed, next_batch
from autofire.play.names import name_of
from autofire.views import html as h
from autofire.views.cp2020.outcome import words
from autofire.views.html import Node, classes
from autofire.views.icons import icon
from autofire.views.parts import UNDO, action, keypad


def console(state: Board) -> Node:
    if state.view.typing and (roll := asked(state)):
        return _keypad(state, roll)
    batch = next_batch(state)
    return (
        h.div(cls="status")[
            h.p(id="hint", cls=classes(wrong=state.cue.refused))[
                state.cue.say or _hint(state, batch)
            ],
            bool(state.view.undo) and UNDO,
        ],
        h.div(cls="actions")[_actions(state, batch)],
    )


def spoken(state: Board) -> str:
    if state.view.typing and (roll := asked(state)):
        return _prompt(state, roll)
    said = [state.cue.say]
    for at, volley in enumerate(state.result.volleys):
        if volley.harm:
            verdict = volley.harm.hits and volley.harm.verdict
            said.append(
                f"{name_of(state, at)}: {words(volley)[0]}{f', {verdict}' * bool(verdict)}."
            )
    nerves = (nerve for nerve in state.result.nerves if nerve.consequence)
    said += [f"{nerve.check.name} {nerve.consequence}." for nerve in nerves]
    return " ".join(filter(None, said))


def _prompt(state: Board, roll: Wanted) -> str:
    several = len(state.result.volleys) > 1 and isinstance(roll.group, int)
    whose = f"{name_of(state, state.view.active)}. " if several else ""
    if not roll.is_total:
        return f"{whose}{roll.prompt} (d{roll.sides})"
    so_far = "…" if keyed(state) is None else keyed(state)
    return state.cue.say or f"{whose}{roll.prompt} ({roll.least} to {roll.most}): {so_far}"


def _keypad(state: Board, roll: Wanted) -> Node:
    if roll.is_total:
        extra = action("Enter", "enter", key="Enter")
    elif roll.path.startswith("attacks") and roll.path.endswith("dice") and not roll.before:
        extra = action("Count of hits", "type hits")
    else:
        extra = action("Roll the rest", f"roll {state.view.typing}")
    faces = [*range(1, 10), 0] if roll.is_total else range(1, roll.sides + 1)
    return keypad(faces, _prompt(state, roll), extra, wanting=True)


def _hits(state: Board) -> int:
    return sum(volley.shot.hits or 0 for volley in state.result.volleys)


def _hint(state: Board, batch: str) -> str:
    result = state.result
    if not result.volleys:
        return "Add a target for each one who enters the zone."
    if batch == "attack" and result.fire.zone:
        return "Each one in the zone saves with REF + Athletics, or takes 1d6 hits."
    if batch == "attack" and result.action.mode == "full-auto":
        return "One d10 for a target. Each bullet hits if the total reaches its number."
    if batch == "attack":
        return "One d10 for a shot. It hits if the total reaches its number."
    if batch == "damage":
        return "One press rolls location, damage and saves for every hit."
    return "Next turn keeps the wounds. Start over forgets this attack."


def _actions(state: Board, batch: str) -> Node:
    if not state.result.volleys:
        return action("Add a target", "add-target", primary=True)
    if not batch:
        return (
            action("Start over", "discard", once=True),
            action("Next turn", "next-turn", once=True, name="primary"),
        )
    if batch == "damage":
        what = f"damage for {counted(_hits(state), 'hit')}"
    else:
        what = "saves" if state.result.fire.zone else "to hit"
    return (
        action((icon("keys"), "Type"), f"type {batch}"),
        action((icon("die"), h.span[f"Roll {what}"]), f"roll {batch}", primary=True, once=True),
    )
