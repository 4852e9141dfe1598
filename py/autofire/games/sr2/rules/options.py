"""The choices in a Shadowrun document, with what each does to a TN."""

from typing import Literal

from autofire.core.fields import BLOWS, Option
from autofire.core.terms import Term

_NONE = {"none": Option("None")}


def _adds(label: str, value: int, name: str = "", *aliases: str) -> Option:
    return Option(label, Term(value, name or label.lower()), aliases)


Mode = Literal["single-shot", "semi-auto", "burst", "full-auto"]
MODES: dict[Mode, Option] = {
    "single-shot": Option("Single shot", aliases=("ss", "single")),
    "semi-auto": Option("Semi-auto", aliases=("sa", "semi-automatic")),
    "burst": Option("Burst", aliases=("bf", "burst fire")),
    "full-auto": Option("Full auto", aliases=("fa", "full-automatic")),
}
Autofire = Literal["per-bullet", "book"]
AUTOFIRE: dict[Autofire, Option] = {
    "per-bullet": Option("Per bullet"),
    "book": Option("By the book"),
}
Against = Literal["lowest-hit", "base"]
SUCCESSES_AGAINST: dict[Against, Option] = {
    "lowest-hit": Option("Lowest bullet hit"),
    "base": Option("Base TN"),
}

Range = Literal["short", "medium", "long", "extreme"]
RANGES: dict[Range, Option] = {
    "short": _adds("Short", 4, "short", "close"),
    "medium": _adds("Medium", 5),
    "long": _adds("Long", 6),
    "extreme": _adds("Extreme", 9),
}
# The last metre of each range, by class of weapon.
REACH = {
    "hold-out-pistol": (5, 15, 30, 50),
    "light-pistol": (5, 15, 30, 50),
    "machine-pistol": (5, 15, 30, 50),
    "heavy-pistol": (5, 20, 40, 60),
    "taser": (5, 10, 12, 15),
    "smg": (10, 40, 80, 150),
    "shotgun": (10, 20, 50, 100),
    "sporting-rifle": (30, 60, 150, 300),
    "sniper-rifle": (40, 80, 200, 400),
    "assault-rifle": (15, 40, 100, 250),
    "lmg": (20, 40, 80, 150),
    "mmg": (40, 150, 300, 500),
    "hmg": (40, 150, 400, 800),
    "assault-cannon": (50, 150, 450, 1300),
}
KINDS = {"none": Option("Not given")} | {
    kind: Option(kind.upper() if len(kind) == 3 else " ".join(kind.rsplit("-", 1)).capitalize())
    for kind in REACH
}
KINDS |= BLOWS | {"mana-spell": Option("Mana spell"), "physical-spell": Option("Physical spell")}
# What a hazard meets.
ARMOURS = _NONE | {"impact": Option("Impact"), "ballistic": Option("Ballistic")}
ATTRIBUTES = {"body": Option("Body"), "willpower": Option("Willpower")}

Sight = Literal["none", "laser", "goggles", "smartlink", "smartlink-2"]
SIGHTS: dict[Sight, Option] = {
    "none": Option("None"),
    "laser": _adds("Laser", -1, "laser", "laser sight"),
    "goggles": _adds("Smart goggles", -1, "goggles"),
    "smartlink": _adds("Smartlink", -2),
    "smartlink-2": _adds("Smartlink II", -2, "smartlink II"),
}
Ammunition = Literal[
    "regular", "apds", "explosive", "ex", "gel", "flechette", "flechette-gun", "tracer", "shot"
]
AMMUNITION: dict[Ammunition, Option] = {
    "regular": Option("Regular", aliases=("none", "normal", "standard", "slug", "slugs")),
    "apds": Option("APDS"),
    "explosive": Option("Explosive"),
    "ex": Option("EX explosive"),
    "gel": Option("Gel"),
    "flechette": Option("Flechette"),
    "flechette-gun": Option("Flechette gun (f)"),
    "tracer": Option("Tracer"),
    "shot": Option("Shot", aliases=("buckshot",)),
}

Feed = Literal["clip", "internal", "cylinder", "speed-loader", "break", "belt"]
FEEDS: dict[Feed, Option] = {
    "clip": Option("Clip (c)", aliases=("c", "none")),
    "internal": Option("Internal magazine (m)", aliases=("m", "internal magazine")),
    "cylinder": Option("Cylinder (cy)", aliases=("cy", "cyl")),
    "speed-loader": Option("Speed loader"),
    "break": Option("Break action (b)", aliases=("b", "break action")),
    "belt": Option("Belt"),
}

# These terms add up to recoil compensation, not to a TN.
GAS_VENTS = _NONE | {
    "ii": _adds("Gas vent II", 2, "gas vent II", "2"),
    "iii": _adds("Gas vent III", 3, "gas vent III", "3"),
    "iv": _adds("Gas vent IV", 4, "gas vent IV", "4", "Improved IV"),
}
MOUNTS = _NONE | {"bipod": _adds("Bipod", 2), "tripod": _adds("Tripod", 6)}

WOUNDS = _NONE | {
    "L": _adds("Light", 1, "Light wound"),
    "M": _adds("Moderate", 2, "Moderate wound", "medium"),
    "S": _adds("Serious", 3, "Serious wound"),
}
STUN = _NONE | {
    "L": _adds("Light", 1, "Light stun"),
    "M": _adds("Moderate", 2, "Moderate stun", "medium"),
    "S": _adds("Serious", 3, "Serious stun"),
}
SHOOTER_MOVEMENT = {
    "none": Option("Standing", aliases=("still", "stationary")),
    "walking": _adds("Walking", 1),
    "walking-difficult": _adds("Walking, difficult ground", 2, "walking on difficult ground"),
    "running": _adds("Running", 4),
    "running-difficult": _adds("Running, difficult ground", 6, "running on difficult ground"),
}
TARGET_MOVEMENT = {
    "walking": Option("Walking", aliases=("none",)),
    "stationary": _adds("Stationary", -1, "target stationary", "still"),
    "running": _adds("Running", 2, "target running"),
}
COVER = _NONE | {"partial": _adds("Partial", 4, "partial cover"), "blind": _adds("Blind fire", 8)}

VISION = {
    "normal": Option("Normal"),
    "low-light-cyber": Option("Low-light, cyber"),
    "low-light": Option("Low-light, natural"),
    "thermographic-cyber": Option("Thermo, cyber"),
    "thermographic": Option("Thermo, natural"),
}
# Each condition's name, and its modifier for each kind of vision above, in that order.
CONDITIONS = {
    "partial-light": ("Partial light", (2, 1, 0, 2, 1)),
    "minimal-light": ("Minimal light", (6, 4, 2, 4, 2)),
    "full-darkness": ("Full darkness", (8, 8, 8, 4, 2)),
    "glare": ("Glare", (2, 4, 2, 4, 2)),
    "mist": ("Mist", (2, 2, 0, 0, 0)),
    "light-smoke": ("Light smoke, fog or rain", (4, 4, 2, 0, 0)),
    "heavy-smoke": ("Heavy smoke, fog or rain", (6, 6, 4, 1, 0)),
    "light-thermal-smoke": ("Light thermal smoke", (4, 4, 2, 4, 4)),
    "heavy-thermal-smoke": ("Heavy thermal smoke", (6, 6, 4, 6, 6)),
}
VISIBILITY = {"clear": Option("Clear", aliases=("none",))} | {
    condition: Option(name) for condition, (name, _) in CONDITIONS.items()
}
