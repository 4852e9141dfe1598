"""A game's weapon as columns, under the headings that players give them."""

import re
from functools import cache, lru_cache
from typing import Any

from autofire.core import parsing
from autofire.core.fields import Choice, Field
from autofire.core.reading import entries
from autofire.games import GAMES, rules_of

GAME = Choice("Game", GAMES)

# Besides a field's label and name. Of two columns for one field, the earlier here is read:
# beside Shots, Ammo is a calibre.
_HEADINGS = {
    "game": "system",
    "name": "weapon name, gun name, weapon, weapons, gun, guns, firearm, model, item",
    "damage": "dmg, dam, damage code, damage/ammo, damage (ammo)",
    "magazine": "mag, magazine size, mag size, clip size, capacity, shots, clip, rounds, ammo",
}


def weapon_record(game: str) -> type:
    record = entries(rules_of(game).RECORD)["weapon"].record
    assert record
    return record


@cache
def fields_of(game: str) -> dict[str, Field[Any]]:
    """Return the fields that belong to the gun itself, the name first."""
    described = entries(weapon_record(game))
    names = sorted(described, key=lambda name: name != "name")
    return {name: it.field for name in names if (it := described[name]).field and not it.lasts}


@cache
def required_fields(game: str) -> dict[str, str]:
    """Return the fields that every row must give, each with what to say if it does not."""
    missing = {name: it.missing for name, it in entries(weapon_record(game)).items() if it.missing}
    return {"name": "Give the weapon a name.", **missing}


@lru_cache(maxsize=1024)
def _key(heading: str) -> str:
    return re.sub(r"[.:#*?()]", "", parsing.slug(heading))


@cache
def _spellings(game: str) -> dict[str, tuple[int, str]]:
    """Return the rank and the field of every heading."""
    found: dict[str, tuple[int, str]] = {}
    headings = {**_HEADINGS, **rules_of(game).NOTATION.headings}
    for name, field in {"game": GAME, **fields_of(game)}.items():
        others = headings[name].split(", ") if name in headings else []
        for rank, heading in enumerate([field.label, name, *others]):
            found.setdefault(_key(heading), (rank, name))
    return found


@lru_cache(maxsize=16)
def columns_in(headings: tuple[str, ...], game: str) -> dict[int, str]:
    """Return the field of each column that is to be read."""
    spellings = _spellings(game)
    known = {at: spellings[key] for at, key in enumerate(map(_key, headings)) if key in spellings}
    best = {name: rank for rank, name in sorted(known.values(), reverse=True)}
    return {at: name for at, (rank, name) in known.items() if rank == best[name]}
