"""Moves on the board's targets that every game has."""

from autofire.core.document import Document, with_values
from autofire.core.reading import entries, without
from autofire.core.rolls import is_rolled
from autofire.fight import commands as do
from autofire.fight.asks import attack_asks, is_needed
from autofire.fight.model import LATE, Refused
from autofire.play.board import run, show
from autofire.play.keypad import answer
from autofire.play.presses import press
from autofire.play.state import GameState, Keypad, R, State

_OWN = ("attack", "damage")  # the stages that a shooter rolls


def target_index(state: State, attack: str | int) -> int:
    """Return the index that a control names. Raises Refused if another tab has removed it."""
    if int(attack) >= len(state.result.volleys):
        raise Refused(LATE)
    return int(attack)


def activate(state: GameState[R], attack: str) -> GameState[R]:
    at = target_index(state, attack)
    keypad = state.view.keypad if at == state.view.active else Keypad()
    moved = state.with_view(active=at, keypad=keypad, held="")
    return moved.with_cue(reveal=f"target-{at}", focus="primary")


def remove_target(state: State, attack: str) -> State:
    gone, count, view = target_index(state, attack), len(state.result.volleys), state.view
    kept = tuple(at for at in range(count) if at != gone)
    removed = press(state, do.KeepTargets(state.shown.attack, kept))
    spare = {}
    for path, dice in view.spare.items():
        _, at, name = path.split(".", 2)
        if int(at) in kept:
            spare[f"attacks.{kept.index(int(at))}.{name}"] = dice
    active = max(0, min(view.active - (view.active > gone), count - 2))
    removed = removed.with_view(active=active, spare=spare)
    return removed.with_cue(say=f"{state.target_name(gone)} removed.", reveal="")


def unrolled(state: State) -> Document:
    """Return the document less the attack's rolls. Others, such as checks, are kept."""
    record, document = state.game.record, state.document
    others = {name: it for name, it in document.items() if not entries(record)[name].is_roll}
    return {**without(record, document, ["roll"]), **others}


def discard(state: State, attack: str = "") -> State:
    """Take out every roll, or those at one target and at any who share its dice."""
    document = unrolled(state)
    if attack:
        own = state.game.roll_mates(state, target_index(state, attack))
        if any(is_rolled(it.attack) for at, it in enumerate(state.result.volleys) if at not in own):
            bare = {f"attacks.{at}": it for at, it in enumerate(document["attacks"]) if at in own}
            document = with_values(state.document, bare)
    cleared = show(state.with_view(keypad=Keypad(), spare={}, held=""), document)
    cleared = run(cleared, do.Unskip(cleared.shown.attack)).offer_undo("discard")
    said = "Roll discarded." if attack else "Rolls cleared."
    return cleared.with_cue(say=said, focus="primary", reveal="" if attack else "top")


def fire(state: State) -> State:
    """Roll the gun card's attack, which stands by itself and spends nothing."""
    state = before = show(state, unrolled(state))
    while due := [it for it in attack_asks(state.fight) if it.stage in _OWN and is_needed(it)]:
        state = answer(state, do.Roll(due[0].id))
    return state.with_view(active=before.view.active).with_cue(reveal="", ripple=before.view.active)
