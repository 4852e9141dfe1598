"""The attack document for Shadowrun: what one shooter fires in one Combat Phase."""

import re
from dataclasses import dataclass
from functools import partial

from autofire.core import fields, limits, parsing, reading
from autofire.core.document import FORMAT
from autofire.core.fields import Choice, DiceCount, Metres, Name, Names, Rounds, Switch, Whole
from autofire.core.reading import entry, group, groups, implied, printed_with
from autofire.core.rolls import CalledOut, is_rolled
from autofire.core.terms import Term
from autofire.games.sr2.rules import options
from autofire.games.sr2.rules.damage import Damage, DamageCode
from autofire.games.sr2.rules.dice import Allocation, EarlierRolls, Roll, Rolls
from autofire.games.sr2.rules.notation import HEAVY_KINDS, NOTATION

Dice = tuple[int, ...] | None

# The fields of a defence that are the same for every attack on one target.
OF_THE_TARGET = (
    *("body", "natural_body", "ballistic", "impact", "dermal", "dermal_rating"),
    *("threat", "karma", "karma_spent", "willpower"),
)


_in_scene = partial(entry, lasts="scene")
_THREAT = Whole("Threat Rating", most=20, hint="Dice, in place of a Combat Pool.")
_POOL_SPENT = Whole("Pool dice spent", hint="Since it refreshed.")
_KARMA = Whole("Karma Pool", hint="For rerolls.")
_KARMA_SPENT = Whole("Karma spent", hint="In this fight.")
_CALLED = Switch("Called shot", term=Term(4, "called shot"))
_SECOND_GUN = Switch(
    "Second gun", term=Term(2, "second gun"), hint="Pistols and SMGs. One action fires both."
)
_ARMOUR = Whole("Ballistic armour", hint="Best piece, plus helmet.")
_AIMED = Whole("Of those, earlier", hint="Aimed in an earlier go.")
_FIRED_BEFORE = Rounds("Rounds already fired", "Earlier in this phase.")
_EARLIER_TARGETS = Names("Earlier targets", hint="Names, with commas.")


def _modifier(term: str, label: str = "Other modifier") -> Whole:
    return Whole(label, least=-limits.NUMBER, term=term, hint="Added to each TN.")


def _before_karma(label: str) -> Rolls:
    return entry(EarlierRolls(f"{label} before Karma"), (), lasts="roll")


def identity(name: str) -> object:
    """Return what tells targets apart: the same name is the same one, and unnamed ones differ."""
    return parsing.plain(name) or object()


class Modes(fields.Field[tuple[options.Mode, ...]]):
    """The fire modes that a gun has, written as in the books: SA/BF/FA."""

    def parse(self, raw: object) -> tuple[options.Mode, ...]:
        if isinstance(raw, str):
            raw = re.findall(
                r"(?:semi|full|single(?=[ _-]*shot)|burst(?= fire))[ _-]*\w+|[^/,; ]+",
                parsing.plain(raw),
            )
        given = raw if isinstance(raw, list | tuple) else [raw]
        modes = set(map(Choice(self.label, options.MODES).read, given))
        return tuple(mode for mode in options.MODES if mode in modes)

    def write(self, value: tuple[options.Mode, ...]) -> str:
        return "/".join(options.MODES[mode].aliases[0].upper() for mode in value)


@dataclass(frozen=True)
class HouseRules:
    autofire: options.Autofire = entry(Choice("Automatic fire", options.AUTOFIRE), "per-bullet")
    split_dice: bool = entry(Switch("Split dice"), False)
    successes_against: options.Against = entry(
        Choice("Successes against", options.SUCCESSES_AGAINST, hint="The first is our ruling."),
        "lowest-hit",
    )


