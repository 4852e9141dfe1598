"""The body and what it wears: hit locations, BTM, the wound track, and armour's SP."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from typing import NamedTuple

from autofire.core.terms import Term

LOCATIONS = {
    "head": "head",
    "torso": "torso",
    "right_arm": "right arm",
    "left_arm": "left arm",
    "right_leg": "right leg",
    "left_leg": "left leg",
}
ARMS = ("right_arm", "left_arm")
LEGS = ("right_leg", "left_leg")
_BY_FACE = ("head", *["torso"] * 3, *ARMS, *["right_leg"] * 2, *["left_leg"] * 2)

# More than this from one hit destroys a limb or the head.
MOST_A_LIMB_TAKES = 8
POINTS_PER_STATE = 4


class WoundState(NamedTuple):
    name: str
    stun: int  # added to BOD for a stun save
    mortal: int | None  # comes off BOD for a death save; None where none is due
    ref_lost: int = 0
    ref_divisor: int = 1  # rounding up


UNHURT = WoundState("Unhurt", 0, None)
TRACK = (
    WoundState("Light", 0, None),
    WoundState("Serious", -1, None, ref_lost=2),
    WoundState("Critical", -2, None, ref_divisor=2),
    *(WoundState(f"Mortal {level}", -3 - level, level, ref_divisor=3) for level in range(7)),
)
TRACK_POINTS = POINTS_PER_STATE * len(TRACK)


def location_of(face: int, *, grazing: bool = False) -> str:
    return LEGS[face > 5] if grazing else _BY_FACE[face - 1]


def btm(bod: int) -> int:
    """Return the Body Type Modifier, 0 or less.

    >>> [btm(bod) for bod in (2, 3, 5, 8, 10, 11)]
    [0, -1, -2, -3, -4, -5]
    """
    return -bisect((3, 5, 8, 10, 11), bod)


@lru_cache(maxsize=64)
def wound_state(points: int) -> WoundState:
    """Return the state for some points. Past its end, the track stays at its last."""
    return TRACK[(min(points, TRACK_POINTS) - 1) // POINTS_PER_STATE] if points else UNHURT


def wounded_ref(ref: int, ev: int, points: int) -> Term:
    """Return what `points` of damage take off the REF that armour's EV leaves."""
    ref, state = max(0, ref - ev), wound_state(points)
    left = max(0, -(-ref // state.ref_divisor) - state.ref_lost)
    return Term(left - ref, f"{state.name} wound")


MOST_LAYERS = 3
_EV_BY_LAYERS = (0, 0, 1, 3)  # the second layer adds 1, and the third 2 more


class Armour(NamedTuple):
    name: str
    covers: tuple[str, ...]
    sp: int
    ev: int = 0  # Encumbrance Value, which comes off REF
    note: str = ""
    hard: bool = False  # our ruling: no source at hand lists which are


_JACKET = ("torso", *ARMS)
_ONE_SOURCE = "Its EV is from one source only."

ARMOUR = {
    "leather-jacket": Armour("Heavy leather jacket", _JACKET, 4),
    "leather-suit": Armour("Heavy leather, with legs", (*_JACKET, *LEGS), 4),
    "kevlar-vest": Armour("Kevlar vest", ("torso",), 10),
    "steel-helmet": Armour("Steel helmet", ("head",), 14, hard=True),
    "nylon-helmet": Armour("Nylon helmet", ("head",), 20, hard=True),
    "light-jacket": Armour("Light armour jacket", _JACKET, 14),
    "medium-jacket": Armour("Medium armour jacket", _JACKET, 18, 1),
    "heavy-jacket": Armour("Heavy armour jacket", _JACKET, 20, 2, _ONE_SOURCE),
    "flak-vest": Armour("Flak vest", ("torso",), 20, 1, hard=True),
    "flak-pants": Armour("Flak pants", LEGS, 20, 1, hard=True),
    "door-gunners-vest": Armour("Door gunner's vest", ("torso",), 25, 3, _ONE_SOURCE, hard=True),
    "metalgear": Armour("MetalGear", tuple(LOCATIONS), 25, 2, _ONE_SOURCE, hard=True),
}


def combine_layers(layers: Iterable[int]) -> int:
    """Return the SP of some layers, given from the inside out.

    >>> combine_layers([10, 14]), combine_layers([10, 14, 25]), combine_layers([0, 14])
    (19, 29, 14)
    """
    sp = 0
    for outer in layers:
        bonus = 5 - bisect_left((4, 8, 14, 20, 26), abs(sp - outer)) if sp and outer else 0
        sp = max(sp, outer) + bonus
    return sp


class Worn(NamedTuple):
    """All of somebody's armour, before any wear."""

    sp: Mapping[str, int]  # by location
    hard: Set[str]  # the locations at which any layer is
    most_layers: int
    ev: int


@lru_cache(maxsize=64)
def worn(keys: tuple[str, ...], is_own_hard: bool, *own: int) -> Worn:
    """Add up somebody's own SP at each location, and the pieces over it from the inside out."""
    places = zip(LOCATIONS, own, strict=True)
    pieces = [Armour("", (at,), sp, hard=is_own_hard) for at, sp in places if sp]
    pieces += [ARMOUR[key] for key in keys if key != "none"]
    layers = {at: [it.sp for it in pieces if at in it.covers] for at in LOCATIONS}
    hard = {at for it in pieces if it.hard for at in it.covers}
    most = max(map(len, layers.values()))
    ev = sum(it.ev for it in pieces) + _EV_BY_LAYERS[min(most, MOST_LAYERS)]
    return Worn({at: combine_layers(its) for at, its in layers.items()}, hard, most, ev)
