"""What the games' views share about the step that an attack has reached."""

from autofire.core.rolls import is_rolled
from autofire.fight.asks import is_needed, is_over
from autofire.fight.board import as_acting
from autofire.fight.model import pair_key
from autofire.fight.order import actions_left
from autofire.play.state import State
from autofire.views.contract import AttackStep

WITHHELD = "The game master has the target’s figures."


def asked_step(state: State) -> AttackStep:
    """Return the step of a game whose targets are all rolled together."""
    if not (is_rolled(state.record) or state.view.keypad.is_open):
        return "aim"
    stages = [it.stage for it in state.shown.asks if is_needed(it)]
    return "done" if not stages else "roll" if stages[0] in ("aim", "attack") else "resist"


def go_hint(state: State) -> str:
    """Return what to do next, where a fight changes that."""
    fight, game = state.fight, state.rules
    if fight.is_one_off:
        return ""
    if is_rolled(state.record):
        return "Finish records it." if is_over(fight) else ""
    shooter, left = as_acting(game, fight.shooter), actions_left(fight)
    pairs = (pair_key(shooter.id, it.id) for it in fight.targets if it.is_listed)
    is_new = any(it not in fight.ranges for it in pairs)
    warning = game.warning(shooter) or ("Check the range." if is_new else "")
    if len(fight.listed) == 1:
        return warning
    cost = game.attack_cost(state.result)
    if left is not None and cost > max(0, left):
        warning = f"This takes {cost}."
    goes_on = left is not None and left <= 0 and not cost
    actions = "the same action goes on" if goes_on else game.actions_in_words(shooter)
    go = ": ".join(filter(None, (f"{shooter.name}’s go", actions)))
    return f"{go}. {warning}".strip()
