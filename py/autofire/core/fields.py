"""One description of each field of a document, used both to read it and to draw its control."""

import re
from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from autofire.core import limits, parsing
from autofire.core.problems import Unreadable
from autofire.core.terms import Term
from autofire.core.words import listed, quoted

T = TypeVar("T")
K = TypeVar("K", bound=str)


class Mark(NamedTuple):
    """A way in which the books print a figure. `pattern` must match all of it, in lower case."""

    pattern: str
    says: Mapping[str, object] = {}  # of other fields in the record
    figure: str = r"\1"  # empty if the text gives none
    doubt: str = ""  # why such a text is refused
    loses: bool = False  # it has a note that no field can hold


_NO_MARK = Mark("")


class GunHint(str):
    """A field's hint that is left out for any weapon but a gun."""


class Field(Generic[T]):
    marks: tuple[Mark, ...] = ()
    is_modifier = False  # some value of it has a `term`
    too_long = f"The limit is {limits.TEXT:,} characters in a field."

    def __init__(self, label: str, *, hint: str = "") -> None:
        self.label = label
        self.hint = hint

    def read(self, raw: object) -> T:
        """Return the clean value of something that is not blank. Raises Unreadable."""
        if isinstance(raw, str) and len(raw) > limits.TEXT:
            raise Unreadable(self.too_long)
        figure, mark = self.unmark(raw)
        if mark.doubt:
            raise Unreadable(f"{quoted(raw)} {mark.doubt}")
        return self.parse(figure or raw)

    def unmark(self, raw: object) -> tuple[object, Mark]:
        """Return the figure in a text as the books print it, and the mark that it had."""
        if self.marks and isinstance(raw, str) and len(raw) <= limits.FIGURE:
            raw = raw.rstrip("*†. ") or raw  # a footnote, or the end of a sentence
            text = parsing.plain(raw)
            for mark in self.marks:
                if found := re.fullmatch(mark.pattern, text):
                    return found.expand(mark.figure), mark
        return raw, _NO_MARK

    def parse(self, raw: object) -> T:
        """Do the work of `read`, in time proportional to the length of `raw`."""
        raise NotImplementedError

    def write(self, value: T) -> Any:
        """Return the plain JSON that reads as `value`."""
        return list(value) if isinstance(value, tuple) else value

    def term(self, value: T) -> Term | None:
        """Return what this value adds to a roll or a target number, if it is a modifier."""
        return None


class Whole(Field[int]):
    """A whole number. With `term`, it is a modifier by that name, worth `each` a point."""

    def __init__(
        self,
        label: str,
        *,
        least: int = 0,
        most: int = limits.NUMBER,
        too_many: str = "",
        term: str = "",
        each: int = 1,
        hint: str = "",
    ) -> None:
        super().__init__(label, hint=hint)
        self.least = least
        self.most = most
        self._too_many = too_many or f"The limit is {most:,}."
        self._term = term
        self._each = each
        self.is_modifier = bool(term)

    def parse(self, raw: object) -> int:
        value = parsing.number(raw)
        if value > self.most:
            raise Unreadable(self._too_many)
        if value < self.least:
            limit = f"The limit is −{-self.least:,}."
            raise Unreadable(limit if self.least < 0 else f"This cannot be less than {self.least}.")
        if value != int(value):
            raise Unreadable(f"{quoted(raw)} is not a whole number.")
        return int(value)

    def term(self, value: int) -> Term | None:
        return Term(value * self._each, self._term) if self._term and value else None


class Rounds(Whole):
    def __init__(self, label: str, hint: str = "") -> None:
        super().__init__(label, most=limits.ROUNDS, too_many=limits.TOO_MANY_ROUNDS, hint=hint)


class Magazine(Whole):
    def __init__(self) -> None:
        super().__init__("Magazine", least=1, hint="Blank means that nobody counts.")


class DiceCount(Whole):
    def __init__(self, label: str) -> None:
        super().__init__(label, most=limits.DICE, too_many=limits.TOO_MANY_DICE)


class Halves(Field[float]):
    """A number that may end in a half."""

    def __init__(self, label: str, *, least: int = -limits.NUMBER, hint: str = "") -> None:
        super().__init__(label, hint=hint)
        self.least, self.most = least, limits.NUMBER

    def parse(self, raw: object) -> float:
        value = parsing.number(re.sub(r" ?½ *$", ".5", raw) if isinstance(raw, str) else raw)
        if not self.least <= value <= self.most:
            raise Unreadable(f"The limits are {self.least:,} and {self.most:,}.")
        if 2 * value != int(2 * value):
            raise Unreadable(f"{quoted(raw)} is not a whole or half point.")
        return int(value) if value == int(value) else value


class Metres(Field[float]):
    def parse(self, raw: object) -> float:
        unit = None
        if isinstance(raw, str):
            raw = parsing.plain(raw)
            if unit := re.search(r"(?<=\d) ?(k?)m(?:et(?:re|er)s?)?$", raw):
                raw = raw[: unit.start()]
        value = parsing.number(raw) * (1000 if unit and unit[1] else 1)
        if value > limits.METRES:
            raise Unreadable(f"The limit is {limits.METRES:,} metres.")
        if value < 0:
            raise Unreadable("A distance cannot be less than 0.")
        return int(value) if value == int(value) else round(value, 2)


