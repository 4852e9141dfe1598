"""One fight's part of the log, and how it left everyone."""

from collections.abc import Iterator

from autofire.core.document import Document, Key
from autofire.core.words import sentence
from autofire.play.fight.conditions import in_words, is_seen
from autofire.play.log import log_note
from autofire.play.state import State
from autofire.store.characters import OUT
from autofire.store.records import LogEntry, log_key

# Entries in one report, and in a row that are of no fight. Reading thousands would take seconds.
AT_A_TIME = 200


def latest_fight(state: State) -> Iterator[LogEntry]:
    """Go back through the log to the start of the last fight that has anything in it."""
    turn = skipped = 0
    for key in reversed(state.records.under(log_key(state.game.name))):
        entry = state.records.get(Key[LogEntry](key))
        if not entry or entry["struck"] or not entry["turn"]:
            if (skipped := skipped + 1) > AT_A_TIME:
                return
        # Format 1 logged no endings, and only its turns starting over tell two fights apart.
        elif turn and ("ending" in entry or entry["turn"] > turn):
            return
        else:
            turn, skipped = entry["turn"], 0
            yield entry


def standings(state: State) -> list[list[str]]:
    """Return each fighter's name, their state, and their state as the players see it."""
    return [[it["name"], *_standing(state, it)] for it in state.fight.fighters.values()]


def _standing(state: State, fighter: Document) -> tuple[str, str]:
    health, conditions = state.game.fight.health(fighter), fighter.get("conditions", ())
    whole = (health.words or ("down" if health.is_out else "unhurt"), health.more)
    told = sentence(" · ".join(filter(None, (*whole, *map(in_words, conditions)))))
    if fighter.get("player"):
        return told, told
    fate = "dead" if health.words == "dead" else "down" if health.is_out else "still in the fight"
    fate = OUT[fighter["out"]].label.lower() if "out" in fighter and fate != "dead" else fate
    seen = (in_words(it) for it in conditions if is_seen(fighter, it))
    return told, sentence(" · ".join((fate, *seen)))


def log_ending(state: State) -> State:
    """The foes are about to leave, and a report will still want to say what became of them."""
    last = next(latest_fight(state), None)
    if not last or "ending" in last:
        return state
    return log_note(state, "The fight ends.", "The fight ends.", standings(state))
