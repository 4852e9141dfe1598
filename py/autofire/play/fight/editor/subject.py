"""Which character the editor has open, and where a change to it is stored."""

from autofire.core.document import (
    Document,
    with_values,
)
from autofire.play import saved
from autofire.play.fight.characters import (
    board_of,
)
from autofire.play.fight.sync import refresh_board, show_or_flag_errors
from autofire.play.fight.turns import take_aim
from autofire.play.state import State

NEW, SCENE = "new", "scene"


def open_editor(state: State, key: str) -> State:
    return state.with_view(panel="editor", editing=key, editor_input={}, held="").with_cue(
        focus="body-editor"
    )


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


def save_character(state: State, character: Document) -> State:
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


def replace_character(state: State, character: Document, step: str) -> State:
    replaced = save_character(state.with_view(editor_input={}), character)
    return replaced if in_preview(state) else replaced.with_cue(step=step)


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
