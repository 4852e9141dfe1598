"""Dice as they come onto the board, and taking a target's rolls back."""

from autofire.core.attributes import Values
from autofire.core.reading import without
from autofire.fight import commands as do
from autofire.games.sr2.play.board import (
    Sr2State,
    die_id,
    in_play,
    values_by_id,
    with_attack,
    with_typed,
)
from autofire.games.sr2.rules.dice import faces_in_words
from autofire.games.sr2.rules.examples import EXAMPLES
from autofire.games.sr2.rules.phase import Defence
from autofire.play.board import run
from autofire.play.desk import snapshot_board, with_one_off
from autofire.play.state import Keypad


def first_allocation(state: Sr2State) -> list[None] | None:
    """Return the allocation for new dice. Left out, it is the best."""
    return None if state.places_itself or state.result.phase.by_the_book else []


def on_answer(before: Sr2State, state: Sr2State) -> Sr2State:
    """Leave an attack's first dice in the tray, if they are placed by hand, and tumble them in."""
    active = state.view.active
    was, now = (it.result.volleys[active].attack for it in (before, state))
    if (
        was.dice is None
        and now.dice is not None
        and (placed := first_allocation(state)) is not None
    ):
        state = with_attack(state, active, allocation=placed)
    if was.dice == now.dice:
        return state
    new = values_by_id(state, active).items() - values_by_id(before, active).items()
    fresh = state.with_cue(fresh=state.cue.fresh | {die for die, _ in new})
    return fresh if now.typed else announce(fresh)


def announce(state: Sr2State) -> Sr2State:
    """Say the dice that have just tumbled in."""
    active = state.view.active
    new = (
        it for it in in_play(state).dice if not it.part and die_id(active, it) in state.cue.fresh
    )
    return state.with_cue(say=f"Rolled {faces_in_words([it.value for it in new])}.")


def without_resistance(state: Sr2State, *attacks: int) -> Values:
    """Return some attacks' defences without their rolls, by path."""
    defences = {
        f"attacks.{at}.defence": state.document["attacks"][at].get("defence", {}) for at in attacks
    }
    return {path: without(Defence, it, ["roll"]) or None for path, it in defences.items()}


def clear_resistance(state: Sr2State, attack: str) -> Sr2State:
    asked = run(state, do.Unskip(state.shown.attack, "saves"))
    cleared = with_typed(asked, without_resistance(asked, int(attack)))
    return (
        cleared.with_view(keypad=Keypad(), drawer="")
        .offer_undo("change of resistance")
        .with_cue(focus="primary")
    )


def example(state: Sr2State, number: str) -> Sr2State:
    title, about, document = EXAMPLES[int(number) - 1]
    own = state.view.example.get("own") or snapshot_board(state)
    shown = {"title": f"Example {number}: {title}", "about": about, "own": own}
    opened = with_one_off(state.with_view(panel="", example=shown), state.rules.read(document))
    for attack in range(len(document["attacks"])):
        opened = with_attack(opened, attack, allocation=first_allocation(opened))
    return opened.with_view(active=0).with_cue(reveal="top", focus="primary", ripple=0)
