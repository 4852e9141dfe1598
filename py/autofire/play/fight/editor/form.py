"""The editor's fields: what is typed in them, its mistakes, and what follows from it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import make_dataclass, replace
from functools import cache

from autofire.core import parsing
from autofire.core.document import (
    FORMAT,
    differences,
    value_at,
    values_at,
    with_value,
    with_values,
)
from autofire.core.problems import InputError, Problem, Unreadable
from autofire.core.reading import entry_at, group, is_blank, values_typed
from autofire.play import saved
from autofire.play.contract import Values
from autofire.play.fight.characters import (
    as_new,
    rounds_in,
    shooter_on,
    swap_gun,
    update_character,
)
from autofire.play.fight.editor.draft import draft_from_saved
from autofire.play.fight.editor.subject import (
    NEW,
    SCENE,
    character_in_editor,
    in_preview,
    replace_character,
    save_character,
    subject,
)
from autofire.play.state import State
from autofire.store.characters import character_record


@cache
def _form_record(game: str) -> type:
    character = character_record(game)
    return make_dataclass("Form", [("editor", character, group(character))], frozen=True)


def as_form(state: State) -> State:
    """Return a state whose document is the character as typed, for the controls to draw."""
    character = character_in_editor(state)
    character = with_values(character, {"weapon.loaded": rounds_in(character)})
    for path, raw in state.view.editor_input.items():
        character = with_value(character, path, None if raw == "" else raw)
    game = state.game._replace(record=_form_record(state.game.name))
    errors, warnings = tuple(mistakes_in(state)), []
    magazine = character_in_editor(state).get("weapon", {}).get("magazine")
    if magazine is not None and (rounds_in(character_in_editor(state)) or 0) > magazine:
        warnings.append(Problem("editor.weapon.loaded", f"The magazine holds {magazine}."))
    return replace(
        state, game=game, document={"editor": character}, errors=errors, warnings=tuple(warnings)
    )


def mistakes_in(state: State) -> Iterator[Problem]:
    for path, raw in state.view.editor_input.items():
        if why := _why_not(state, path, raw):
            yield Problem(f"editor.{path}", why)


def _why_not(state: State, path: str, raw: object) -> str:
    described = entry_at(character_record(state.game.name), path)
    if is_blank(raw):
        return "Give a name." if path == "name" else described.missing
    assert described.field
    try:
        value = described.field.read(raw)
    except Unreadable as error:
        return str(error)
    is_taken = path == "name" and parsing.plain(value) in map(parsing.plain, _other_names(state))
    return "That name is taken." if is_taken else ""


def _other_names(state: State) -> list[str]:
    """A newcomer's name is numbered as they join."""
    key = subject(state)
    others = state.records.items(key.rsplit(".", 1)[0]) if saved.is_key(key) else None
    is_new = key == NEW or in_preview(state)
    characters = () if is_new else others or state.fight.fighters.items()
    return [character["name"] for other, character in characters if other != key]


def edit(state: State, path: str, raw: object) -> State:
    if not character_in_editor(state) and subject(state) != SCENE:
        return state
    if path in ("gun", "like"):
        return (_with_gun if path == "gun" else draft_from_saved)(state, str(raw)) if raw else state
    # Fields that follow from this one show their new values, but a mistake stays as typed.
    mistakes = {
        it: text for it, text in state.view.editor_input.items() if _why_not(state, it, text)
    }
    before, typed = (
        state.view.editor_before,
        with_value({}, path, state.view.editor_input.get(path)),
    )
    if path not in state.view.editor_input:
        before = {**before, path: value_at(character_in_editor(state), path)}
    state = state.with_view(editor_input={**mistakes, path: raw}, editor_before=before)
    values: Values = {path: None if is_blank(raw) else raw}
    if _why_not(state, path, raw):
        # The keys that led up to a mistake were saved one by one, and nobody meant those.
        values = {path: before[path]}
    elif path == "mode":
        values = {**_side_effects_of(state, lambda it: _in_mode(it, raw)), **values}
    values = {**values, **values_typed(character_record(state.game.name), typed, path, raw)}
    return save_character(state, update_character(state.game, character_in_editor(state), values))


def _in_mode(state: State, mode: object) -> State:
    return state.game.edit(state, {**state.document, "mode": mode}, "mode")


def _side_effects_of(state: State, change: Callable[[State], State]) -> Values:
    """Make a change on a board of its own, to learn what else the game changes with it."""
    game, spec = state.game, state.game.fight
    character = as_new(game, character_in_editor(state))
    attack = values_at(character.get("attack", {}), spec.shooter_attack_fields)
    document = {"format": FORMAT, "game": game.name, **values_at(character, spec.shooter_fields)}
    with suppress(InputError):
        blank = state.without_attack()
        board = game.begin(blank, spec.prepare_attack({**document, "attacks": [attack]}))
        return dict(differences(shooter_on(board), shooter_on(change(board)), leaves=True))
    return {}


def _with_gun(state: State, which: str) -> State:
    """`which` is a number in the game's list, a saved gun's key, or a path such as `guns.0`."""
    character = character_in_editor(state)
    if which.isdigit():
        weapon = state.game.fight.guns()[int(which)]
    else:
        weapon = value_at(character, which) or saved.weapon_in(state.records.get(which))
    if not weapon:
        return state
    follows = _side_effects_of(state, lambda board: state.game.arm(board, weapon))
    values = {path: value for path, value in follows.items() if not path.startswith("weapon.")}
    # Outside the fight, picking a gun only says which one they have.
    is_kept = subject(state) in state.fight.fighters or which.startswith("guns.")
    values |= swap_gun(state.game, character, weapon) if is_kept else {"weapon": weapon}
    return replace_character(
        state, update_character(state.game, character, values), "change of gun"
    )
