"""What the editor's buttons do."""

from autofire.core.document import Document
from autofire.core.fields import Name, Whole
from autofire.core.problems import Unreadable
from autofire.core.reading import is_blank
from autofire.play import saved
from autofire.play.contract import Move
from autofire.play.fight.characters import (
    as_new,
    heal_character,
    update_character,
)
from autofire.play.fight.editor.draft import copy_into_draft, new_fighter
from autofire.play.fight.editor.form import mistakes_in
from autofire.play.fight.editor.subject import (
    character_in_editor,
    open_editor,
    replace_character,
    subject,
)
from autofire.play.fight.roster import join_fight, leave_fight
from autofire.play.log import log_note
from autofire.play.state import State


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


def heal(state: State) -> State:
    return replace_character(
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
    state = _log_condition(state.with_fight(fight), given, "")
    return state.with_view(choices={}).with_cue(step="condition")


def end_condition(state: State, number: str) -> State:
    for ended in character_in_editor(state).get("conditions", ())[int(number) :][:1]:
        state = _log_condition(state, ended, " ends")
    return clear(state, f"conditions.{number}").offer_undo("ending a condition")


def _log_condition(state: State, given: Document, change: str) -> State:
    from autofire.play.fight.conditions import is_seen

    if not (fighter := state.fight.fighters.get(subject(state))):
        return state
    note = f"{fighter['name']}: {given.get('text', '')}{change}."
    return log_note(state, note, note if is_seen(fighter, given) else "")


def clear(state: State, path: str) -> State:
    return replace_character(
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
