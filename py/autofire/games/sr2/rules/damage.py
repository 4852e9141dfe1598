"""Damage codes, as in 8M, and the boxes that wounds fill on a condition monitor."""

import re
from functools import cache
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.fields import Field, Whole
from autofire.core.problems import Unreadable
from autofire.core.words import quoted

LEVELS = "LMSD"
LEVEL_NAMES = {"L": "Light", "M": "Moderate", "S": "Serious", "D": "Deadly"}
TRACK = 10
ADDED = r"\(? ?(strength|str|force|f) ?([+-] ?\d{1,4})? ?\)?"
BOXES = {None: 0, "L": 1, "M": 3, "S": 6, "D": 10}

_PENALTIES = {"": 0, "L": 1, "M": 2, "S": 3}
_SPELLINGS = *LEVEL_NAMES.items(), ("M", "medium")
_LEVEL_WORDS = {word.lower(): it[0] for it in _SPELLINGS for word in it}


class DamageCode(NamedTuple):
    power: int
    level: str
    plus: str = ""  # "Str" or "F", where the Power is added to Strength or Force

    def __str__(self) -> str:
        if self.plus:
            return f"({self.plus}{f'{self.power:+d}' if self.power else ''}){self.level}"
        return f"{self.power}{self.level}"

    def raised(self, power: int, levels: int) -> "DamageCode":
        """Return this code with more Power and a higher Level. Nothing lies above Deadly."""
        step = max(0, min(LEVELS.index(self.level) + levels, len(LEVELS) - 1))
        return DamageCode(max(1, self.power + power), LEVELS[step])


class Damage(Field[DamageCode]):
    def parse(self, raw: object) -> DamageCode:
        text = parsing.plain(str(raw)) if isinstance(raw, str | int) else ""
        if (added := re.fullmatch(rf"{ADDED} ?([a-z]+)", text)) and added[3] in _LEVEL_WORDS:
            plus = "Str" if added[1].startswith("s") else "F"
            power = Whole("", least=-limits.NUMBER).read((added[2] or "0").replace(" ", ""))
            return DamageCode(power, _LEVEL_WORDS[added[3]], plus)
        found = re.fullmatch(r"(\d+) ?([a-z]*)", text)
        if not found:
            raise Unreadable(f"{quoted(raw)} is not a damage code, such as 8M.")
        given, word = float(found[1]), found[2]
        if given > limits.NUMBER:
            raise Unreadable(f"The limit on Power is {limits.NUMBER:,}.")
        if given < 1:
            raise Unreadable("Power cannot be less than 1.")
        if word not in _LEVEL_WORDS:
            raise Unreadable(f"{quoted(raw)} needs a Damage Level: L, M, S or D, as in 8M.")
        return DamageCode(int(given), _LEVEL_WORDS[word])

    def write(self, value: DamageCode) -> str:
        return str(value)


@cache
def level_at(boxes: int) -> str:
    """Return the wound, short of Deadly, that some boxes on one track make, or ""."""
    return next((level for level in "SML" if boxes >= BOXES[level]), "")


class Monitor(NamedTuple):
    """The boxes that are filled. Physical boxes past the tenth are overflow."""

    physical: int = 0
    stun: int = 0

    def after(self, boxes: int, *, stun: bool) -> "Monitor":
        if not stun:
            return Monitor(self.physical + boxes, self.stun)
        spilled = max(0, self.stun + boxes - TRACK)
        return Monitor(self.physical + spilled, self.stun + boxes - spilled)

    @property
    def penalty(self) -> int:
        """What both tracks add to a TN, and take off Reaction."""
        return _PENALTIES[level_at(self.physical)] + _PENALTIES[level_at(self.stun)]

    @property
    def overflow(self) -> int:
        return max(0, self.physical - TRACK)

    def is_dead(self, body: int) -> bool:
        """Say whether the overflow exceeds Body. A Body of 0 is one that nobody has told us."""
        return 0 < body < self.overflow
