"""The attack document for Cyberpunk: what one shooter fires in one turn, and who keeps COOL."""

from dataclasses import dataclass

from autofire.core import limits
from autofire.core.document import FORMAT
from autofire.core.fields import Choice, Loaded, Metres, Name, Rounds, Switch, Whole
from autofire.core.reading import (
    conditions_mark,
    entry,
    group,
    groups,
    implied,
    printed_with,
    typed_mark,
)
from autofire.core.terms import Term
from autofire.games.cp2020.rules import options
from autofire.games.cp2020.rules.attack import Attack
from autofire.games.cp2020.rules.damage import Damage, DamageDice
from autofire.games.cp2020.rules.dice import MOST_FACES, Face, Faces
from autofire.games.cp2020.rules.notation import NOTATION

MOST_CHECKS = 30
SEMI_AUTOMATIC_ROF = 3


def _modifier(label: str, value: int, name: str = "", hint: str = "") -> Switch:
    return Switch(label, term=Term(value, name or label.lower()), hint=hint)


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
    ref: int = entry(Whole("REF"), 0, home="defence")
    skill: int = entry(Whole("Skill"), 0, home="gun")
    bod: int = entry(Whole("BOD"), 0, home="defence")
    cool: int = entry(Whole("COOL"), 0)
    luck: int | None = entry(Whole("Luck", hint="Points to add to rolls."), None)
    luck_spent: int = entry(Whole("Luck spent", hint="Since it was refilled."), 0, lasts="scene")
    strength_feat: int = entry(Whole("Strength Feat"), 0)
    support: options.Support = entry(Choice("Recoil support", options.SUPPORTS), "none")
    combat_sense: int = entry(Whole("Combat Sense", hint="For initiative."), 0)
    damage_taken: int = entry(
        Whole("Damage taken", hint="Wounds lower REF."), 0, lasts="scene", home="defence"
    )
    ev: int = entry(Whole("Armour EV", hint="Comes off REF."), 0)
    ambush: options.Ambush = entry(
        Choice("Ambush", options.AMBUSHES, hint="+5 to hit; a corridor, +10 initiative."),
        "none",
        lasts="scene",
        until="attack",
    )
    aim: int = entry(
        Whole("Rounds of aiming", hint="+1 each, up to +3."), 0, lasts="scene", until="attack"
    )
    extra_actions: int = entry(
        Whole("Earlier actions", hint="−3 each, this turn."), 0, lasts="scene", home="derived"
    )
    fast_draw: bool = entry(
        _modifier("Fast draw", -3, hint="Or snapshot. +3 initiative."),
        False,
        lasts="scene",
        until="turn",
    )
    running: bool = entry(_modifier("Running", -3), False, lasts="scene")
    turning: bool = entry(
        _modifier("Turning to face", -2, "turning"), False, lasts="scene", until="turn"
    )
    blinded: bool = entry(_modifier("Blinded", -3, hint="By light or dust."), False, lasts="scene")
    two_weapons: bool = entry(_modifier("Two weapons", -3), False, lasts="scene")
    from_hip: bool = entry(
        _modifier("From the hip", -2, hint="With a shoulder arm."), False, lasts="scene"
    )
    mount: str = entry(Choice("Mount", options.MOUNTS), "none")
    modifier: int = entry(
        Whole("Other modifier", least=-limits.NUMBER, term="modifier", hint="Added to attacks."),
        0,
        lasts="scene",
        until="fight",
    )
    conditions: tuple[Term, ...] = conditions_mark()
    initiative_die: int | None = entry(Face("Initiative d10"), None, lasts="roll")
    feat_dice: tuple[int, ...] = entry(Faces("Strength Feat d10"), (), lasts="roll")
    typed: bool = typed_mark()


