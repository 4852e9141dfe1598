"""The attack document for Age of Magic: one snapshot or aimed action."""

from dataclasses import dataclass
from functools import cache, partial
from typing import Literal, get_args

from autofire.core import fields, limits, reading
from autofire.core.document import FORMAT
from autofire.core.reading import entry, group, groups, implied
from autofire.core.rolls import CalledOut
from autofire.core.terms import Term, signed
from autofire.games.aom.rules.dice import Dice, Faces
from autofire.games.aom.rules.hexes import Arc, Hex, Place
from autofire.games.aom.rules.notation import NOTATION
from autofire.games.aom.rules.tables import Bonuses, BonusTable, HitsTable, Multiples

Mode = Literal["semi-auto", "burst", "spray"]
MODES: dict[Mode, fields.Option] = {
    "semi-auto": fields.Option("Semi-auto", aliases=("semi-automatic",)),
    "burst": fields.Option("Burst"),
    "spray": fields.Option("Spray"),
}
ACTIONS = {"snapshot": fields.Option("Snapshot"), "aimed": fields.Option("Aimed")}
Mechanism = Literal["both", "semi", "full"]
MECHANISMS: dict[Mechanism, fields.Option] = {
    "both": fields.Option("Both"),
    "semi": fields.Option("Semi-automatic"),
    "full": fields.Option("Fully automatic"),
}
# These terms add to the difficulty.
SIZES = {
    "large": fields.Option("Larger than a man", aliases=("none",)),
    "man": fields.Option("Man-sized", Term(1, "man-sized")),
    "body": fields.Option("Someone’s body", Term(2, "body")),
    "bullseye": fields.Option("15 cm bullseye", Term(7, "bullseye")),
}
# Ruling: we found no rule. Half a man lies between a whole one, at +1, and a bullseye, at +7.
COVER = Term(-3, "cover (our ruling)")
# These add to damage.
LOCATIONS = {
    "chest": fields.Option("Chest"),
    "head": fields.Option("Head", Term(2, "head")),
    "eyes": fields.Option("Eyes", Term(3, "eyes")),
    "throat": fields.Option("Throat", Term(3, "throat")),
    "abdomen": fields.Option("Abdomen", Term(1, "abdomen")),
    "groin": fields.Option("Groin", Term(1, "groin")),
    "arm": fields.Option("Arm or hand"),
    "leg": fields.Option("Leg"),
}
# These add to the knockback roll.
DAMAGE_TYPES = {
    "none": fields.Option("Not known"),
    "impaling": fields.Option("Impaling", Term(2, "impaling")),
    "cutting": fields.Option("Cutting"),
    "blunt": fields.Option("Blunt", Term(-2, "blunt")),
}
# Only the worst wound counts, and it comes off every roll.
Wound = Literal["none", "scratch", "light", "medium", "serious", "critical", "fatal"]
PENALTIES: dict[Wound, int] = {"light": -1, "medium": -2, "serious": -4, "critical": -6}
WOUNDS: tuple[Wound, ...] = get_args(Wound)
_WORST_WOUND = fields.Choice("Worst wound", {it: fields.Option(it.title()) for it in WOUNDS})
_in_scene = partial(entry, lasts="scene")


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
    die_cost: float = entry(fields.Halves("Cost of a die", least=0, hint="3 is deduced."), 3)
    reload_ap: int = entry(
        fields.Whole("AP to reload or change guns", hint="The game gives none."), 0
    )
    limit_risk: bool = entry(fields.Switch("Warn past a third of the value in dice"), True)

    @property
    def stand_ins(self) -> int:
        """How many of the two tables are ours."""
        return (self.bonus_table, self.hits_table).count(None)


@dataclass(frozen=True)
class Shooter:
    value: float = entry(
        fields.Halves("Basic value", hint="Skill, characteristic, weapon."),
        0,
        home="gun",
        ordinary=6,
    )
    initiative: float = entry(fields.Halves("Initiative", hint="Tactics + PE."), 0, ordinary=4)
    ap: int = entry(fields.Whole("AP a turn", least=3), 3)
    wound: Wound = _in_scene(_WORST_WOUND, "none", home="defence")
    modifier: float = _in_scene(
        fields.Halves("Other modifier", hint="Such as aim."), 0, until="fight"
    )
    conditions: tuple[Term, ...] = reading.conditions_mark()


@reading.printed_with(NOTATION.marks)
@dataclass(frozen=True)
class Weapon(fields.Loaded):
    name: str = entry(fields.Name("Name"), "")
    ap: int = entry(fields.Whole("AP to fire"), 0)
    recoil: int = entry(fields.Whole("Recoil", least=1), 1)
    burst: int = entry(fields.Rounds("Burst rating"), 0)
    damage: float | None = entry(fields.Halves("Damage rating"), None)
    damage_type: str = entry(fields.Choice("Damage type", DAMAGE_TYPES), "none")
    mechanism: Mechanism = entry(fields.Choice("Mechanism", MECHANISMS), "both")
    range: float | None = entry(fields.Metres("Effective range", hint="−1 a metre beyond."), None)
    magazine: int | None = entry(fields.Magazine(), None)
    loaded: int | None = _in_scene(fields.Whole("Rounds loaded", hint="Blank means full."), None)

    kind: str = entry(fields.Choice("Kind", {"gun": fields.Option("Gun"), **fields.BLOWS}), "gun")
    at_hand: bool = entry(fields.AtHand(), False)

    def can_fire(self, mode: Mode) -> bool:
        if mode == "semi-auto":
            return self.mechanism != "full"
        return self.mechanism != "semi" and self.burst > 0


