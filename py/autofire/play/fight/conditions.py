"""What lasts on a fighter, and when it ends."""

from collections.abc import Callable
from typing import Any

from autofire.core.document import Document, with_value
from autofire.play.contract import Game
from autofire.play.fight.characters import name_of_gun, update_character
from autofire.play.fight.contract import Kind, Ruling
from autofire.play.state import State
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


def zones_in(state: State) -> dict[str, Document]:
    """Return each standing zone of fire, by its firer. It falls when they do."""
    return {
        who: it
        for who, firer in state.fight.fighters.items()
        for it in firer.get("conditions", ())
        if it.get("kind") == "zone" and not state.game.fight.health(firer).is_out
    }


def is_seen(character: Document, condition: Document) -> bool:
    """Say whether players may be told of a condition. A foe's tag may be a private reminder."""
    return bool(character.get("player")) or condition.get("kind") != "tag"


def in_words(condition: Document) -> str:
    is_timed = condition.get("until") and condition.get("kind") != "zone"
    end = f" until turn {condition['until'] + 1}" if is_timed else ""
    return f"{condition.get('text', '')}{end}"
