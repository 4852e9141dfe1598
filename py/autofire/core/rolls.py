"""Rolls that are owed, as plain data, and the rolls that a record holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from autofire.core.attributes import Values, attribute_at, often_copied, with_attributes
from autofire.core.dice import Roller
from autofire.core.fields import Field, Halves, Rounds, Switch, Whole
from autofire.core.limits import DIE
from autofire.core.problems import Problem
from autofire.core.reading import Entry, entries, entry, entry_at
from autofire.core.words import counted, sentence

T = TypeVar("T")
# In the order that a table comes to them. Nothing waits for the last two.
Stage = Literal["aim", "attack", "place", "parry", "damage", "saves", "check", "spare"]
STAGES = {stage: at for at, stage in enumerate(get_args(Stage))}
# No answer at these changes whether, or how often, a gun has hit.
AFTER_THE_HITS = ("damage", "saves", "check")


class Reported(NamedTuple):
    """An answer that is given in place of dice, and the fields that it sets."""

    label: str
    values: Values
    effect: str = ""  # what it comes to, as "Moderate" for a count of 4–5
    then_roll: bool = False


@dataclass(frozen=True)
class CalledOut:
    """What an attacker says that their own dice gave. It stands in for those dice."""

    hits: int | None = entry(Rounds("Hits"), None)

    @property
    def is_given(self) -> bool:
        return self.hits is not None


class Count(NamedTuple):
    """A number that the table can call out next, in place of dice or for want of them."""

    attack: int
    stage: Stage
    path: str
    what: str  # "hits"
    most: int
    least: int = 0
    names: tuple[str, ...] = ()  # of the first values, where a number would not do


def too_many_hits(at: int, hits: int | None, most: int, fired: str) -> list[Problem]:
    """Return the error for a report of more hits than what is `fired` can make."""
    why = f"{sentence(fired)} cannot make {counted(hits or 0, 'hit')}."
    return [Problem(f"attacks.{at}.reported.hits", why)] if (hits or 0) > most else []


@often_copied
class Ask(NamedTuple):
    """A roll or a choice that is owed. The rules make it, and a fight gives it its id."""

    attack: int | None  # the index of the one that it belongs to
    stage: Stage
    prompt: str  # for whoever types it
    path: str = ""  # where its dice go. A choice has none
    sides: int = 10
    count: int = 1  # type: ignore[assignment]  # the dice; nobody needs tuple.count here
    plus: int = 0
    is_total: bool = False  # as against one face
    before: tuple[int, ...] | None = None  # where the answer joins a list, the faces so far
    left: int = 1  # the faces that the list is known to lack, this one included
    explodes: bool = False  # a pool in which the top face is rolled again and added
    adds_to: int | None = None  # the die in `before` that this face is added to
    while_typed: Values = {}  # fields that are set with each typed face, and cleared by a roll
    what: str = ""  # a button rolls this: "to hit", "9 dice"
    title: str = ""  # said of its fighter, outside an attack
    reports: tuple[Reported, ...] = ()  # results of real dice
    ways: tuple[Reported, ...] = ()  # the last is the usual one, if it rolls or there are no dice
    rest: Reported | None = None  # ends the typing early
    instead: "Ask | None" = None  # a count that may be typed in its place
    skip: str = ""  # the words for waving it away, if it can be
    about: str = ""  # it stays waved away for as long as this is the same
    is_optional: bool = False  # the attack can be finished without it
    lacks: str = ""  # the path of a figure without which it cannot be rolled
    id: str = ""
    who: str = ""  # rolls it
    batch: str = ""  # one press rolls all that share this

    @property
    def least(self) -> int:
        return max(0, self.count + self.plus)

    @property
    def most(self) -> int:
        if self.explodes:
            so_far = self.before[self.adds_to] if self.before and self.adds_to is not None else 0
            return DIE - so_far
        return max(0, self.count * self.sides + self.plus)

    @property
    def dice(self) -> str:
        """What a total is of, as in "2d6+3". Nothing for any other roll."""
        plus = f"{self.plus:+d}" if self.plus else ""
        is_damage = self.is_total and self.stage == "damage"
        return f"{self.count}d{self.sides}{plus}" if is_damage else ""

    @property
    def limits(self) -> str:
        what = f"the total of {self.dice}" if self.dice else "it"
        return f"{what} runs from {self.least} to {self.most}"

    @property
    def choices(self) -> tuple[Reported, ...]:
        """Every answer that needs no dice. One is given by its place here."""
        return *self.reports, *self.ways, *([self.rest] if self.rest else [])

    def roll(self, roller: Roller) -> list[int]:
        """Roll all that it is known to lack."""
        sides, more, plus, values = self.sides, range(self.count - 1), self.plus, []
        for _ in range(self.left):
            value = roller(sides)
            for _ in more:
                value += roller(sides)
            while not value % sides and self.explodes and value + sides <= self.most:
                value += roller(sides)
            values.append(max(0, value + plus) if plus else value)
        return values

    def value_with(self, faces: Sequence[int]) -> int | tuple[int, ...]:
        """Return what its field holds once some faces are in."""
        if self.before is None:
            return faces[0]
        if (at := self.adds_to) is None:
            return *self.before, *faces
        return *self.before[:at], self.before[at] + faces[0], *self.before[at + 1 :]


def fields_for(record: Any, ask: Ask, faces: Sequence[int], *, typed: bool) -> dict[str, Any]:
    """Return the fields that some faces set, with the marks that say whose roll it was."""
    values: dict[str, Any] = {ask.path: ask.value_with(faces)}
    for path, value in ask.while_typed.items():
        values[path] = value if typed else entry_at(record.__class__, path).default
    place, _, name = ask.path.rpartition(".")
    owner = attribute_at(record, place)
    was_typed = owner is not None and owner.typed
    if typed:
        values[f"{place}.typed"] = True
    if typed != was_typed and hasattr(owner, "by_page"):
        if typed:
            earlier = (path.partition(".")[0] for path in rolls_by_path(owner))
            own = (it for it in earlier if it != name and entries(owner.__class__)[it].field)
            values[f"{place}.by_page"] = tuple(own)
        elif not ask.before and name not in owner.by_page:
            values[f"{place}.by_page"] = (*owner.by_page, name)
    return values


def is_typed(record: Any, name: str) -> bool:
    """Say whether one of a record's rolls was made with real dice."""
    return record.typed and name not in record.by_page


