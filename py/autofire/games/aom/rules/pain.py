"""The pain roll. Wounds do not add up, so it is pain that ends a fight."""

from bisect import bisect_left
from typing import NamedTuple

from autofire.games.aom.rules.action import DAMAGE_TYPES, Action, Attack, Wound, wound_penalty
from autofire.games.aom.rules.dice import Roll, make_roll

PAIN = {
    "unconscious": "falls unconscious",
    "agony": "is in agony: loses all AP, and is at −3 this turn",
    "pain": "is in pain: loses 1 AP, and is at −1 this turn",
    "none": "bears the pain",
}
# The highest result that has each effect but the last.
UP_TO = (0, 3, 6)
_BY_WOUND = {"scratch": 6, "light": 3, "medium": 0, "serious": -3, "critical": -6}
_BY_LOCATION = {"arm": 3, "leg": 3, "head": -3, "eyes": -3, "groin": -3}


class Pain(NamedTuple):
    roll: Roll
    result: float | None

    @property
    def effect(self) -> str | None:
        return None if self.result is None else list(PAIN)[bisect_left(UP_TO, self.result)]


def pain_of(action: Action, attack: Attack, worst: Wound | None) -> Pain | None:
    """Return the roll that an attack calls for. Ruling: there is one, for its worst wound."""
    defence = attack.defence
    if defence.pain is None or not worst or worst not in _BY_WOUND or defence.wound == "fatal":
        return None
    basic = (
        (defence.pain, "WP + Combat"),
        (_BY_WOUND[worst], worst.title()),
        DAMAGE_TYPES[action.weapon.damage_type].term or (0, ""),
        (_BY_LOCATION.get(attack.location, 0), attack.location),
        wound_penalty(defence.wound),
    )
    roll = make_roll(basic, defence.risk, defence.pain_dice, action.rules.die_cost)
    return Pain(roll, roll.total if defence.pain_result is None else defence.pain_result)
