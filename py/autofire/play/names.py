"""Names for targets."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from autofire.core import limits, typed
from autofire.play.state import State


def name_of(state: State[Any], attack: int) -> str:
    return state.result.volleys[attack].attack.target or f"Target {attack + 1}"


def fresh_name(like: str, taken: Iterable[str]) -> str:
    """Return the first name in a series that is free: after Ganger 1, Ganger 2."""
    stem, number = re.split(r"(\d{0,4})$", like or "Target 2", maxsplit=1)[:2]
    stem = (stem if number else f"{stem} ")[: limits.NAME - 5]
    used = {typed.plain(name) for name in taken}
    names = (f"{stem}{place}" for place in count(int(number or 2)))
    return next(name for name in names if typed.plain(name) not in used)
