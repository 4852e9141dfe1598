"""Numbered names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from autofire.core import limits, parsing


def next_name(like: str, taken: Iterable[str]) -> str:
    """Return the first name in a series that is free: after Ganger 1, Ganger 2."""
    stem, number = re.split(r"(\d{0,4})$", like or "Target 2", maxsplit=1)[:2]
    stem = (stem if number else f"{stem} ")[: limits.NAME - 5]
    used = {parsing.plain(name) for name in taken}
    names = (f"{stem}{place}" for place in count(int(number or 2)))
    return next(name for name in names if parsing.plain(name) not in used)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """Return a name as it is, or numbered if it is taken.

    >>> free_name("R2-D2", ["r2-d2"]), free_name("Ganger 1", ["Ganger 1"])
    ('R2-D2 2', 'Ganger 2')
    """
    used = {parsing.plain(name) for name in taken}
    if parsing.plain(wanted) not in used:
        return wanted
    is_numbered = re.search(r" \d\d?$", wanted)
    return next_name(wanted if is_numbered else f"{wanted[: limits.NAME - 6]} 2", used)


def token_marks(names: Iterable[str]) -> list[str]:
    """Return what stands for each on a map: their own numbers if those differ, or else 1, 2, 3.

    >>> token_marks(["Booster 3", "Booster 1"]), token_marks(["Booster 2", "Razor"])
    (['3', '1'], ['1', '2'])
    """
    own = [found[1] if (found := re.search(r" (\d\d?)$", it)) else "" for it in names]
    return own if all(own) and len({*own}) == len(own) else [str(at + 1) for at in range(len(own))]


def copy_stem(name: str) -> str:
    """Return what a name and its copies have in common."""
    return re.sub(r" \(\d+\)$", "", name)[: limits.NAME - 8].rstrip()


class CopyNames:
    """A source of free names, whose time does not grow with the copies made."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._used = {parsing.plain(name) for name in taken}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def take(self, wanted: str) -> str:
        name, stem = wanted, copy_stem(wanted)
        while parsing.plain(name) in self._used:
            name = f"{stem} ({next(self._numbers[parsing.plain(stem)])})"
        self._used.add(parsing.plain(name))
        return name


def copy_name(wanted: str, taken: Iterable[str]) -> str:
    """Return a name as it is, or marked as a copy. A gun's number may be its model's.

    >>> copy_name("Minami 10", ["minami 10", "Minami 10 (2)"])
    'Minami 10 (3)'
    """
    return CopyNames(taken).take(wanted)


@lru_cache(maxsize=2048)
def sort_key(name: str) -> str:
    """Return a key that sorts Gun 2 before Gun 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(9), name.casefold())
