"""The attack document for Age of Magic: one snapshot or aimed action."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from autofire.core import limits, reading
from autofire.core.document import FORMAT
from autofire.core.fields import (
    Choice,
    DiceCount,
    Halves,
    Loaded,
    Metres,
    Name,
    Option,
    Rounds,
    Switch,
    Whole,
)
from autofire.core.reading import entry, group, groups, implied
from autofire.core.terms import Term
from autofire.games.aom.rules.dice import Dice, Faces
from autofire.games.aom.rules.hexes import Arc, Hex, Place
from autofire.games.aom.rules.notation import NOTATION
from autofire.games.aom.rules.tables import Bonuses, BonusTable, HitsTable, Multiples

Mode = Literal["semi-auto", "burst", "spray"]
MODES: dict[Mode, Option] = {
    "semi-auto": Option("Semi-auto", aliases=("semi-automatic",)),
    "burst": Option("Burst"),
    "spray": Option("Spray"),
}
ACTIONS = {"snapshot": Option("Snapshot"), "aimed": Option("Aimed")}
Mechanism = Literal["both", "semi", "full"]
MECHANISMS: dict[Mechanism, Option] = {
    "both": Option("Both"),
    "semi": Option("Semi-automatic"),
    "full": Option("Fully automatic"),
}
# These terms add to the difficulty.
SIZES = {
    "large": Option("Larger than a man", aliases=("none",)),
    "man": Option("Man-sized", Term(1, "man-sized")),
    "body": Option("Someone’s body", Term(2, "body")),
    "bullseye": Option("15 cm bullseye", Term(7, "bullseye")),
}
# These add to damage.
LOCATIONS = {
    "chest": Option("Chest"),
    "head": Option("Head", Term(2, "head")),
    "eyes": Option("Eyes", Term(3, "eyes")),
    "throat": Option("Throat", Term(3, "throat")),
    "abdomen": Option("Abdomen", Term(1, "abdomen")),
    "groin": Option("Groin", Term(1, "groin")),
    "arm": Option("Arm or hand"),
    "leg": Option("Leg"),
}
# These add to the knockback roll.
DAMAGE_TYPES = {
    "none": Option("Not known"),
    "impaling": Option("Impaling", Term(2, "impaling")),
    "cutting": Option("Cutting"),
    "blunt": Option("Blunt", Term(-2, "blunt")),
}
# Only the worst wound counts, and it comes off every roll.
Wound = Literal["none", "scratch", "light", "medium", "serious", "critical", "fatal"]
PENALTIES: dict[Wound, int] = {"light": -1, "medium": -2, "serious": -4, "critical": -6}
WOUNDS: tuple[Wound, ...] = get_args(Wound)
_WORST_WOUND = {wound: Option(wound.title()) for wound in WOUNDS}


@cache
def wound_penalty(wound: Wound) -> Term:
    return Term(PENALTIES.get(wound, 0), f"{wound.title()} wound")


@dataclass(frozen=True)
class HouseRules:
    bonus_table: Bonuses | None = entry(
        BonusTable("Bonus by shots", hint="Shots: bonus. Each row holds until the next."), None
    )
    hits_table: Multiples | None = entry(
        HitsTable("Further hits", hint="Multiples of Recoil that the margin must exceed."), None
    )
    die_cost: float = entry(Halves("Cost of a die", least=0, hint="3 is deduced."), 3)
    reload_ap: int = entry(Whole("AP to reload or change guns", hint="The game gives none."), 0)
    limit_risk: bool = entry(Switch("Warn past a third of the value in dice"), True)

    @property
    def stand_ins(self) -> int:
        """How many of the two tables are ours."""
        return (self.bonus_table, self.hits_table).count(None)


@dataclass(frozen=True)
class Shooter:
    value: float = entry(
        Halves("Basic value", hint="Skill, characteristic, weapon."), 0, home="gun"
    )
    initiative: float = entry(Halves("Initiative", hint="Tactics + PE."), 0)
    ap: int = entry(Whole("AP this turn", least=3), 3)
    wound: Wound = entry(Choice("Worst wound", _WORST_WOUND), "none", lasts="scene", home="defence")
    modifier: float = entry(
        Halves("Other modifier", hint="Such as aim."), 0, lasts="scene", until="fight"
    )
    conditions: tuple[Term, ...] = reading.conditions_mark()


@reading.printed_with(NOTATION.marks)
@dataclass(frozen=True)
class Weapon(Loaded):
    name: str = entry(Name("Name"), "")
    ap: int = entry(Whole("AP to fire"), 0)
    recoil: int = entry(Whole("Recoil", least=1), 1)
    burst: int = entry(Rounds("Burst rating"), 0)
    damage: float | None = entry(Halves("Damage rating"), None)
    damage_type: str = entry(Choice("Damage type", DAMAGE_TYPES), "none")
    mechanism: Mechanism = entry(Choice("Mechanism", MECHANISMS), "both")
    range: float | None = entry(Metres("Effective range", hint="−1 a metre beyond."), None)
    magazine: int | None = entry(Whole("Magazine"), None)
    loaded: int | None = entry(
        Whole("Rounds loaded", hint="Blank means full."), None, lasts="scene"
    )

    def can_fire(self, mode: Mode) -> bool:
        if mode == "semi-auto":
            return self.mechanism != "full"
        return self.mechanism != "semi" and self.burst > 0


@dataclass(frozen=True)
class Defence:
    result: float | None = entry(Halves("Active defence’s result"), None, home="attack")
    st: float = entry(Halves("ST"), 0)
    armour: float = entry(Halves("Armour", least=0), 0)
    soak: float = entry(Halves("Combat + Soak"), 0)
    athletics: float = entry(Halves("Athletics"), 0)
    wound: Wound = entry(Choice("Worst wound", _WORST_WOUND), "none", until="healing")
    risk: int = entry(DiceCount("Dice they risk"), 0)
    knockback_dice: Faces = entry(Dice("Knockback dice"), None, lasts="roll")
    knockback_result: float | None = entry(Halves("Knockback result"), None, lasts="roll")
    typed: bool = reading.typed_mark()
    withheld: bool = reading.withheld_mark()

    @property
    def is_withheld(self) -> bool:
        return self.withheld and not self.st


@dataclass(frozen=True)
class Impact:
    damage: float | None = entry(Halves("Damage"), None)
    dice: Faces = entry(Dice("Damage dice"), None)
    soaks: bool | None = implied(Switch("Soak"), "is_soaked", is_roll=False)
    soak_dice: Faces = entry(Dice("Soak dice"), None)
    soak_result: float | None = entry(Halves("Soak result"), None)
    typed: bool = reading.typed_mark()

    @property
    def is_soaked(self) -> bool:
        return self.soak_result is not None if self.soaks is None else self.soaks


@dataclass(frozen=True)
class Attack:
    target: str = entry(Name("Target"), "")
    metres: float | None = entry(Metres("Range in metres"), None, home="pair")
    hex: Hex | None = entry(Place("Hex"), None, home="pair")
    size: str = entry(Choice("Size", SIZES), "large", home="target")
    difficulty: float = entry(Halves("Other difficulty"), 0, home="board")
    modifier: float = entry(Halves("Modifier to the roll"), 0, home="board")
    location: str = entry(Choice("Location", LOCATIONS), "chest", home="shooter")
    shots: int = entry(Rounds("Shots"), 0, home="board")
    risk: int | None = entry(DiceCount("Dice risked"), None, home="shooter")
    damage_risk: int = entry(DiceCount("Dice risked on damage"), 0, home="shooter")
    defence: Defence = group(Defence, home="target")
    dice: Faces = entry(Dice("Dice", hint="Such as 6 4 3."), None, lasts="roll")
    typed: bool = reading.typed_mark()
    impacts: tuple[Impact, ...] = groups(
        Impact, limits.ROUNDS, limits.TOO_MANY_ROUNDS, lasts="roll"
    )


@dataclass(frozen=True)
class Action:
    format: int = entry(Whole("Format"), FORMAT)
    game: str = entry(Name("Game"), "aom")
    mode: Mode = entry(Choice("Fire mode", MODES), "burst", home="gun")
    action: str = entry(Choice("Action", ACTIONS), "snapshot", home="shooter")
    shots: int = entry(Rounds("Trigger pulls"), 0, home="gun")
    hexes: int = entry(Rounds("Hexes"), 0, lasts="scene", home="shooter", until="fight")
    arc: tuple[Hex, ...] = entry(Arc("Arc"), (), lasts="scene", home="shooter", until="fight")
    rules: HouseRules = group(HouseRules, home="scene")
    shooter: Shooter = group(Shooter, home="shooter")
    weapon: Weapon = group(Weapon, home="gun")
    scene_modifier: float = entry(
        Halves("Scene modifier", hint="Added to attacks."), 0, lasts="scene", home="scene"
    )
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)

    @property
    def sprays(self) -> bool:
        return self.mode == "spray"

    @property
    def lacks_burst(self) -> bool:
        return self.mode != "semi-auto" and not self.weapon.burst

    @property
    def hexes_sprayed(self) -> int:
        return (len(self.arc) or self.hexes) if self.sprays else 0

    def is_in_arc(self, attack: Attack) -> bool:
        """Say whether a target is in the arc. Without the map, we take the player's word."""
        return not self.arc or attack.hex is None or attack.hex in self.arc
