"""The weapons on the open sheet: adding one, taking one up, and removing one."""

from typing import Any

from autofire.fight import commands as do
from autofire.fight.fighter import Fighter, Gun, name_of_gun
from autofire.fight.guns import same_gun, weapon_from, with_in_hand, with_new_gun, without_gun
from autofire.fight.keeping import sample_fighter
from autofire.games.arms import unnamed
from autofire.play.board import run
from autofire.play.editor import subject
from autofire.play.saved import is_key, weapon_in
from autofire.play.state import State

_CHANGE = "change of weapon"


def carried(fighter: Fighter) -> list[Gun]:
    return [it for it in (fighter.gun, *fighter.put_away) if it.id]


def _sample(state: State) -> Any:
    return subject.with_magazine(state.rules, sample_fighter(state.rules, "")).gun.weapon


def has_only_sample(state: State, fighter: Fighter) -> bool:
    """Say whether a newcomer has just the gun that they began with, and that nobody chose."""
    is_new = subject.key_in_editor(state) == subject.NEW
    return is_new and not fighter.put_away and fighter.gun.weapon == _sample(state)


def has_yet_to_pick(state: State, fighter: Fighter) -> bool:
    """Say whether a newcomer has one weapon, which came with them. Its figures may be changed."""
    is_new = subject.key_in_editor(state) == subject.NEW
    return is_new and not fighter.put_away and not fighter.gun.id.isdigit()


def _chosen(state: State, which: str, fighter: Fighter) -> Any:
    if which == "own.gun":
        return _sample(state)
    if which.isdigit():
        given = state.game.listed_gun(int(which), fighter.gun.weapon)
    elif is_key(which):
        given = weapon_in(state.records.get(which))
    else:
        given = unnamed(state.game.name, which.removeprefix("own."))
    return given and weapon_from(state.rules, given)


def pick(state: State, which: str) -> State:
    """Add a weapon: by its number in the game's list, its saved key, or `own.` and its kind."""
    shown = subject.subject_of(state)
    if not (shown and (weapon := _chosen(state, which, fighter := shown.fighter))):
        return state
    if own := same_gun(fighter, weapon, by_name=which.isdigit()):
        armed = with_in_hand(fighter, own)
    else:
        keeps = not has_only_sample(state, fighter)
        armed = with_new_gun(state.rules, fighter, weapon, _new_id(fighter), keeps=keeps)
    return _changed(state, do.Draw(fighter.id, weapon, which.isdigit()), armed, _CHANGE)


def take_up(state: State, gun: str) -> State:
    shown = subject.subject_of(state)
    if not (shown and (own := next((it for it in shown.fighter.put_away if it.id == gun), None))):
        return state
    return _changed(
        state, do.TakeUp(shown.fighter.id, gun), with_in_hand(shown.fighter, own), _CHANGE
    )


def discard(state: State, gun: str) -> State:
    shown = subject.subject_of(state)
    if not (shown and (own := next((it for it in carried(shown.fighter) if it.id == gun), None))):
        return state
    fighter, name = shown.fighter, name_of_gun(own.weapon)
    left = without_gun(state.rules, fighter, gun, _new_id(fighter))
    gone = _changed(state, do.Discard(fighter.id, gun), left, f"removing the {name}")
    gone = gone.with_cue(say=f"The {name} is removed.", focus="editor.gun")
    return gone.offer_undo(gone.cue.step) if gone.cue.step else gone


def _new_id(fighter: Fighter) -> str:
    """Return an id for a weapon of somebody outside the fight, which will give it another."""
    return str(1 + max((int(it.id) for it in carried(fighter) if it.id.isdigit()), default=0))


def _changed(state: State, command: do.Command, fighter: Fighter, step: str) -> State:
    """Give the fight a command, or for somebody outside it store what they have become."""
    key, shown = subject.key_in_editor(state), subject.subject_of(state)
    # What was looked at on one weapon may not apply to the next.
    visited = frozenset(it for it in state.view.editor.visited if not it.startswith("weapon."))
    state = state.with_editor(typed={}, visited=visited)
    if key in state.fight.fighters:
        return run(state, command).with_cue(step=step)
    assert shown
    changed = subject.with_subject(state, shown._replace(fighter=fighter))
    return changed.with_cue(step=step) if is_key(key) and not subject.in_preview(state) else changed
