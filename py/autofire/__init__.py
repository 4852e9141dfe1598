"""Automatic fire for role-playing games. An attack is a document, dice included."""

from typing import Any

from autofire.core.problems import InputError
from autofire.games import game_of, rules_of

__all__ = ["InputError", "odds", "read_stats", "rehearse", "resolve"]


def resolve(document: dict[str, Any]) -> dict[str, Any]:
    """Return the result of an attack document, as plain JSON values.

    Never rolls, and never changes the document. Where a roll is missing, what depends on it
    is None. Raises InputError, listing every bad field, for a document that cannot be read.

    >>> burst = {"bullets": 3, "dice": "2 4 5 6+3"}
    >>> result = resolve({"game": "sr2", "weapon": {"damage": "8M"}, "attacks": [burst]})
    >>> result["attacks"][0]["tns"], result["attacks"][0]["damage"]
    ([4, 5, 6], '10S')
    """
    return rules_of(game_of(document)).resolve(document)


def odds(document: dict[str, Any]) -> dict[str, Any]:
    """Return the chances of an attack document before any roll, as plain JSON values.

    Ignores every die, allocation and reported roll in it. Raises InputError as `resolve` does.

    >>> shooter = {"game": "sr2", "shooter": {"skill": 2}, "weapon": {"damage": "8M"}}
    >>> hits = odds({**shooter, "attacks": [{"bullets": 2}]})["attacks"][0]["hits"]
    >>> [round(chance, 3) for chance in hits]
    [0.25, 0.528, 0.222]
    """
    return rules_of(game_of(document)).odds_of(document)


def read_stats(text: str, game: str) -> dict[str, Any]:
    """Return the `weapons` and `characters` in a text, with its `problems` and `remarks`.

    A bad row is a problem, and the good rows still come. A figure that the text does not give
    is absent. Raises InputError only for an unknown game, or a text past the limits.

    >>> read_stats("Name,Dmg,Ammo\\nWasp,7M Stun,30(c)", "sr2")["weapons"]
    [{'name': 'Wasp', 'damage': '7M', 'magazine': 30, 'stun': True}]
    """
    from autofire.exchange.stats import read_as_json

    return read_as_json(text, game)


def rehearse(encounter: dict[str, Any], fights: int = 1000, seed: int = 0) -> dict[str, Any]:
    """Play an encounter to its end many times, and return how it tends to go, as plain JSON values.

    Its `players` and `foes` are characters as `read_stats` gives them. The same seed gives the
    same answer. Raises InputError for an empty side, a fighter who cannot be read, or too many.
    """
    from autofire.rehearsal import answer

    return answer.rehearse(encounter, fights, seed)
