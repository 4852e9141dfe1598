"""The attack document for Shadowrun: what one shooter fires in one Combat Phase."""

from dataclasses import dataclass

from autofire.core import limits
from autofire.core.document import FORMAT
from autofire.core.fields import Choice, Metres, Name, Names, Option, Switch, Whole
from autofire.core.reading import entry, group, groups
from autofire.core.terms import Term
from autofire.sr2.damage import Damage, DamageCode
from autofire.sr2.dice import Allocation, Roll

MODES = {
    "semi-auto": Option("Semi-auto", aliases=("sa", "semi-automatic")),
    "burst": Option("Burst", aliases=("bf", "burst fire")),
    "full-auto": Option("Full auto", aliases=("fa", "full-automatic")),
}
RANGES = {
    "short": Option("Short", Term(4, "short"), ("close",)),
    "medium": Option("Medium", Term(5, "medium")),
    "long": Option("Long", Term(6, "long")),
    "extreme": Option("Extreme", Term(9, "extreme")),
}
SIGHTS = {
    "none": Option("None"),
    "laser": Option("Laser", Term(-1, "laser"), ("laser sight",)),
    "goggles": Option("Smart goggles", Term(-1, "goggles")),
    "smartlink": Option("Smartlink", Term(-2, "smartlink")),
}
WOUNDS = {
    "none": Option("None"),
    "L": Option("Light", Term(1, "Light wound")),
    "M": Option("Moderate", Term(2, "Moderate wound"), ("medium",)),
    "S": Option("Serious", Term(3, "Serious wound")),
}
AUTOFIRE = {"per-bullet": Option("Per bullet")}
SUCCESSES_AGAINST = {
    "lowest-hit": Option("Lowest bullet hit"),
    "base": Option("Base TN"),
}


def _dice(label: str) -> Whole:
    return Whole(label, most=limits.DICE, too_many=limits.TOO_MANY_DICE)


def _rounds(label: str, hint: str = "") -> Whole:
    return Whole(label, most=limits.ROUNDS, too_many=limits.TOO_MANY_ROUNDS, hint=hint)


def _modifier(label: str, term: str, hint: str) -> Whole:
    return Whole(label, least=-limits.NUMBER, term=term, hint=hint)


@dataclass(frozen=True)
class HouseRules:
    autofire: str = entry(Choice("Automatic fire", AUTOFIRE), "per-bullet")
    split_dice: bool = entry(Switch("Split dice"), False)
    successes_against: str = entry(
        Choice("Count successes against", SUCCESSES_AGAINST, hint="The default is our ruling."),
        "lowest-hit",
    )


@dataclass(frozen=True)
class Shooter:
    skill: int = entry(_dice("Skill"), 0)
    combat_pool: int | None = entry(Whole("Combat Pool"), None)
    wound: str = entry(Choice("Wound", WOUNDS), "none", lasts="scene")
    modifier: int = entry(
        _modifier("Other modifier", "modifier", "Added to every TN."), 0, lasts="scene"
    )


@dataclass(frozen=True)
class Weapon:
    damage: DamageCode = entry(
        Damage("Damage"), DamageCode(1, "L"), missing="Give a damage code, such as 8M."
    )
    recoil_compensation: int = entry(Whole("Recoil compensation"), 0)
    sight: str = entry(Choice("Sight", SIGHTS), "none")
    heavy: bool = entry(Switch("Heavy weapon", hint="Recoil counts double."), False)
    hcr: int = entry(Whole("Cyclic rate (HCR)", least=1, hint="Bullets in a clump."), 1)
    loaded: int | None = entry(
        Whole("Rounds loaded", hint="Empty means enough."), None, lasts="scene"
    )

    @property
    def smart(self) -> bool:
        return self.sight in ("goggles", "smartlink")


@dataclass(frozen=True)
class Attack:
    target: str = entry(Name("Target"), "")
    range: str = entry(Choice("Range", RANGES), "short")
    bullets: int = entry(_rounds("Bullets"), 0)
    gap: float = entry(Metres("Metres from last target"), 0)
    modifier: int = entry(_modifier("Modifier", "situation", "Cover, light, movement."), 0)
    pool: int = entry(_dice("Pool dice"), 0)
    dice: tuple[int, ...] | None = entry(
        Roll("Dice", hint="Such as 2 4 5 6+3."), None, lasts="roll"
    )
    missed: int = entry(_dice("Dice that missed"), 0, lasts="roll")
    typed: bool = entry(Switch("Typed"), False, lasts="roll")
    allocation: tuple[int | None, ...] | None = entry(Allocation("Allocation"), None, lasts="roll")


@dataclass(frozen=True)
class Phase:
    format: int = entry(Whole("Format"), FORMAT)
    game: str = entry(Name("Game"), "sr2")
    mode: str = entry(Choice("Fire mode", MODES), "full-auto")
    rules: HouseRules = group(HouseRules)
    shooter: Shooter = group(Shooter)
    weapon: Weapon = group(Weapon)
    fired_before: int = entry(
        _rounds("Rounds already fired", "Earlier in this phase."), 0, lasts="scene"
    )
    earlier_targets: tuple[str, ...] = entry(
        Names("At whom", hint="Names, with commas."), (), lasts="scene"
    )
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)

    def dice_for(self, attack: Attack) -> int:
        return self.shooter.skill + attack.pool

    @property
    def pool_left(self) -> int | None:
        """The Combat Pool that no attack has taken, where the document gives the pool."""
        pool = self.shooter.combat_pool
        return None if pool is None else pool - sum(attack.pool for attack in self.attacks)
