"""Keeps the board and the fight in step: sheets go onto the board, and edits go back to them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from autofire.core.document import Document, value_at
from autofire.core.problems import InputError
from autofire.play.contract import Values
from autofire.play.fight.characters import board_of, changed, values_at, with_values
from autofire.play.state import State
from autofire.store.characters import paths_within, sheet_record
from autofire.store.fight import pair


@cache
def _lasting_defence(game: str, momentary: tuple[str, ...]) -> tuple[str, ...]:
    paths = paths_within(sheet_record(game), "defence")
    return tuple(path for path in paths if path.removeprefix("defence.") not in momentary)


def _from_the_fight(state: State[Any], board: Document) -> Iterator[tuple[str, object]]:
    fight, game, rules = state.fight, state.game, state.game.fighting
    for source, tops in ((state.shooter, rules.own), (fight.scene, rules.scene)):
        yield from ((path, value_at(source, path)) for path in paths_within(game.record, *tops))
    for at, attack in enumerate(board.get("attacks", ())):
        if not (target := fight.named(attack.get("target", ""))):
            continue
        theirs, place = fight.fighters[target], f"attacks.{at}."
        for path in _lasting_defence(game.name, rules.momentary):
            yield place + path, value_at(theirs, path)
        yield from ((place + name, value_at(theirs, f"attack.{name}")) for name in rules.stance)
        if (between := fight.ranges.get(pair(state.view.shooter, target))) is not None:
            yield from ((place + name, between.get(name)) for name in rules.pair)


def dressed(state: State[Any], board: Document) -> Document:
    """Return a clean document with the fight's figures in it."""
    board = with_values(board, dict(_from_the_fight(state, board)))
    return state.game.fighting.ready(board, state.shooter)


def shown(state: State[Any], document: Document) -> State[Any]:
    """Sheets that are sound by themselves can still make an attack that is past a limit."""
    try:
        return state.game.settle(state, document)
    except InputError as error:
        if len(document.get("attacks", ())) != len(state.result.volleys):
            state = state.game.begin(state.viewing(active=0), state.game.opening)
        return state.refusing(document, error)


def leaves(before: Any, after: Any, path: str = "") -> Iterator[tuple[str, object]]:
    """Yield each field that differs between two clean documents with the same attacks."""
    if path == "attacks.":
        before, after = ({str(at): it for at, it in enumerate(its)} for its in (before, after))
    if isinstance(before, dict) or isinstance(after, dict):
        before, after = before or {}, after or {}
        for key in {**before, **after}:
            if before.get(key) != after.get(key):
                yield from leaves(before.get(key), after.get(key), f"{path}{key}.")
    else:
        yield path[:-1], after


def redressed(state: State[Any]) -> State[Any]:
    """Only a figure that differs is replaced, so that a field keeps the spelling being typed."""
    if not state.shooter:
        return state.viewing(shooter="") if state.view.shooter else state
    board = board_of(state)
    if not (values := dict(leaves(board, dressed(state, board)))):
        return state
    return shown(state, with_values(state.document, values)).viewing(undo=state.view.undo)


def written_back(before: State[Any], after: State[Any]) -> State[Any]:
    """What was changed on the board is changed on the sheets that it came from."""
    was, now = board_of(before), board_of(after)
    if was == now:
        return after
    if _targets(was) != _targets(now):
        was = {**was, "attacks": now.get("attacks")}
    fight = after.fight
    for who, values in _by_sheet(after, now, dict(leaves(was, now))).items():
        if who in fight.fighters:
            fight = fight.with_sheet(who, changed(after.game, fight.fighters[who], values))
        elif who:
            fight = fight._replace(ranges={**fight.ranges, who: values})
        else:
            fight = fight._replace(scene=changed(after.game, fight.scene, values))
    return redressed(after.with_fight(fight))


def _targets(board: Document) -> list[str]:
    return [attack.get("target", "") for attack in board.get("attacks", ())]


def _by_sheet(state: State[Any], board: Document, values: Values) -> dict[str, Document]:
    """Sort changes by where they are kept: a fighter, a pair of them, or "" for the scene."""
    rules, shooter = state.game.fighting, state.view.shooter
    defence = _lasting_defence(state.game.name, rules.momentary)
    sorted_: dict[str, Document] = {}
    for path, value in values.items():
        top, *rest = path.split(".", 2)
        if top in (*rules.own, *rules.scene):
            sorted_.setdefault(shooter if top in rules.own else "", {})[path] = value
        if top != "attacks":
            continue
        attack, name = board["attacks"][int(rest[0])], rest[1]
        target = state.fight.named(attack.get("target", ""))
        if name in rules.habits:
            sorted_.setdefault(shooter, {})[f"attack.{name}"] = value
        elif target and name in rules.pair:
            sorted_[pair(shooter, target)] = values_at(attack, rules.pair)
        elif target and name in (*rules.stance, *defence):
            sorted_.setdefault(target, {})[name if name in defence else f"attack.{name}"] = value
    return sorted_
