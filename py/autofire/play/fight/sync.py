"""Keeps the board and the fight in step: characters go onto the board, and edits go back."""

from collections.abc import Iterator
from functools import cache

from autofire.core.document import Document, differences, value_at, values_at, with_values
from autofire.core.problems import InputError
from autofire.play.contract import Values
from autofire.play.fight.characters import board_of, update_character
from autofire.play.state import State
from autofire.store.characters import character_record, paths_within
from autofire.store.fight import pair_key


@cache
def _lasting_defence(game: str, per_attack: tuple[str, ...]) -> tuple[str, ...]:
    paths = paths_within(character_record(game), "defence")
    return tuple(path for path in paths if path.removeprefix("defence.") not in per_attack)


def _from_the_fight(state: State, board: Document) -> Iterator[tuple[str, object]]:
    fight, game, spec = state.fight, state.game, state.game.fight
    for source, tops in ((state.shooter, spec.shooter_fields), (fight.scene, spec.scene_fields)):
        yield from ((path, value_at(source, path)) for path in paths_within(game.record, *tops))
    for at, attack in enumerate(board.get("attacks", ())):
        if not (target := fight.find(attack.get("target", ""))):
            continue
        theirs, place = fight.fighters[target], f"attacks.{at}."
        for path in _lasting_defence(game.name, spec.per_attack_defence):
            yield place + path, value_at(theirs, path)
        yield from (
            (place + name, value_at(theirs, f"attack.{name}")) for name in spec.target_fields
        )
        if (between := fight.ranges.get(pair_key(state.view.shooter, target))) is not None:
            yield from ((place + name, between.get(name)) for name in spec.range_fields)


def fill_from_fight(state: State, board: Document) -> Document:
    """Return a clean document with the fight's figures in it."""
    board = with_values(board, dict(_from_the_fight(state, board)))
    return state.game.fight.adjust_board(board, state.shooter)


def show_or_flag_errors(state: State, document: Document) -> State:
    """Show a document, or its errors: sound characters can still make an attack past a limit."""
    try:
        return state.game.show(state, document)
    except InputError as error:
        if len(document.get("attacks", ())) != len(state.result.volleys):
            state = state.game.begin(state.with_view(active=0), state.game.opening)
        return state.with_errors(document, error)


def refresh_board(state: State) -> State:
    """Copy the fight's figures to the board. An equal one keeps the spelling being typed."""
    if not state.shooter:
        return state.with_view(shooter="") if state.view.shooter else state
    board = board_of(state)
    if not (values := dict(differences(board, fill_from_fight(state, board), leaves=True))):
        return state
    return show_or_flag_errors(state, with_values(state.document, values)).with_view(
        undo=state.view.undo
    )


def save_to_fight(before: State, after: State) -> State:
    """Copy what a move changed on the board to the characters that it came from."""
    was, now = board_of(before), board_of(after)
    if was == now:
        return after
    if _targets(was) != _targets(now):
        after = _with_plain_strangers(after, _targets(was), _targets(now))
        was = {**was, "attacks": now.get("attacks")}
    return refresh_board(keep_in_fight(after, now, dict(differences(was, now, leaves=True))))


def keep_in_fight(state: State, board: Document, values: Values) -> State:
    """Store some of a board's values with the fighter, the pair or the scene that they are of."""
    game, fight = state.game, state.fight
    for who, own in _group_by_home(state, board, values).items():
        if who in fight.fighters:
            fight = fight.with_fighter(who, update_character(game, fight.fighters[who], own))
        elif who:
            fight = fight._replace(ranges={**fight.ranges, who: own})
        else:
            fight = fight._replace(scene=update_character(game, fight.scene, own))
    return state.with_fight(fight)


def _with_plain_strangers(state: State, were: list[str], are: list[str]) -> State:
    """A name typed over a fighter's is somebody else, who has none of the fighter's figures."""
    game, find = state.game, state.fight.find
    paths = (*_lasting_defence(game.name, ()), *game.fight.target_fields)
    plain = {
        f"attacks.{at}.{path}": value_at(game.opening["attacks"][0], path)
        for at, name in enumerate(are)
        if len(were) == len(are) and find(were[at]) and not find(name)
        for path in paths
    }
    return show_or_flag_errors(state, with_values(state.document, plain)) if plain else state


def _targets(board: Document) -> list[str]:
    return [attack.get("target", "") for attack in board.get("attacks", ())]


def _group_by_home(state: State, board: Document, values: Values) -> dict[str, Document]:
    """Sort changes by where they are kept: a fighter, a pair of them, or "" for the scene."""
    spec, shooter = state.game.fight, state.view.shooter
    defence = _lasting_defence(state.game.name, spec.per_attack_defence)
    sorted_: dict[str, Document] = {}
    for path, value in values.items():
        top, *rest = path.split(".", 2)
        if top in (*spec.shooter_fields, *spec.scene_fields):
            sorted_.setdefault(shooter if top in spec.shooter_fields else "", {})[path] = value
        if top != "attacks":
            continue
        attack, name = board["attacks"][int(rest[0])], rest[1]
        target = state.fight.find(attack.get("target", ""))
        if name in spec.shooter_attack_fields:
            sorted_.setdefault(shooter, {})[f"attack.{name}"] = value
        elif target and name in spec.range_fields:
            sorted_[pair_key(shooter, target)] = values_at(attack, spec.range_fields)
        elif target and name in (*spec.target_fields, *defence):
            sorted_.setdefault(target, {})[name if name in defence else f"attack.{name}"] = value
    return sorted_
