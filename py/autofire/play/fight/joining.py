"""Coming into the fight, and leaving it."""

from typing import Any

from autofire.core.document import Document
from autofire.core.words import listed
from autofire.play.desk import cleared_desk
from autofire.play.fight.aiming import seated
from autofire.play.fight.dressing import redressed, shown
from autofire.play.fight.sheets import board_of, fresh, shooter_on, target_on, values_at, whole
from autofire.play.state import State
from autofire.table.formats import MOST_FIGHTERS
from autofire.table.names import free_name
from autofire.table.stamps import stamp


def like_the_board(state: State[Any], known: Document) -> Document:
    """Return a whole sheet, taking from the board whatever is not `known`."""
    game, target = state.game, target_on(state)
    if not target["defence"]:
        target = {"defence": game.opening["attacks"][0]["defence"]}
    if "weapon" in known:
        return fresh(game, whole(game, known, target))
    return fresh(game, whole(game, known, whole(game, shooter_on(state), target)))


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