@dataclass(frozen=True)
class Shooter:
    skill: int = entry(DiceCount("Skill"), 0, home="gun", ordinary=3)
    combat_pool: int | None = entry(Whole("Combat Pool"), None, home="defence")
    pool_spent: int = _in_scene(_POOL_SPENT, 0, home="defence")
    reaction: int = entry(Whole("Reaction", hint="For initiative."), 0, ordinary=3)
    initiative_dice: int = entry(Whole("Initiative dice", least=1, most=10), 1)
    quickness: int = entry(Whole("Quickness", hint="For loose rounds."), 0, ordinary=3)
    strength: int = entry(Whole("Strength", hint="For melee."), 0, ordinary=3)
    force: int = entry(Whole("Force", hint="Of this spell."), 0, home="gun", ordinary=4)
    threat: int = entry(_THREAT, 0, home="defence")
    karma: int | None = entry(_KARMA, None, home="defence")
    karma_spent: int = _in_scene(_KARMA_SPENT, 0, home="defence")
    professional: int = entry(
        Whole("Professional Rating", most=4, hint="1 quits at a Light wound, 4 never."), 0
    )
    vision: str = entry(Choice("Vision", options.VISION), "normal")
    wound: str = _in_scene(Choice("Wound", options.WOUNDS), "none", home="derived")
    stun: str = _in_scene(Choice("Stun", options.STUN), "none", home="derived")
    movement: str = _in_scene(Choice("Movement", options.SHOOTER_MOVEMENT), "none", until="fight")
    melee: int = _in_scene(Whole("Foes in melee", term="in melee", each=2), 0, until="fight")
    second_gun: bool = _in_scene(_SECOND_GUN, False)
    other_recoil: int = _in_scene(
        Whole("Other gun’s recoil", term="other gun’s recoil", hint="After its compensation."),
        0,
    )
    modifier: int = _in_scene(_modifier("modifier"), 0, until="fight")
    conditions: tuple[Term, ...] = reading.conditions_mark()
    withheld: bool = reading.withheld_mark()

    @property
    def is_withheld(self) -> bool:
        """Whether their figures are kept back. Each attack's `pool` is then all its dice."""
        return self.withheld and not self.skill


@printed_with(NOTATION.marks)
@dataclass(frozen=True)
class Weapon(fields.Loaded):
    name: str = entry(Name("Name"), "")
    damage: DamageCode = entry(
        Damage("Damage"), DamageCode(1, "L"), missing="Give a damage code, such as 8M."
    )
    recoil_compensation: int = entry(Whole("Built-in recoil comp"), 0)
    gas_vent: str = entry(Choice("Added gas vent", options.GAS_VENTS), "none")
    shock_pad: bool = entry(Switch("Shock pad", term=Term(1, "shock pad")), False)
    mount: str = entry(Choice("Mount", options.MOUNTS), "none")
    gyro: int = entry(Whole("Gyro mount", term="gyro", hint="Rating 5, 6 or 7."), 0)
    sight: options.Sight = entry(Choice("Sight", options.SIGHTS), "none")
    magnification: int = entry(Whole("Magnification"), 0)
    ammunition: options.Ammunition = entry(Choice("Ammunition", options.AMMUNITION), "regular")
    choke: int = entry(Whole("Choke", least=2, most=10, hint="Metres for shot to widen once."), 5)
    kind: str = entry(
        Choice("Class", options.KINDS, hint=fields.GunHint("It sets the ranges.")), "none"
    )
    modes: tuple[options.Mode, ...] = entry(Modes("Fire modes", hint="Such as SA/BF/FA."), ())
    heavy: bool | None = implied(Switch("Heavy weapon", hint="Recoil counts double."), "is_heavy")
    stun: bool | None = implied(
        Switch("Does Stun", hint=fields.GunHint("It then meets Impact armour.")), "does_stun"
    )
    hcr: int = entry(Whole("Cyclic rate (HCR)", least=1, hint="Bullets that one die lands."), 1)
    burst: int | None = entry(Rounds("Rounds in a burst", "Blank means the usual."), None)
    slow_burst: bool = entry(Switch("Slow burst", hint="It takes a Complex Action."), False)
    always_fires: int | None = entry(Rounds("Fixed full auto", "A minigun fires 15."), None)
    magazine: int | None = entry(fields.Magazine(), None)
    feed: options.Feed = entry(Choice("Feed", options.FEEDS), "clip")
    loaded: int | None = _in_scene(Whole("Rounds loaded", hint="Blank means full."), None)

    half_impact: bool = entry(Switch("Halves Impact"), False)
    falloff: int = entry(Whole("Power lost a metre"), 1)
    armour: str = entry(Choice("Armour that counts", options.ARMOURS), "none")
    resisted_by: str = entry(Choice("Resisted with", options.ATTRIBUTES), "body")
    at_hand: bool = entry(fields.AtHand(), False)

    @property
    def smart(self) -> bool:
        return self.sight not in ("none", "laser")

    @property
    def has_smartlink(self) -> bool:
        return self.sight in ("smartlink", "smartlink-2")

    @property
    def is_heavy(self) -> bool:
        return self.kind in HEAVY_KINDS if self.heavy is None else self.heavy

    @property
    def fires_shot(self) -> bool:
        return self.ammunition == "shot" and self.is_gun

    @property
    def does_stun(self) -> bool:
        usually = self.kind == "taser" or (self.ammunition == "gel" and self.is_gun)
        return usually if self.stun is None else self.stun


