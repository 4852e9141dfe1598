"""Whose sheet the editor has open, and where a change to it is stored."""

from typing import Any, NamedTuple

from autofire.core.attributes import Values, blank, with_attributes
from autofire.core.document import Document
from autofire.fight import commands as do
from autofire.fight.fighter import Fighter
from autofire.fight.figures import home_of, nobody
from autofire.fight.guns import with_fields
from autofire.fight.sheets import OWN_FIELDS, read_sheet, write_sheet
from autofire.play.board import after_change, run
from autofire.play.desk import settled
from autofire.play.saved import is_key
from autofire.play.state import State

NEW, SCENE = "new", "scene"


class Subject(NamedTuple):
    fighter: Fighter
    scene: Any


def open_editor(state: State, key: str) -> State:
    if key in state.fight.fighters:
        state = settled(state)  # or it would show them as they were before the attack
    editor = state.view.editor._replace(subject=key, typed={})
    return state.with_view(panel="editor", editor=editor, held="").with_cue(focus="body-editor")


def key_in_editor(state: State) -> str:
    return SCENE if state.view.panel == "fight" else state.view.editor.subject


def in_preview(state: State) -> Document:
    """Return the sheet being edited, if it is one that an import has yet to add."""
    pending = state.view.pending_import
    return pending.records.get(key_in_editor(state), {}) if pending else {}


def subject_of(state: State) -> Subject | None:
    """Return what is being edited, unless another tab or an undo has taken it away."""
    key, game, fight = key_in_editor(state), state.rules, state.fight
    if sheet := in_preview(state) or (is_key(key) and state.records.get(key)):
        return Subject(*read_sheet(game, sheet))
    if key == SCENE:
        return Subject(nobody(game), fight.scene)
    fighter = next(iter(state.view.editor.drafts), None) if key == NEW else fight.fighters.get(key)
    return Subject(fighter, blank(game.record)) if fighter and fighter.is_listed else None


def change_subject(state: State, values: Values) -> State:
    """Set some fields of the open sheet. Raises Refused."""
    key, subject = key_in_editor(state), subject_of(state)
    if key == SCENE or key in state.fight.fighters:
        return after_change(state, run(state, do.Change("" if key == SCENE else key, values)))
    if not subject:
        return state
    scene = {
        path: it
        for path, it in values.items()
        if path not in OWN_FIELDS and home_of(state.game.record, path) == "scene"
    }
    own = {path: it for path, it in values.items() if path not in scene}
    fighter = with_fields(state.rules, subject.fighter, own)
    return with_subject(state, Subject(fighter, with_attributes(subject.scene, scene)))


def with_subject(state: State, subject: Subject) -> State:
    """Store the sheet of somebody who is not in the fight."""
    key, editor = key_in_editor(state), state.view.editor
    if key == NEW:
        return state.with_view(editor=editor._replace(drafts=(subject.fighter, *editor.drafts[1:])))
    sheet = write_sheet(state.rules, *subject)
    if in_preview(state) and (pending := state.view.pending_import):
        return state.with_view(
            pending_import=pending._replace(records={**pending.records, key: sheet})
        )
    return state.with_records({key: sheet})


def forget_typing(state: State) -> State:
    return state.with_view(editor=state.view.editor._replace(typed={}))
