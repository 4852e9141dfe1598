"""Numbers that explain themselves, as named terms that add up."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# A term of a game that has half points. Any Term is one.
Part = tuple[float, str]
_DIE = re.compile(r"d\d")


class Term(NamedTuple):
    value: int
    name: str


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def figure(value: float) -> str:
    return f"{value:g}".replace("-", "−") if value else "0"


def signed(value: float) -> str:
    return f"{'+' if value >= 0 else ''}{figure(value)}"


def working(terms: Sequence[Part]) -> str:
    """Write a sum out.

    >>> working([Term(5, "medium"), Term(-1, "laser"), Term(3, "recoil")])
    '7 = 5 medium − 1 laser + 3 recoil'
    >>> working([Term(9, "Reaction"), Term(5, "d6")])
    '14 = 9 Reaction + 5 on a d6'
    """
    # "5 d6" would be read as five dice.
    named = ((value, f"on a {name}" if _DIE.match(name) else name) for value, name in terms)
    parts = " ".join(f"{'−' if value < 0 else '+'} {abs(value):g} {name}" for value, name in named)
    result = figure(sum(value for value, _ in terms))
    return f"{result} = {parts.removeprefix('+ ')}" if terms else result
