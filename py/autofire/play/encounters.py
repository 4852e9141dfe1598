"""Prepared encounters: the game master's side and the scene, saved under a name."""

from autofire.core import parsing
from autofire.core.document import values_at
from autofire.core.fields import Name
from autofire.core.problems import Unreadable
from autofire.core.rolls import without_rolls
from autofire.fight import commands as do
from autofire.fight.figures import paths_at, unhurt
from autofire.fight.sheets import read_sheet, write_scene, write_sheet
from autofire.play.board import run
from autofire.play.contract import Move
from autofire.play.presses import refuse_field
from autofire.play.saved import forget, list_saved
from autofire.play.state import State
from autofire.store.ids import new_id
from autofire.store.records import saved_key


def _of_the_scene(state: State) -> list[str]:
    """Return the fields that an encounter sets. House rules are the table's."""
    return [it for it in paths_at(state.game.record, "scene") if it != "rules"]


def save(state: State) -> State:
    """Save the foes and the scene, in place of any encounter of the same name."""
    game, fight = state.rules, state.fight
    foes = [write_sheet(game, unhurt(game, it)) for it in fight.listed if not it.is_player]
    try:
        if not (name := Name("").read(state.view.choices.get("encounter", ""))):
            raise Unreadable("Give the encounter a name.")
    except Unreadable as error:
        return refuse_field(state, "view.encounter", str(error))
    if not foes:
        return state.refusing("Add its foes first.")
    others = list_saved(state, "encounters")
    old = next((key for key, it in others if parsing.plain(it["name"]) == parsing.plain(name)), "")
    key = old or saved_key(state.game.name, "encounters", new_id())
    scene = values_at(write_scene(game, without_rolls(fight.scene)), _of_the_scene(state))
    saved = state.with_records({key: {"name": name, "scene": scene, "foes": foes}})
    said = f"{name} is {'replaced' if old else 'saved'}."
    return saved.offer_undo(f"saving {name}").with_cue(say=said)


def start(state: State, key: str) -> State:
    """Begin a new fight between an encounter's foes and the present players."""
    if not (encounter := state.records.get(key)):
        return state
    has_foes = not all(it.is_player for it in state.fight.listed)
    state = run(state, do.NewFight())
    for foe in encounter["foes"]:
        state = run(state, do.Join(read_sheet(state.rules, foe)[0]))
    scene = read_sheet(state.rules, encounter["scene"])[1]
    state = run(state, do.Change("", {it: getattr(scene, it) for it in _of_the_scene(state)}))
    said = f"{encounter['name']} begins{', in place of the last fight' if has_foes else ''}."
    started = state.with_view(panel="").offer_undo(f"starting {encounter['name']}")
    return started.with_cue(say=said, focus="primary", reveal="top")


MOVES: dict[str, Move] = {"save": save, "start": start, "delete": forget}
