"""After the hit: each shot's damage, soak and wound, and the rolls against knockback and pain."""

import math
from functools import lru_cache
from typing import NamedTuple

from autofire.core.attributes import blank
from autofire.games.aom.rules.action import (
    DAMAGE_TYPES,
    LOCATIONS,
    WOUNDS,
    Action,
    Attack,
    Defence,
    Impact,
    Wound,
    wound_penalty,
)
from autofire.games.aom.rules.dice import Faces, Roll, make_roll
from autofire.games.aom.rules.pain import Pain, pain_of

KNOCKBACK = {
    "none": "holds their ground",
    "off-balance": "off balance: loses 1 AP, or falls if none is left",
    "pushed-back": "pushed back 1 m: loses 2 AP, or falls if short of them",
    "falls": "pushed back 1 m, loses 2 AP and falls",
}
_POINTS_A_WOUND, _POINTS_A_SOAK, _MOST_SOAKED = 3, 5, 6


def _levels(points: float, points_a_level: int) -> int:
    return max(0, math.ceil(points / points_a_level))


def wound_at(level: int) -> Wound:
    return WOUNDS[max(0, min(len(WOUNDS) - 1, level))]


class Hit(NamedTuple):
    roll: Roll | None  # None where the damage is given, or the gun has no rating
    damage: float | None
    resistance: float | None = None  # None where the defence is withheld
    level: int | None = None  # of the wound before any soak. Ruling: those past Fatal count
    soak: Roll | None = None
    soak_result: float | None = None
    soaked: int = 0  # levels
    wound: Wound | None = None  # None until it is known


class Knockback(NamedTuple):
    against: float
    roll: Roll
    result: float | None

    @property
    def effect(self) -> str | None:
        if self.result is None:
            return None
        short = self.against - self.result
        # Ruling: the game leaves failing by 6 and 6.5 uncovered. They are not yet a fall.
        steps = (short > 0) + (short > 3) + (short >= 7)
        return list(KNOCKBACK)[steps]


class Harm(NamedTuple):
    hits: tuple[Hit, ...]
    knockback: Knockback | None  # None until every damage is known
    before: Wound  # the target's worst, from earlier attacks
    worst: Wound | None  # of these hits, once all are known
    pain: Pain | None = None  # None until the worst wound is known, or if it calls for no roll

    @property
    def after(self) -> Wound:
        """The worst wound that the target now has. Its penalty is the one that counts."""
        return max([self.before, *[hit.wound or "none" for hit in self.hits]], key=WOUNDS.index)


def harm_of(action: Action, attack: Attack, hits: tuple[Hit, ...]) -> Harm:
    defence, damages, wounds = attack.defence, [], []
    for hit in hits:
        if hit.damage is not None:
            damages.append(hit.damage)
        if hit.wound:
            wounds.append(hit.wound)
    worst = max(wounds, key=WOUNDS.index) if len(wounds) == len(hits) else None
    if len(damages) < len(hits) or defence.is_withheld:
        return Harm(hits, None, defence.wound, worst)
    basic = (
        (defence.st, "ST"),
        (defence.athletics, "Athletics"),
        DAMAGE_TYPES[action.weapon.damage_type].term or (0, ""),
        ({"arm": 2, "leg": -2}.get(attack.location, 0), attack.location),
        wound_penalty(defence.wound),
    )
    roll = make_roll(basic, defence.risk, defence.knockback_dice, action.rules.die_cost)
    result = roll.total if defence.knockback_result is None else defence.knockback_result
    knockback = Knockback(max(damages) + 2 * (len(hits) - 1), roll, result)
    return Harm(hits, knockback, defence.wound, worst, pain_of(action, attack, worst))


def hits_of(action: Action, attack: Attack, count: int) -> tuple[Hit, ...]:
    defence, cost, rating = attack.defence, action.rules.die_cost, action.weapon.damage
    resistance, hits = None if defence.is_withheld else defence.st + defence.armour, []
    for it in [*attack.impacts, *[blank(Impact)] * count][:count]:
        hit = _hit(
            it.damage, it.dice, rating, attack.location, attack.damage_risk, cost, resistance
        )
        hits.append(
            _soaked(hit, it, defence, cost) if it.is_soaked and resistance is not None else hit
        )
    return tuple(hits)


@lru_cache(maxsize=512)
def _hit(
    damage: float | None,
    dice: Faces,
    rating: float | None,
    location: str,
    risk: int,
    cost: float,
    resistance: float | None,
) -> Hit:
    roll = None
    if damage is None and rating is not None:
        # Ruling: neither the firer's strength nor the margin adds to a bullet.
        basic = ((rating, "rating"), LOCATIONS[location].term or (0, ""))
        roll = make_roll(basic, risk, dice, cost)
        damage = roll.total
    if damage is None or resistance is None:
        return Hit(roll, damage, resistance)
    level = _levels(damage - resistance, _POINTS_A_WOUND)
    return Hit(roll, damage, resistance, level, wound=wound_at(level))


def _soaked(hit: Hit, impact: Impact, defence: Defence, cost: float) -> Hit:
    soak, result = None, impact.soak_result
    if result is None:
        soaking = ((defence.soak, "Combat"), (defence.st, "ST"), wound_penalty(defence.wound))
        soak = make_roll(soaking, defence.risk, impact.soak_dice, cost)
        result = soak.total
    soaked, wound = min(_MOST_SOAKED, _levels(result or 0, _POINTS_A_SOAK)), hit.wound
    if hit.level:
        wound = None if result is None else wound_at(hit.level - soaked)
    return Hit(*hit[:4], soak, result, soaked, wound)
