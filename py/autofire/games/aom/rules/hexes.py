"""Hexes, a metre across, as seen from the shooter at (0, 0). `r` counts rows ahead."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from autofire.core import limits
from autofire.core.fields import Field, Whole
from autofire.core.problems import Unreadable
from autofire.core.words import quoted


class Hex(NamedTuple):
    """A hex in axial coordinates. Its neighbours ahead are (q, r + 1) and (q − 1, r + 1)."""

    q: int
    r: int

    @property
    def centre(self) -> tuple[float, float]:
        return self.q + self.r / 2, self.r * math.sqrt(3) / 2

    @property
    def bearing(self) -> float:
        """Degrees clockwise from straight ahead."""
        return round(math.degrees(math.atan2(*self.centre)), 6) % 360

    def metres_to(self, other: "Hex") -> int:
        q, r = self.q - other.q, self.r - other.r
        return max(abs(q), abs(r), abs(q + r))


SHOOTER = Hex(0, 0)


def between(start: Hex, end: Hex) -> Iterator[Hex]:
    """Yield the hexes along a straight line, after `start` and up to `end`."""
    while start != end:
        near = (Hex(start.q + q, start.r + r) for q in (-1, 0, 1) for r in (-1, 0, 1) if q != r)
        start = min(near, key=lambda it: math.dist(it.centre, end.centre))
        yield start


def why_no_arc(hexes: Sequence[Hex]) -> str:
    """Say why some hexes are no arc, if they are not."""
    # Ruling: an arc is a chain of adjoining hexes that moves one way round, within 180°.
    if len(hexes) < 2:
        return ""
    around = sorted(hexes, key=lambda it: it.bearing)
    turns = [(b.bearing - a.bearing) % 360 for a, b in pairwise([*around, around[0]])]
    if 0 in turns:
        return "two of its hexes lie one behind the other"
    widest = max(range(len(turns)), key=turns.__getitem__)
    chain = around[widest + 1 :] + around[: widest + 1]
    if any(a.metres_to(b) > 1 for a, b in pairwise(chain)):
        return "its hexes do not adjoin in one sweep"
    return "it turns through more than 180°" if round(turns[widest], 4) < 180 else ""


class Place(Field[Hex]):
    def parse(self, raw: object) -> Hex:
        if not isinstance(raw, list | tuple) or len(raw) != 2:
            raise Unreadable(f"{quoted(raw)} is not a hex, such as [-1, 3].")
        place = Hex(*(Whole("Hex", least=-limits.NUMBER).read(part) for part in raw))
        if place == SHOOTER:
            raise Unreadable("That is the shooter’s own hex.")
        return place


class Arc(Field[tuple[Hex, ...]]):
    def parse(self, raw: object) -> tuple[Hex, ...]:
        if not isinstance(raw, list | tuple):
            raise Unreadable("Give a list of hexes, such as [[-1, 3], [0, 3]].")
        if len(raw) > limits.ROUNDS:
            raise Unreadable(limits.TOO_MANY_ROUNDS)
        return tuple(dict.fromkeys(Place(self.label).read(place) for place in raw))

    def write(self, value: tuple[Hex, ...]) -> list[list[int]]:
        return [list(place) for place in value]


ROWS, COLUMNS = 6, 7
# Row by row from the far one, each from the left.
MAP = tuple(
    Hex(column - COLUMNS // 2 - (row + 1) // 2, row)
    for row in range(ROWS, 0, -1)
    for column in range(COLUMNS + row % 2)
)
