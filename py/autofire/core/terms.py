"""Numbers that explain themselves, as named terms that add up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Term(NamedTuple):
    value: int
    name: str


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def signed(value: int) -> str:
    return f"{'−' if value < 0 else '+'}{abs(value)}"


def working(terms: Sequence[Term]) -> str:
    """Write a sum out.

    >>> working([Term(5, "medium"), Term(-1, "laser"), Term(3, "recoil")])
    '7 = 5 medium − 1 laser + 3 recoil'
    """
    parts = " ".join(f"{'−' if value < 0 else '+'} {abs(value)} {name}" for value, name in terms)
    return f"{total(terms)} = {parts.removeprefix('+ ')}" if terms else "0"
