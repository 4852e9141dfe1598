"""The game's one roll: a basic value, less a cost for each die risked, plus those dice."""

from collections.abc import Iterable
from typing import NamedTuple

from autofire.core.dice import parse_dice
from autofire.core.fields import Field, Whole
from autofire.core.terms import Part
from autofire.core.words import counted

Faces = tuple[int, ...] | None

_FACE = Whole("Die", least=1, most=6, too_many="A die shows 6 at most. Put a space between dice.")


class Dice(Field[tuple[int, ...]]):
    def parse(self, raw: object) -> tuple[int, ...]:
        return tuple(map(_FACE.read, parse_dice(raw)))


class Roll(NamedTuple):
    basic: tuple[Part, ...]
    risk: int | None  # None where the document has neither a number of dice nor any faces
    faces: tuple[int, ...]
    cost: float

    @property
    def value(self) -> float:
        return sum(value for value, _ in self.basic)

    @property
    def before_dice(self) -> float:
        return self.value - self.cost * (self.risk or 0)

    @property
    def total(self) -> float | None:
        return self.before_dice + sum(self.faces) if len(self.faces) == self.risk else None

    @property
    def terms(self) -> list[Part]:
        paid = (-self.cost * (self.risk or 0), f"to risk {counted(self.risk or 0, 'die', 'dice')}")
        rolled = (sum(self.faces), f"rolled ({', '.join(map(str, self.faces))})")
        return [term for term in (*self.basic, paid, rolled) if term[0]]


def make_roll(basic: Iterable[Part], risk: int | None, faces: Faces, cost: float) -> Roll:
    """Faces past the number risked are kept in the document, and do not count."""
    count = len(faces) if risk is None and faces is not None else risk
    return Roll(tuple(term for term in basic if term[0]), count, (faces or ())[:count], cost)
