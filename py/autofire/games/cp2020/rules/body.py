"""Hit locations, the Body Type Modifier (BTM) and the wound track."""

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
    return -sum(bod >= step for step in (3, 5, 8, 10, 11))


def wound_state(points: int) -> WoundState:
    """Past its end, the track stays at its last state."""
    return TRACK[(min(points, TRACK_POINTS) - 1) // POINTS_PER_STATE] if points else UNHURT


def wounded_ref(ref: int, points: int) -> Term:
    """Return what `points` of damage take off REF."""
    state = wound_state(points)
    left = max(0, -(-ref // state.ref_divisor) - state.ref_lost)
    return Term(left - ref, f"{state.name} wound")
