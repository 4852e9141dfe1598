"""The attack document for Cyberpunk: what one shooter fires in a turn, at whom, and the rolls."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from autofire.core import limits, reading
from autofire.core.document import FORMAT
from autofire.core.fields import (
    AtHand,
    Choice,
    Loaded,
    Magazine,
    Metres,
    Name,
    Rounds,
    Switch,
    Terms,
    Whole,
)
from autofire.core.reading import entry, group, groups
from autofire.core.rolls import CalledOut
from autofire.core.terms import Term
from autofire.games.cp2020.rules import options
from autofire.games.cp2020.rules.body import LOCATIONS, Worn, combine_layers, worn
from autofire.games.cp2020.rules.dice import MOST_FACES, Damage, DamageDice, Face, Faces
from autofire.games.cp2020.rules.notation import NOTATION

MOST_CHECKS = 30
MOST_GUNS = 40
SEMI_AUTOMATIC_ROF = 3

_in_scene = partial(entry, lasts="scene")


def _modifier(label: str, value: int, name: str = "", hint: str = "") -> Switch:
    return Switch(label, term=Term(value, name or label.lower()), hint=hint)


@dataclass(frozen=True)
class StoppingPower:
    head: int = entry(Whole("Head SP"), 0)
    torso: int = entry(Whole("Torso SP"), 0)
    right_arm: int = entry(Whole("Right arm SP"), 0)
    left_arm: int = entry(Whole("Left arm SP"), 0)
    right_leg: int = entry(Whole("Right leg SP"), 0)
    left_leg: int = entry(Whole("Left leg SP"), 0)


@dataclass(frozen=True)
class Wear:
    head: int = entry(Whole("Head wear"), 0)
    torso: int = entry(Whole("Torso wear"), 0)
    right_arm: int = entry(Whole("Right arm wear"), 0)
    left_arm: int = entry(Whole("Left arm wear"), 0)
    right_leg: int = entry(Whole("Right leg wear"), 0)
    left_leg: int = entry(Whole("Left leg wear"), 0)
    cover: int = entry(Whole("Cover wear"), 0, until="fight")


@dataclass(frozen=True)
class Defence:
    bod: int = entry(Whole("BOD", hint="For BTM and saves."), 0, ordinary=6)
    damage_taken: int = entry(
        Whole("Earlier damage", hint="Points on the wound track."), 0, until="healing"
    )
    sp: StoppingPower = group(StoppingPower)
    hard: bool = entry(Switch("Own SP is hard armour", hint="It matters to slugs."), False)
    wear: Wear = group(Wear, until="copy")  # lost in earlier turns
    layer_wear: tuple[Term, ...] = entry(Terms("Wear by layer"), (), until="copy", is_hidden=True)
    taken_off: tuple[Term, ...] = entry(Terms("Wear taken off"), (), until="turn", is_hidden=True)
    inner: str = entry(Choice("Inner armour", options.PIECES), "none", ordinary="kevlar-vest")
    middle: str = entry(Choice("Middle armour", options.PIECES), "none")
    outer: str = entry(Choice("Outer armour", options.PIECES), "none")
    cover: int = entry(Whole("Cover SP", hint="Car door 10, brick wall 25."), 0, until="fight")
    covered: str = entry(Choice("Behind cover", options.COVERED), "all", until="fight")
    ref: int = entry(Whole("REF"), 0, ordinary=6)
    athletics: int = entry(Whole("Athletics"), 0, ordinary=2)
    melee_skill: int = entry(Whole("Melee skill"), 0, ordinary=2)
    withheld: bool = reading.withheld_mark()

    @property
    def is_withheld(self) -> bool:
        return self.withheld and not self.bod

    @property
    def armour(self) -> Worn:
        return worn((self.inner, self.middle, self.outer), self.hard, *vars(self.sp).values())

    def layers_at(self, location: str, wear: Mapping[str, int]) -> dict[str, int]:
        """Return the SP left of the armour at a location, and then of the cover before it."""
        left = self.armour.sp[location] - wear[location]
        layers = {location: left} if left > 0 else {}
        if self.cover > wear["cover"] and location in options.BEHIND_COVER[self.covered]:
            layers["cover"] = self.cover - wear["cover"]
        return layers

    def sp_after(self, wear: Mapping[str, int]) -> dict[str, int]:
        """Return the SP at each location, of armour and cover together."""
        return {it: combine_layers(self.layers_at(it, wear).values()) for it in LOCATIONS}


@dataclass(frozen=True)
class Impact:
    location: int | None = entry(Face("Location"), None)
    damage: int | None = entry(Whole("Damage"), None)
    stun_save: int | None = entry(Face("Stun save"), None)
    death_save: int | None = entry(Face("Death save", hint="For a lost limb."), None)
    typed: bool = reading.typed_mark()
    by_page: tuple[str, ...] = reading.by_page_mark()


@dataclass(frozen=True)
class Attack:
    target: str = entry(Name("Target"), "")
    range: options.Range = entry(Choice("Range", options.RANGES), "close", home="pair")
    metres: float | None = entry(
        Metres("Distance", hint="Metres. Sets the range band."), None, home="pair"
    )
    gap: float = entry(Metres("Metres from last target"), 0, home="board")
    caught: bool = entry(
        Switch("In the same pattern", hint="As the target before."), False, home="attack"
    )
    luck: int = entry(Whole("Luck", hint="Declared before the roll."), 0, home="attack")
    movement: str = entry(
        Choice("Movement", options.MOVEMENTS), "normal", home="target", until="fight"
    )
    size: str = entry(Choice("Size", options.SIZES), "normal", home="target")
    silhouetted: bool = entry(_modifier("Silhouetted", 2), False, home="target")
    ricochet: bool = entry(_modifier("Ricochet or indirect", -5, "ricochet"), False, home="attack")
    called: str = entry(
        Choice("Called shot", options.CALLED, hint="The first hit."), "none", home="attack"
    )
    modifier: int = entry(
        Whole("Modifier", least=-limits.NUMBER, term="situation"), 0, home="board"
    )
    defence: Defence = group(Defence, home="target")
    dice: tuple[int, ...] = entry(Faces("Attack d10", hint="Such as 7, or 10+6."), (), lasts="roll")
    save_dice: tuple[int, ...] = entry(
        Faces("Save d10", hint="Against suppressive fire."), (), lasts="roll"
    )
    reported: CalledOut = group(CalledOut, lasts="roll")
    opposed_dice: tuple[int, ...] = entry(Faces("Defender’s d10"), (), lasts="roll")
    opposed: int | None = entry(Whole("Defender’s total"), None, lasts="roll")
    hits_die: int | None = entry(Face("Hits d6", 6), None, lasts="roll")
    hits: int | None = entry(Rounds("Hits", "In place of the roll."), None, lasts="roll")
    fumble_die: int | None = entry(Face("Fumble d10"), None, lasts="roll")
    jam_die: int | None = entry(Face("Reliability d10"), None, lasts="roll")
    jam_turns: int | None = entry(Face("Turns to clear", 6), None, lasts="roll")
    impacts: tuple[Impact, ...] = groups(
        Impact, limits.ROUNDS, limits.TOO_MANY_ROUNDS, lasts="roll"
    )
    death_save: int | None = entry(Face("Death save"), None, lasts="roll")
    typed: bool = reading.typed_mark()
    by_page: tuple[str, ...] = reading.by_page_mark()

    @property
    def given_hits(self) -> int | None:
        """The hits that stand in for the roll."""
        return self.hits if self.reported.hits is None else self.reported.hits


@dataclass(frozen=True)
class HouseRules:
    bod_min_all_weapons: bool = entry(
        Switch("BOD Minimum for all weapons", hint="Even one of 9 or less."), False
    )
    reduced_rate: options.ReducedRate = entry(
        Choice("With D-fac, an automatic fires", options.REDUCED_RATES, hint="Half is our ruling."),
        "half",
    )
    tie_hits: bool = entry(Switch("A full auto tie hits once"), False)
    point_blank_bonus: bool = entry(
        Switch("Full auto bonus at point blank", hint="+1 per ten rounds."), True
    )
    tens_keep_rolling: bool = entry(Switch("A second 10 rolls again"), False)
    double_before_btm: bool = entry(Switch("Double head hits before BTM"), False)
    armour_wear: bool = entry(Switch("Armour wears", hint="−1 SP for each hit through it."), True)

    @property
    def most_faces(self) -> int:
        return MOST_FACES if self.tens_keep_rolling else 2


@dataclass(frozen=True)
class Shooter:
    ref: int = entry(Whole("REF"), 0, home="defence", ordinary=6)
    skill: int = entry(Whole("Skill"), 0, home="gun", ordinary=3)
    bod: int = entry(Whole("BOD"), 0, home="defence", ordinary=6)
    cool: int = entry(Whole("COOL"), 0, ordinary=6)
    luck: int | None = entry(Whole("Luck", hint="Points to add to rolls."), None)
    luck_spent: int = _in_scene(Whole("Luck spent", hint="Since it was refilled."), 0)
    strength_feat: int = entry(Whole("Strength Feat"), 0)
    support: options.Support = entry(Choice("Recoil support", options.SUPPORTS), "none")
    combat_sense: int = entry(Whole("Combat Sense", hint="For initiative."), 0)
    initiative_bonus: int = entry(Whole("Booster’s bonus", hint="To initiative."), 0)
    damage_taken: int = _in_scene(
        Whole("Damage taken", hint="Wounds lower REF."), 0, home="defence"
    )
    ev: int = entry(Whole("Armour EV", hint="Comes off REF."), 0)
    ambush: options.Ambush = _in_scene(
        Choice("Ambush", options.AMBUSHES, hint="+5 to hit; a corridor, +10 initiative."),
        "none",
        until="attack",
    )
    aim: int = _in_scene(Whole("Rounds of aiming", hint="+1 each, up to +3."), 0, until="attack")
    extra_actions: int = _in_scene(
        Whole("Earlier actions", hint="−3 each, this turn."), 0, home="derived"
    )
    fast_draw: bool = _in_scene(
        _modifier("Fast draw", -3, hint="Or snapshot. +3 initiative."), False, until="turn"
    )
    running: bool = _in_scene(_modifier("Running", -3), False)
    turning: bool = _in_scene(_modifier("Turning to face", -2, "turning"), False, until="turn")
    blinded: bool = _in_scene(_modifier("Blinded", -3, hint="By light or dust."), False)
    two_weapons: bool = _in_scene(_modifier("Two weapons", -3), False)
    from_hip: bool = _in_scene(_modifier("From the hip", -2, hint="With a shoulder arm."), False)
    mount: str = entry(Choice("Mount", options.MOUNTS), "none")
    modifier: int = _in_scene(
        Whole("Other modifier", least=-limits.NUMBER, term="modifier", hint="Added to attacks."),
        0,
        until="fight",
    )
    conditions: tuple[Term, ...] = reading.conditions_mark()
    initiative_die: int | None = entry(Face("Initiative d10"), None, lasts="roll")
    feat_dice: tuple[int, ...] = entry(Faces("Strength Feat d10"), (), lasts="roll")
    typed: bool = reading.typed_mark()


@reading.printed_with(NOTATION.marks)
@dataclass(frozen=True)
class Weapon(Loaded):
    name: str = entry(Name("Name"), "")
    damage: DamageDice = entry(
        Damage("Damage"), DamageDice(1, 6), missing="Give the damage dice, such as 4d6+1."
    )
    wa: int = entry(Whole("Accuracy (WA)", least=-limits.NUMBER, term="WA"), 0)
    rof: int = entry(Whole("Rate of fire (ROF)", least=1), 1)
    magazine: int | None = entry(Magazine(), None)
    loaded: int | None = _in_scene(Whole("Rounds loaded", hint="Blank means full."), None)
    range: float = entry(Metres("Range in metres"), 0)
    reliability: str = entry(Choice("Reliability", options.RELIABILITIES), "ST")
    armour_piercing: bool = entry(Switch("AP rounds", hint="Halve SP, then the damage."), False)
    slugs: bool = entry(Switch("Slugs", hint="In a shotgun, in place of shot."), False)
    grip: options.Grip = entry(Choice("Grip", options.GRIPS), "two-hands")
    kind: str = entry(Choice("Kind", options.KINDS), "gun")
    calibre: int = entry(Whole("Calibre in mm", hint="Of a grenade launcher."), 0)
    high_pressure: bool = entry(Switch("High-pressure grenades"), False)
    laser: bool = entry(_modifier("Laser sight", 1, "laser"), False)
    smartgun: bool = entry(_modifier("Smartgun", 2), False)
    smartgoggles: bool = entry(_modifier("Smartgoggles", 2), False)
    scope: bool = entry(_modifier("Targeting scope", 1, "scope"), False)
    telescopic: bool = entry(Switch("Telescopic sight", hint="+1 medium, +2 extreme."), False)

    edged: bool = entry(Switch("Edged", hint="Halves soft SP."), False)
    past_armour: bool = entry(Switch("Past any armour"), False)
    at_hand: bool = entry(AtHand(), False)

    @property
    def automatic(self) -> bool:
        return self.rof > SEMI_AUTOMATIC_ROF

    @property
    def is_ranged(self) -> bool:
        return self.is_used_up

    @property
    def fires_shot(self) -> bool:
        return self.kind == "shotgun" and not self.slugs

    @property
    def fires_slugs(self) -> bool:
        return self.kind == "shotgun" and self.slugs

    def sp_against(self, sp: int) -> int:
        """Return what some SP stops of one of its bullets."""
        return sp // 2 if self.armour_piercing or self.fires_slugs else sp


@dataclass(frozen=True)
class OtherGun:
    """A gun that fires some of a zone's `other_rounds`."""

    rounds: int | None = entry(Rounds("Their rounds", "Blank means all the rest."), None)
    damage: DamageDice | None = entry(Damage("Their damage", hint="Blank means this gun’s."), None)
    armour_piercing: bool = entry(Switch("They fire AP rounds"), False)
    slugs: bool = entry(Switch("They fire slugs"), False)
    grazing: bool = entry(Switch("They fire at the legs"), False)


