"""Whose sheet the editor has open, a newcomer's too, and where a change to it is stored."""

import re
from typing import Any, NamedTuple

from autofire.core.attributes import Values, attribute_at, blank, with_attributes
from autofire.core.document import Document, omitting
from autofire.core.names import free_name
from autofire.fight import commands as do
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Fighter
from autofire.fight.figures import (
    entry_of,
    figure_at,
    home_of,
    is_given,
    nobody,
    own_fields,
    unhurt,
    with_figures,
)
from autofire.fight.guns import with_fields
from autofire.fight.keeping import both_halves, opening_fight, sample_fighter
from autofire.fight.policy import Halt, next_command
from autofire.fight.sheets import OWN_FIELDS, read_sheet, write_sheet
from autofire.play.board import after_change, run
from autofire.play.desk import settled, to_the_table
from autofire.play.saved import as_fighter, is_key
from autofire.play.state import State

NEW, SCENE = "new", "scene"
# For a newcomer's gun that has no figure of its own. The editor shows it before they join.
_USUAL_MAGAZINE = 30


class Subject(NamedTuple):
    fighter: Fighter
    scene: Any


def open_editor(state: State, key: str) -> State:
    if key in state.fight.fighters:
        state = settled(state)  # or it would show them as they were before the attack
    opened, halt = state.editing(key), key in state.fight.fighters and next_command(state.fight)
    if isinstance(halt, Halt) and halt.who == key and (path := _awaited(halt)):
        return visit(opened, path).with_cue(focus=f"editor.{path}", reveal=f"editor.{path}")
    return opened.with_cue(focus="body-editor")


def _awaited(halt: Halt) -> str:
    """Return the field of a sheet that the fight is waiting for, if there is one."""
    return "spares" if halt.cause == "no spares" else re.sub(r"^attacks\.\d+\.", "", halt.path)


def visit(state: State, *paths: str) -> State:
    """Keep some fields in view, with the groups that they are in."""
    return state.with_editor(visited=state.view.editor.visited | {*paths})


def _open_draft(state: State, draft: Fighter) -> State:
    others = (it for it in state.view.editor.drafts if it.is_player != draft.is_player)
    return state.editing(NEW).with_editor(drafts=(draft, *others)).with_cue(focus="editor.name")


def _start_draft(state: State, like: Fighter, *, is_player: bool) -> State:
    like = with_magazine(state.rules, like)
    return _open_draft(state, like._replace(is_player=is_player, place="listed"))


def with_magazine(game: AnyRuleset, fighter: Fighter) -> Fighter:
    is_uncounted = fighter.gun.weapon.is_gun and fighter.gun.weapon.rounds is None
    return with_figures(game, fighter, {"weapon.magazine": _USUAL_MAGAZINE} if is_uncounted else {})


def new_fighter(state: State, side: str) -> State:
    """Open the editor on a newcomer, or on the one of that side who was left half made."""
    state, is_player = to_the_table(state), side == "player"
    if draft := next((it for it in state.view.editor.drafts if it.is_player == is_player), None):
        return _open_draft(state, draft)
    name = opening_fight(state.rules).targets[0].name.removesuffix(" 1")
    name = free_name("Player 1", (it.name for it in state.fight.listed)) if is_player else name
    return _start_draft(state, sample_fighter(state.rules, name), is_player=is_player)


def copy_into_draft(state: State, which: str) -> State:
    """Give the newcomer the figures of somebody saved or in the fight, or the board's."""
    game, fight, drafts = state.rules, state.fight, state.view.editor.drafts
    if not drafts:
        return state
    if is_key(which):
        sheet = state.records.get(which)
        like = as_fighter(game, sheet) if sheet else drafts[0]
    else:
        target = fight.targets[state.view.active] if fight.targets else nobody(game)
        like = fight.fighters.get(which) or both_halves(game, fight.shooter, target)
        like = unhurt(game, like)._replace(name=drafts[0].name)
    return _start_draft(state, like, is_player=drafts[0].is_player)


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


def value_of(state: State, subject: Subject, path: str) -> Any:
    fighter, record = subject.fighter, state.game.record
    if path in (own := own_fields(fighter)):
        return own[path]
    if home_of(record, path) == "scene":
        return attribute_at(subject.scene, path)
    is_lacking = entry_of(record, path).ordinary and not is_given(state.rules, fighter, path)
    return None if is_lacking else figure_at(state.rules, fighter, path)


def names_taken(state: State) -> list[str]:
    """Return the names that are taken. A newcomer's is numbered as they join."""
    key = key_in_editor(state)
    if key == NEW or in_preview(state):
        return []
    if is_key(key):
        shelf = state.records.items(key.rsplit(".", 1)[0])
        return [it["name"] for other, it in shelf if other != key]
    return [it.name for it in state.fight.listed if it.id != key]


def change_subject(state: State, values: Values) -> State:
    """Set some fields of the open sheet. Raises Refused."""
    key, subject = key_in_editor(state), subject_of(state)
    if key == SCENE or key in state.fight.fighters:
        return after_change(state, run(state, do.Change("" if key == SCENE else key, values)))
    if not subject:
        return state
    figures = omitting(values, *OWN_FIELDS).items()
    scene = {path: it for path, it in figures if home_of(state.game.record, path) == "scene"}
    fighter = with_fields(state.rules, subject.fighter, omitting(values, *scene))
    return with_subject(state, Subject(fighter, with_attributes(subject.scene, scene)))


def with_subject(state: State, subject: Subject) -> State:
    """Store the sheet of somebody who is not in the fight."""
    if (key := key_in_editor(state)) == NEW:
        return state.with_editor(drafts=(subject.fighter, *state.view.editor.drafts[1:]))
    changes = {key: write_sheet(state.rules, *subject)}
    if in_preview(state) and (pending := state.view.pending_import):
        return state.with_view(pending_import=pending._replace(records=pending.records | changes))
    return state.with_records(changes)
