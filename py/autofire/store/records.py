"""Each kind of stored record: its key, its shape, and the checks that it passes when it is read.

The names in keys and shapes are the stored format. To change one, raise FORMAT and add an upgrade.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from autofire.core import parsing
from autofire.core.document import Document, Key, depth_of
from autofire.core.problems import InputError, Unreadable
from autofire.core.reading import entries
from autofire.games import GAMES, game_of, rules_of
from autofire.store.characters import clean_character
from autofire.store.fight import Fight, StoredFight
from autofire.store.upgrades import UPGRADES

T = TypeVar("T", bound=Mapping[str, Any])


FORMAT = 2

KINDS = {"shooters": "shooter", "weapons": "weapon", "targets": "target", "rules": "house rules"}
SHELVES = {**KINDS, "encounters": "encounter"}
MOST_FIGHTERS = 40

_ID = "t[0-9a-f]{15}"
_DEEPEST = 30
_MOST_CHARACTERS = 1024 * 1024

Way = Literal["undo", "redo"]


class StoredSettings(TypedDict):
    auto_place: bool
    auto_place_offered: bool
    fields: Mapping[str, object]


class Settings(NamedTuple):
    auto_place: bool = False
    auto_place_offered: bool = False
    fields: Mapping[str, object] = {}  # of documents, by game and path: "aom.rules.hits_table"

    @classmethod
    def from_stored(cls, it: StoredSettings | None) -> "Settings":
        return cls(it["auto_place"], it["auto_place_offered"], it["fields"]) if it else cls()

    def as_stored(self) -> StoredSettings:
        place, offered, fields = self
        return {"auto_place": place, "auto_place_offered": offered, "fields": fields}


class Tally(TypedDict):
    faces: dict[str, list[int]]  # counts, by the number of sides


class LogEntry(TypedDict):
    document: Document
    shooter: str  # a name
    turn: int  # 0 outside a fight
    struck: str  # why it no longer stands, such as "undone"
    note: str  # in place of an attack: a reload, a save, a turn's initiative
    seen: NotRequired[str]  # the note, as the players may read it
    sides: NotRequired[dict[str, str]]  # "player" or "foe" for each name in the attack, as it was
    ending: NotRequired[list[list[str]]]  # of a fight: each one's name, state, and state as seen


class Cleared(TypedDict):
    """The latest attacks that were cleared from the log, so that no tab finishes one again."""

    ids: list[str]


class SavedBoard(TypedDict):
    """The attack on one tab's board. As stored it also has "at", the id of that write."""

    document: Document
    typed: Document  # the same with mistakes in it, while there are any
    done: list[int]
    spare: dict[str, list[int]]
    active: int
    shooter: str
    ticket: str  # the attack's id in the log
    rolled: bool
    example: Document  # while one is open: its "title", what it is "about", and the "own" board


class Step(TypedDict):
    """What one move replaced."""

    label: str
    tab: str
    changes: list[list[Any]]  # each a record's key, a path in it, and the value that was there
    desk: Document  # a SavedBoard, if the move changed the board
    entry: str  # the keys of what the move logged, with spaces between them


class History(TypedDict):
    undo: list[Step]
    redo: list[Step]


BLANK_BOARD = SavedBoard(
    document={}, typed={}, active=0, done=[], spare={},
    shooter="", ticket="", rolled=False, example={},
)  # fmt: skip

SETTINGS: Key[StoredSettings] = Key("settings")
TALLY: Key[Tally] = Key("tally")
BOARDS, FIGHTS, LOGS, SAVED = "desk.", "fight.", "log.", "saved."


# Without its last part, a key is the prefix of all such keys.
def board_key(game: str, tab: str = "") -> Key[SavedBoard]:
    return Key(f"{BOARDS}{game}.{tab}")


def log_key(game: str, log_id: str = "") -> Key[LogEntry]:
    return Key(f"{LOGS}{game}.{log_id}")