@dataclass(frozen=True)
class Defence:
    body: int = entry(DiceCount("Body"), 0, ordinary=3)
    pool: int = entry(DiceCount("Pool dice"), 0, home="attack")
    combat_pool: int | None = entry(Whole("Combat Pool"), None)
    pool_spent: int = _in_scene(_POOL_SPENT, 0, until="go")
    threat: int = entry(_THREAT, 0)
    karma: int | None = entry(_KARMA, None)
    karma_spent: int = _in_scene(_KARMA_SPENT, 0, until="fight")
    ballistic: int = entry(_ARMOUR, 0, ordinary=3)
    impact: int = entry(Whole("Impact armour"), 0, ordinary=1)
    willpower: int = entry(DiceCount("Willpower"), 0, ordinary=3)
    melee_skill: int = entry(DiceCount("Melee skill"), 0, ordinary=2)
    dermal_rating: int = entry(Whole("Dermal armour", most=20, hint="Adds dice to Body."), 0)
    dermal: bool = entry(Switch("Body includes dermal"), False)
    natural_body: int | None = entry(Whole("Natural Body", hint="If less. For death."), None)
    # Where it is not given, the ladder counts those in the same cone who are nearer.
    in_front: int | None = entry(
        Whole("Bodies in front", most=limits.ATTACKS, hint="A die each."), None, home="attack"
    )
    physical: int = entry(Whole("Physical boxes", hint="Before this attack."), 0, until="healing")
    stun: int = entry(
        Whole("Stun boxes", most=10, too_many="The Stun track has 10 boxes."), 0, until="healing"
    )
    body_dice: Dice = entry(Roll("Body roll"), None, lasts="roll")
    pool_dice: Dice = entry(Roll("Pool roll"), None, lasts="roll")
    body_before_karma: Rolls = _before_karma("Body roll")
    pool_before_karma: Rolls = _before_karma("Pool roll")
    knockdown_dice: Dice = entry(Roll("Knockdown roll"), None, lasts="roll")
    opposed_dice: Dice = entry(Roll("Melee roll"), None, lasts="roll")
    typed: bool = reading.typed_mark()
    by_page: tuple[str, ...] = reading.by_page_mark()
    # A roll that is being typed counts once it has all its dice, and all the rerolls that matter.
    unfinished: str = entry(Name("Roll being typed"), "", lasts="roll", is_roll=False)
    to_type: int = entry(DiceCount("Dice to come"), 0, lasts="roll", is_roll=False)
    # What a player who rolled real dice reports, in place of the dice.
    successes: int | None = entry(Whole("Successes"), None, lasts="roll")
    opposed: int | None = entry(DiceCount("Successes in melee"), None, lasts="roll")
    clean_miss: bool = entry(Switch("Clean miss"), False, lasts="roll")
    knockdown_successes: int | None = entry(Whole("Knockdown successes"), None, lasts="roll")
    withheld: bool = reading.withheld_mark()

    @property
    def is_withheld(self) -> bool:
        return self.withheld and not self.body

    @property
    def full_body(self) -> int:
        """Body with its dermal armour, or 0 while Body is not known."""
        return self.body and self.body + self.dermal_rating

    @property
    def resisting(self) -> int:
        """The dice that resist damage, besides the pool's."""
        return self.body and self.full_body + (self.in_front or 0)

    @property
    def most_overflow(self) -> int:
        return self.natural_body or self.body

    @property
    def pool_left(self) -> int | None:
        """The Combat Pool that was left before this attack, where the document gives the pool."""
        if self.threat or self.combat_pool is None:
            return None
        return max(0, self.combat_pool - self.pool_spent)

    @property
    def extra(self) -> int:
        """The dice that are rolled apart from Body, and can make a clean miss."""
        return self.threat or self.pool

    @property
    def says_nothing_of_the_target(self) -> bool:
        return self.body_dice is None and not any(getattr(self, name) for name in OF_THE_TARGET)


@dataclass(frozen=True)
class Successes(CalledOut):
    successes: int | None = entry(DiceCount("Successes"), None)

    @property
    def is_given(self) -> bool:
        return self.hits is not None or self.successes is not None


