"""Moves on the list of targets, for games whose targets keep nothing in the view."""

from typing import Any

from autofire.core.document import Document, with_value
from autofire.core.names import fresh_name
from autofire.core.reading import without
from autofire.play.names import name_of
from autofire.play.state import Move, State


def activate(state: State[Any], attack: str) -> State[Any]:
    return state.viewing(active=int(attack), typing="").cued(reveal=f"target-{attack}")


def with_new_target(state: State[Any], **fields: object) -> State[Any]:
    """The next one in a gang is like the last, but for its name and `fields`."""
    attacks = state.document.get("attacks", [])
    like = without(state.game.record, {"attacks": attacks[-1:] or [{}]}, ["roll"])["attacks"][0]
    names = [volley.attack.target for volley in state.result.volleys]
    for path, value in {
        "target": fresh_name(names[-1] if names else "Target 1", names),
        **fields,
    }.items():
        like = with_value(like, path.replace("__", "."), value)
    added = state.game.settle(state, {**state.document, "attacks": [*attacks, like]})
    return activate(added, str(len(attacks))).cued(step="adding a target")


def remove_target(state: State[Any], attack: str) -> State[Any]:
    opened = frozenset(key for key in state.view.opened if not key.startswith("attacks."))
    active = max(0, min(state.view.active, len(state.result.volleys) - 2))
    ready = state.viewing(opened=opened, typing="", held="", active=active)
    removed = state.game.settle(ready, with_value(state.document, f"attacks.{attack}", None))
    return removed.undoable("removal").cued(
        say=f"{name_of(state, int(attack))} removed.", focus="primary"
    )


def without_rolls(state: State[Any]) -> Document:
    """Only the attack's rolls go. Checks are no part of it."""
    document = without(state.game.record, state.document, ["roll"])
    return with_value(document, "checks", state.document.get("checks"))


def afresh(state: State[Any], document: Document) -> State[Any]:
    """Show another kind of attack, in which the rolls so far have no part."""
    changed = state.game.settle(state, document)
    unrolled = without_rolls(changed)
    if unrolled == without(state.game.record, changed.document, []):
        return changed
    return (
        state.game.settle(changed, unrolled).undoable("change of mode").cued(say="Rolls cleared.")
    )


def discard(state: State[Any]) -> State[Any]:
    cleared = state.game.settle(state.viewing(typing=""), without_rolls(state)).undoable("discard")
    return cleared.cued(say="Rolls cleared.", focus="primary", reveal="top")


MOVES: dict[str, Move] = {"activate": activate, "remove-target": remove_target, "discard": discard}
