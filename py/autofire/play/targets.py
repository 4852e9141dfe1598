"""Moves on the list of targets, for games whose targets keep nothing in the view."""

from autofire.core.document import Document, with_value, with_values
from autofire.core.names import next_name
from autofire.core.reading import entries, without
from autofire.play.contract import Move, Values
from autofire.play.state import GameState, R, State


def activate(state: GameState[R], attack: str) -> GameState[R]:
    return state.with_view(active=int(attack), keypad="").with_cue(reveal=f"target-{attack}")


def with_new_target(state: GameState[R], fields: Values) -> GameState[R]:
    """Add a target who is like the last, but for their name and `fields`."""
    attacks = state.document.get("attacks", [])
    like = without(state.game.record, {"attacks": attacks[-1:] or [{}]}, ["roll"])["attacks"][0]
    names = [volley.attack.target for volley in state.result.volleys]
    like = with_values(like, {"target": next_name(names[-1] if names else "Target 1", names)})
    added = {**state.document, "attacks": [*attacks, with_values(like, fields)]}
    return activate(state.game.show(state, added), str(len(attacks))).with_cue(
        step="adding a target"
    )


def remove_target(state: State, attack: str) -> State:
    opened = frozenset(key for key in state.view.opened if not key.startswith("attacks."))
    active = max(0, min(state.view.active, len(state.result.volleys) - 2))
    ready = state.with_view(opened=opened, keypad="", held="", active=active)
    removed = state.game.show(ready, with_value(state.document, f"attacks.{attack}", None))
    return removed.offer_undo("removal").with_cue(
        say=f"{state.target_name(int(attack))} removed.", focus="primary"
    )


def without_rolls(state: State) -> Document:
    """Return the document less the attack's rolls. Others, such as checks, are kept."""
    record, document = state.game.record, state.document
    others = {name: it for name, it in document.items() if not entries(record)[name].is_roll}
    return {**without(record, document, ["roll"]), **others}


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
