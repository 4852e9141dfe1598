"""What lasts on a fighter, and when it ends."""

from collections.abc import Callable
from typing import Any

from autofire.core.document import Document, with_value
from autofire.play.contract import Game
from autofire.play.fight.characters import name_of_gun, update_character
from autofire.play.fight.contract import Kind, Ruling
from autofire.store.characters import MOST_NOTES
from autofire.store.fight import Fight

# Each of these keeps one gun from firing.
STOPPING: tuple[Kind, ...] = ("jammed", "dropped", "resting")


def apply_ruling(game: Game[Any], fight: Fight, who: str, ruling: Ruling) -> Fight:
    """A new condition takes the place of an earlier one that says the same."""
    character = fight.fighters[who]
    new = [
        {**it, "until": None if it.get("until") is None else fight.turn + it["until"]}
        for it in ruling.conditions
    ]
    same = [(it["text"], it.get("gun")) for it in new]
    old = [
        it for it in character.get("conditions", ()) if (it.get("text"), it.get("gun")) not in same
    ]
    waiting = character.get("due", ())
    due = [*ruling.due, *(it for it in waiting if it not in ruling.due or "figure" in it)]
    notes = {"conditions": [*old, *new][-MOST_NOTES:], "due": due[:MOST_NOTES]}
    return fight.with_fighter(who, update_character(game, {**character, **notes}, ruling.values))


def without_conditions(character: Document, is_over: Callable[[Document], object]) -> Document:
    kept = [it for it in character.get("conditions", ()) if not is_over(it)]
    return with_value(character, "conditions", kept or None)


def stoppage(character: Document) -> Document | None:
    """Return the condition that keeps the gun in a fighter's hands from firing."""
    gun = name_of_gun(character["weapon"])
    found = (it for it in character.get("conditions", ()) if it.get("kind") in STOPPING)
    return next((it for it in found if it.get("gun") == gun), None)


def zones_in(fight: Fight) -> dict[str, Document]:
    """Return each standing zone of fire, by its firer."""
    every = ((who, it) for who, own in fight.fighters.items() for it in own.get("conditions", ()))
    return {who: it for who, it in every if it.get("kind") == "zone"}


def in_words(condition: Document) -> str:
    is_timed = condition.get("until") and condition.get("kind") != "zone"
    return str(condition.get("text", "")) + (f" to turn {condition['until']}" if is_timed else "")
