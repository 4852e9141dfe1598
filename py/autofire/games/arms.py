"""A game's blades, grenades and spells as the page offers them. A start does not import this."""

from collections.abc import Mapping, Sequence
from typing import Protocol, cast

from autofire.core.document import Document, omitting
from autofire.core.fields import Family, family_of
from autofire.games import Weapons, weapons_of

HEADINGS: dict[Family, str] = {"melee": "Melee", "grenade": "Grenades", "spell": "Spells"}


class Arms(Weapons, Protocol):
    """What else `autofire.games.<game>.rules.weapons` offers."""

    NOT_OF_GUNS: Sequence[str]  # the paths of fields that no gun uses
    ABOUT: str  # where the figures come from
    LEFT_OUT: Mapping[str, str]  # by name


def arms_of(game: str) -> Arms:
    return cast(Arms, weapons_of(game))


def by_heading(game: str, first: int) -> dict[str, list[tuple[int, Document]]]:
    """Return the listed weapons of each family, numbered from `first`."""
    listed = [*enumerate(weapons_of(game).WEAPONS, first)]
    return {
        heading: [it for it in listed if family_of(it[1]["kind"]) == family]
        for family, heading in HEADINGS.items()
    }


def unnamed(game: str, kind: str) -> Document:
    """Return a weapon of some kind, with figures to be typed over."""
    arms = weapons_of(game)
    alike = (it for it in arms.WEAPONS if it["kind"] == kind and "at_hand" not in it)
    return {**omitting(next(alike, arms.HAZARD), "name"), "kind": kind}
