"""BOD Minimum: how strong a shooter must be for a gun, and what falling short (D-fac) costs."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, prod
from typing import NamedTuple

from autofire.core.attributes import replace
from autofire.core.terms import Term
from autofire.games.cp2020.rules.action import Action, Shooter, Weapon
from autofire.games.cp2020.rules.dice import Throw, throw
from autofire.games.cp2020.rules.options import Grip, Mode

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
    grips: dict[Grip, Minimum]  # the loosest first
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
        free = (it.grip for it in self.grips.values() if not it.d_fac)
        return next(free, None) if self.d_fac else None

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
    weapon, shooter, mode, rules = action.weapon, action.shooter, action.mode, action.rules
    bod, single = _holding_bod(weapon, shooter), mode == "single"
    # The rounds loaded change with every attack, and would spoil the cache.
    grips = _minimums(replace(weapon, loaded=None), mode, bod.value, rules.bod_min_all_weapons)
    minimum = grips[weapon.grip]
    rate = 1 if single and weapon.automatic else weapon.rof
    if not minimum.d_fac:
        bonus = single and rate == 1 and bod.value >= minimum.value + 2
        return Recoil(bod, minimum, grips, 2 if bonus else rate, False, bonus, None)
    slow = single or rate == 1 or rules.reduced_rate == "one-shot"
    terms = (bod, Term(shooter.strength_feat, "Strength Feat"))
    feat = throw(terms, 2 * minimum.value, shooter.feat_dice, rules.most_faces)
    return Recoil(bod, minimum, grips, 1 if slow else rate // 2, slow, False, feat)


def _holding_bod(weapon: Weapon, shooter: Shooter) -> Term:
    if shooter.support == "exo-mount" and shooter.bod < EXO_MOUNT_BOD:
        return Term(EXO_MOUNT_BOD, "exo-mount")
    if shooter.support == "cyberarm" and weapon.kind == "pistol" and shooter.bod < CYBERARM_BOD:
        return Term(CYBERARM_BOD, "cyberarm")
    return Term(shooter.bod, "BOD")


@lru_cache(maxsize=64)
def _minimums(weapon: Weapon, mode: Mode, bod: int, always_applies: bool) -> dict[Grip, Minimum]:
    special = []
    if weapon.kind == "railgun":
        special = [Factor(Fraction(9, 5), "railgun")]
    if weapon.kind == "grenade-launcher" and weapon.high_pressure:
        special = [Factor(Fraction(3, 2), "high pressure")]
    found = {}
    for grip, held in _GRIPS.items():
        factors = (_base(weapon), held, _rate(mode, weapon.rof), *special)
        exact = Fraction(prod(factor.value for factor in factors))
        # Ruling: cut to one decimal, then round up, which fits the printed lists.
        value = ceil(Fraction(floor(10 * exact), 10))
        d_fac = max(0, value - bod) if value > ANYONE_CAN_FIRE or always_applies else 0
        found[grip] = Minimum(grip, factors, exact, value, d_fac)
    return found


def _base(weapon: Weapon) -> Factor:
    if not weapon.is_gun:
        return Factor(Fraction(0), "base (no gun)")
    if weapon.kind == "grenade-launcher":
        return Factor(Fraction(3 * weapon.calibre, 10), f"base ({weapon.calibre} mm × 0.3)")
    most = weapon.damage.most
    if weapon.kind == "shotgun":
        return Factor(Fraction(most, 4), f"base ({most} damage × 0.25)")
    divisor = 5 if weapon.damage.sides >= 10 else 6
    return Factor(Fraction(most, divisor), f"base ({most} damage ÷ {divisor})")


def _rate(mode: Mode, rof: int) -> Factor:
    if mode == "single":
        return Factor(Fraction(1), "single shots")
    if mode == "burst":
        return Factor(Fraction(7, 4), "burst")
    return Factor(next((by for most, by in _RATES if rof <= most), Fraction(7, 2)), f"ROF {rof}")
