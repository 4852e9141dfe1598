"""Taps on the roster strip: the shooter, then the target."""

from dataclasses import replace
from typing import Any

from autofire.core import limits
from autofire.core.document import Document, with_value
from autofire.core.names import free_name, fresh_name
from autofire.core.rolls import rolls_in
from autofire.core.words import listed
from autofire.play.board import cleared_desk
from autofire.play.fight.characters import (
    board_of,
    fresh,
    shooter_on,
    target_on,
    values_at,
    whole,
    with_values,
)
from autofire.play.fight.sync import redressed, shown
from autofire.play.fight.turns import seated, settled, standing_foes, taking_aim
from autofire.play.names import name_of
from autofire.play.state import State, View
from autofire.store.ids import stamp
from autofire.store.records import MOST_FIGHTERS


def newcomer(state: State[Any], known: Document, *, player: bool) -> Document:
    """Return a whole sheet. What is not `known` is as on the last of their side, or the board."""
    game, fight = state.game, state.fight
    alike = [sheet for who, sheet in fight.fighters.items() if fight.is_player(who) == player]
    usual = game.begin(replace(state, result=None, view=View()), game.opening)
    # During a fight, the gun on the board may be a player's own.
    shooter = shooter_on(usual if state.shooter and not player else state)
    target = target_on(state if target_on(state)["defence"] else usual)
    like = alike[-1] if alike else whole(game, shooter, target)
    if "weapon" in known:
        like = values_at(like, ("defence",))
    elif "defence" in known:
        like = {**like, "defence": {}}
    return fresh(game, whole(game, known, like))


def joined(state: State[Any], sheet: Document, count: int = 1) -> State[Any]:
    """Several are numbered, and each has a sheet of their own."""
    fight, name = state.fight, sheet["name"]
    if len(fight.fighters) + count > MOST_FIGHTERS:
        return state.cued(say=f"The limit is {MOST_FIGHTERS} in a fight.", refused="dialog")
    if not fight.fighters:
        fight = fight._replace(scene=values_at(board_of(state), state.game.fighting.scene))
    if count > 1 and not name[-1].isdigit():
        name = f"{name[:70]} 1"
    names = []
    for _ in range(count):
        names.append(free_name(name, (it["name"] for it in fight.fighters.values())))
        fight = fight.with_sheet(stamp(), {**sheet, "name": names[-1]})
    added = seated(redressed(state.with_fight(fight))).undoable(f"adding {listed(names)}")
    return added.cued(say=f"{listed(names)} joined the fight.")


def left(state: State[Any], who: str) -> State[Any]:
    name = state.fight.fighters[who]["name"]
    gone = state.with_fight(state.fight.less(who))
    if who == state.view.shooter:
        gone = shown(cleared_desk(gone).viewing(shooter=""), state.game.opening)
    return seated(gone).undoable(f"removing {name}").cued(say=f"{name} left the fight.")


def targets_of(state: State[Any]) -> list[str]:
    """Return the fighter that each attack on the board names, or ""."""
    return [state.fight.named(volley.attack.target) for volley in state.result.volleys]


def aims_at(state: State[Any], who: str) -> bool:
    """Say whether a tap on somebody makes them the target. Otherwise they shoot."""
    view, rules = state.view, state.game.fighting
    if not state.shooter or view.choosing == "shooter":
        return False
    if who not in state.fight.foes_of(view.shooter):
        return False
    if view.choosing == "target":
        return True
    is_new = who not in targets_of(state)
    return is_new and (not (view.ticket and rules.is_over(state)) or rules.goes_on(state))


def tap(state: State[Any], who: str) -> State[Any]:
    if who not in state.fight.fighters:
        return state
    view = state.view
    if aims_at(state, who):
        return _aim(state, who)
    if who == view.shooter and view.choosing == "target":
        return state.viewing(choosing="shooter")
    if (state := settled(state)).cue.refused:
        return state
    aiming = taking_aim(state, who).viewing(choosing="target" * bool(state.fight.foes_of(who)))
    return aiming.cued(say="", reveal=state.game.fighting.starts_at(aiming), focus="")


def _aim(state: State[Any], who: str) -> State[Any]:
    volleys, active = state.result.volleys, state.view.active
    joins = state.game.fighting.covers_ground(state) and not (state.view.choosing or state.errors)
    if joins and len(volleys) < limits.ATTACKS:
        return _naming(state.game.moves["add-target"](state), len(volleys), who)
    is_unrolled = bool(volleys) and not any(rolls_in(volleys[active].attack))
    if is_unrolled and who in targets_of(state):
        return state.viewing(choosing="")
    if is_unrolled and len(volleys) > 1:
        return _naming(state, active, who).viewing(choosing="")
    if (state := settled(state)).cue.refused:
        return state
    aiming = taking_aim(state, state.view.shooter, who)
    return aiming.cued(say="", reveal=state.game.fighting.starts_at(aiming), focus="")


def add_target(state: State[Any]) -> State[Any]:
    """The next foe who is standing, until another is tapped."""
    named = targets_of(state)
    foes = standing_foes(state, state.view.shooter)
    added = state.game.moves["add-target"](state)
    if not (foe := next((foe for foe in foes if foe not in named), "")):
        return added
    return _naming(added, len(named), foe).viewing(choosing="target")


def _naming(state: State[Any], attack: int, who: str) -> State[Any]:
    name = state.fight.fighters[who]["name"]
    return redressed(shown(state, with_value(state.document, f"attacks.{attack}.target", name)))


def can_fire_again(state: State[Any]) -> bool:
    """Once this attack is finished, the gun has rounds and its target is still standing."""
    rules, targets, rounds = state.game.fighting, targets_of(state), state.record.weapon.rounds
    if not targets:
        return False
    theirs = state.fight.fighters.get(targets[-1]) or target_on(state)
    marked = with_values(theirs, rules.marks(state, len(targets) - 1, theirs))
    return not rules.condition(marked).is_out and (rounds is None or rounds > rules.spent(state))


def stranger_on(state: State[Any]) -> Document:
    """Return the sheet of a lone target who is not on the roster, if the board has one."""
    is_lone = state.shooter and targets_of(state) == [""]
    return {**target_on(state), "name": name_of(state, 0)} if is_lone else {}


def new_stranger(state: State[Any]) -> State[Any]:
    """The next one is like the last, but unhurt."""
    if not (last := stranger_on(state)) or (state := settled(state)).cue.refused:
        return state
    taken = (last["name"], *(sheet["name"] for sheet in state.fight.fighters.values()))
    values: Document = {f"attacks.0.{path}": None for path in state.game.fighting.hurt}
    values["attacks.0.target"] = fresh_name(last["name"], taken)
    named = shown(state, with_values(state.document, values))
    return taking_aim(named, state.view.shooter).undoable("new target")
