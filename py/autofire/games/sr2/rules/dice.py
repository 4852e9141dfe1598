"""Shadowrun's dice: a 6 is rolled again and added, without end."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.dice import Roller, parse_dice
from autofire.core.fields import Field, Whole
from autofire.core.problems import Unreadable
from autofire.core.words import quoted

LOWEST_TN = 2
MOST_REROLLS = 10

Rolls = tuple[tuple[int, ...], ...]


class Die(NamedTuple):
    """A die that can be placed: the `rolled`-th of its roll, or a part split off from that."""

    value: int
    rolled: int
    part: int = 0


def roll_die(roller: Roller) -> int:
    value = 0
    while is_unfinished(value):
        value += roller(6)
    return value


def is_unfinished(value: int) -> bool:
    """Say whether a die's last face was a 6, so that it is still to be rolled again."""
    return value % 6 == 0


@lru_cache(maxsize=8)
def unfinished(roll: tuple[int, ...]) -> list[int]:
    """Return the places of the dice that are still to be rolled again."""
    return [at for at, die in enumerate(roll) if is_unfinished(die)]


def faces(value: int) -> list[int]:
    """Return the faces that made a total: 15 is 6, 6 and 3."""
    sixes, last = divmod(value - 1, 6)
    return [6] * sixes + [last + 1]


@lru_cache(maxsize=64)
def dice_in_play(roll: tuple[int, ...], split: bool) -> tuple[Die, ...]:
    """Return the dice that a roll gives. Split, a 15 is a 15, a 9 and a 3."""
    return tuple(
        Die(value - 6 * part, rolled, part)
        for rolled, value in enumerate(roll)
        for part in range(len(faces(value)) if split else 1)
    )


def successes(dice: Sequence[int], tn: int) -> int:
    return len([value for value in dice if value >= tn])


_TOTAL = Whole(
    "Die",
    least=-limits.NUMBER,
    most=limits.DIE,
    too_many=f"The limit is {limits.DIE} on one die. Put a space between dice.",
)


def _read_die(raw: object) -> int:
    if type(raw) is int and 1 <= raw <= limits.DIE:
        return raw
    parts = parsing.plain(raw).removeprefix("+").split("+") if isinstance(raw, str) else [raw]
    if raw is None or "" in parts:
        raise Unreadable("A face is missing. Write a 6 that was rolled again as 6+3.")
    rolls = [_TOTAL.read(part) for part in parts]
    if min(rolls) < 1:
        raise Unreadable(f"{quoted(raw)} is not on a die: the least is 1.")
    if not all(is_unfinished(roll) for roll in rolls[:-1]):
        raise Unreadable(f"{quoted(raw)} adds to a die that is not a 6. Only a 6 is rolled again.")
    return _TOTAL.read(sum(rolls))


class Roll(Field[tuple[int, ...]]):
    def parse(self, raw: object) -> tuple[int, ...]:
        return tuple(_read_die(die) for die in parse_dice(raw))


class EarlierRolls(Field[Rolls]):
    """A roll as it stood before each Karma reroll. As text, a slash parts them."""

    def parse(self, raw: object) -> Rolls:
        rolls = raw.split("/") if isinstance(raw, str) else raw
        if not isinstance(rolls, list | tuple) or not all(
            isinstance(roll, list | tuple | str) for roll in rolls
        ):
            raise Unreadable("Give a list of rolls, such as [[1, 2, 5]].")
        if len(rolls) > MOST_REROLLS:
            raise Unreadable(f"The limit is {MOST_REROLLS} rerolls.")
        return tuple(map(Roll(self.label).read, rolls))

    def write(self, value: Rolls) -> list[list[int]]:
        return [list(roll) for roll in value]


class Allocation(Field[tuple[int | None, ...]]):
    """The value of the die on each rung. As text, a dash stands for an empty one."""

    def parse(self, raw: object) -> tuple[int | None, ...]:
        if isinstance(raw, str):
            raw = [item for item in re.split("[,; ]", parsing.plain(raw).strip("[]")) if item]
        if not isinstance(raw, list | tuple):
            raise Unreadable("Give a list with a die, or null, for each bullet or group.")
        if len(raw) > limits.ROUNDS:
            raise Unreadable(limits.TOO_MANY_ROUNDS)
        return tuple(None if die in (None, "", "-", "null") else _read_die(die) for die in raw)


def faces_in_words(dice: Sequence[int]) -> str:
    return ", ".join(map(str, sorted(dice, reverse=True))) or "all missed"
