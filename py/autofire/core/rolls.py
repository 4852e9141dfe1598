"""Rolls that a document still lacks. Rolled or typed, an answer goes in the same way."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from autofire.core.dice import Roller
from autofire.core.document import Document
from autofire.core.fields import Halves, Switch, Whole
from autofire.core.reading import Entry, entries


class Wanted(NamedTuple):
    """A missing roll. Its answer is a number from `least` to `most`."""

    group: int | str  # an attack's index, or else whose roll it is
    stage: str
    prompt: str
    path: str
    sides: int = 10
    count: int = 1  # type: ignore[assignment]  # the dice; nobody needs tuple.count here
    plus: int = 0
    is_total: bool = False  # as against one face
    before: tuple[int, ...] | None = None  # where the answer joins a list, the faces so far

    @property
    def least(self) -> int:
        return max(0, self.count + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.count * self.sides + self.plus)

    def roll(self, roller: Roller) -> int:
        return max(0, sum(roller(self.sides) for _ in range(self.count)) + self.plus)


def answered(
    document: Document, answers: Iterable[tuple[Wanted, int]], *, typed: bool = False
) -> Document:
    """Return a cleanly spelled document with answers in it. With `typed`, they are marked so."""
    copy: Document = _copied(document)
    for roll, value in answers:
        keys = roll.path.split(".")
        _put(copy, keys, value if roll.before is None else [*roll.before, value])
        if typed:
            _put(copy, [*keys[: 2 if keys[1].isdigit() else 1], "typed"], True)
    return copy


def _copied(node: Any) -> Any:
    """A deepcopy would keep an attack that is listed twice as one object."""
    if isinstance(node, dict):
        return {key: _copied(value) for key, value in node.items()}
    return [_copied(item) for item in node] if isinstance(node, list | tuple) else node


def _put(node: Any, keys: list[str], value: object) -> Any:
    """Set a value in place, making the groups and list items on the way to it."""
    if not keys:
        return value
    if keys[0].isdigit():
        items, at = node if isinstance(node, list) else [], int(keys[0])
        items.extend({} for _ in range(len(items), at + 1))
        items[at] = _put(items[at], keys[1:], value)
        return items
    fields = node if isinstance(node, dict) else {}
    fields[keys[0]] = _put(fields.get(keys[0]), keys[1:], value)
    return fields


class Rolled(NamedTuple):
    words: str  # "Body roll 5 2 2"
    is_dice: bool  # as against a total or a count, which a player may have reported


# These last as long as a roll, and are no part of an attack's.
_NO_ROLLS = ("typed", "allocation", "missed", "soaks", "checks")


@cache
def _holding_rolls(record: type, whole: bool) -> tuple[tuple[str, Entry], ...]:
    return tuple(
        (name, it)
        for name, it in entries(record).items()
        if name not in _NO_ROLLS
        and (whole or it.lasts == "roll" or (it.record and _holding_rolls(it.record, False)))
    )


def rolls_in(record: Any, *, whole: bool = False) -> Iterator[Rolled]:
    """Yield each roll in a record. With `whole`, all of the record is rolls."""
    for name, described in _holding_rolls(record.__class__, whole):
        value, field = getattr(record, name), described.field
        if not field:
            for item in value if described.most else [value]:
                yield from rolls_in(item, whole=whole or described.lasts == "roll")
        elif value != described.default:
            faces = " ".join(map(str, value)) if isinstance(value, tuple) else f"{value:g}"
            words = field.label if value is True else f"{field.label} {faces or 'all missed'}"
            yield Rolled(words, type(field) not in (Whole, Halves, Switch))
