"""The attack in play as a record of its game, put together from the fight, and its result."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from autofire.core.attributes import Values, blank, replace, with_attributes
from autofire.core.document import FORMAT, Document
from autofire.core.fields import Names
from autofire.core.reading import write
from autofire.core.rolls import Ask
from autofire.core.terms import Term
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Fighter
from autofire.fight.figures import after_moment, entry_of, paths_at, roll_paths
from autofire.fight.model import Fight, pair_key


class Board(NamedTuple):
    record: Any
    result: Any
    asks: Sequence[Ask]  # all that it lacks, skipped or not


# A fight is asked for its board many times between two changes, and many changes leave it alone.
_last: tuple[object, Board] = (None, Board(None, None, ()))
_latest = _last


def is_rolled_yet(fight: Fight) -> bool:
    """Say whether the attack in play has its first die."""
    attack, rolls = fight.attack, roll_paths(fight.game.record)
    for target in attack.targets:
        if not rolls.isdisjoint(target.own):
            return True
    return not rolls.isdisjoint(attack.own)


def as_acting(game: AnyRuleset, fighter: Fighter) -> Fighter:
    """Return a fighter as their go will find them, if it has not begun."""
    if fighter.turn.has_begun:
        return fighter
    used = 0 if game.countdown else fighter.turn.used
    fresh = after_moment(game, fighter, "go")
    return fresh._replace(turn=fighter.turn._replace(has_begun=True, used=used))


@cache
def _split(path: str) -> tuple[str, str]:
    group, _, name = path.rpartition(".")
    return group, name


@cache
def _twins(record: type) -> list[str]:
    return [_split(path)[1] for path in paths_at(record, "defence")]


@cache
def lists_of_names(record: type) -> list[str]:
    """Return the shooter's fields that name others. A fight keeps their ids."""
    return [it for it in paths_at(record, "shooter") if type(entry_of(record, it).field) is Names]


def _grouped(*sources: Values) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {"": {}, "shooter": {}, "attack": {}, "defence": {}}
    for values in sources:
        for path, value in values.items():
            group, name = _split(path)
            groups[group][name] = value
    return groups


def record_of(fight: Fight) -> Any:
    """Return the attack in play as its game reads a document."""
    game, attack = fight.game, fight.attack
    fighter = as_acting(game, fight.shooter)
    own = _grouped(fighter.habits, fighter.gun.habits, attack.own)
    shooter = {name: getattr(fighter.defence, name) for name in _twins(game.record)}
    shooter |= {**game.derive(fighter), **own["shooter"]}
    if terms := [Term(it.kind.term, it.name) for it in fighter.conditions if it.kind.term]:
        shooter["conditions"] = (*fighter.shooter.conditions, *terms)
    for path in lists_of_names(game.record):
        own[""][path] = tuple([fight.fighters[it].name for it in own[""].get(path, ())])
    attacks, empty = [], blank(entry_of(game.record, "attack").record)
    for who, values, _ in attack.targets:
        target = fight.fighters[who]
        theirs = _grouped(target.stance, fight.ranges.get(pair_key(fighter.id, who), {}), values)
        defence = with_attributes(target.defence, theirs["defence"])
        fields = {**own["attack"], **theirs["attack"]}
        attacks.append(replace(empty, **fields, target=target.name, defence=defence))
    record = replace(
        fight.scene,
        **own[""],
        shooter=replace(fighter.shooter, **shooter),
        weapon=fighter.gun.weapon,
        attacks=tuple(attacks),
    )
    return game.adjust(record, fighter)


def board_of(fight: Fight) -> Board:
    """Return the attack in play, resolved."""
    global _last
    inputs = (fight.attack, fight.fighters, fight.scene, fight.ranges)
    if _last[0] != inputs:
        _last = inputs, _resolved(fight, record_of(fight))
    return _last[1]


def asks_of(fight: Fight, record: Any) -> Sequence[Ask]:
    """Return what the attack in play would lack, if its record were another."""
    return _resolved(fight, record).asks


def _resolved(fight: Fight, record: Any) -> Board:
    global _latest
    listed = [it.is_listed for it in fight.targets]
    if _latest[1].record != record or _latest[0] != listed:
        result = fight.game.resolve(record)
        _latest = listed, Board(record, result, fight.game.asks(result, listed))
    return _latest[1]


def document_for(fight: Fight) -> Document:
    """Return the attack in play as a clean document."""
    return as_document(board_of(fight).record)


def as_document(record: Any) -> Document:
    return {"format": FORMAT, **write(record), "game": record.game}
