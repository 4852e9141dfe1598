"""Damage dice, as in 4d6+1."""

import re
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.fields import Field
from autofire.core.problems import Unreadable
from autofire.core.words import quoted


class DamageDice(NamedTuple):
    dice: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"

    @property
    def least(self) -> int:
        return max(0, self.dice + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.dice * self.sides + self.plus)


class Damage(Field[DamageDice]):
    def parse(self, raw: object) -> DamageDice:
        text = parsing.plain(raw) if isinstance(raw, str) else ""
        # German and Polish tables write W and K for D.
        found = re.fullmatch(r"(\d*) ?[dwk] ?(\d+)(?: ?([+-]) ?(\d+))?", text)
        if not found:
            raise Unreadable(f"{quoted(raw)} is not damage dice, such as 4d6+1.")
        dice, sides = float(found[1] or 1), float(found[2])
        plus = float(found[3] + found[4]) if found[3] else 0
        if dice > limits.DICE:
            raise Unreadable(limits.TOO_MANY_DICE)
        if sides > limits.DIE:
            raise Unreadable(f"The limit is {limits.DIE} on one die.")
        if dice < 1 or sides < 2:
            raise Unreadable("Damage needs at least one die, of at least two sides.")
        if max(dice * sides + plus, abs(plus)) > limits.NUMBER:
            raise Unreadable(f"The limit on damage is {limits.NUMBER:,}.")
        return DamageDice(int(dice), int(sides), int(plus))

    def write(self, value: DamageDice) -> str:
        return str(value)