@dataclass(frozen=True)
class Defence:
    result: float | None = entry(fields.Halves("Active defence’s result"), None, home="attack")
    st: float = entry(fields.Halves("ST"), 0, ordinary=1)
    armour: float = entry(fields.Halves("Armour", least=0), 0, ordinary=1)
    soak: float = entry(fields.Halves("Combat + Soak"), 0, ordinary=3)
    athletics: float = entry(fields.Halves("Athletics"), 0, ordinary=3)
    pain: float | None = entry(fields.Halves("WP + Combat", hint="For pain."), None, ordinary=5)
    wound: Wound = entry(_WORST_WOUND, "none", until="healing")
    risk: int = entry(fields.DiceCount("Dice they risk"), 0)
    knockback_dice: Faces = entry(Dice("Knockback dice"), None, lasts="roll")
    knockback_result: float | None = entry(fields.Halves("Knockback result"), None, lasts="roll")
    pain_dice: Faces = entry(Dice("Pain dice"), None, lasts="roll")
    pain_result: float | None = entry(fields.Halves("Pain result"), None, lasts="roll")
    typed: bool = reading.typed_mark()
    withheld: bool = reading.withheld_mark()

    @property
    def is_withheld(self) -> bool:
        return self.withheld and not self.st


@dataclass(frozen=True)
class Impact:
    damage: float | None = entry(fields.Halves("Damage"), None)
    dice: Faces = entry(Dice("Damage dice"), None)
    soaks: bool | None = implied(fields.Switch("Soak"), "is_soaked", is_roll=False)
    soak_dice: Faces = entry(Dice("Soak dice"), None)
    soak_result: float | None = entry(fields.Halves("Soak result"), None)
    typed: bool = reading.typed_mark()

    @property
    def is_soaked(self) -> bool:
        return self.soak_result is not None if self.soaks is None else self.soaks


@dataclass(frozen=True)
class Attack:
    target: str = entry(fields.Name("Target"), "")
    metres: float | None = entry(fields.Metres("Range in metres"), None, home="pair")
    hex: Hex | None = entry(Place("Hex"), None, home="pair")
    size: str = entry(fields.Choice("Size", SIZES), "large", home="target")
    cover: bool = entry(
        fields.Switch("In cover", term=COVER, hint=f"Our ruling: {signed(COVER.value)} to hit."),
        False,
        home="target",
        until="fight",
    )
    difficulty: float = entry(fields.Halves("Other difficulty"), 0, home="board")
    modifier: float = entry(fields.Halves("Modifier to the roll"), 0, home="board")
    location: str = entry(fields.Choice("Location", LOCATIONS), "chest", home="shooter")
    shots: int = entry(fields.Rounds("Shots"), 0, home="board")
    risk: int | None = entry(fields.DiceCount("Dice risked"), None, home="shooter")
    damage_risk: int = entry(fields.DiceCount("Dice risked on damage"), 0, home="shooter")
    defence: Defence = group(Defence, home="target")
    dice: Faces = entry(Dice("Dice", hint="Such as 6 4 3."), None, lasts="roll")
    reported: CalledOut = group(CalledOut, lasts="roll")
    typed: bool = reading.typed_mark()
    impacts: tuple[Impact, ...] = groups(
        Impact, limits.ROUNDS, limits.TOO_MANY_ROUNDS, lasts="roll"
    )


@dataclass(frozen=True)
class Action:
    format: int = entry(fields.Whole("Format"), FORMAT)
    game: str = entry(fields.Name("Game"), "aom")
    mode: Mode = entry(fields.Choice("Fire mode", MODES), "burst", home="gun")
    action: str = entry(fields.Choice("Action", ACTIONS), "snapshot", home="shooter")
    shots: int = entry(fields.Rounds("Trigger pulls"), 0, home="gun")
    hexes: int = _in_scene(fields.Rounds("Hexes"), 0, home="shooter", until="fight")
    arc: tuple[Hex, ...] = _in_scene(Arc("Arc"), (), home="shooter", until="fight")
    rules: HouseRules = group(HouseRules, home="scene")
    shooter: Shooter = group(Shooter, home="shooter")
    weapon: Weapon = group(Weapon, home="gun")
    scene_modifier: float = _in_scene(
        fields.Halves("Scene modifier", hint="Added to attacks."), 0, home="scene"
    )
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)

    @property
    def sprays(self) -> bool:
        return self.mode == "spray" and self.weapon.is_gun

    @property
    def lacks_burst(self) -> bool:
        return self.mode != "semi-auto" and not self.weapon.burst and self.weapon.is_gun

    @property
    def hexes_sprayed(self) -> int:
        return (len(self.arc) or self.hexes) if self.sprays else 0

    def lead_of(self, index: int) -> int:
        """Return the attack whose roll serves one: itself, unless it is in an area."""
        if not self.weapon.has_area:
            return index
        return next(
            (at for at, it in enumerate(self.attacks) if it.dice or it.reported.is_given), 0
        )

    def is_in_arc(self, attack: Attack) -> bool:
        """Say whether a target is in the arc. Without the map, we take the player's word."""
        return not self.arc or attack.hex is None or attack.hex in self.arc
