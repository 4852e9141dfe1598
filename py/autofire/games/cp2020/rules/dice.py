"""Cyberpunk's d10: a 10 is rolled again and added, and a natural 1 fails whatever the total."""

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
    """Some terms and a d10, against a difficulty. A tie passes."""

    modifiers: tuple[Term, ...]
    difficulty: int
    faces: tuple[int, ...]  # those that count
    most_faces: int
    total: int | None  # None while a face that can matter is missing

    @property
    def bonus(self) -> int:
        """The total without the die."""
        return total(self.modifiers)

    @property
    def terms(self) -> tuple[Term, ...]:
        """The named terms that add up to the total, or to as much of it as is rolled."""
        dice = (Term(face, "d10 again" if at else "d10") for at, face in enumerate(self.faces))
        return (*self.modifiers, *dice)

    @property
    def fumbled(self) -> bool:
        return self.faces[:1] == (1,)

    @property
    def passed(self) -> bool | None:
        return None if self.total is None else not self.fumbled and self.total >= self.difficulty

    @property
    def reason(self) -> str:
        """Why it failed, where the total does not say."""
        return "A natural 1 fails whatever the total." if self.fumbled else ""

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
    terms = tuple(term for term in modifiers if term.value)
    last = next((at for at, face in enumerate(rolled) if face != 10), len(rolled))
    faces = rolled[: min(last + 1, most_faces)]
    so_far = total(terms) + sum(faces)
    to_come = most_faces - len(faces) if faces[-1:] == (10,) else 0
    within_reach = range(so_far + 1, so_far + 10 * to_come + 1)
    unfinished = not faces or any(needed in within_reach for needed in needs or (difficulty,))
    return Throw(terms, difficulty, faces, most_faces, None if unfinished else so_far)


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


_D10 = Face("d10")


class Faces(Field[tuple[int, ...]]):
    """The faces of one d10, as a list or a text like `10 6`, `0,6` or `10+6`."""

    def parse(self, raw: object) -> tuple[int, ...]:
        parts = [part for die in parse_dice(raw) for part in _parts(die)]
        if len(parts) > MOST_FACES:
            raise Unreadable(f"The limit is {limits.DIE} on one die, which is {MOST_FACES} faces.")
        try:
            return tuple(_D10.read(part) for part in parts)
        except Unreadable as error:
            raise Unreadable(f"{error} Write a 10 that was rolled again as 10+6.") from None


def _parts(die: object) -> list[object]:
    parts = [*parsing.plain(die).removeprefix("+").split("+")] if isinstance(die, str) else [die]
    if die is None or "" in parts:
        raise Unreadable("A face is missing. Write a 10 that was rolled again as 10+6.")
    return [*parts]
