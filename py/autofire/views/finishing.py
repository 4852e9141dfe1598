"""What the console says and offers during a fight, or with an empty gun."""

from typing import Any

from autofire.play.fight.roster import can_fire_again, targets_of
from autofire.play.state import State
from autofire.store.fight import pair
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.parts import action


def is_empty(state: State[Any]) -> bool:
    return bool(state.record.weapon.rounds == 0)


def fight_hint(state: State[Any]) -> str:
    """Return what to do next, where a fight or an empty gun changes that."""
    sheet, rules = state.shooter, state.game.fighting
    if is_empty(state):
        return "The gun is empty: nothing is fired until it is reloaded."
    if not sheet:
        return ""
    if state.view.choosing == "shooter":
        return f"Tap who shoots, or roll for {sheet['name']}."
    if rules.is_over(state) and rules.spent(state):
        others = len(state.fight.fighters) > 1
        return "Finish records it." + " So does a tap on the next shooter." * others
    if state.view.ticket:
        return ""
    if rules.condition(sheet).is_out:
        return f"{sheet['name']} is {rules.condition(sheet).words.lower()}. The table decides."
    if sheet.get("acted") and rules.passing and state.view.choosing:
        return f"{sheet['name']} has fired this {rules.turn}, and that still counts."
    if state.view.choosing:
        return "Tap another target, or fire at this one."
    pairs = (pair(state.view.shooter, target) for target in targets_of(state) if target)
    is_new = any(it not in state.fight.ranges for it in pairs)
    return "These two have not met: check the range. It will be remembered." * is_new


def finishing(state: State[Any], roll: str, keypad: str, *, again: bool) -> Node:
    """Return the buttons for an attack with nothing left to roll, or None for the game's own."""
    if is_empty(state):
        return action("Reload", "reload", primary=True, once=True)
    if not state.shooter:
        return None
    typed = any(volley.attack.typed for volley in state.result.volleys)
    move = f"finish then {keypad if typed else roll}"
    return (
        again and can_fire_again(state) and action((icon("die"), "Fire again"), move, once=True),
        action("Finish", "finish", primary=True, once=True),
    )
