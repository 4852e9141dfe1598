"""Armour and cover: their Stopping Power (SP), and how layers combine."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from autofire.games.cp2020.rules.body import ARMS, LEGS, LOCATIONS

MOST_LAYERS = 3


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
    return reduce(_pair, layers, 0)


def _pair(inner: int, outer: int) -> int:
    difference = abs(inner - outer)
    bonus = sum(difference <= most for most in (4, 8, 14, 20, 26)) if inner and outer else 0
    return max(inner, outer) + bonus


def layering_ev(layers: int) -> int:
    """The second layer adds 1 to EV, and the third 2 more."""
    return (0, 0, 1, 3)[min(layers, MOST_LAYERS)]
