"""BOD Minimum: how strong a shooter must be for a gun, and what falling short (D-fac) costs."""

from fractions import Fraction
from math import ceil, floor, prod
from typing import NamedTuple

from autofire.core.terms import Term
from autofire.games.cp2020.rules.action import Action, Weapon
from autofire.games.cp2020.rules.dice import Throw, throw
from autofire.games.cp2020.rules.options import Grip

ANYONE_CAN_FIRE = 9
CYBERARM_BOD = 12
EXO_MOUNT_BOD = 18


class Factor(NamedTuple):
    value: Fraction
    name: str


_GRIPS: dict[Grip, Factor] = {
    "one-hand": Factor(Fraction(2), "one hand"),
    "two-hands": Factor(Fraction(1), "two hands"),
    "braced": Factor(Fraction(1, 2), "braced"),
}
_RATES = ((16, Fraction(7, 4)), (30, Fraction(2)), (60, Fraction(5, 2)), (120, Fraction(3)))


class Minimum(NamedTuple):
    """The BOD Minimum for one grip."""

    grip: Grip
    factors: tuple[Factor, ...]  # the base, then each multiplier
    exact: Fraction
    value: int
    d_fac: int

    @property
    def working(self) -> str:
        factors = " × ".join(f"{decimal(value)} {name}" for value, name in self.factors)
        rounded = f"{self.value} ≈ " if self.exact != self.value else ""
        return f"{rounded}{decimal(self.exact)} = {factors}"


class Recoil(NamedTuple):
    bod: Term  # the BOD that holds the gun, and whose it is
    minimum: Minimum
    grips: tuple[Minimum, ...]  # for every grip, the loosest first
    rate: int  # rounds in an action; in single fire, shots
    every_other_round: bool
    rof_bonus: bool
    feat: Throw | None  # the Strength Feat roll, where there is D-fac

    @property
    def d_fac(self) -> int:
        return self.minimum.d_fac

    @property
    def wa_penalty(self) -> int:
        return -2 * self.d_fac

    @property
    def better_grip(self) -> Grip | None:
        """The loosest grip that would remove the penalty, if there is one and any grip would."""
        return next((it.grip for it in self.grips if not it.d_fac), None) if self.d_fac else None

    @property
    def arm_damage(self) -> int | None:
        passed = self.feat.passed if self.feat else True
        return None if passed is None else 0 if passed else self.d_fac

    @property
    def dropped(self) -> bool | None:
        return None if self.arm_damage is None else bool(self.feat and self.feat.fumbled)


def decimal(value: Fraction) -> str:
    """Write a number exactly: as a decimal where that ends, and else as a fraction.

    >>> decimal(Fraction(301, 20)), decimal(Fraction(25, 6)), decimal(Fraction(2))
    ('15.05', '25/6', '2')
    """
    return f"{float(value):.12g}" if value.denominator % 3 else str(value)


def recoil_of(action: Action) -> Recoil:
    bod, weapon = _holding_bod(action), action.weapon
    grips = tuple(_minimum(action, grip, bod.value) for grip in _GRIPS)
    minimum = next(it for it in grips if it.grip == weapon.grip)
    single = action.mode == "single"
    rate = 1 if single and weapon.automatic else weapon.rof
    if not minimum.d_fac:
        bonus = single and rate == 1 and bod.value >= minimum.value + 2
        return Recoil(bod, minimum, grips, 2 if bonus else rate, False, bonus, None)
    slow = single or rate == 1 or action.rules.reduced_rate == "one-shot"
    terms = (bod, Term(action.shooter.strength_feat, "Strength Feat"))
    feat = throw(terms, 2 * minimum.value, action.shooter.feat_dice, action.rules.most_faces)
    return Recoil(bod, minimum, grips, 1 if slow else rate // 2, slow, False, feat)


def _holding_bod(action: Action) -> Term:
    own, support = Term(action.shooter.bod, "BOD"), action.shooter.support
    if support == "exo-mount" and own.value < EXO_MOUNT_BOD:
        return Term(EXO_MOUNT_BOD, "exo-mount")
    if support == "cyberarm" and action.weapon.kind == "pistol" and own.value < CYBERARM_BOD:
        return Term(CYBERARM_BOD, "cyberarm")
    return own


def _minimum(action: Action, grip: Grip, bod: int) -> Minimum:
    weapon = action.weapon
    factors = [_base(weapon), _GRIPS[grip], _rate(action)]
    if weapon.kind == "railgun":
        factors.append(Factor(Fraction(9, 5), "railgun"))
    if weapon.kind == "grenade-launcher" and weapon.high_pressure:
        factors.append(Factor(Fraction(3, 2), "high pressure"))
    exact = Fraction(prod(factor.value for factor in factors))
    # Ruling: cut to one decimal, then round up, which fits the printed lists.
    value = ceil(Fraction(floor(10 * exact), 10))
    applies = value > ANYONE_CAN_FIRE or action.rules.bod_min_all_weapons
    return Minimum(grip, tuple(factors), exact, value, max(0, value - bod) if applies else 0)


def _base(weapon: Weapon) -> Factor:
    if weapon.kind == "grenade-launcher":
        return Factor(Fraction(3 * weapon.calibre, 10), f"base ({weapon.calibre} mm × 0.3)")
    most = weapon.damage.most
    if weapon.kind == "shotgun":
        return Factor(Fraction(most, 4), f"base ({most} damage × 0.25)")
    divisor = 5 if weapon.damage.sides >= 10 else 6
    return Factor(Fraction(most, divisor), f"base ({most} damage ÷ {divisor})")


def _rate(action: Action) -> Factor:
    if action.mode == "single":
        return Factor(Fraction(1), "single shots")
    if action.mode == "burst":
        return Factor(Fraction(7, 4), "burst")
    rof = action.weapon.rof
    return Factor(next((by for most, by in _RATES if rof <= most), Fraction(7, 2)), f"ROF {rof}")
