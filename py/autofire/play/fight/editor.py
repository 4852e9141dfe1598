"""The editor of one character: a fighter's, a newcomer's, the scene's, or something saved."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import make_dataclass, replace
from functools import cache

from autofire.core import parsing
from autofire.core.document import (
    FORMAT,
    Document,
    differences,
    value_at,
    values_at,
    with_value,
    with_values,
)
from autofire.core.fields import Name, Whole
from autofire.core.names import free_name
from autofire.core.problems import InputError, Problem, Unreadable
from autofire.core.reading import entry_at, group, is_blank, values_typed
from autofire.play import saved
from autofire.play.contract import Move, Values
from autofire.play.fight.characters import (
    as_new,
    board_of,
    heal_character,
    merge_characters,
    rounds_in,
    shooter_on,
    swap_gun,
    target_on,
    update_character,
)
from autofire.play.fight.roster import join_fight, leave_fight, make_fighter
from autofire.play.fight.sync import refresh_board, show_or_flag_errors
from autofire.play.fight.turns import take_aim
from autofire.play.state import State
from autofire.store.characters import character_record

NEW, SCENE = "new", "scene"
# For a gun that has no figure of its own. The editor shows it before anyone joins.
_USUAL_MAGAZINE = 30


def subject(state: State) -> str:
    return SCENE if state.view.panel == "fight" else state.view.editing


def in_preview(state: State) -> Document:
    """Return the character being edited, if it is one that an import has yet to add."""
    pending = state.view.pending_import
    return pending.records.get(subject(state), {}) if pending else {}


def character_in_editor(state: State) -> Document:
    """It is empty where another tab, or an undo, has taken the character away."""
    key = subject(state)
    if previewed := in_preview(state):
        return previewed
    if key in (NEW, SCENE):
        return state.view.draft if key == NEW else state.fight.scene
    return state.fight.fighters.get(key) or (saved.is_key(key) and state.records.get(key)) or {}


def _save_character(state: State, character: Document) -> State:
    key, fight = subject(state), state.fight
    if key == NEW:
        return state.with_view(draft=character)
    if in_preview(state) and (pending := state.view.pending_import):
        records = {**pending.records, key: character}
        return state.with_view(pending_import=pending._replace(records=records))
    if saved.is_key(key):
        return state.with_records({key: character})
    if key == SCENE:
        return refresh_board(state.with_fight(fight._replace(scene=character)))
    return _update_fighter(state, key, character)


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
        return (
            (_with_gun if path == "gun" else _draft_from_saved)(state, str(raw)) if raw else state
        )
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
    return _save_character(state, update_character(state.game, character_in_editor(state), values))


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
    return _replace_character(
        state, update_character(state.game, character, values), "change of gun"
    )


def start_draft(state: State, known: Document, *, player: bool) -> State:
    character = make_fighter(state, known)
    magazine = {"weapon.magazine": _USUAL_MAGAZINE} if rounds_in(character) is None else {}
    draft = update_character(state.game, character, {"player": player, **magazine})
    return state.with_view(panel="editor", editing=NEW, draft=draft, editor_input={}).with_cue(
        focus="editor.name"
    )


def _draft_from_saved(state: State, key: str) -> State:
    known = state.records.get(key)
    return (
        start_draft(state, known, player=state.view.draft.get("player", False)) if known else state
    )


def copy_into_draft(state: State, who: str) -> State:
    """Give the newcomer a fighter's figures, or with "board" its shooter's and its target's."""
    board = merge_characters(state.game, shooter_on(state), target_on(state))
    known = {**state.fight.fighters.get(who, board), "name": state.view.draft["name"]}
    return start_draft(state, known, player=state.view.draft.get("player", False))


def new_fighter(state: State, side: str) -> State:
    player = side == "player"
    name = state.game.opening["attacks"][0]["target"].removesuffix(" 1")
    if player:
        name = free_name(
            "Player 1", (character["name"] for character in state.fight.fighters.values())
        )
    return start_draft(state, {"name": name}, player=player)


