"""The game's one roll: a basic value, less a cost for each die risked, plus those dice."""

from functools import lru_cache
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
    paid: float  # for the dice risked
    value: float
    before_dice: float
    total: float | None
    left: int  # dice still to roll

    @property
    def terms(self) -> list[Part]:
        paid = (-self.paid, f"to risk {counted(self.risk or 0, 'die', 'dice')}")
        rolled = (sum(self.faces), f"rolled ({', '.join(map(str, self.faces))})")
        return [term for term in (*self.basic, paid, rolled) if term[0]]


# An attack is resolved again after each of its rolls, and the others have not changed.
@lru_cache(maxsize=1024)
def make_roll(basic: tuple[Part, ...], risk: int | None, faces: Faces, cost: float) -> Roll:
    """Add a roll up. Faces past the number risked stay in the document, and do not count."""
    count = len(faces) if risk is None and faces is not None else risk
    basic, faces = tuple([term for term in basic if term[0]]), (faces or ())[:count]
    value, paid = sum([value for value, _ in basic]), cost * (count or 0)
    total = value - paid + sum(faces) if len(faces) == count else None
    return Roll(basic, count, faces, paid, value, value - paid, total, (count or 0) - len(faces))
