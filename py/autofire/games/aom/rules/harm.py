"""After the hit: each shot's damage, soak and wound, and the rolls against knockback and pain."""

import math
from typing import NamedTuple

from autofire.core.attributes import blank
from autofire.games.aom.rules.action import (
    DAMAGE_TYPES,
    LOCATIONS,
    WOUNDS,
    Action,
    Attack,
    Impact,
    Wound,
    wound_penalty,
)
from autofire.games.aom.rules.dice import Roll, make_roll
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

    @property
    def soaked(self) -> int:
        return min(_MOST_SOAKED, _levels(self.soak_result or 0, _POINTS_A_SOAK))

    @property
    def wound(self) -> Wound | None:
        if self.level is None or (self.level and self.soak and self.soak_result is None):
            return None
        return wound_at(self.level - self.soaked)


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
    pain: Pain | None = None  # None until the worst wound is known, or if it calls for no roll

    @property
    def worst(self) -> Wound | None:
        wounds = [wound for hit in self.hits if (wound := hit.wound)]
        return max(wounds, key=WOUNDS.index) if len(wounds) == len(self.hits) else None

    @property
    def after(self) -> Wound:
        """The worst wound that the target now has. Its penalty is the one that counts."""
        return max([self.before, *[hit.wound or "none" for hit in self.hits]], key=WOUNDS.index)


def harm_of(action: Action, attack: Attack, hits: int) -> Harm:
    defence, impacts = attack.defence, [*attack.impacts, *[blank(Impact)] * hits][:hits]
    taken = tuple([_hit(action, attack, impact) for impact in impacts])
    damages = [hit.damage for hit in taken if hit.damage is not None]
    if len(damages) < hits or defence.is_withheld:
        return Harm(taken, None, defence.wound)
    basic = (
        (defence.st, "ST"),
        (defence.athletics, "Athletics"),
        DAMAGE_TYPES[action.weapon.damage_type].term or (0, ""),
        ({"arm": 2, "leg": -2}.get(attack.location, 0), attack.location),
        wound_penalty(defence.wound),
    )
    roll = make_roll(basic, defence.risk, defence.knockback_dice, action.rules.die_cost)
    result = roll.total if defence.knockback_result is None else defence.knockback_result
    harm = Harm(taken, Knockback(max(damages) + 2 * (hits - 1), roll, result), defence.wound)
    return harm._replace(pain=pain_of(action, attack, harm.worst))


def _hit(action: Action, attack: Attack, impact: Impact) -> Hit:
    defence, cost, rating = attack.defence, action.rules.die_cost, action.weapon.damage
    roll, damage = None, impact.damage
    if damage is None and rating is not None:
        # Ruling: neither the firer's strength nor the margin adds to a bullet.
        basic = ((rating, "rating"), LOCATIONS[attack.location].term or (0, ""))
        roll = make_roll(basic, attack.damage_risk, impact.dice, cost)
        damage = roll.total
    if defence.is_withheld:
        return Hit(roll, damage)
    resistance = defence.st + defence.armour
    level = None if damage is None else _levels(damage - resistance, _POINTS_A_WOUND)
    if not impact.is_soaked:
        return Hit(roll, damage, resistance, level)
    soak, result = None, impact.soak_result
    if result is None:
        soaking = ((defence.soak, "Combat"), (defence.st, "ST"), wound_penalty(defence.wound))
        soak = make_roll(soaking, defence.risk, impact.soak_dice, cost)
        result = soak.total
    return Hit(roll, damage, resistance, level, soak, result)
