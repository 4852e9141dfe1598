"""Rolls that a document still lacks. Rolled or typed, an answer goes in the same way."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from autofire.core.dice import Roller
from autofire.core.document import Document, with_value
from autofire.core.fields import Halves, Rounds, Switch, Whole
from autofire.core.reading import Entry, entries

Stage = Literal["attack", "damage", "saves", "check"]


class Wanted(NamedTuple):
    """A missing roll. Its answer is a number from `least` to `most`."""

    group: int | str  # an attack's index, or else whose roll it is
    stage: Stage
    prompt: str
    path: str
    sides: int = 10
    count: int = 1  # type: ignore[assignment]  # the dice; nobody needs tuple.count here
    plus: int = 0
    is_total: bool = False  # as against one face
    before: tuple[int, ...] | None = None  # where the answer joins a list, the faces so far
    left: int = 1  # the faces that the list is known to lack, this one included

    @property
    def least(self) -> int:
        return max(0, self.count + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.count * self.sides + self.plus)

    @property
    def dice(self) -> str:
        """What a total is of, as in "2d6+3". Nothing for any other roll."""
        plus = f"{self.plus:+d}" if self.plus else ""
        return (
            f"{self.count}d{self.sides}{plus}" if self.is_total and self.stage == "damage" else ""
        )

    def roll(self, roller: Roller) -> int:
        return max(0, sum(roller(self.sides) for _ in range(self.count)) + self.plus)


def with_answers(
    document: Document, answers: Iterable[tuple[Wanted, int]], *, typed: bool = False
) -> Document:
    """Return a cleanly spelled document with answers in it. With `typed`, they are marked so."""
    for roll, value in answers:
        answer = value if roll.before is None else [*roll.before, value]
        document = with_value(document, roll.path, answer)
        if typed:
            document = with_value(document, f"{roll.path.rpartition('.')[0]}.typed", True)
    return document


def with_rolls(document: Document, rolls: Iterable[Wanted], roller: Roller) -> Document:
    """Return a cleanly spelled document with all that each of some rolls lacks rolled."""
    for roll in rolls:
        faces = [roll.roll(roller) for _ in range(roll.left)]
        answer = faces[0] if roll.before is None else [*roll.before, *faces]
        document = with_value(document, roll.path, answer)
    return document


class Rolled(NamedTuple):
    words: str  # "Body roll 5 2 2"
    is_dice: bool  # as against a total or a count, which a player may have reported


@cache
def _roll_entries(record: type, whole: bool) -> tuple[tuple[str, Entry], ...]:
    return tuple(
        (name, it)
        for name, it in entries(record).items()
        if it.is_roll
        and (whole or it.lasts == "roll" or (it.record and _roll_entries(it.record, False)))
    )


def is_rolled(record: object) -> bool:
    return any(rolls_in(record))


def rolls_in(record: Any, *, whole: bool = False) -> Iterator[Rolled]:
    """Yield each roll in a record. With `whole`, all of the record is rolls."""
    for name, described in _roll_entries(record.__class__, whole):
        value, field = getattr(record, name), described.field
        if not field:
            for item in value if described.most else [value]:
                yield from rolls_in(item, whole=whole or described.lasts == "roll")
        elif value != described.default:
            faces = " ".join(map(str, value)) if isinstance(value, tuple) else f"{value:g}"
            words = field.label if value is True else f"{field.label} {faces or 'all missed'}"
            yield Rolled(words, type(field) not in (Whole, Rounds, Halves, Switch))
