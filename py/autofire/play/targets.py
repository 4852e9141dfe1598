"""The list of targets: new ones, and moves for games whose targets keep nothing in the view."""

from collections.abc import Collection

from autofire.core import limits
from autofire.core.document import Document, values_at, with_values
from autofire.core.names import next_name
from autofire.core.reading import entries, without
from autofire.play.contract import Move
from autofire.play.fight.characters import board_of
from autofire.play.state import GameState, R, State


def activate(state: GameState[R], attack: str) -> GameState[R]:
    return state.with_view(active=int(attack), keypad="").with_cue(reveal=f"target-{attack}")


def new_target(state: State, *, alike: bool = False) -> Document:
    """Return an unhurt target, at the range of the last, and built like them only if `alike`."""
    spec, board, plain = state.game.fight, board_of(state), state.game.opening["attacks"][0]
    attacks = board.get("attacks", [])
    last = attacks[-1] if attacks else plain
    model = last if alike else plain
    # The series goes on from the last, so that a fallen target's name does not come back.
    is_same_series = _series(last) == _series(model)
    taken = [*board.get("earlier_targets", ()), *(it.get("target", "") for it in attacks)]
    taken += [it["name"] for it in state.fight.fighters.values()]
    target = {
        "target": next_name((last if is_same_series else model).get("target", ""), taken),
        **values_at(model, ("defence", *spec.target_fields)),
        **values_at(last, (*spec.range_fields, *spec.shooter_attack_fields)),
    }
    return with_values(target, dict.fromkeys((*spec.wound_fields, *spec.spent_by_attack)))


def _series(attack: Document) -> str:
    return str(attack.get("target", "")).rstrip("0123456789")


def with_target(state: GameState[R], target: Document) -> GameState[R]:
    attacks = state.document.get("attacks", [])
    added = state.game.show(state, {**state.document, "attacks": [*attacks, target]})
    return activate(added, str(len(attacks))).with_cue(step="adding a target")


def without_targets(state: State, document: Document, gone: Collection[int]) -> Document:
    """Take some attacks out of the board's document. The other targets stay where they stand."""
    attacks, metres = [], 0
    for at, attack in enumerate(board_of(state).get("attacks", ())):
        gap = min(limits.METRES, round(metres + attack.get("gap", 0), 2))
        if at not in gone:
            attacks.append({**document["attacks"][at], **({"gap": gap} if metres else {})})
        metres = gap if at in gone else 0
    return {**document, "attacks": attacks}


def remove_target(state: State, attack: str) -> State:
    opened = frozenset(key for key in state.view.opened if not key.startswith("attacks."))
    active = max(0, min(state.view.active, len(state.result.volleys) - 2))
    ready = state.with_view(opened=opened, keypad="", held="", active=active)
    removed = state.game.show(ready, without_targets(state, state.document, [int(attack)]))
    return removed.offer_undo("removal").with_cue(
        say=f"{state.target_name(int(attack))} removed.", focus="primary"
    )


def without_rolls(state: State) -> Document:
    """Return the document less the attack's rolls. Others, such as checks, are kept."""
    record, document = state.game.record, state.document
    others = {name: it for name, it in document.items() if not entries(record)[name].is_roll}
    return {**without(record, document, ["roll"]), **others}


def show_in_mode(state: GameState[R], document: Document) -> GameState[R]:
    """Show a document. Another fire mode is another attack, so it clears the rolls so far."""
    changed = state.game.show(state, document)
    is_same = changed.record.mode == state.record.mode
    return changed if is_same else show_without_rolls(state, document)


def show_without_rolls(state: GameState[R], document: Document) -> GameState[R]:
    """Show another kind of attack, in which the rolls so far have no part."""
    changed = state.game.show(state, document)
    unrolled = without_rolls(changed)
    if unrolled == without(state.game.record, changed.document, []):
        return changed
    return (
        state.game.show(changed, unrolled)
        .offer_undo("change of mode")
        .with_cue(say="Rolls cleared.")
    )


def discard(state: State) -> State:
    cleared = state.game.show(state.with_view(keypad=""), without_rolls(state)).offer_undo(
        "discard"
    )
    return cleared.with_cue(say="Rolls cleared.", focus="primary", reveal="top")


MOVES: dict[str, Move] = {"activate": activate, "remove-target": remove_target, "discard": discard}
