"""Saved shooters, weapons, targets and house rules."""

from autofire.core import parsing
from autofire.core.document import Document, values_at, with_value, with_values
from autofire.core.names import copy_name, free_name, sort_key
from autofire.core.problems import InputError
from autofire.play.board import change_gun
from autofire.play.contract import Move
from autofire.play.fight.characters import as_new, board_of, name_of_gun, shooter_on, target_on
from autofire.play.fight.roster import join_fight, make_fighter
from autofire.play.state import State
from autofire.store.ids import new_id
from autofire.store.records import KINDS, SAVED, SHELVES, saved_key


def is_key(key: str) -> bool:
    return key.startswith(SAVED)


def kind_of(key: str) -> str:
    return key.split(".")[2]


def list_saved(state: State, kind: str) -> list[tuple[str, Document]]:
    """Return the keys and characters of one kind, by name."""
    things = state.records.items(saved_key(state.game.name, kind))
    return sorted(things, key=lambda thing: sort_key(thing[1]["name"]))


def weapon_in(character: Document | None) -> Document:
    return {**character["weapon"], "name": character["name"]} if character else {}


def as_saved(weapon: Document) -> Document:
    figures = {name: value for name, value in weapon.items() if name not in ("name", "loaded")}
    return {"name": name_of_gun(weapon), "weapon": figures}


def _on_the_board(state: State, kind: str) -> Document:
    board = board_of(state)
    if kind == "weapons":
        return as_saved(board.get("weapon", {}))
    if kind == "rules":
        return {"name": "House rules", "rules": board.get("rules", {})}
    if kind == "shooters":
        return state.shooter or {"name": "Shooter", **shooter_on(state)}
    named = state.target_name(state.view.active) if state.result.volleys else "Target"
    return {"name": named.rstrip("0123456789 ") or named, **target_on(state)}


def save_once(state: State, kind: str, character: Document) -> tuple[State, str]:
    """Return the state with a character saved, and its key. The same twice is saved once."""
    others = list_saved(state, kind)
    if key := next((key for key, other in others if other == character), ""):
        return state.with_cue(say=f"{character['name']} is saved already."), key
    return _add(state, kind, character)


def _add(state: State, kind: str, character: Document) -> tuple[State, str]:
    name = copy_name(character["name"], (other["name"] for _, other in list_saved(state, kind)))
    key = saved_key(state.game.name, kind, new_id())
    added = state.with_records({key: {**character, "name": name}})
    return added.with_cue(say=f"Saved as {name}.", step=f"saving {name}"), key


def _open_in_editor(state: State, key: str) -> State:
    choices = {**state.view.choices, "kind": kind_of(key), "search": ""}
    return state.with_view(panel="editor", editing=key, editor_input={}, choices=choices).with_cue(
        focus="editor.name"
    )


def save_from_board(state: State, kind: str) -> State:
    if state.errors:
        why = "Mend the attack first: one field has a mistake."
        return state.with_view(panel="saved").with_cue(say=why, refused="dialog")
    return _open_in_editor(*save_once(state, kind, as_new(state.game, _on_the_board(state, kind))))


def copy(state: State, key: str) -> State:
    character = state.records.get(key)
    return _open_in_editor(*_add(state, kind_of(key), character)) if character else state


def delete(state: State, key: str) -> State:
    name = (state.records.get(key) or {}).get("name", "It")
    deleted = state.with_records({key: None}).with_view(panel="saved", editor_input={})
    return deleted.offer_undo(f"deleting {name}").with_cue(
        say=f"{name} is deleted.", focus="tab-saved"
    )


def use(state: State, key: str) -> State:
    """During a fight, a shooter or a target joins it."""
    if not (character := state.records.get(key)):
        return state
    kind, fight = kind_of(key), state.fight
    if fight.fighters and kind in ("shooters", "targets"):
        return join_fight(state, make_fighter(state, character))
    try:
        if kind == "weapons":
            return change_gun(state, weapon_in(character))
        used = state.game.show(state.with_view(keypad=""), _with(state, kind, character))
    except InputError as error:
        return state.with_cue(say=error.problems[0]["message"], refused="dialog")
    used = used.with_view(panel="").offer_undo(f"change of {KINDS[kind]}")
    return used.with_cue(say=f"{character['name']} picked.")


def _with(state: State, kind: str, character: Document) -> Document:
    spec, document, attack = state.game.fight, state.document, character.get("attack", {})
    if kind == "rules":
        return with_value(document, "rules", character.get("rules"))
    at = f"attacks.{state.view.active}."
    if kind == "shooters":
        habits = {
            at + name: value
            for name, value in values_at(attack, spec.shooter_attack_fields).items()
        }
        return with_values(
            document, {**{name: character.get(name) for name in spec.shooter_fields}, **habits}
        )
    others = [it.attack.target for it in state.result.volleys]
    del others[state.view.active : state.view.active + 1]
    values = {"target": free_name(character["name"], others), "defence": character.get("defence")}
    values |= {name: attack.get(name) for name in spec.target_fields}
    return with_values(document, {at + name: value for name, value in values.items()})


def keys_to_hand_out(state: State) -> list[str]:
    """Return the keys of what is ticked. At first that is nothing with a foe's figures."""
    ticked = state.view.choices
    return [
        key
        for kind in SHELVES
        for key, thing in list_saved(state, kind)
        if ticked.get(key, ticked.get("all", not _is_foe(kind, thing)))
    ]


def _is_foe(kind: str, thing: Document) -> bool:
    """A shooter who was saved from a one-off attack has no defence, and no side."""
    return kind in ("targets", "encounters") or ("defence" in thing and not thing.get("player"))


def tick(state: State, which: str) -> State:
    choices = {name: value for name, value in state.view.choices.items() if not is_key(name)}
    return state.with_view(choices={**choices, "all": which == "all"})


def search_saved(state: State, kind: str) -> list[tuple[str, Document]]:
    words = [parsing.slug(word) for word in str(state.view.choices.get("search", "")).split()]
    things = list_saved(state, kind)
    return [it for it in things if all(word in parsing.slug(it[1]["name"]) for word in words)]


MOVES: dict[str, Move] = {
    "save": save_from_board,
    "copy": copy,
    "delete": delete,
    "use": use,
    "tick": tick,
}
