"""The attack in play as a record of its game, put together from the fight, and its result."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from autofire.core.attributes import blank, remembered_by_identity, replace, with_attributes
from autofire.core.document import FORMAT, Document
from autofire.core.fields import Names
from autofire.core.reading import write
from autofire.core.rolls import STAGES, Ask, Stage
from autofire.core.terms import Term
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Fighter
from autofire.fight.figures import after_moment, blade_skill, entry_of, paths_at, roll_paths
from autofire.fight.model import Fight, pair_key


class Board(NamedTuple):
    record: Any
    result: Any
    asks: Sequence[Ask]  # all that it lacks, skipped or not, in the order that they come up


@remembered_by_identity
def is_rolled_yet(fight: Fight) -> bool:
    """Say whether the attack in play has its first die."""
    attack, rolls = fight.attack, roll_paths(fight.game.record)
    for target in attack.targets:
        if not rolls.isdisjoint(target.own):
            return True
    return not rolls.isdisjoint(attack.own)


def is_under_way(fight: Fight) -> bool:
    """Say whether the attack in play comes before all else that is owed."""
    return fight.attack.interrupted is not None or is_rolled_yet(fight)


def as_acting(game: AnyRuleset, fighter: Fighter) -> Fighter:
    """Return a fighter as their go will find them, if it has not begun."""
    if fighter.turn.has_begun:
        return fighter
    used = 0 if game.countdown else fighter.turn.used
    fresh = after_moment(game, fighter, "go")
    return fresh._replace(turn=fighter.turn._replace(has_begun=True, used=used))


@cache
def _twins(record: type) -> list[str]:
    return [path.removeprefix("shooter.") for path in paths_at(record, "defence")]


@cache
def lists_of_names(record: type) -> list[str]:
    """Return the shooter's fields that name others. A fight keeps their ids."""
    return [it for it in paths_at(record, "shooter") if type(entry_of(record, it).field) is Names]


@cache
def _parted(path: str) -> tuple[str, str]:
    group, _, name = path.rpartition(".")
    return group, name


def assemble(fight: Fight) -> Any:
    """Return the attack in play as its game reads a document."""
    game, attack, fighters = fight.game, fight.attack, fight.fighters
    fighter = as_acting(game, fighters[attack.shooter])
    weapon, shooter = fighter.gun.weapon, {**game.derive(fighter)}
    for name in _twins(game.record):
        shooter[name] = getattr(fighter.defence, name)
    groups: dict[str, dict[str, Any]] = {"": {}, "shooter": shooter, "attack": {}}
    top, habits = groups[""], groups["attack"]
    for path, value in {**fighter.habits, **fighter.gun.habits, **attack.own}.items():
        group, name = _parted(path)
        groups[group][name] = value
    if fighter.conditions:
        terms = [Term(it.kind.term, it.name) for it in fighter.conditions if it.kind.term]
        shooter["conditions"] = (*fighter.shooter.conditions, *terms)
    for path in lists_of_names(game.record):
        if path in top:
            top[path] = tuple([fighters[it].name for it in top[path]])
    attacks, empty = [], blank(entry_of(game.record, "attack").record)
    ranges = fight.ranges if weapon.is_ranged else {}
    for who, own, _ in attack.targets:
        target, between = fighters[who], ranges.get(pair_key(fighter.id, who), {})
        groups = {"attack": {**habits, "target": target.name}, "defence": {}}
        for path, value in {**target.stance, **between, **own}.items():
            group, name = _parted(path)
            groups[group][name] = value
        if weapon.kind == "melee" and (skill := blade_skill(game, target)):
            groups["defence"]["melee_skill"] = skill
        groups["attack"]["defence"] = with_attributes(target.defence, groups["defence"])
        attacks.append(replace(empty, **groups["attack"]))
    top |= {"shooter": replace(fighter.shooter, **shooter), "weapon": weapon}
    return game.adjust(replace(fight.scene, **top, attacks=tuple(attacks)), fighter)


class _Last:
    """The last attack that was asked about. That happens many times between two changes."""

    fight: Fight | None = None
    parts: object = None  # of the fight: all that its record is put together from
    record: Any = None
    are_listed: Sequence[bool] = ()
    board: Board | None = None  # until the result is wanted


_last = _Last()


def _parts(fight: Fight) -> object:
    attack = fight.attack
    own = attack.shooter, attack.targets, attack.own
    return own, fight.fighters, fight.ranges, fight.scene, fight.game


def record_of(fight: Fight) -> Any:
    """Return what `assemble` does, from memory if nothing in it has changed."""
    if fight is not _last.fight and (parts := _parts(fight)) != _last.parts:
        _last.record, _last.board = assemble(fight), None
        _last.parts, _last.are_listed = parts, [it.is_listed for it in fight.targets]
    _last.fight = fight
    return _last.record


def board_of(fight: Fight) -> Board:
    """Return the attack in play, resolved."""
    if fight is not _last.fight or not _last.board:
        record = record_of(fight)
        _last.board = _last.board or _board(fight.game, record, fight.game.resolve(record))
    return _last.board


def go_on_from(before: Fight, fight: Fight, record: Any, stage: Stage) -> None:
    """Note a fight, and its record, that differ from one before only by answers at a stage.

    Its board is then as it would be anyway, without being worked out from the start.
    """
    result = fight.game.resolve(record, board_of(before).result, stage)
    _last.board = _board(fight.game, record, result)
    _last.fight, _last.parts, _last.record = fight, _parts(fight), record


def _board(game: AnyRuleset, record: Any, result: Any) -> Board:
    asks = game.asks(result, _last.are_listed)
    if len(asks) > 1 and not (game.rolls_apart and record.weapon.is_gun):
        asks = sorted(asks, key=lambda it: STAGES[it.stage])
    return Board(record, result, asks)


def as_document(record: Any) -> Document:
    return {"format": FORMAT, **write(record), "game": record.game}
