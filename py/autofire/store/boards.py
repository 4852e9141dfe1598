"""Each tab keeps the attack on its own desk, so that no tab overwrites another's."""

from autofire.core.document import Document
from autofire.games import GAMES
from autofire.store.ids import stamp
from autofire.store.storage import Records

MOST_DESKS = 8  # in each game


def desks_in(records: Records, game: str) -> list[str]:
    """Return the keys of a game's desks, the latest first."""
    return sorted(records.under(f"desk.{game}."), key=records.stamp_on, reverse=True)


def desk_for(records: Records, game: str, tab: str) -> Document | None:
    """A tab that has none of its own carries on from the latest."""
    own = records.get(f"desk.{game}.{tab}")
    return own or next(filter(None, map(records.get, desks_in(records, game))), None)


def last_game(records: Records, tab: str) -> str:
    """Return the game that this tab, or else any tab, was last playing."""
    keys = records.under("desk.")
    own = [key for key in keys if key.endswith(f".{tab}")]
    # Reading a desk imports its game, so only the stamps are looked at.
    latest = max(own or keys, key=records.stamp_on, default="")
    return next((game for game in GAMES if latest.startswith(f"desk.{game}.")), next(iter(GAMES)))


def with_desk(records: Records, game: str, tab: str, desk: Document) -> Records:
    key = f"desk.{game}.{tab}"
    oldest = [] if records.get(key) else desks_in(records, game)[MOST_DESKS - 1 :]
    return records.put({**dict.fromkeys(oldest), key: {**desk, "at": stamp()}})
