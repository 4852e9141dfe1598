"""The editor's fields: what is typed in them, its mistakes, and what follows from it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from autofire.core import parsing
from autofire.core.document import Document, with_value, with_values
from autofire.core.fields import reworded
from autofire.core.problems import Problem, Unreadable
from autofire.core.reading import Entry, is_blank, left_out, values_typed
from autofire.fight.figures import nobody
from autofire.fight.guns import record_for
from autofire.fight.sheets import OWN_FIELDS, sheet_entry, write_figures, write_sheet
from autofire.play.contract import Game
from autofire.play.editor import subject, weapons
from autofire.play.state import State


class SheetForm(NamedTuple):
    """A sheet as its controls show it. Each path starts with `editor.`."""

    game: Game[Any]
    document: Document
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    record: Any  # of an attack that the fighter makes
    words: Mapping[str, tuple[str, str]] = {}  # labels and hints in place of some fields' own

    def entry(self, path: str) -> Entry:
        described = sheet_entry(self.game.record, own := path.removeprefix("editor."))
        if words := self.words.get(own):
            return described._replace(field=reworded(described.as_field, *words))
        return described

    def blank(self, path: str) -> Any:
        own = path.removeprefix("editor.")
        is_plain = own in OWN_FIELDS or own.startswith(("attack.", "defence."))
        return self.entry(path).default if is_plain else self.game.blank_at(self.record, None, own)


def form_of(state: State) -> SheetForm:
    game = state.rules
    fighter, scene = subject.subject_of(state) or (nobody(game), None)
    sheet = {**write_figures(game, fighter), **write_sheet(game, fighter, scene)}
    weapon, warnings = fighter.gun.weapon, []
    sheet = with_values(sheet, {"weapon.loaded": weapon.rounds, "score": fighter.turn.score})
    for path, raw in state.view.editor.typed.items():
        sheet = with_value(sheet, path, None if raw == "" else raw)
        warnings += left_out(sheet_entry(game.record, path), raw, f"editor.{path}")
    if weapon.magazine is not None and (weapon.rounds or 0) > weapon.magazine:
        holds = "The magazine holds" if weapon.is_gun else "They carry"
        warnings.append(Problem("editor.weapon.loaded", f"{holds} {weapon.magazine}."))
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
        return described.default if described.ordinary is None else None
    value = described.field.read(raw)
    if path == "name" and parsing.plain(value) in map(parsing.plain, subject.names_taken(state)):
        raise Unreadable("That name is taken.")
    return value


def edit(state: State, path: str, raw: object) -> State:
    if not (shown := subject.subject_of(state)):
        return state
    if path in ("gun", "like"):
        pick = weapons.pick if path == "gun" else subject.copy_into_draft
        return pick(state, str(raw)) if raw else state
    record, editor = state.game.record, state.view.editor
    # Fields that follow from this one show their new values, but a mistake stays as typed.
    mistakes = {it.path.removeprefix("editor.") for it in mistakes_in(state)}
    typed = {**{it: text for it, text in editor.typed.items() if it in mistakes}, path: raw}
    before = editor.before
    if path not in editor.typed:
        before = {**before, path: subject.value_of(state, shown, path)}
    state = subject.visit(state, path).with_editor(typed=typed, before=before)
    try:
        value = _read(state, path, raw)
    except Unreadable:
        # The keys that led up to a mistake were saved one by one, and nobody meant those.
        value = before[path]
    said = values_typed(sheet_entry(record, path), path, editor.typed.get(path), raw)
    values = {other: _read(state, other, it) for other, it in said.items()}
    return subject.change_subject(state, {path: value, **values})