@printed_with(NOTATION.marks)
@dataclass(frozen=True)
class Weapon(Loaded):
    name: str = entry(Name("Name"), "")
    damage: DamageDice = entry(
        Damage("Damage"), DamageDice(1, 6), missing="Give the damage dice, such as 4d6+1."
    )
    wa: int = entry(Whole("Accuracy (WA)", least=-limits.NUMBER, term="WA"), 0)
    rof: int = entry(Whole("Rate of fire (ROF)", least=1), 1)
    magazine: int | None = entry(Whole("Magazine"), None)
    loaded: int | None = entry(
        Whole("Rounds loaded", hint="Blank means full."), None, lasts="scene"
    )
    range: float = entry(Metres("Range in metres"), 0)
    reliability: str = entry(Choice("Reliability", options.RELIABILITIES), "ST")
    armour_piercing: bool = entry(Switch("AP rounds", hint="Halve SP, then the damage."), False)
    slugs: bool = entry(Switch("Slugs", hint="In a shotgun, in place of shot."), False)
    grip: options.Grip = entry(Choice("Grip", options.GRIPS), "two-hands")
    kind: options.Kind = entry(Choice("Kind", options.KINDS), "gun")
    calibre: int = entry(Whole("Calibre in mm", hint="Of a grenade launcher."), 0)
    high_pressure: bool = entry(Switch("High-pressure grenades"), False)
    laser: bool = entry(_modifier("Laser sight", 1, "laser"), False)
    smartgun: bool = entry(_modifier("Smartgun", 2), False)
    smartgoggles: bool = entry(_modifier("Smartgoggles", 2), False)
    scope: bool = entry(_modifier("Targeting scope", 1, "scope"), False)
    telescopic: bool = entry(Switch("Telescopic sight", hint="+1 medium, +2 extreme."), False)

    @property
    def automatic(self) -> bool:
        return self.rof > SEMI_AUTOMATIC_ROF

    @property
    def fires_shot(self) -> bool:
        return self.kind == "shotgun" and not self.slugs

    @property
    def fires_slugs(self) -> bool:
        return self.kind == "shotgun" and self.slugs


@dataclass(frozen=True)
class Check:
    name: str = entry(Name("Name"), "")
    kind: options.CheckKind = entry(Choice("Check", options.CHECKS), "morale")
    cool: int = entry(Whole("COOL"), 0)
    difficulty: int | None = entry(Whole("Difficulty", hint="The referee may raise it."), None)
    led: bool | None = implied(
        Switch("In touch with the leader", hint="Adds Leadership."), "is_led"
    )
    trained: bool = entry(Switch("Trained to seek cover"), False)
    combat_sense: int = entry(Whole("Combat Sense"), 0)
    immune: bool = entry(Switch("The fire cannot hurt them"), False)
    dice: tuple[int, ...] = entry(Faces("d10", hint="Such as 7, or 10+6."), (), lasts="roll")
    typed: bool = typed_mark()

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
    rounds: int | None = entry(
        Rounds("Rounds", "Blank means all the gun allows."), None, lasts="scene", home="gun"
    )
    zone: float = entry(
        Metres("Zone width", hint="In metres, at least 2."), 0, lasts="scene", home="shooter"
    )
    other_rounds: int = entry(
        Rounds("Other guns' rounds", "Fired into the same zone."),
        0,
        lasts="scene",
        home="shooter",
        until="turn",
    )
    fired_before: int = entry(
        Rounds("Rounds already fired", "Earlier in this turn."),
        0,
        lasts="scene",
        home="shooter",
        until="go",
    )
    scene_modifier: int = entry(
        Whole("Scene modifier", least=-limits.NUMBER, term="scene", hint="Added to attacks."),
        0,
        lasts="scene",
        home="scene",
    )
    attacks: tuple[Attack, ...] = groups(Attack, limits.ATTACKS, limits.TOO_MANY_ATTACKS)
    leadership: int = entry(
        Whole("Leadership", hint="The leader's, in a regimented team."),
        0,
        lasts="scene",
        home="scene",
    )
    checks: tuple[Check, ...] = groups(
        Check, MOST_CHECKS, f"The limit is {MOST_CHECKS} checks.", is_roll=False, home="scene"
    )

    def leads(self, check: Check) -> bool:
        """Leadership counts for all, or where any checks say that they are `led`, for those."""
        return check.led or (check.is_led and not any(it.led for it in self.checks))

    def lead_of(self, index: int) -> int:
        """Return the attack whose shells serve one: itself, unless it is in another's pattern."""
        while index and self.makes_patterns and self.attacks[index].caught:
            index -= 1
        return index

    def roller_of(self, index: int) -> int:
        """Return the attack that holds the d10, and the Luck, for one."""
        return 0 if self.is_autoshotgun else self.lead_of(index)

    @property
    def makes_patterns(self) -> bool:
        return self.weapon.fires_shot and not self.fires_at_zone

    @property
    def is_autoshotgun(self) -> bool:
        return self.mode == "full-auto" and self.weapon.kind == "shotgun" and self.weapon.automatic

    @property
    def fires_at_zone(self) -> bool:
        return self.mode in ("suppressive", "grazing")

    @property
    def holds_trigger(self) -> bool:
        """Whether the gun fires one stream of `rounds`, not a shot or burst for each attack."""
        return self.mode not in ("single", "burst")