@dataclass(frozen=True)
class Attack:
    target: str = entry(Name("Target"), "")
    range: options.Range = entry(Choice("Range", options.RANGES), "short", home="pair")
    metres: float | None = entry(Metres("Range in metres"), None, home="pair")
    bullets: int = entry(Rounds("Bullets"), 0, home="gun")
    gap: float = entry(Metres("Metres from last target"), 0, home="board")
    caught: bool = entry(
        Switch("In the same cone", hint="As the target before."), False, home="attack"
    )
    cover: str = entry(Choice("Cover", options.COVER), "none", home="target", until="fight")
    movement: str = entry(
        Choice("Target’s movement", options.TARGET_MOVEMENT),
        "walking",
        home="target",
        until="fight",
    )
    aim: int = entry(Whole("Actions aiming", term="aiming", each=-1), 0, home="attack")
    aimed_before: int = entry(_AIMED, 0, home="attack")
    called_shot: bool = entry(_CALLED, False, home="attack")
    modifier: int = entry(_modifier("situation"), 0, home="board")
    pool: int = entry(DiceCount("Pool dice"), 0, home="shooter")
    dice: Dice = entry(Roll("Dice", hint="Such as 2 4 5 6+3."), None, lasts="roll")
    before_karma: Rolls = _before_karma("Dice")
    averted: bool = entry(Switch("Disaster averted"), False, lasts="roll")
    missed: int = entry(DiceCount("Dice that missed"), 0, lasts="roll", is_roll=False)
    typed: bool = reading.typed_mark()
    allocation: tuple[int | None, ...] | None = entry(
        Allocation("Allocation"), None, lasts="roll", is_roll=False
    )
    reported: Successes = group(Successes, lasts="roll")
    defence: Defence = group(Defence, home="target")

    @property
    def is_unrolled(self) -> bool:
        return self.dice is None and not self.reported.is_given

    @property
    def is_disaster(self) -> bool:
        return set(self.dice or ()) == {1} and not self.missed and not self.averted


@dataclass(frozen=True)
class Phase:
    format: int = entry(Whole("Format"), FORMAT)
    game: str = entry(Name("Game"), "sr2")
    mode: options.Mode = entry(Choice("Fire mode", options.MODES), "full-auto", home="gun")
    rules: HouseRules = group(HouseRules, home="scene")
    shooter: Shooter = group(Shooter, home="shooter")
    weapon: Weapon = group(Weapon, home="gun")
    visibility: str = _in_scene(Choice("Visibility", options.VISIBILITY), "clear", home="scene")
    scene_modifier: int = _in_scene(_modifier("scene", "Scene modifier"), 0, home="scene")
    fired_before: int = _in_scene(_FIRED_BEFORE, 0, home="shooter", until="go")
    earlier_targets: tuple[str, ...] = _in_scene(_EARLIER_TARGETS, (), home="shooter", until="go")
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)

    def dice_for(self, attack: Attack) -> int:
        return self.shooter.skill + (self.shooter.threat or attack.pool)

    def lead_of(self, index: int) -> int:
        """Return the attack whose roll serves one: itself, unless it is in a cone or an area."""
        if self.weapon.has_area:
            return next((at for at, it in enumerate(self.attacks) if not it.is_unrolled), 0)
        while index and self.weapon.fires_shot and self.attacks[index].caught:
            index -= 1
        return index

    def cone_of(self, index: int) -> list[int]:
        """Return all the attacks that share a roll with one, itself included."""
        lead = self.lead_of(index)
        return [at for at in range(len(self.attacks)) if self.lead_of(at) == lead]

    def attacks_on(self, index: int) -> list[int]:
        """Return all the attacks that have the same target as one, itself included."""
        targets = [identity(attack.target) for attack in self.attacks]
        return [at for at, target in enumerate(targets) if target == targets[index]]

    @property
    def settled(self) -> int:
        """How many attacks are rolled, or fire before one that is and so make its recoil."""
        return max((at for at, it in enumerate(self.attacks, 1) if is_rolled(it)), default=0)

    @property
    def by_the_book(self) -> bool:
        return self.rules.autofire == "book"

    # Split dice and clumps are options of the per-bullet rules, and the book has neither.
    @property
    def splits_dice(self) -> bool:
        return self.rules.split_dice and not self.by_the_book and self.weapon.is_gun

    @property
    def clump(self) -> int:
        return 1 if self.by_the_book else self.weapon.hcr

    @property
    def fires_tracers(self) -> bool:
        return self.weapon.ammunition == "tracer" and self.mode == "full-auto"

    @property
    def pool_left(self) -> int | None:
        """The Combat Pool that no attack has taken, where the document gives the pool."""
        pool = self.shooter.combat_pool
        spent = self.shooter.pool_spent + sum(attack.pool for attack in self.attacks)
        return None if pool is None or self.shooter.threat else pool - spent