def saved_key(game: str, kind: str, saved_id: str = "") -> Key[Document]:
    return Key(f"{SAVED}{game}.{kind}.{saved_id}")


def fight_key(game: str) -> Key[StoredFight]:
    return Key(f"{FIGHTS}{game}")


def history_key(game: str) -> Key[History]:
    return Key(f"history.{game}")


def cleared_key(game: str) -> Key[Cleared]:
    return Key(f"cleared.{game}")


def as_text(record: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, **record}, separators=(",", ":"))


def parse_stamped(text: str) -> tuple[Document, int]:
    """Return a JSON object less its format, and that format. Raises Unreadable."""
    try:
        raw = json.loads(text) if depth_of(text) <= _DEEPEST else None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"It is damaged: the JSON breaks off at {where}.") from None
    except ValueError:
        raw = None
    if not isinstance(raw, dict) or type(raw.get("format")) is not int:
        raise Unreadable("It is damaged, or not ours: it lacks a whole number as its “format”.")
    if (found := raw.pop("format")) > FORMAT:
        raise Unreadable(f"It is format {found}, from a newer Autofire. This one reads {FORMAT}.")
    if found < 1:
        raise Unreadable(f"It is damaged: there never was a format {found}.")
    return raw, found


def check_record(key: str, raw: object, written_in: int | None = None) -> Document:
    """Return the record in `raw`, brought up to date and fit to be used. Raises Unreadable."""
    try:
        return _check(key, raw, written_in or FORMAT)
    except (InputError, Unreadable) as error:
        raise Unreadable(str(error)) from None
    except Exception as error:  # damage that no check foresaw
        raise Unreadable("It is damaged.") from error


def _check(key: str, raw: object, written_in: int) -> Document:
    # A history holds many boards, and each is measured when its step is taken.
    if not key.startswith(history_key("")) and len(json.dumps(raw)) > _MOST_CHARACTERS:
        raise Unreadable("The limit is 1 MB in a record.")
    for older in range(written_in, FORMAT):
        raw = UPGRADES[older](key, raw) if isinstance(raw, dict) else raw
    for pattern, check in _CHECKS.items():
        if found := re.fullmatch(pattern, key):
            return cast(Document, check(raw, *found.groups()))
    raise Unreadable("Its game or its kind is not known.")


def _require(truth: object) -> None:
    if not truth:
        raise Unreadable("It is damaged.")


def _check_shape(raw: Any, defaults: T) -> T:
    """Each default also gives its field's type."""
    _require(isinstance(raw, dict) and raw.keys() <= defaults.keys())
    _require(all(type(value) is type(defaults[name]) for name, value in raw.items()))
    return cast(T, {**defaults, **raw})


def _are_counts(raw: object) -> bool:
    return isinstance(raw, list) and all(type(count) is int and count >= 0 for count in raw)


def _has_exact_names(record: type, raw: object) -> bool:
    """The form edits fields by their exact names."""
    if not isinstance(raw, dict) or not raw.keys() <= entries(record).keys():
        return False
    groups = ((it, raw[name]) for name, it in entries(record).items() if name in raw)
    return all(
        _has_exact_names(it.record, item)
        for it, value in groups
        if it.record
        for item in (value if it.most and isinstance(value, list) else [None if it.most else value])
    )


def _tally(raw: object) -> Tally:
    tally = _check_shape(raw, Tally(faces={}))
    counts = tally["faces"].items()
    _require(all(_are_counts(faces) and str(len(faces)) == sides for sides, faces in counts))
    return tally


def _character(raw: Any, game: str) -> Document:
    _require(isinstance(raw, dict))
    return clean_character(game, raw)


def _saved(raw: object, game: str, kind: str) -> Document:
    character = _character(raw, game)
    if not character.get("name"):
        raise Unreadable("It has no name.")
    if kind in ("shooters", "weapons") and "weapon" not in character:
        return _character({**character, "weapon": {}}, game)
    return character


