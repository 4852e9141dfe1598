"""The editor of one sheet: a fighter's, a newcomer's, the scene's, or something saved."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import make_dataclass, replace
from functools import cache
from typing import Any

from autofire.core import parsing
from autofire.core.document import FORMAT, Document, with_value
from autofire.core.names import free_name
from autofire.core.problems import InputError, Problem, Unreadable
from autofire.core.reading import entry_at, group, is_blank
from autofire.play import saved
from autofire.play.contract import Values
from autofire.play.fight.characters import (
    board_of,
    changed,
    fresh,
    healed,
    rounds_in,
    shooter_on,
    swapped,
    values_at,
    with_values,
)
from autofire.play.fight.roster import joined, left, newcomer
from autofire.play.fight.sync import leaves, redressed, shown
from autofire.play.fight.turns import taking_aim
from autofire.play.state import Move, State, View
from autofire.store.characters import sheet_record

NEW, SCENE = "new", "scene"
# For a gun that has no figure of its own. The editor shows it before anyone joins.
_USUAL_MAGAZINE = 30


def subject(state: State[Any]) -> str:
    return SCENE if state.view.panel == "fight" else state.view.sheet


def sheet_of(state: State[Any]) -> Document:
    """It is empty where another tab, or an undo, has taken the sheet away."""
    key = subject(state)
    if key in (NEW, SCENE):
        return state.view.draft if key == NEW else state.fight.scene
    return state.fight.fighters.get(key) or (saved.is_key(key) and state.records.get(key)) or {}


def with_sheet(state: State[Any], sheet: Document) -> State[Any]:
    key, fight = subject(state), state.fight
    if key == NEW:
        return state.viewing(draft=sheet)
    if saved.is_key(key):
        return state.storing({key: sheet})
    if key == SCENE:
        return redressed(state.with_fight(fight._replace(scene=sheet)))
    return aimed_afresh(state, key, sheet)


@cache
def _form_record(game: str) -> type:
    sheet = sheet_record(game)
    return make_dataclass("Form", [("sheet", sheet, group(sheet))], frozen=True)


def as_form(state: State[Any]) -> State[Any]:
    """Return a state whose document is the sheet as typed, for the controls to draw."""
    sheet = sheet_of(state)
    sheet = with_values(sheet, {"weapon.loaded": rounds_in(sheet)})
    for path, raw in state.view.typed_in.items():
        sheet = with_value(sheet, path, None if raw == "" else raw)
    game = state.game._replace(record=_form_record(state.game.name))
    errors, warnings = tuple(mistakes_in(state)), []
    magazine = sheet_of(state).get("weapon", {}).get("magazine")
    if magazine is not None and (rounds_in(sheet_of(state)) or 0) > magazine:
        warnings.append(Problem("sheet.weapon.loaded", f"The magazine holds {magazine}."))
    return replace(
        state, game=game, document={"sheet": sheet}, errors=errors, warnings=tuple(warnings)
    )


def mistakes_in(state: State[Any]) -> Iterator[Problem]:
    for path, raw in state.view.typed_in.items():
        if why := _why_not(state, path, raw):
            yield Problem(f"sheet.{path}", why)


def _why_not(state: State[Any], path: str, raw: object) -> str:
    described = entry_at(sheet_record(state.game.name), path)
    if is_blank(raw):
        return "Give a name." if path == "name" else described.missing
    assert described.field
    try:
        value = described.field.read(raw)
    except Unreadable as error:
        return str(error)
    is_taken = path == "name" and parsing.plain(value) in map(parsing.plain, _other_names(state))
    return "That name is taken." if is_taken else ""


def _other_names(state: State[Any]) -> list[str]:
    """A newcomer's name is numbered as they join."""
    key = subject(state)
    others = state.records.items(key.rsplit(".", 1)[0]) if saved.is_key(key) else None
    sheets = () if key == NEW else others or state.fight.fighters.items()
    return [sheet["name"] for other, sheet in sheets if other != key]


def edit(state: State[Any], path: str, raw: object) -> State[Any]:
    if not sheet_of(state) and subject(state) != SCENE:
        return state
    if path in ("gun", "like"):
        return (_with_gun if path == "gun" else _like)(state, str(raw)) if raw else state
    # Fields that follow from this one show their new values, but a mistake stays as typed.
    mistakes = {it: text for it, text in state.view.typed_in.items() if _why_not(state, it, text)}
    state = state.viewing(typed_in={**mistakes, path: raw})
    if _why_not(state, path, raw):
        return state
    values: Values = {path: None if is_blank(raw) else raw}
    if path == "mode":
        values = {**_tried(state, lambda it: _in_mode(it, raw)), **values}
    return with_sheet(state, changed(state.game, sheet_of(state), values))


def _in_mode(state: State[Any], mode: object) -> State[Any]:
    return state.game.edited(state, {**state.document, "mode": mode}, "mode")