def check(state: State) -> State:
    """Refuse to go on while a field has a mistake, and go to that field."""
    if not (mistake := next(mistakes_in(state), None)):
        return state
    path = mistake.path
    return state.with_cue(say=mistake.message, refused=path, focus=path, reveal=path)


def add(state: State, count: str) -> State:
    if (state := check(state)).cue.refused:
        return state
    added = join_fight(state, state.view.draft, int(count))
    return added if added.cue.refused else _back_to_fight(added)


def _back_to_fight(state: State) -> State:
    return state.with_view(panel="fight", editor_input={}).with_cue(focus="tab-fight")


def open_editor(state: State, key: str) -> State:
    return state.with_view(panel="editor", editing=key, editor_input={}, held="").with_cue(
        focus="body-editor"
    )


def _replace_character(state: State, character: Document, step: str) -> State:
    replaced = _save_character(state.with_view(editor_input={}), character)
    return replaced if in_preview(state) else replaced.with_cue(step=step)


def heal(state: State) -> State:
    return _replace_character(
        state, heal_character(state.game, character_in_editor(state)), "healing"
    )


def add_condition(state: State, which: str) -> State:
    """Give the fighter one of the game's conditions by its number, or the "tag" as typed."""
    from autofire.play.fight.conditions import apply_ruling
    from autofire.play.fight.contract import Ruling, condition

    choices, name = state.view.choices, "tag"
    try:
        if which != "tag":
            given = state.game.fight.turns().by_hand[int(which)]
        elif text := Name("").read(choices.get(name, "")):
            raw = choices.get(name := "tag-turns")
            given = condition(
                "tag", text, None if is_blank(raw) else Whole("", least=1).read(raw) - 1
            )
        else:
            raise Unreadable("Give the tag some words.")
    except Unreadable as error:
        field = f"view.{name}"
        return state.with_cue(say=str(error), refused=field, focus=field, reveal=field)
    fight = apply_ruling(state.game, state.fight, subject(state), Ruling(conditions=[given]))
    return state.with_fight(fight).with_view(choices={}).with_cue(step="condition")


def end_condition(state: State, number: str) -> State:
    return clear(state, f"conditions.{number}").offer_undo("ending a condition")


def clear(state: State, path: str) -> State:
    return _replace_character(
        state, update_character(state.game, character_in_editor(state), {path: None}), "change"
    )


def copy(state: State) -> State:
    return _back_to_fight(join_fight(state, as_new(state.game, character_in_editor(state))))


def remove(state: State) -> State:
    return _back_to_fight(leave_fight(state, state.view.editing))


def save(state: State) -> State:
    return saved.save_once(state, "shooters", as_new(state.game, character_in_editor(state)))[0]


MOVES: dict[str, Move] = {
    "new": new_fighter,
    "like": copy_into_draft,
    "check": check,
    "add": add,
    "open": open_editor,
    "heal": heal,
    "condition": add_condition,
    "end": end_condition,
    "clear": clear,
    "copy": copy,
    "remove": remove,
    "save": save,
}


def _update_fighter(state: State, who: str, character: Document) -> State:
    """Store a fighter's changed character, and show the change on the board."""
    earlier, board = state.fight.fighters[who], board_of(state)
    targets = [state.fight.find(it.get("target", "")) for it in board.get("attacks", ())]
    state = state.with_fight(state.fight.with_fighter(who, character))
    if not state.shooter:
        return state
    if character["name"] != earlier["name"] and who in targets:
        names = {
            f"attacks.{at}.target": character["name"] for at, it in enumerate(targets) if it == who
        }
        state = show_or_flag_errors(state, with_values(state.document, names))
    fires_otherwise = who == state.view.shooter and character.get("attack") != earlier.get("attack")
    if fires_otherwise and len(targets) == 1 and not state.view.log_id:
        return take_aim(state, who, targets[0])
    return refresh_board(state)
