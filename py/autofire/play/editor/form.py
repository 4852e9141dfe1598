"""The editor's fields: what is typed in them, its mistakes, and what follows from it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from autofire.core import parsing
from autofire.core.attributes import attribute_at
from autofire.core.document import Document, with_value, with_values
from autofire.core.problems import Problem, Unreadable
from autofire.core.reading import Entry, is_blank, values_typed
from autofire.fight import commands as do
from autofire.fight.figures import figure_at, home_of, nobody
from autofire.fight.guns import record_for, with_in_hand, with_new_gun
from autofire.fight.sheets import OWN_FIELDS, read_sheet, sheet_entry, write_figures, write_sheet
from autofire.play.board import run
from autofire.play.contract import Game
from autofire.play.editor.subject import (
    NEW,
    Subject,
    change_subject,
    draft_from_saved,
    in_preview,
    key_in_editor,
    subject_of,
    with_subject,
)
from autofire.play.saved import is_key, weapon_in
from autofire.play.state import State


class SheetForm(NamedTuple):
    """A sheet as its controls show it. Each path starts with `editor.`."""

    game: Game[Any]
    document: Document
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    record: Any  # of an attack that the fighter makes

    def entry(self, path: str) -> Entry:
        return sheet_entry(self.game.record, path.removeprefix("editor."))

    def blank(self, path: str) -> Any:
        own = path.removeprefix("editor.")
        is_plain = own in OWN_FIELDS or own.startswith(("attack.", "defence."))
        return self.entry(path).default if is_plain else self.game.blank_at(self.record, None, own)


def _value_of(state: State, subject: Subject, path: str) -> Any:
    fighter, record = subject.fighter, state.game.record
    own = {
        "name": fighter.name,
        "player": fighter.is_player,
        "spares": fighter.gun.spares,
        "score": fighter.turn.score,
    }
    if path in own:
        return own[path]
    is_scene = home_of(record, path) == "scene"
    return attribute_at(subject.scene, path) if is_scene else figure_at(state.rules, fighter, path)


def form_of(state: State) -> SheetForm:
    game = state.rules
    fighter, scene = subject_of(state) or Subject(nobody(game), None)
    sheet = {**write_figures(game, fighter), **write_sheet(game, fighter, scene)}
    weapon, warnings = fighter.gun.weapon, []
    sheet = with_values(sheet, {"weapon.loaded": weapon.rounds, "score": fighter.turn.score})
    for path, raw in state.view.editor.typed.items():
        sheet = with_value(sheet, path, None if raw == "" else raw)
    if weapon.magazine is not None and (weapon.rounds or 0) > weapon.magazine:
        warnings.append(Problem("editor.weapon.loaded", f"The magazine holds {weapon.magazine}."))
    record = record_for(game, fighter)
    return SheetForm(state.game, {"editor": sheet}, (*mistakes_in(state),), (*warnings,), record)


def mistakes_in(state: State) -> Iterator[Problem]:
    for path, raw in state.view.editor.typed.items():
        try:
            _read(state, path, raw)
        except Unreadable as error:
            yield Problem(f"editor.{path}", str(error))


def _read(state: State, path: str, raw: object) -> Any:
    """Return the value that is typed in a field. Raises Unreadable."""
    described = sheet_entry(state.game.record, path)
    if is_blank(raw) and (why := "Give a name." if path == "name" else described.missing):
        raise Unreadable(why)
    if is_blank(raw) or not described.field:
        return described.default
    value = described.field.read(raw)
    if path == "name" and parsing.plain(value) in map(parsing.plain, _other_names(state)):
        raise Unreadable("That name is taken.")
    return value


def _other_names(state: State) -> list[str]:
    """Return the names that are taken. A newcomer's is numbered as they join."""
    key = key_in_editor(state)
    if key == NEW or in_preview(state):
        return []
    if is_key(key):
        shelf = state.records.items(key.rsplit(".", 1)[0])
        return [it["name"] for other, it in shelf if other != key]
    return [it.name for it in state.fight.listed if it.id != key]


def edit(state: State, path: str, raw: object) -> State:
    if not (subject := subject_of(state)):
        return state
    if path in ("gun", "like"):
        return (_with_gun if path == "gun" else draft_from_saved)(state, str(raw)) if raw else state
    record, editor = state.game.record, state.view.editor
    # Fields that follow from this one show their new values, but a mistake stays as typed.
    mistakes = {it.path.removeprefix("editor.") for it in mistakes_in(state)}
    typed = {**{it: text for it, text in editor.typed.items() if it in mistakes}, path: raw}
    before = editor.before
    if path not in editor.typed:
        before = {**before, path: _value_of(state, subject, path)}
    state = state.with_editor(typed=typed, before=before)
    try:
        value = _read(state, path, raw)
    except Unreadable:
        # The keys that led up to a mistake were saved one by one, and nobody meant those.
        value = before[path]
    said = values_typed(sheet_entry(record, path), path, editor.typed.get(path), raw)
    values = {other: _read(state, other, it) for other, it in said.items()}
    return change_subject(state, {path: value, **values})


def _with_gun(state: State, which: str) -> State:
    """Take up a gun: by its number in the game's list, its saved key, or `own.` and its id."""
    game, subject, key = state.rules, subject_of(state), key_in_editor(state)
    saved = state.records.get(which) if is_key(which) else None
    sheet = state.game.guns()[int(which)] if which.isdigit() else weapon_in(saved)
    if not subject or not (sheet or which.startswith("own.")):
        return state
    weapon = read_sheet(game, {"weapon": sheet})[0].gun.weapon if sheet else None
    fighter, own, state = subject.fighter, which.removeprefix("own."), state.with_editor(typed={})
    if key in state.fight.fighters:
        command = do.Draw(key, weapon, which.isdigit()) if weapon else do.TakeUp(key, own)
        return run(state, command).with_cue(step="change of gun")
    # Outside the fight, picking a gun only says which one they have.
    if weapon:
        fighter = with_new_gun(game, fighter, weapon, fighter.gun.id or "0", keeps=False)
    else:
        gun = next((it for it in fighter.put_away if it.id == own), fighter.gun)
        fighter = with_in_hand(fighter, gun)
    armed = with_subject(state, subject._replace(fighter=fighter))
    return armed.with_cue(step="change of gun") if is_key(key) and not in_preview(state) else armed
