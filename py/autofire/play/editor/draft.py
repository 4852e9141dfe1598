"""The newcomer that the editor starts from, before anyone joins the fight."""

from autofire.core.attributes import changed_attributes
from autofire.core.names import free_name
from autofire.fight.fighter import Fighter
from autofire.fight.figures import nobody, unhurt, with_figures
from autofire.fight.keeping import opening_fight
from autofire.play.desk import to_the_table
from autofire.play.editor.subject import NEW
from autofire.play.saved import as_fighter
from autofire.play.state import Editor, State

# For a gun that has no figure of its own. The editor shows it before anyone joins.
_USUAL_MAGAZINE = 30


def _open(state: State, draft: Fighter) -> State:
    others = (it for it in state.view.editor.drafts if it.is_player != draft.is_player)
    editor = Editor(NEW, (draft, *others))
    return state.with_view(panel="editor", editor=editor).with_cue(focus="editor.name")


def _start(state: State, fighter: Fighter, *, is_player: bool) -> State:
    magazine = {"weapon.magazine": _USUAL_MAGAZINE} if fighter.gun.weapon.rounds is None else {}
    return _open(
        state,
        with_figures(state.rules, fighter, magazine)._replace(is_player=is_player, place="listed"),
    )


def new_fighter(state: State, side: str) -> State:
    """Open the editor on a newcomer, or on the one of that side who was left half made."""
    state, is_player = to_the_table(state), side == "player"
    if draft := next((it for it in state.view.editor.drafts if it.is_player == is_player), None):
        return _open(state, draft)
    name = opening_fight(state.rules).targets[0].name.removesuffix(" 1")
    name = free_name("Player 1", (it.name for it in state.fight.listed)) if is_player else name
    return _start(state, as_fighter(state.rules, {"name": name}), is_player=is_player)


def draft_from_saved(state: State, key: str) -> State:
    sheet, drafts = state.records.get(key), state.view.editor.drafts
    if not (sheet and drafts):
        return state
    return _start(state, as_fighter(state.rules, sheet), is_player=drafts[0].is_player)


def copy_into_draft(state: State, who: str) -> State:
    """Give the newcomer a fighter's figures, or with "board" its shooter's and its target's."""
    game, fight, drafts = state.rules, state.fight, state.view.editor.drafts
    if not drafts:
        return state
    if not (like := fight.fighters.get(who)):
        target = fight.targets[state.view.active] if fight.targets else nobody(game)
        own = changed_attributes(nobody(game).defence, fight.shooter.defence, "defence.")
        like = with_figures(
            game, fight.shooter._replace(defence=target.defence, stance=target.stance), own
        )
    return _start(
        state, unhurt(game, like)._replace(name=drafts[0].name), is_player=drafts[0].is_player
    )
