"""Numbered names."""

import re
from collections.abc import Iterable
from itertools import count

from autofire.core import limits, typed


def fresh_name(like: str, taken: Iterable[str]) -> str:
    """Return the first name in a series that is free: after Ganger 1, Ganger 2."""
    stem, number = re.split(r"(\d{0,4})$", like or "Target 2", maxsplit=1)[:2]
    stem = (stem if number else f"{stem} ")[: limits.NAME - 5]
    used = {typed.plain(name) for name in taken}
    names = (f"{stem}{place}" for place in count(int(number or 2)))
    return next(name for name in names if typed.plain(name) not in used)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """Return a name as it is, or numbered if it is taken. A gun's own figures are no number.

    >>> free_name("AK-97", ["ak-97"]), free_name("Ganger 1", ["Ganger 1"])
    ('AK-97 2', 'Ganger 2')
    """
    used = {typed.plain(name) for name in taken}
    if typed.plain(wanted) not in used:
        return wanted
    return fresh_name(
        wanted if re.search(r" \d\d?$", wanted) else f"{wanted[: limits.NAME - 6]} 2", used
    )
