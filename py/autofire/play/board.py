"""The attack on the board, as it is stored and brought back."""

from dataclasses import replace
from typing import Any

from autofire.core.document import Document, value_at, with_value
from autofire.core.problems import InputError
from autofire.core.reading import entry_at
from autofire.games import rules_of
from autofire.play.fight.characters import changed, swapped
from autofire.play.fight.sync import redressed, shown, written_back
from autofire.play.state import State, View
from autofire.store.boards import with_desk
from autofire.store.records import DESK

_IN_THE_VIEW = ("active", "shooter", "choosing", "ticket", "rolled", "example")


def desk_of(state: State[Any]) -> Document:
    view = state.view
    return {
        "document": state.readable,
        "typed": state.document if state.errors else {},
        "done": sorted(view.done),
        "spare": {str(at): list(dice) for at, dice in view.spare.items() if dice},
        **{name: getattr(view, name) for name in _IN_THE_VIEW},
    }


def with_desk_stored(state: State[Any]) -> State[Any]:
    records = with_desk(state.records, state.game.name, state.host.tab, desk_of(state))
    return replace(state, records=records)


def cleared_desk(state: State[Any]) -> State[Any]:
    """Forget all that belonged to the attack on the board, to make way for another."""
    view = state.view
    kept = ("panel", "notice", "choices", "example", "shooter", "sheet", "draft", "typed_in")
    opened = frozenset(key for key in view.opened if not key.startswith("attacks."))
    return replace(state, view=View(opened=opened, **{name: getattr(view, name) for name in kept}))


def on_desk(state: State[Any], stored: Document) -> State[Any]:
    """Show a stored attack. The fight may have moved on since, and its figures stand."""
    desk, game = {**DESK, **stored}, state.game
    blank = replace(cleared_desk(state), result=None)
    begun = game.begin(blank, desk["document"]).viewing(
        **{name: desk[name] for name in _IN_THE_VIEW},
        done=frozenset(desk["done"]),
        spare={int(at): tuple(dice) for at, dice in desk["spare"].items()},
    )
    active = max(0, min(desk["active"], len(begun.result.volleys) - 1))
    begun = begun.viewing(active=active)
    return redressed(_with_mistakes(begun, desk["typed"]) if desk["typed"] else begun)


def _with_mistakes(state: State[Any], typed: Document) -> State[Any]:
    """Only a mistake that has a field to stand in can be shown, or mended."""
    try:
        rules_of(state.game.name).resolve(typed)
    except InputError as error:
        paths = (problem["path"] for problem in error.problems)
        if all(path and entry_at(state.game.record, path).field for path in paths):
            return state.refusing(typed, error)
    return state


def with_remembered(state: State[Any]) -> State[Any]:
    """Fill in the house tables that the player has typed, where an unrolled attack has none."""
    document = state.document
    for path in () if state.view.ticket or state.shooter else state.game.remembered:
        saved = state.settings.fields.get(f"{state.game.name}.{path}")
        if saved is not None and value_at(document, path) is None:
            document = with_value(document, path, saved)
    return state if document is state.document else shown(state, document)


def leave_example(state: State[Any]) -> State[Any]:
    own = state.view.example.get("own")
    return on_desk(state, own).cued(reveal="top", focus="primary") if own else state


def armed(state: State[Any], weapon: Document) -> State[Any]:
    """Raises InputError."""
    swap = swapped(state.shooter, weapon) if state.shooter else {}
    picked = state.game.arm(state, swap.get("weapon", weapon))
    if swap:
        picked = written_back(state, picked)
        sheet = changed(state.game, picked.shooter, {"stowed": swap["stowed"]})
        picked = picked.with_fight(picked.fight.with_sheet(state.view.shooter, sheet))
    picked = picked.viewing(panel="", choices={}, typing="").undoable("change of gun")
    return picked.cued(say=f"{weapon['name']} picked.")
