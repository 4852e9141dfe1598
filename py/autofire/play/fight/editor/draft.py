"""The newcomer that the editor starts from, before anyone joins the fight."""

from autofire.core.document import (
    Document,
)
from autofire.core.names import free_name
from autofire.play.fight.characters import (
    merge_characters,
    rounds_in,
    shooter_on,
    target_on,
    update_character,
)
from autofire.play.fight.editor.subject import NEW
from autofire.play.fight.roster import make_fighter
from autofire.play.state import State

# For a gun that has no figure of its own. The editor shows it before anyone joins.
_USUAL_MAGAZINE = 30


def start_draft(state: State, known: Document, *, player: bool) -> State:
    character = make_fighter(state, known)
    magazine = {"weapon.magazine": _USUAL_MAGAZINE} if rounds_in(character) is None else {}
    draft = update_character(state.game, character, {"player": player, **magazine})
    return state.with_view(panel="editor", editing=NEW, draft=draft, editor_input={}).with_cue(
        focus="editor.name"
    )


def draft_from_saved(state: State, key: str) -> State:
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
