"""One fight's part of the log."""

from collections.abc import Iterator

from autofire.core.document import Key
from autofire.store.records import LogEntry, log_key
from autofire.store.storage import Records

# Entries in one report, and in a row that are of no fight. Reading thousands would take seconds.
AT_A_TIME = 200


def latest_fight(records: Records, game: str) -> Iterator[tuple[str, LogEntry]]:
    """Yield, newest first, the entries of the last fight that has anything in it."""
    turn = skipped = 0
    for key in reversed(records.under(log_key(game))):
        entry = records.get(Key[LogEntry](key))
        if not entry or entry["struck"] or not entry["turn"]:
            if (skipped := skipped + 1) > AT_A_TIME:
                return
        # A fight that was replaced has no ending, and only its turns starting over show where.
        elif turn and ("ending" in entry or entry["turn"] > turn):
            return
        else:
            turn, skipped = entry["turn"], 0
            yield key, entry
