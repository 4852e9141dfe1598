"""A character: the parts of an attack document that are somebody's, to shoot or be shot at.

A fighter has a whole one. A saved weapon, target or set of house rules is a part of one.
Whoever can shoot has a "weapon", though it is empty if they are unarmed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, make_dataclass
from functools import cache
from typing import Any

from autofire.core.document import Document
from autofire.core.fields import Choice, Field, Halves, Metres, Name, Option, Switch, Whole
from autofire.core.problems import Problem, Report
from autofire.core.reading import entries, entry, entry_at, group, groups, read, write
from autofire.games import rules_of

OUT = {
    "none": Option("No"),
    "stunned": Option("Stunned"),
    "dead": Option("Dead"),
    "quit": Option("Gave up"),
}
MOST_STOWED = 10
MOST_NOTES = 30


@dataclass(frozen=True)
class Stowed:
    """The rounds in a gun that was put away. Older records have these in place of `guns`."""

    name: str = entry(Name("Name"), "")
    loaded: int = entry(Whole("Rounds loaded"), 0)


@dataclass(frozen=True)
class Turn:
    """Where a fighter stands in the present turn."""

    initiative: float | None = entry(Halves("Initiative"), None)
    score: float | None = entry(Halves("Acts on", hint="Blank means no more this turn."), None)
    chance: int = entry(Whole("Tie-break"), 0)
    used: int = entry(Whole("Actions used"), 0)
    begun: bool = entry(Switch("Their go has begun"), False)
    waiting: bool = entry(Switch("Waiting"), False)


@dataclass(frozen=True)
class Note:
    """A condition, or a question that the table has yet to answer. Its game knows each `kind`."""

    kind: str = entry(Name("Kind"), "")
    text: str = entry(Name("Text"), "")
    until: int = entry(Whole("Last turn", most=10**6), 0)  # 0 for one that is ended by hand
    gun: str = entry(Name("Gun"), "")
    figure: str = entry(Name("Damage"), "")
    option: str = entry(Name("Option"), "")
    amount: float = entry(Halves("Amount"), 0)
    metres: float = entry(Metres("Metres"), 0)


@cache
def character_record(game: str) -> type:
    record = rules_of(game).RECORD
    attack, defence = (entry_at(record, path).record for path in ("attacks", "attacks.defence"))
    weapon = entry_at(record, "weapon").record
    assert weapon
    assert attack
    assert defence
    spares = Whole("Spare magazines", hint="Blank means plenty.")
    # A gun that is put away remembers how it is used.
    uses: dict[str, Field[Any] | None] = {
        "skill": Halves("Skill"),
        "mode": entries(record)["mode"].field,
        "spares": spares,
    }
    more = [(name, object, entry(field, None)) for name, field in uses.items() if field]
    gun = make_dataclass("Gun", more, bases=(weapon,), frozen=True)
    notes = f"The limit is {MOST_NOTES} on a fighter."
    fields = [
        ("name", str, entry(Name("Name"), "")),
        ("player", bool, entry(Switch("A player’s character"), False)),
        ("out", str, entry(Choice("Out of the fight", OUT), "none", lasts="scene")),
        ("acted", bool, entry(Switch("Has acted"), False, lasts="scene")),
        ("aim", str, entry(Name("Last target"), "", lasts="scene")),  # a fighter's id
        ("stowed", tuple, groups(Stowed, MOST_STOWED, f"The limit is {MOST_STOWED} guns.")),
        ("guns", tuple, groups(gun, MOST_STOWED, f"The limit is {MOST_STOWED} guns.", lasts="")),
        ("spares", int, entry(spares, None)),
        ("turn", Turn, group(Turn, lasts="scene")),
        ("conditions", tuple, groups(Note, MOST_NOTES, notes)),
        ("due", tuple, groups(Note, MOST_NOTES, notes)),
        ("attack", attack, group(attack)),  # how they fire, and how they stand when fired at
        ("defence", defence, group(defence)),
    ]
    return make_dataclass("Character", fields, bases=(record,), frozen=True)


def clean_character(game: str, raw: Document) -> Document:
    """Return a character in its shortest spelling. Raises InputError."""
    report = Report()
    armed = "weapon" in raw
    character = write(read(character_record(game), raw, report))
    report.errors = [error for error in report.errors if armed or error.path != "weapon.damage"]
    # A field that we do not know would be lost with the next save.
    report.errors += [Problem(it.path, "This field is not known.") for it in report.warnings]
    report.raise_errors()
    weapon = character.pop("weapon", {})
    return {**character, "weapon": weapon} if armed else character


@cache
def paths_within(record: type, *tops: str) -> tuple[str, ...]:
    """Return the path of every field at or under some paths, but for the rolls."""
    return tuple(path for top in tops for path in _leaves(record, top))


def _leaves(record: type, path: str) -> Iterator[str]:
    described = entry_at(record, path)
    if described.record:
        for name in entries(described.record):
            yield from _leaves(record, f"{path}.{name}")
    elif described.lasts != "roll":
        yield path
