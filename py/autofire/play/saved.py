"""Saved shooters, weapons, targets and house rules."""

from typing import Any

from autofire.core import parsing
from autofire.core.document import Document, with_value
from autofire.core.names import copy_name, free_name, in_order
from autofire.core.problems import InputError
from autofire.play.board import armed
from autofire.play.fight.characters import (
    board_of,
    fresh,
    shooter_on,
    target_on,
    values_at,
    with_values,
)
from autofire.play.fight.roster import joined, newcomer
from autofire.play.names import name_of
from autofire.play.state import Move, State
from autofire.store.ids import stamp
from autofire.store.records import KINDS


def is_key(key: str) -> bool:
    return key.startswith("saved.")


def kind_of(key: str) -> str:
    return key.split(".")[2]


def shelf(state: State[Any], kind: str) -> list[tuple[str, Document]]:
    """Return the keys and sheets of one kind, by name."""
    things = state.records.items(f"saved.{state.game.name}.{kind}.")
    return sorted(things, key=lambda thing: in_order(thing[1]["name"]))


def weapon_in(sheet: Document | None) -> Document:
    return {**sheet["weapon"], "name": sheet["name"]} if sheet else {}


def as_saved(weapon: Document) -> Document:
    figures = {name: value for name, value in weapon.items() if name not in ("name", "loaded")}
    return {"name": weapon.get("name") or f"{weapon.get('damage', 'My')} gun", "weapon": figures}


def _on_the_board(state: State[Any], kind: str) -> Document:
    board = board_of(state)
    if kind == "weapons":
        return as_saved(board.get("weapon", {}))
    if kind == "rules":
        return {"name": "House rules", "rules": board.get("rules", {})}
    if kind == "shooters":
        return state.shooter or {"name": "Shooter", **shooter_on(state)}
    named = name_of(state, state.view.active) if state.result.volleys else "Target"
    return {"name": named.rstrip("0123456789 ") or named, **target_on(state)}


def kept(state: State[Any], kind: str, sheet: Document) -> tuple[State[Any], str]:
    """Return the state with a sheet saved, and its key. The same twice is saved once."""
    others = shelf(state, kind)
    if key := next((key for key, other in others if other == sheet), ""):
        return state.cued(say=f"{sheet['name']} is saved already."), key
    return _added(state, kind, sheet)


def _added(state: State[Any], kind: str, sheet: Document) -> tuple[State[Any], str]:
    name = copy_name(sheet["name"], (other["name"] for _, other in shelf(state, kind)))
    key = f"saved.{state.game.name}.{kind}.{stamp()}"
    added = state.storing({key: {**sheet, "name": name}})
    return added.cued(say=f"Saved as {name}.", step=f"saving {name}"), key


def _in_the_editor(state: State[Any], key: str) -> State[Any]:
    choices = {**state.view.choices, "kind": kind_of(key), "search": ""}
    return state.viewing(panel="sheet", sheet=key, typed_in={}, choices=choices).cued(
        focus="sheet.name"
    )


def keep(state: State[Any], kind: str) -> State[Any]:
    if state.errors:
        why = "Mend the attack first: one field has a mistake."
        return state.viewing(panel="saved").cued(say=why, refused="dialog")
    return _in_the_editor(*kept(state, kind, fresh(state.game, _on_the_board(state, kind))))


def copy(state: State[Any], key: str) -> State[Any]:
    sheet = state.records.get(key)
    return _in_the_editor(*_added(state, kind_of(key), sheet)) if sheet else state


def delete(state: State[Any], key: str) -> State[Any]:
    name = (state.records.get(key) or {}).get("name", "It")
    deleted = state.storing({key: None}).viewing(panel="saved", typed_in={})
    return deleted.undoable(f"deleting {name}").cued(say=f"{name} is deleted.", focus="tab-saved")


def use(state: State[Any], key: str) -> State[Any]:
    """During a fight, a shooter or a target joins it."""
    if not (sheet := state.records.get(key)):
        return state
    kind, fight = kind_of(key), state.fight
    if fight.fighters and kind in ("shooters", "targets"):
        return joined(state, newcomer(state, sheet, player=sheet.get("player", False)))
    try:
        if kind == "weapons":
            return armed(state, weapon_in(sheet))
        used = state.game.settle(state.viewing(typing=""), _with(state, kind, sheet))
    except InputError as error:
        return state.cued(say=error.problems[0]["message"], refused="dialog")
    used = used.viewing(panel="").undoable(f"change of {KINDS[kind]}")
    return used.cued(say=f"{sheet['name']} picked.")


def _with(state: State[Any], kind: str, sheet: Document) -> Document:
    rules, document, attack = state.game.fighting, state.document, sheet.get("attack", {})
    if kind == "rules":
        return with_value(document, "rules", sheet.get("rules"))
    at = f"attacks.{state.view.active}."
    if kind == "shooters":
        habits = {at + name: value for name, value in values_at(attack, rules.habits).items()}
        return with_values(document, {**{name: sheet.get(name) for name in rules.own}, **habits})
    others = [it.attack.target for it in state.result.volleys]
    del others[state.view.active : state.view.active + 1]
    values = {"target": free_name(sheet["name"], others), "defence": sheet.get("defence")}
    values |= {name: attack.get(name) for name in rules.stance}
    return with_values(document, {at + name: value for name, value in values.items()})


def handed_out(state: State[Any]) -> list[str]:
    """Return the keys of what is ticked. The players seldom get to see the targets."""
    ticked = state.view.choices
    return [
        key
        for kind in KINDS
        for key, _ in shelf(state, kind)
        if ticked.get(key, ticked.get("all", kind != "targets"))
    ]


def tick(state: State[Any], which: str) -> State[Any]:
    choices = {name: value for name, value in state.view.choices.items() if not is_key(name)}
    return state.viewing(choices={**choices, "all": which == "all"})


def matching(state: State[Any], kind: str) -> list[tuple[str, Document]]:
    words = [parsing.slug(word) for word in str(state.view.choices.get("search", "")).split()]
    things = shelf(state, kind)
    return [it for it in things if all(word in parsing.slug(it[1]["name"]) for word in words)]


MOVES: dict[str, Move] = {"keep": keep, "copy": copy, "delete": delete, "use": use, "tick": tick}
