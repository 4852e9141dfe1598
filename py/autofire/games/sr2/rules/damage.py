"""Damage codes: a Power and a Damage Level, as in 8M."""

import re
from dataclasses import dataclass

from autofire.core import limits, parsing
from autofire.core.fields import Field
from autofire.core.problems import Unreadable
from autofire.core.words import quoted

LEVELS = "LMSD"
LEVEL_NAMES = {"L": "Light", "M": "Moderate", "S": "Serious", "D": "Deadly"}

_LEVEL_WORDS = {
    word.lower(): level for level, name in LEVEL_NAMES.items() for word in (level, name)
} | {"medium": "M"}


@dataclass(frozen=True)
class DamageCode:
    power: int
    level: str

    def __str__(self) -> str:
        return f"{self.power}{self.level}"

    def raised(self, power: int, levels: int) -> "DamageCode":
        """Return this code with more Power and a higher Level. Nothing lies above Deadly."""
        step = max(0, min(LEVELS.index(self.level) + levels, len(LEVELS) - 1))
        return DamageCode(max(1, self.power + power), LEVELS[step])


class Damage(Field[DamageCode]):
    def parse(self, raw: object) -> DamageCode:
        text = parsing.plain(str(raw)) if isinstance(raw, str | int) else ""
        found = re.fullmatch(r"(\d+) ?([a-z]*)", text)
        if not found:
            raise Unreadable(f"{quoted(raw)} is not a damage code, such as 8M.")
        power, word = float(found[1]), found[2]
        if power > limits.NUMBER:
            raise Unreadable(f"The limit on Power is {limits.NUMBER:,}.")
        if power < 1:
            raise Unreadable("Power cannot be less than 1.")
        if word not in _LEVEL_WORDS:
            raise Unreadable(f"{quoted(raw)} needs a Damage Level: L, M, S or D, as in 8M.")
        return DamageCode(int(power), _LEVEL_WORDS[word])

    def write(self, value: DamageCode) -> str:
        return str(value)
