"""Coming into the fight, and leaving it."""

from dataclasses import replace
from typing import Any

from autofire.core.document import Document
from autofire.core.names import free_name
from autofire.core.words import listed
from autofire.play.board import cleared_desk
from autofire.play.fight.aiming import seated
from autofire.play.fight.characters import board_of, fresh, shooter_on, target_on, values_at, whole
from autofire.play.fight.sync import redressed, shown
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
