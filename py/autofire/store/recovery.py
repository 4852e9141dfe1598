"""Bringing back what an Autofire of format 2 moved aside, because it was newer.

That version shares our storage while a tab of it is open, or a copy is on the same origin.
"""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from autofire.core.document import Document
from autofire.core.problems import Unreadable
from autofire.store import records as stored
from autofire.store.records import BOARDS, DISPLACED, FIGHTS, SETTINGS, TALLY, is_newer
from autofire.store.upgrades import upgrade_given

_LAST_TO_MOVE = 2  # later formats leave newer records alone


def recover(moved: Iterable[str], text_at: Callable[[str], str | None]) -> dict[str, str | None]:
    """Return the texts that put each record back, and keep what was written in its place."""
    texts: dict[str, str | None] = {}

    def now(key: str) -> str:
        return (texts[key] if key in texts else text_at(key)) or ""

    # A fight first, since its undo steps go the same way.
    for place in sorted(moved, key=lambda it: (f".{FIGHTS}" not in it, it)):
        stamp, _, key = place.removeprefix(stored.MOVED).partition(".")
        text, theirs = now(place), now(key)
        if not is_newer(text, _LAST_TO_MOVE) or is_newer(theirs) or not (ours := _read(key, text)):
            continue
        texts[place], game = None, key.partition(".")[2]
        if key == stored.history_key(game):
            fight = now(stored.fight_key(game))
            texts |= {key: text} if not fight or is_newer(fight, _LAST_TO_MOVE) else {}
        elif key.startswith(BOARDS):
            texts[key] = theirs or text  # a tab's own board is the last that it wrote
        elif key in (SETTINGS, TALLY) and (other := _read(key, theirs)):
            texts[key] = stored.as_text(_joined(key, ours, other))
        else:
            texts |= {key: text, **({f"{DISPLACED}{stamp}.{key}": theirs} if theirs else {})}
            steps = stored.history_key(game)
            if key.startswith(FIGHTS) and not is_newer(now(steps), _LAST_TO_MOVE):
                texts[steps] = None
    return texts


def _read(key: str, text: str) -> Document | None:
    try:
        raw, written_in = stored.parse_stamped(text)
        return stored.check_record(key, upgrade_given({key: (raw, written_in)}).get(key))
    except Unreadable:
        return None


def _joined(key: str, ours: Document, theirs: Document) -> Document:
    """Join two records, of which the older version began its own from nothing."""
    if key == SETTINGS:
        chosen = {name: it for name, it in theirs.items() if it}
        return {**ours, **chosen, "fields": {**ours["fields"], **theirs["fields"]}}
    faces = {**ours["faces"]}
    for sides, counts in theirs["faces"].items():
        faces[sides] = [*map(sum, zip_longest(counts, faces.get(sides, ()), fillvalue=0))]
    return {"faces": faces}
