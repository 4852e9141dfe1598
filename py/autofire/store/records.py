"""The shape of each kind of stored record. A record's key starts with its kind."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from autofire.core import parsing
from autofire.core.document import Document, depth_of
from autofire.core.problems import InputError, Unreadable
from autofire.core.reading import without
from autofire.games import GAMES, game_of, rules_of
from autofire.store.characters import clean_sheet


class Settings(NamedTuple):
    auto_place: bool = False
    auto_place_offered: bool = False
    fields: Mapping[str, object] = {}  # of documents, by game and path: "aom.rules.hits_table"


FORMAT = 1
KINDS = {"shooters": "shooter", "weapons": "weapon", "targets": "target", "rules": "house rules"}
MOST_FIGHTERS = 40

_STAMP = "t[0-9a-f]{15}"
_DAMAGED = "It is damaged."
_DEEPEST = 30

# Each field with its default, which also gives its type.
DESK: Document = {
    "document": {},
    "typed": {},  # the same with mistakes in it, while there are any
    "active": 0,
    "done": [],
    "spare": {},
    "shooter": "",
    "choosing": "",
    "ticket": "",
    "rolled": False,
    "example": {},  # while one is open: its title, what it is about, and the player's own desk
}
_STEP: Document = {"label": "", "tab": "", "changes": [], "desk": {}, "entry": ""}


def as_text(record: Document) -> str:
    return json.dumps({"format": FORMAT, **record}, separators=(",", ":"))


def stamped_in(text: str) -> Document:
    """Return a JSON object that bears our format, less the stamp. Raises Unreadable."""
    try:
        raw = json.loads(text) if depth_of(text) <= _DEEPEST else None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"It is damaged: the JSON breaks off at {where}.") from None
    except ValueError:
        raw = None
    if not isinstance(raw, dict) or type(raw.get("format")) is not int:
        raise Unreadable("It is damaged, or not ours: it lacks a whole number as its “format”.")
    if (found := raw.pop("format")) != FORMAT:
        raise Unreadable(f"It is format {found}, from a newer Autofire. This one reads {FORMAT}.")
    return raw


def record_in(key: str, text: str) -> Document:
    return checked(key, stamped_in(text))


def checked(key: str, raw: object) -> Document:
    """Return the record in `raw`, fit to be used. Raises Unreadable."""
    for pattern, check in _CHECKS.items():
        if found := re.fullmatch(pattern, key):
            try:
                return check(raw, *found.groups())
            except InputError as error:
                raise Unreadable(str(error)) from None
    raise Unreadable("Its game or its kind is not known.")


def _require(truth: object) -> None:
    if not truth:
        raise Unreadable(_DAMAGED)


def _shaped(raw: Any, defaults: Document) -> Document:
    _require(isinstance(raw, dict) and raw.keys() <= defaults.keys())
    _require(all(type(value) is type(defaults[name]) for name, value in raw.items()))
    return {**defaults, **raw}


def _are_counts(raw: object) -> bool:
    return isinstance(raw, list) and all(type(count) is int and count >= 0 for count in raw)


def _settings(raw: object) -> Document:
    return _shaped(raw, Settings()._asdict())


def _tally(raw: object) -> Document:
    tally = _shaped(raw, {"faces": {}})
    counts = tally["faces"].items()
    _require(all(_are_counts(faces) and str(len(faces)) == sides for sides, faces in counts))
    return tally


def _sheet(raw: Any, game: str) -> Document:
    _require(isinstance(raw, dict))
    return clean_sheet(game, raw)


def _saved(raw: object, game: str, kind: str) -> Document:
    sheet = _sheet(raw, game)
    if not sheet.get("name"):
        raise Unreadable("It has no name.")
    if kind in ("shooters", "weapons") and "weapon" not in sheet:
        raise Unreadable("It has no weapon.")
    return sheet


def _fight(raw: object, game: str) -> Document:
    fight = _shaped(raw, {"turn": 1, "scene": {}, "fighters": {}, "ranges": {}})
    _require(len(fight["fighters"]) <= MOST_FIGHTERS)
    _require(all(re.fullmatch(_STAMP, who) for who in fight["fighters"]))
    fighters = {who: _saved(it, game, "shooters") for who, it in sorted(fight["fighters"].items())}
    _require(len({parsing.plain(it["name"]) for it in fighters.values()}) == len(fighters))
    ranges = {
        pair: _sheet({"attack": it}, game).get("attack", {}) for pair, it in fight["ranges"].items()
    }
    return {**fight, "scene": _sheet(fight["scene"], game), "fighters": fighters, "ranges": ranges}


def _desk(raw: object, game: str) -> Document:
    desk = _shaped(raw, {**DESK, "at": ""})
    _require(game_of(desk["document"]) == game)
    rules_of(game).resolve(desk["document"])
    try:
        # The form edits fields by their exact names.
        for document in (desk["document"], desk["typed"]):
            without(rules_of(game).RECORD, document, [])
    except (KeyError, AttributeError, TypeError):
        raise Unreadable(_DAMAGED) from None
    _require(_are_counts(desk["done"]) and re.fullmatch(f"({_STAMP})?", desk["ticket"]))
    _require(all(at.isdecimal() and _are_counts(dice) for at, dice in desk["spare"].items()))
    if desk["example"]:
        example = _shaped(desk["example"], {"title": "", "about": "", "own": {}})
        return {**desk, "example": {**example, "own": _desk(example["own"], game)}}
    return desk


def _history(raw: object, _game: str) -> Document:
    """What a step would restore is checked when it is taken."""
    history = _shaped(raw, {"undo": [], "redo": []})
    steps = {way: [_shaped(step, _STEP) for step in history[way]] for way in history}
    for step in (*steps["undo"], *steps["redo"]):
        for change in step["changes"]:
            _require(isinstance(change, list) and [*map(type, change)][:-1] == [str, str])
    return steps


def _log(raw: object, _game: str) -> Document:
    """Its attack is read when it is shown: reading thousands would take seconds."""
    return _shaped(raw, {"document": {}, "shooter": "", "turn": 0, "struck": ""})


_GAME = f"({'|'.join(GAMES)})"
_CHECKS: dict[str, Callable[..., Document]] = {
    "settings": _settings,
    "tally": _tally,
    rf"log\.{_GAME}\.{_STAMP}": _log,
    rf"saved\.{_GAME}\.({'|'.join(KINDS)})\.{_STAMP}": _saved,
    rf"fight\.{_GAME}": _fight,
    rf"desk\.{_GAME}\.\w+": _desk,
    rf"history\.{_GAME}": _history,
}