class Switch(Field[bool]):
    """A field that is on or off. With `term`, it is a modifier while it is on."""

    def __init__(self, label: str, *, term: Term | None = None, hint: str = "") -> None:
        super().__init__(label, hint=hint)
        self._term = term
        self.is_modifier = bool(term)

    def term(self, value: bool) -> Term | None:
        return self._term if value else None

    def parse(self, raw: object) -> bool:
        word = parsing.slug(raw) if isinstance(raw, str) else raw
        if word in (True, "true", "yes", "y", "on", "1"):
            return True
        if word in (False, "false", "no", "n", "off", "0"):
            return False
        raise Unreadable(f"{quoted(raw)} is neither true nor false.")


class Option(NamedTuple):
    label: str
    term: Term | None = None
    aliases: tuple[str, ...] = ()


class Choice(Field[K]):
    """One of some options, given by its value, its label or an alias."""

    def __init__(self, label: str, options: Mapping[K, Option], *, hint: str = "") -> None:
        super().__init__(label, hint=hint)
        self.options = options
        self.is_modifier = any(option.term for option in options.values())
        self._spellings = {
            parsing.slug(spelling): value
            for value, option in options.items()
            for spelling in (option.label, *option.aliases, value)
        }

    def parse(self, raw: object) -> K:
        # A bot may well say false or 0 for "none".
        word = "none" if raw in (0, "0") else parsing.slug(str(raw))
        if word not in self._spellings:
            raise Unreadable(f"{quoted(raw)} is not known. Use {listed([*self.options], 'or')}.")
        return self._spellings[word]

    def term(self, value: K) -> Term | None:
        return self.options[value].term


class Name(Field[str]):
    too_long = f"The limit is {limits.NAME} characters in a name."

    def parse(self, raw: object) -> str:
        if not isinstance(raw, str) and type(raw) is not int:
            raise Unreadable(f"{quoted(raw)} is not a name.")
        name = parsing.tidy(str(raw))
        if len(name) > limits.NAME:
            raise Unreadable(self.too_long)
        return name


class Names(Field[tuple[str, ...]]):
    """A list of names, or one text with commas between them."""

    def parse(self, raw: object) -> tuple[str, ...]:
        if isinstance(raw, str):
            raw = [name for name in re.split("[,;\n]", raw) if parsing.tidy(name)]
        if not isinstance(raw, list | tuple):
            raise Unreadable("Give a list of names, such as Ganger 1, Ganger 2.")
        if len(raw) > limits.ATTACKS:
            raise Unreadable(limits.TOO_MANY_ATTACKS)
        return tuple("" if name is None else Name(self.label).read(name) for name in raw)


class Terms(Field[tuple[Term, ...]]):
    """Named modifiers, as in `Pinned +2, Steadied -1`."""

    def parse(self, raw: object) -> tuple[Term, ...]:
        parts = (name.rpartition(" ") for name in Names(self.label).read(raw))
        by = Whole(self.label, least=-limits.NUMBER)
        return tuple(Term(by.read(value), name or "condition") for name, _, value in parts)

    def write(self, value: tuple[Term, ...]) -> list[str]:
        return [f"{name} {by:+d}" for by, name in value]


Family = Literal["gun", "melee", "grenade", "spell", "hazard"]
# The kinds that every game has besides its guns. An attack with anything but a gun is a blow.
BLOWS = {"melee": Option("Melee"), "grenade": Option("Grenade"), "hazard": Option("Hazard")}
_FAMILIES: dict[str, Family] = {
    "melee": "melee",
    "grenade": "grenade",
    "hazard": "hazard",
    "mana-spell": "spell",
    "physical-spell": "spell",
}


def family_of(kind: str) -> Family:
    return _FAMILIES.get(kind, "gun")


class AtHand(Switch):
    def __init__(self) -> None:
        super().__init__("Always at hand", hint="Like a fist: free to take up.")


@cache
def reworded(field: Field[T], label: str, hint: str) -> Field[T]:
    """Return a field that reads the same values, under other words."""
    other = copy(field)
    other.label, other.hint = label, hint
    return other


class Loaded:
    """What every game's weapon has."""

    name: str
    kind: str
    at_hand: bool
    magazine: int | None
    loaded: int | None

    @property
    def family(self) -> Family:
        return _FAMILIES.get(self.kind, "gun")

    @property
    def is_gun(self) -> bool:
        return self.kind not in _FAMILIES

    @property
    def has_area(self) -> bool:
        """Whether one attack takes several targets at once."""
        return self.kind in _FAMILIES and self.kind != "melee"

    @property
    def is_ranged(self) -> bool:
        """Whether it goes by the range between two fighters."""
        return self.kind not in _FAMILIES

    @property
    def is_used_up(self) -> bool:
        return self.kind not in _FAMILIES or self.kind == "grenade"

    @property
    def rounds(self) -> int | None:
        """The rounds in the gun, or the grenades that are left. None is enough."""
        if self.kind in _FAMILIES and self.kind != "grenade":
            return None
        return self.magazine if self.loaded is None else self.loaded
