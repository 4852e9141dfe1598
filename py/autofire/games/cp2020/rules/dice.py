"""Cyberpunk's dice: the d10 that is rolled again on a 10, and damage such as 4d6+1."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.dice import parse_dice
from autofire.core.fields import Field, Whole
from autofire.core.problems import Unreadable
from autofire.core.terms import Term, total
from autofire.core.words import quoted

# A die that keeps rolling stops at the limit on one die.
MOST_FACES = limits.DIE // 10


class Throw(NamedTuple):
    """Some terms and a d10, against a difficulty. A tie passes, and a natural 1 never does."""

    modifiers: tuple[Term, ...]
    bonus: int  # their sum: the total without the die
    difficulty: int
    faces: tuple[int, ...]  # those that count
    most_faces: int
    total: int | None  # None while a face that can matter is missing

    @property
    def terms(self) -> tuple[Term, ...]:
        """The named terms that add up to the total, or to as much of it as is rolled."""
        dice = (Term(face, "d10 again" if at else "d10") for at, face in enumerate(self.faces))
        return (*self.modifiers, *dice)

    @property
    def fumbled(self) -> bool:
        return self.faces[:1] == (1,)

    @property
    def rolls_again(self) -> bool:
        return self.faces[-1:] == (10,) and len(self.faces) < self.most_faces

    @property
    def passed(self) -> bool | None:
        return None if self.total is None else not self.fumbled and self.total >= self.difficulty

    @property
    def chance(self) -> Fraction:
        """The chance of passing, before the die is rolled."""
        return self.chance_of(self.difficulty)

    def chance_of(self, needed: int) -> Fraction:
        """Return the chance of a total of `needed` or more, without a natural 1."""
        tens, short = divmod(max(2, needed - self.bonus) - 1, 10)
        return Fraction(10 - short, 10 ** (tens + 1)) if tens < self.most_faces else Fraction(0)


def throw(
    modifiers: Iterable[Term],
    difficulty: int,
    rolled: tuple[int, ...],
    most_faces: int,
    needs: tuple[int, ...] = (),
) -> Throw:
    """Add up a roll. `needs` are the totals that gain something: by default, the difficulty.

    >>> [throw([Term(4, "REF")], 15, faces, 2).total for faces in [(7,), (10,), (10, 10, 3)]]
    [11, None, 24]
    """
    terms = tuple([term for term in modifiers if term.value])
    bonus = total(terms)
    if not rolled:
        return Throw(terms, bonus, difficulty, (), most_faces, None)
    faces = rolled[:1]
    while faces[-1] == 10 and len(faces) < min(most_faces, len(rolled)):
        faces = rolled[: len(faces) + 1]
    so_far = bonus + sum(faces)
    to_come = 10 * (most_faces - len(faces)) if faces[-1] == 10 else 0
    is_open = to_come and any(so_far < it <= so_far + to_come for it in needs or (difficulty,))
    return Throw(terms, bonus, difficulty, faces, most_faces, None if is_open else so_far)


class Face(Whole):
    """One face of a die. A d10 shows its ten as 0."""

    def __init__(self, label: str, sides: int = 10, *, hint: str = "") -> None:
        super().__init__(label, least=1, most=sides, hint=hint)

    def parse(self, raw: object) -> int:
        value = parsing.number(raw)
        if value == 0 and self.most == 10:
            return 10
        if not 1 <= value <= self.most or value != int(value):
            raise Unreadable(f"{quoted(raw)} is not on a d{self.most}: use 1 to {self.most}.")
        return int(value)


class Faces(Field[tuple[int, ...]]):
    """The faces of one d10, as a list or a text like `10 6`, `0,6` or `10+6`."""

    def parse(self, raw: object) -> tuple[int, ...]:
        parts = [part for die in parse_dice(raw) for part in _parts(die)]
        if len(parts) > MOST_FACES:
            raise Unreadable(f"The limit is {limits.DIE} on one die, which is {MOST_FACES} faces.")
        try:
            return tuple(Face("d10").read(part) for part in parts)
        except Unreadable as error:
            raise Unreadable(f"{error} Write a 10 that was rolled again as 10+6.") from None


def _parts(die: object) -> list[object]:
    parts = [*parsing.plain(die).removeprefix("+").split("+")] if isinstance(die, str) else [die]
    if die is None or "" in parts:
        raise Unreadable("A face is missing. Write a 10 that was rolled again as 10+6.")
    return [*parts]


class DamageDice(NamedTuple):
    dice: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"

    @property
    def least(self) -> int:
        return max(0, self.dice + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.dice * self.sides + self.plus)


class Damage(Field[DamageDice]):
    def parse(self, raw: object) -> DamageDice:
        text = parsing.plain(raw) if isinstance(raw, str) else ""
        # German and Polish tables write W and K for D.
        found = re.fullmatch(r"(\d*) ?[dwk] ?(\d+)(?: ?([+-]) ?(\d+))?", text)
        if not found:
            raise Unreadable(f"{quoted(raw)} is not damage dice, such as 4d6+1.")
        dice, sides = float(found[1] or 1), float(found[2])
        plus = float(found[3] + found[4]) if found[3] else 0
        if dice > limits.DICE:
            raise Unreadable(limits.TOO_MANY_DICE)
        if sides > limits.DIE:
            raise Unreadable(f"The limit is {limits.DIE} on one die.")
        if dice < 1 or sides < 2:
            raise Unreadable("Damage needs at least one die, of at least two sides.")
        if max(dice * sides + plus, abs(plus)) > limits.NUMBER:
            raise Unreadable(f"The limit on damage is {limits.NUMBER:,}.")
        return DamageDice(int(dice), int(sides), int(plus))

    def write(self, value: DamageDice) -> str:
        return str(value)
