"""The exact odds of an action before its dice are rolled."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.reading import without
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.cautions import most_dice
from autofire.games.aom.rules.resolution import resolve_action
from autofire.games.aom.rules.shots import Shot, shot_at

# Where the table sets no limit on risk, advice looks this far.
_MOST_ADVISED = 12


@lru_cache(maxsize=limits.DICE + 1)
def _ways_to_reach(dice: int) -> tuple[int, ...]:
    """Item n is the number of rolls of so many d6 that total n or more."""
    if not dice:
        return (1,)
    fewer = _ways_to_reach(dice - 1)
    below = [0, *accumulate([fewer[0]] * 6 + [*fewer] + [0] * 6)]
    return tuple(below[total + 6] - below[total] for total in range(6 * dice + 1))


def rung_chances(shot: Shot, risk: int) -> list[float]:
    ways = _ways_to_reach(risk)
    start = shot.roll.value - shot.roll.cost * risk
    short = (max(0, -int((start - need) // 1)) for need in shot.needs)
    return [ways[total] / ways[0] if total < len(ways) else 0.0 for total in short]


def hit_chances(rungs: Sequence[float], shots: int) -> list[float]:
    hits = [these - more for these, more in pairwise([1.0, *rungs, 0.0])]
    return hits + [0.0] * (shots + 1 - len(hits))


def risks_worth_weighing(action: Action, shot: Shot) -> range:
    return range(
        min(limits.DICE, most_dice(shot) if action.rules.limit_risk else _MOST_ADVISED) + 1
    )


def best_risk(action: Action, index: int, rounds: int) -> tuple[int, float]:
    """Return the fewest dice that give the most hits on average, and that average."""
    attack = action.attacks[index]
    weighed = []
    for risk in risks_worth_weighing(action, shot_at(action, attack, rounds)):
        shot = shot_at(action, replace(attack, risk=risk), rounds)
        weighed.append((risk, sum(rung_chances(shot, risk))))
    return max(weighed, key=lambda pair: round(pair[1], 9))


def odds_as_json(document: Document) -> dict[str, Any]:
    """Raises InputError."""
    action, fire, volleys, warnings = resolve_action(without(Action, document, ["roll"]))
    attacks = []
    for at, (attack, shot, _) in enumerate(volleys):
        rungs = rung_chances(shot, attack.risk or 0)
        attacks.append(
            {
                "hits": hit_chances(rungs, shot.rounds),
                "any_hit": rungs[0] if rungs else 0.0,
                "expected_hits": sum(rungs, 0.0),
                "best_risk": best_risk(action, at, shot.rounds)[0],
            }
        )
    return {
        "attacks": attacks,
        "rounds_spent": fire.spent,
        "warnings": [warning.as_json() for warning in warnings],
    }
