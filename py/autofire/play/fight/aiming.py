"""Putting the next attack of a fight on the board."""

from typing import Any

from autofire.core.document import FORMAT, Document
from autofire.play.board import cleared_desk
from autofire.play.contract import Values
from autofire.play.fight.characters import attack_in, board_of, target_on, values_at, with_values
from autofire.play.fight.sync import dressed, redressed, shown
from autofire.play.state import State


def standing_foes(state: State[Any], who: str) -> list[str]:
    fight, condition = state.fight, state.game.fighting.condition
    return [foe for foe in fight.foes_of(who) if not condition(fight.fighters[foe]).is_out]


def taking_aim(
    state: State[Any], who: str, target: str = "", marks: Values | None = None
) -> State[Any]:
    """Put a new attack on the board. Left out, the target is the last one, or the next foe.

    A target who is not on the roster lives on the board alone, and keeps their `marks` there.
    """
    fight, rules, board = state.fight, state.game.fighting, board_of(state)
    sheet, standing, last = fight.fighters[who], standing_foes(state, who), attack_in(state, board)
    stranger = "" if fight.named(last.get("target", "")) else last.get("target", "")
    stays = stranger and not target and (who == state.view.shooter or not standing)
    if stays:
        theirs = with_values(target_on(state), marks or {})
        attack = {**theirs["attack"], "target": stranger, "defence": theirs["defence"]}
    else:
        target = target or min(standing, key=lambda foe: foe != sheet.get("aim"), default="")
        attack = {"target": fight.fighters[target]["name"] if target else ""}
    # Two who have not yet met are as far apart as the last two.
    attack |= values_at(last, rules.pair) | values_at(sheet.get("attack", {}), rules.habits)
    others = {name: it for name, it in state.readable.items() if name not in rules.own}
    document = {**others, **values_at(board, rules.scene), "format": FORMAT, "attacks": [attack]}
    state = cleared_desk(state).viewing(shooter=who).cued(dressed=True)
    return shown(state, rules.aimed(dressed(state, document), sheet))


def seated(state: State[Any]) -> State[Any]:
    """Until somebody has been tapped, the board shows the first of the roster, ready to fire."""
    fighters, view = state.fight.fighters, state.view
    has_target = any(state.fight.named(volley.attack.target) for volley in state.result.volleys)
    is_busy = view.ticket or (state.shooter and view.choosing != "shooter" and has_target)
    if is_busy or not (len(fighters) > 1 or any(map(state.fight.is_player, fighters))):
        return state
    who = view.shooter if state.shooter else next(iter(fighters))
    state = state.viewing(shooter="")
    # A player who is alone on the roster shoots at whoever is on the board.
    return taking_aim(state, who).viewing(choosing="shooter" if len(fighters) > 1 else "")


def aimed_afresh(state: State[Any], who: str, sheet: Document) -> State[Any]:
    """Store a fighter's changed sheet, and show the change on the board."""
    earlier, board = state.fight.fighters[who], board_of(state)
    targets = [state.fight.named(it.get("target", "")) for it in board.get("attacks", ())]
    state = state.with_fight(state.fight.with_sheet(who, sheet))
    if not state.shooter:
        return state
    if sheet["name"] != earlier["name"] and who in targets:
        names = {
            f"attacks.{at}.target": sheet["name"] for at, it in enumerate(targets) if it == who
        }
        state = shown(state, with_values(state.document, names))
    fires_otherwise = who == state.view.shooter and sheet.get("attack") != earlier.get("attack")
    if fires_otherwise and len(targets) == 1 and not state.view.ticket:
        return taking_aim(state, who, targets[0]).viewing(choosing=state.view.choosing)
    return redressed(state)
