"""Numbers that explain themselves, as named terms that add up."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

# A term of a game that has half points. Any Term is one.
Part = tuple[float, str]
_DIE = re.compile(r"d\d")
_VALUE = itemgetter(0)


class Term(NamedTuple):
    value: int
    name: str


@lru_cache(maxsize=512)
def that_count(*parts: tuple[int, str]) -> tuple[Term, ...]:
    """Return as terms those of some parts that are not nought."""
    return tuple([Term(*it) for it in parts if it[0]])


def total(terms: Iterable[Term]) -> int:
    return sum(map(_VALUE, terms))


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
    result, parts = figure(sum(map(_VALUE, terms))), " ".join(map(_added, terms))
    return f"{result} = {parts.removeprefix('+ ')}" if terms else result


@lru_cache(maxsize=256)
def _added(term: Part) -> str:
    value, name = term
    # "5 d6" would be read as five dice.
    return f"{'−' if value < 0 else '+'} {abs(value):g} {'on a ' if _DIE.match(name) else ''}{name}"
