"""Dice: rolled from the system's cryptographic source, or read as typed."""

import re
from collections.abc import Callable
from random import SystemRandom

from autofire.core import limits, parsing
from autofire.core.problems import Unreadable

# Takes the number of sides, and returns a face.
Roller = Callable[[int], int]

_SYSTEM = SystemRandom()


def fair_roll(sides: int) -> int:
    # randint draws again rather than take a remainder, so no face is favoured.
    return _SYSTEM.randint(1, sides)


def parse_dice(raw: object) -> list[object]:
    """Part a roll into one item per die, whether it is a list or a text like `1, 1 2;6 + 3`."""
    if isinstance(raw, str):
        text = re.sub(r" ?\+ ?", "+", parsing.plain(raw)).strip("[]()")
        raw = [die for die in re.split("[,; ]", text) if die]
    dice: list[object] = list(raw) if isinstance(raw, list | tuple) else [raw]
    if len(dice) > limits.DICE:
        raise Unreadable(limits.TOO_MANY_DICE)
    return dice
