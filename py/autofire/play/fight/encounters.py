"""Prepared encounters: the game master's side and the scene, saved under a name."""

from autofire.core import parsing
from autofire.core.fields import Name
from autofire.core.problems import Unreadable
from autofire.play.contract import Move
from autofire.play.fight.characters import as_new
from autofire.play.fight.roster import join_fight
from autofire.play.fight.sync import refresh_board
from autofire.play.fight.turns import new_fight
from autofire.play.saved import list_saved
from autofire.play.state import State
from autofire.store.ids import new_id
from autofire.store.records import MOST_FIGHTERS, saved_key


def save(state: State) -> State:
    """One of the same name is replaced."""
    fight = state.fight
    foes = [
        as_new(state.game, it) for who, it in fight.fighters.items() if not fight.is_player(who)
    ]
    try:
        if not (name := Name("").read(state.view.choices.get("encounter", ""))):
            raise Unreadable("Give the encounter a name.")
    except Unreadable as error:
        field = "view.encounter"
        return state.with_cue(say=str(error), refused=field, focus=field, reveal=field)
    if not foes:
        return state.with_cue(say="Add its foes first.", refused="dialog")
    others = list_saved(state, "encounters")
    old = next((key for key, it in others if parsing.plain(it["name"]) == parsing.plain(name)), "")
    key = old or saved_key(state.game.name, "encounters", new_id())
    saved = state.with_records({key: {"name": name, "scene": fight.scene, "foes": foes}})
    return saved.offer_undo(f"saving {name}").with_cue(
        say=f"{name} is {'replaced' if old else 'saved'}."
    )


def start(state: State, key: str) -> State:
    """Begin a new fight between an encounter's foes and the present players."""
    if not (encounter := state.records.get(key)):
        return state
    players = sum(map(state.fight.is_player, state.fight.fighters))
    if players + len(encounter["foes"]) > MOST_FIGHTERS:
        return state.with_cue(say=f"The limit is {MOST_FIGHTERS} in a fight.", refused="dialog")
    replaced = ", in place of the last fight" if players < len(state.fight.fighters) else ""
    state = new_fight(state)
    for foe in encounter["foes"]:
        state = join_fight(state, foe)
    state = refresh_board(state.with_fight(state.fight._replace(scene=encounter["scene"])))
    started = state.with_view(panel="").offer_undo(f"starting {encounter['name']}")
    return started.with_cue(say=f"{encounter['name']} begins{replaced}.", focus="primary")


def delete(state: State, key: str) -> State:
    name = (state.records.get(key) or {}).get("name", "It")
    return (
        state.with_records({key: None})
        .offer_undo(f"deleting {name}")
        .with_cue(say=f"{name} is deleted.")
    )


MOVES: dict[str, Move] = {"save": save, "start": start, "delete": delete}
