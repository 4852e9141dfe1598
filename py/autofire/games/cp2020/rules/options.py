"""The choices that a document offers, with the modifiers that they carry."""

from typing import Literal

from autofire.core.fields import BLOWS, Option
from autofire.core.terms import Term
from autofire.games.cp2020.rules.body import ARMOUR, ARMS, LEGS, LOCATIONS

Mode = Literal["single", "burst", "full-auto", "suppressive", "grazing"]
MODES: dict[Mode, Option] = {
    "single": Option("Single", aliases=("single shot", "semi-auto")),
    "burst": Option("Burst", aliases=("three-round burst", "3-round burst")),
    "full-auto": Option("Full auto", aliases=("fa", "full-automatic")),
    "suppressive": Option("Suppressive", aliases=("suppressive fire",)),
    "grazing": Option("Grazing", aliases=("grazing fire",)),
}
Range = Literal["point-blank", "close", "medium", "long", "extreme"]
RANGES: dict[Range, Option] = {
    "point-blank": Option("Point blank"),
    "close": Option("Close", aliases=("short",)),
    "medium": Option("Medium"),
    "long": Option("Long"),
    "extreme": Option("Extreme"),
}
Grip = Literal["one-hand", "two-hands", "braced"]
GRIPS: dict[Grip, Option] = {
    "one-hand": Option("One hand", aliases=("one-handed",)),
    "two-hands": Option("Two hands", aliases=("two-handed",)),
    "braced": Option("Braced"),
}
KINDS = {
    "gun": Option("Gun"),
    "pistol": Option("Pistol", aliases=("handgun",)),
    "shotgun": Option("Shotgun"),
    "railgun": Option("Railgun", aliases=("eap",)),
    "grenade-launcher": Option("Grenade launcher"),
    **BLOWS,
}
RELIABILITIES = {
    "VR": Option("Very reliable"),
    "ST": Option("Standard"),
    "UR": Option("Unreliable"),
}
Support = Literal["none", "cyberarm", "exo-mount"]
SUPPORTS: dict[Support, Option] = {
    "none": Option("None"),
    "cyberarm": Option("Cyberarm"),
    "exo-mount": Option("Exo-mount", aliases=("powered exo-mount",)),
}
Ambush = Literal["none", "ambush", "corridor"]
AMBUSHES: dict[Ambush, Option] = {
    "none": Option("None"),
    "ambush": Option("Ambush", Term(5, "ambush")),
    "corridor": Option("Fire corridor"),
}
MOUNTS = {
    "none": Option("None"),
    "turret": Option("Turret", Term(2, "turret")),
    "vehicle": Option("Vehicle, no turret", Term(-4, "vehicle mount")),
}
MOVEMENTS = {
    "normal": Option("Normal", aliases=("none",)),
    "immobile": Option("Immobile", Term(4, "immobile target")),
    "ref-over-10": Option("Moving, REF over 10", Term(-3, "moving target")),
    "ref-over-12": Option("Moving, REF over 12", Term(-4, "moving target")),
    "ref-over-14": Option("Moving, REF over 14", Term(-5, "moving target")),
}
SIZES = {
    "normal": Option("Normal", aliases=("none",)),
    "large": Option("Large", Term(4, "large target")),
    "small": Option("Small", Term(-4, "small target")),
    "tiny": Option("Tiny", Term(-6, "tiny target")),
}
CALLED = {"none": Option("None")} | {
    location: Option(name.capitalize(), Term(-4, "called shot"))
    for location, name in LOCATIONS.items()
}
PIECES = {"none": Option("None")} | {
    key: Option(f"{piece.name}, SP {piece.sp}", aliases=(piece.name,))
    for key, piece in ARMOUR.items()
}
COVERED = {
    "all": Option("Whole body"),
    "below-head": Option("All but the head"),
    "below-arms": Option("Torso and legs"),
    "legs": Option("Legs"),
}
BEHIND_COVER = {
    "all": tuple(LOCATIONS),
    "below-head": ("torso", *ARMS, *LEGS),
    "below-arms": ("torso", *LEGS),
    "legs": LEGS,
}
CheckKind = Literal["complex-action", "morale", "seek-cover", "enter-fire"]
CHECKS: dict[CheckKind, Option] = {
    "complex-action": Option("Complex action"),
    "morale": Option("Morale"),
    "seek-cover": Option("Seeking cover"),
    "enter-fire": Option("Stepping into fire"),
}
ReducedRate = Literal["half", "one-shot"]
REDUCED_RATES: dict[ReducedRate, Option] = {
    "half": Option("Half its ROF"),
    "one-shot": Option("One shot"),
}
