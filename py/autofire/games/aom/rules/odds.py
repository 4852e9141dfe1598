"""The exact odds of an action before its dice are rolled."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

from autofire.core import limits
from autofire.core.attributes import replace
from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.core.reading import without
from autofire.games import ONLY_GUNS
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.cautions import most_dice
from autofire.games.aom.rules.resolution import Volley, resolve_action
from autofire.games.aom.rules.shots import Shot, shot_at

# Where the table sets no limit on risk, advice looks this far.
_MOST_ADVISED = 12


@lru_cache(maxsize=limits.DICE + 1)
def _ways_to_reach(dice: int) -> tuple[int, ...]:
    """Count, for each total, the rolls of so many d6 that reach it."""
    if not dice:
        return (1,)
    fewer = _ways_to_reach(dice - 1)
    below = [0, *accumulate([fewer[0]] * 6 + [*fewer] + [0] * 6)]
    return tuple(below[total + 6] - below[total] for total in range(6 * dice + 1))


def rung_chances(shot: Shot) -> list[float]:
    """Return the chance of reaching each of a shot's needs."""
    ways = _ways_to_reach(shot.roll.risk or 0)
    short = (max(0, ceil(need - shot.roll.before_dice)) for need in shot.needs)
    return [ways[total] / ways[0] if total < len(ways) else 0.0 for total in short]


def hit_chances(shot: Shot) -> list[float]:
    hits = [these - more for these, more in pairwise([1.0, *rung_chances(shot), 0.0])]
    return hits + [0.0] * (shot.rounds + 1 - len(hits))


def best_risk(action: Action, volley: Volley) -> tuple[int, float]:
    """Return the fewest dice that give the most hits on average, and that average."""
    most = min(limits.DICE, most_dice(volley.shot) if action.rules.limit_risk else _MOST_ADVISED)
    attacks = (replace(volley.attack, risk=risk) for risk in range(most + 1))
    expected = (sum(rung_chances(shot_at(action, it, volley.shot.rounds))) for it in attacks)
    return max(enumerate(expected), key=lambda pair: round(pair[1], 9))


def odds_of(document: Document) -> dict[str, Any]:
    action, fire, volleys, warnings = resolve_action(without(Action, document, ["roll"]))
    if not action.weapon.is_gun:
        raise InputError([ONLY_GUNS])
    attacks = [
        {
            "hits": hit_chances(volley.shot),
            "any_hit": max(rung_chances(volley.shot), default=0.0),
            "expected_hits": sum(rung_chances(volley.shot), 0.0),
            "best_risk": best_risk(action, volley)[0],
        }
        for volley in volleys
    ]
    found = [warning.as_json() for warning in warnings]
    return {"attacks": attacks, "rounds_spent": fire.spent, "warnings": found}