def _fight(raw: object, game: str) -> StoredFight:
    fight = Fight.from_stored(_check_shape(raw, Fight().as_stored()))
    given, ranges = fight.fighters, fight.ranges
    _require(fight.acting in ("", *given) and 0 < fight.turn < 10**5)
    _require(len(given) <= MOST_FIGHTERS and all(re.fullmatch(_ID, who) for who in given))
    fighters = {who: _saved(it, game, "shooters") for who, it in sorted(given.items())}
    _require(len({parsing.plain(it["name"]) for it in fighters.values()}) == len(fighters))
    ranges = {at: _character({"attack": it}, game).get("attack", {}) for at, it in ranges.items()}
    return fight._replace(
        scene=_character(fight.scene, game), fighters=fighters, ranges=ranges
    ).as_stored()


def _encounter(raw: object, game: str) -> Document:
    """The game master's side of a fight, and its scene, under a name."""
    given: Document = _check_shape(raw, {"name": "", "scene": {}, "foes": []})
    _require(0 < len(given["foes"]) <= MOST_FIGHTERS)
    return {
        "name": _saved({"name": given["name"]}, game, "")["name"],
        "scene": _character(given["scene"], game),
        "foes": [_saved(it, game, "shooters") for it in given["foes"]],
    }


def _board(raw: object, game: str) -> SavedBoard:
    board = cast(SavedBoard, _check_shape(raw, {**BLANK_BOARD, "at": ""}))
    _require(game_of(board["document"]) == game)
    rules = rules_of(game)
    rules.resolve(board["document"])
    _require(all(_has_exact_names(rules.RECORD, it) for it in (board["document"], board["typed"])))
    _require(_are_counts(board["done"]) and re.fullmatch(f"({_ID})?", board["ticket"]))
    _require(all(at.isdecimal() and _are_counts(dice) for at, dice in board["spare"].items()))
    if board["example"]:
        example = _check_shape(board["example"], {"title": "", "about": "", "own": {}})
        own = {name: it for name, it in _board(example["own"], game).items() if name != "at"}
        board["example"] = {**example, "own": own}
    return board


def _history(raw: object, _game: str) -> History:
    """What a step would restore is checked when it is taken."""
    given = _check_shape(raw, History(undo=[], redo=[]))
    blank = Step(label="", tab="", changes=[], desk={}, entry="")
    undo, redo = ([_check_shape(it, blank) for it in its] for its in (given["undo"], given["redo"]))
    for change in (change for step in (*undo, *redo) for change in step["changes"]):
        _require(isinstance(change, list) and [*map(type, change)][:-1] == [str, str])
    return History(undo=undo, redo=redo)


def _log_entry(raw: object, _game: str) -> LogEntry:
    """Its attack is read when it is shown: reading thousands would take seconds."""
    blank = LogEntry(document={}, shooter="", turn=0, struck="", note="")
    entry = _check_shape(raw, LogEntry(**blank, seen="", sides={}, ending=[]))
    _require(all(isinstance(it, list) and [*map(type, it)] == [str] * 3 for it in entry["ending"]))
    return cast(LogEntry, {name: it for name, it in entry.items() if it or name in blank})


_GAME = f"({'|'.join(GAMES)})"
_CHECKS: dict[str, Callable[..., object]] = {
    SETTINGS: lambda raw: _check_shape(raw, Settings().as_stored()),
    TALLY: _tally,
    rf"log\.{_GAME}\.{_ID}": _log_entry,
    rf"saved\.{_GAME}\.({'|'.join(KINDS)})\.{_ID}": _saved,
    rf"saved\.{_GAME}\.encounters\.{_ID}": _encounter,
    rf"fight\.{_GAME}": _fight,
    rf"desk\.{_GAME}\.\w+": _board,
    rf"history\.{_GAME}": _history,
    rf"cleared\.{_GAME}": lambda raw, _game: _check_shape(raw, Cleared(ids=[])),
}
