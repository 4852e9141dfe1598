"""Finding and writing stored boards. Each tab has its own, so that none overwrites another's."""

from autofire.core.document import Key
from autofire.games import GAMES
from autofire.store.ids import new_id
from autofire.store.records import BOARDS, SavedBoard, board_key
from autofire.store.storage import Records

MOST_BOARDS = 8  # in each game


def board_keys(records: Records, game: str) -> list[Key[SavedBoard]]:
    """Return the keys of a game's boards, the latest first."""
    return sorted(map(Key, records.under(board_key(game))), key=records.written_at, reverse=True)


def key_to_resume(records: Records, game: str, tab: str) -> Key[SavedBoard]:
    """Return the key of a tab's own board, or else of the latest."""
    own = board_key(game, tab)
    return own if records.get(own) else next(filter(records.get, board_keys(records, game)), own)


def board_for(records: Records, game: str, tab: str) -> SavedBoard | None:
    board: SavedBoard | None = records.get(key_to_resume(records, game, tab))
    return board


def last_game(records: Records, tab: str) -> str:
    """Return the game that this tab, or else any tab, was last playing."""
    keys = records.under(BOARDS)
    own = [key for key in keys if key.endswith(f".{tab}")]
    # Reading a board imports its game, so only the times are looked at.
    latest = max(own or keys, key=records.written_at, default="")
    return next((game for game in GAMES if latest.startswith(board_key(game))), next(iter(GAMES)))


def with_board(records: Records, game: str, tab: str, board: SavedBoard) -> Records:
    key = board_key(game, tab)
    oldest = [] if records.get(key) else board_keys(records, game)[MOST_BOARDS - 1 :]
    return records.put({**dict.fromkeys(oldest), key: {**board, "at": new_id()}})
