"""An Age of Magic attack as the players may see it: the same totals, hits and damage."""

from autofire.core.document import Document, with_values
from autofire.games.aom.play.board import AomState
from autofire.play.secrets import Secrets


def withhold(state: AomState, document: Document, secrets: Secrets) -> Document | str:
    if secrets.shooter:
        return "A foe’s total would give their basic value away."
    values: Document = {}
    for at in secrets.targets:
        attack, shot, _ = state.result.volleys[at]
        # An active defence is told only as the number that had to be beaten.
        is_higher = shot.to_beat > sum(value for value, _ in shot.difficulty)
        result = shot.to_beat if is_higher else None
        values[f"attacks.{at}.defence"] = {"withheld": True, "result": result}
        values[f"attacks.{at}.impacts"] = [
            {"damage": it.damage, "dice": it.dice, "typed": it.typed} for it in attack.impacts
        ]
    return with_values(document, values)