def _tried(state: State[Any], change: Callable[[State[Any]], State[Any]]) -> Values:
    """Make a change on a board of its own, to learn what else the game changes with it."""
    game, rules = state.game, state.game.fighting
    sheet = fresh(game, sheet_of(state))
    attack = values_at(sheet.get("attack", {}), rules.habits)
    document = {"format": FORMAT, "game": game.name, **values_at(sheet, rules.own)}
    with suppress(InputError):
        blank = replace(state, result=None, view=View())
        board = game.begin(blank, rules.aimed({**document, "attacks": [attack]}, sheet))
        return dict(leaves(shooter_on(board), shooter_on(change(board))))
    return {}


def _with_gun(state: State[Any], which: str) -> State[Any]:
    guns = state.game.fighting.guns
    weapon = guns()[int(which)] if which.isdigit() else saved.weapon_in(state.records.get(which))
    if not weapon:
        return state
    follows = _tried(state, lambda board: state.game.arm(board, weapon))
    values = {path: value for path, value in follows.items() if not path.startswith("weapon.")}
    sheet = changed(state.game, sheet_of(state), {**values, **swapped(sheet_of(state), weapon)})
    return with_sheet(state.viewing(typed_in={}), sheet).cued(step="change of gun")


def drafted(state: State[Any], known: Document, *, player: bool) -> State[Any]:
    sheet = newcomer(state, known, player=player)
    magazine = {"weapon.magazine": _USUAL_MAGAZINE} if rounds_in(sheet) is None else {}
    draft = changed(state.game, sheet, {"player": player, **magazine})
    return state.viewing(panel="sheet", sheet=NEW, draft=draft, typed_in={}).cued(
        focus="sheet.name"
    )


def _like(state: State[Any], key: str) -> State[Any]:
    known = state.records.get(key)
    return drafted(state, known, player=state.view.draft.get("player", False)) if known else state


def new(state: State[Any], side: str) -> State[Any]:
    player = side == "player"
    name = state.game.opening["attacks"][0]["target"].removesuffix(" 1")
    if player:
        name = free_name("Player 1", (sheet["name"] for sheet in state.fight.fighters.values()))
    return drafted(state, {"name": name}, player=player)


def add(state: State[Any], count: str) -> State[Any]:
    if mistake := next(mistakes_in(state), None):
        return state.cued(focus=mistake.path, reveal=mistake.path)
    added = joined(state, state.view.draft, int(count))
    return added if added.cue.refused else _back_to_fight(added)


def _back_to_fight(state: State[Any]) -> State[Any]:
    return state.viewing(panel="fight", typed_in={}).cued(focus="tab-fight")


def open_sheet(state: State[Any], key: str) -> State[Any]:
    return state.viewing(panel="sheet", sheet=key, typed_in={}, held="").cued(focus="body-sheet")


def _mended(state: State[Any], sheet: Document, step: str) -> State[Any]:
    return with_sheet(state.viewing(typed_in={}), sheet).cued(step=step)


def heal(state: State[Any]) -> State[Any]:
    return _mended(state, healed(state.game, sheet_of(state)), "healing")


def clear(state: State[Any], path: str) -> State[Any]:
    return _mended(state, changed(state.game, sheet_of(state), {path: None}), "change")


def copy(state: State[Any]) -> State[Any]:
    return _back_to_fight(joined(state, fresh(state.game, sheet_of(state))))


def remove(state: State[Any]) -> State[Any]:
    return _back_to_fight(left(state, state.view.sheet))


def keep(state: State[Any]) -> State[Any]:
    return saved.kept(state, "shooters", fresh(state.game, sheet_of(state)))[0]


MOVES: dict[str, Move] = {
    "new": new,
    "add": add,
    "open": open_sheet,
    "heal": heal,
    "clear": clear,
    "copy": copy,
    "remove": remove,
    "keep": keep,
}


def aimed_afresh(state: State[Any], who: str, sheet: Document) -> State[Any]:
    """Store a fighter's changed sheet, and show the change on the board."""
    earlier, board = state.fight.fighters[who], board_of(state)
    targets = [state.fight.named(it.get("target", "")) for it in board.get("attacks", ())]
    state = state.with_fight(state.fight.with_sheet(who, sheet))
    if not state.shooter:
        return state
    if sheet["name"] != earlier["name"] and who in targets:
        names = {
            f"attacks.{at}.target": sheet["name"] for at, it in enumerate(targets) if it == who
        }
        state = shown(state, with_values(state.document, names))
    fires_otherwise = who == state.view.shooter and sheet.get("attack") != earlier.get("attack")
    if fires_otherwise and len(targets) == 1 and not state.view.ticket:
        return taking_aim(state, who, targets[0]).viewing(choosing=state.view.choosing)
    return redressed(state)