@dataclass(frozen=True)
class Check:
    name: str = entry(Name("Name"), "")
    kind: options.CheckKind = entry(Choice("Check", options.CHECKS), "morale")
    cool: int = entry(Whole("COOL"), 0)
    difficulty: int | None = entry(Whole("Difficulty", hint="The referee may raise it."), None)
    led: bool | None = reading.implied(
        Switch("In touch with the leader", hint="Adds Leadership."), "is_led"
    )
    trained: bool = entry(Switch("Trained to seek cover"), False)
    combat_sense: int = entry(Whole("Combat Sense"), 0)
    immune: bool = entry(Switch("The fire cannot hurt them"), False)
    dice: tuple[int, ...] = entry(Faces("d10", hint="Such as 7, or 10+6."), (), lasts="roll")
    typed: bool = reading.typed_mark()

    @property
    def is_led(self) -> bool:
        """Whether Leadership counts, unless the document names others as the led."""
        return self.led is not False


@dataclass(frozen=True)
class Action:
    format: int = entry(Whole("Format"), FORMAT)
    game: str = entry(Name("Game"), "cp2020")
    mode: options.Mode = entry(Choice("Fire mode", options.MODES), "full-auto", home="gun")
    rules: HouseRules = group(HouseRules, home="scene")
    shooter: Shooter = group(Shooter, home="shooter")
    weapon: Weapon = group(Weapon, home="gun")
    rounds: int | None = _in_scene(
        Rounds("Rounds", "Blank means all the gun allows."), None, home="gun"
    )
    zone: float = _in_scene(Metres("Zone width", hint="In metres, at least 2."), 0, home="shooter")
    other_rounds: int = _in_scene(
        Rounds("Other guns' rounds", "Fired into the same zone."), 0, home="shooter", until="turn"
    )
    other_guns: tuple[OtherGun, ...] = groups(
        OtherGun, MOST_GUNS, f"The limit is {MOST_GUNS} other guns.", home="shooter", until="turn"
    )
    fired_before: int = _in_scene(
        Rounds("Rounds already fired", "Earlier in this turn."), 0, home="shooter", until="go"
    )
    scene_modifier: int = _in_scene(
        Whole("Scene modifier", least=-limits.NUMBER, term="scene", hint="Added to attacks."),
        0,
        home="scene",
    )
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)
    leadership: int = _in_scene(
        Whole("Leadership", hint="The leader's, in a regimented team."), 0, home="scene"
    )
    checks: tuple[Check, ...] = groups(
        Check, MOST_CHECKS, f"The limit is {MOST_CHECKS} checks.", is_roll=False, home="scene"
    )

    def leads(self, check: Check) -> bool:
        """Say whether a check adds Leadership. All do, unless some say that they are `led`."""
        return check.led or (check.is_led and not any(it.led for it in self.checks))

    def lead_of(self, index: int) -> int:
        """Return the attack whose shells serve one: itself, unless it is caught in another's."""
        if self.weapon.has_area:
            return next(
                (at for at, it in enumerate(self.attacks) if it.dice or it.given_hits is not None),
                0,
            )
        if not index or not self.weapon.fires_shot or self.fires_at_zone:
            return index
        return self.lead_of(index - 1) if self.attacks[index].caught else index

    def roller_of(self, index: int) -> int:
        """Return the attack that holds the d10, and the Luck, for one."""
        return 0 if self.is_autoshotgun else self.lead_of(index)

    @property
    def is_autoshotgun(self) -> bool:
        return self.mode == "full-auto" and self.weapon.kind == "shotgun" and self.weapon.automatic

    @property
    def fires_at_zone(self) -> bool:
        return self.mode in ("suppressive", "grazing") and self.weapon.is_gun

    @property
    def holds_trigger(self) -> bool:
        """Whether the gun fires one stream of `rounds`, not a shot or burst for each attack."""
        return self.mode not in ("single", "burst") and self.weapon.is_gun