class Rolled(NamedTuple):
    field: Field[Any]
    value: Any

    @property
    def is_dice(self) -> bool:
        """Whether it is faces, and not a total or a count that a player may have reported."""
        return type(self.field) not in (Whole, Rounds, Halves, Switch)

    @property
    def words(self) -> str:
        """The roll in words, such as "Body roll 5 2 2"."""
        value, label = self.value, self.field.label
        faces = " ".join(map(str, value)) if isinstance(value, tuple) else f"{value:g}"
        return label if value is True else f"{label} {faces or 'all missed'}"


@cache
def _roll_entries(record: type, whole: bool) -> tuple[tuple[str, Entry], ...]:
    return tuple(
        (name, it)
        for name, it in entries(record).items()
        if it.is_roll
        and (whole or it.lasts == "roll" or (it.record and _roll_entries(it.record, False)))
    )


def is_rolled(record: object) -> bool:
    return any(_rolls(record, "", whole=False))


def rolls_by_path(record: object) -> dict[str, Rolled]:
    return dict(_rolls(record, "", whole=False))


def _rolls(record: Any, prefix: str, *, whole: bool) -> Iterator[tuple[str, Rolled]]:
    """Yield each roll in a record. With `whole`, all of the record is rolls."""
    for name, described in _roll_entries(record.__class__, whole):
        value, is_whole = getattr(record, name), whole or described.lasts == "roll"
        if described.field:
            if value != described.default:
                yield prefix + name, Rolled(described.field, value)
        elif described.most:
            for at, item in enumerate(value):
                yield from _rolls(item, f"{prefix}{name}.{at}.", whole=is_whole)
        else:
            yield from _rolls(value, f"{prefix}{name}.", whole=is_whole)


def without_rolls(record: T) -> T:
    """Return a record less all that lasts only as long as a roll, the attack's or any other."""
    values: dict[str, Any] = {}
    kind: type = record.__class__
    for name, described in _passing(kind):
        value = getattr(record, name)
        if described.lasts == "roll":
            values[name] = described.default
        elif described.most:
            values[name] = tuple(map(without_rolls, value))
        elif value is not described.default:
            values[name] = without_rolls(value)
    changed = {name: it for name, it in values.items() if it != getattr(record, name)}
    return with_attributes(record, changed)


@cache
def _passing(record: type) -> list[tuple[str, Entry]]:
    described = entries(record).items()
    return [
        (name, it)
        for name, it in described
        if it.lasts == "roll" or (it.record and _passing(it.record))
    ]


def lost_rolls(before: Mapping[str, Rolled], after: Mapping[str, Rolled]) -> list[Rolled]:
    """Return the rolls that a later record lacks. One that has only grown, or moved, is kept."""
    others = [it for path, it in after.items() if before.get(path) != it]
    # A roll that was made again may be kept in a list of earlier ones.
    lists = (it.value for it in others if isinstance(it.value, tuple))
    earlier = [roll for rolls in lists for roll in rolls if isinstance(roll, tuple)]

    def is_kept(old: Rolled) -> bool:
        alike = (it.value for it in others if it.field is old.field)
        return any(_has_grown(old.value, it) for it in (*earlier, *alike))

    return [it for path, it in before.items() if after.get(path) != it and not is_kept(it)]


def _has_grown(was: Any, now: Any) -> bool:
    if not (isinstance(was, tuple) and isinstance(now, tuple)):
        return bool(was == now)
    # A six that is rolled again adds to itself.
    pairs = zip(was, now, strict=False)
    return len(now) >= len(was) and all(
        old == new or (type(old) is int and old % 6 == 0 and new > old) for old, new in pairs
    )
