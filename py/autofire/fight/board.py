"""The attack in play as a record of its game, put together from the fight, and its result."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from autofire.core.attributes import Values, blank, remembered, replace, with_attributes
from autofire.core.document import FORMAT, Document
from autofire.core.fields import Names
from autofire.core.reading import write
from autofire.core.rolls import STAGES, Ask
from autofire.core.terms import Term
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Fighter
from autofire.fight.figures import after_moment, blade_skill, entry_of, paths_at, roll_paths
from autofire.fight.model import Fight, Fighters, InPlay, pair_key


class Board(NamedTuple):
    record: Any
    result: Any
    asks: Sequence[Ask]  # all that it lacks, skipped or not, in the order that they come up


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


def _grouped(values: Values) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {"": {}, "shooter": {}, "attack": {}, "defence": {}}
    for path, value in values.items():
        group, _, name = path.rpartition(".")
        groups[group][name] = value
    return groups


@remembered
def _shooters_part(
    game: AnyRuleset, who: str, rolls: Values, fighters: Fighters
) -> tuple[Fighter, Values, Values]:
    """Return who fires, their fields of the record, and their fields of each attack in it."""
    fighter = as_acting(game, fighters[who])
    own = _grouped({**fighter.habits, **fighter.gun.habits, **rolls})
    shooter = {name: getattr(fighter.defence, name) for name in _twins(game.record)}
    shooter |= {**game.derive(fighter), **own["shooter"]}
    if terms := [Term(it.kind.term, it.name) for it in fighter.conditions if it.kind.term]:
        shooter["conditions"] = (*fighter.shooter.conditions, *terms)
    top = {**own[""], "shooter": replace(fighter.shooter, **shooter), "weapon": fighter.gun.weapon}
    for path in lists_of_names(game.record):
        top[path] = tuple([fighters[it].name for it in top.get(path, ())])
    return fighter, top, own["attack"]


def record_of(fight: Fight) -> Any:
    """Return the attack in play as its game reads a document."""
    game, attack = fight.game, fight.attack
    fighter, top, habits = _shooters_part(game, attack.shooter, attack.own, fight.fighters)
    attacks, empty = [], blank(entry_of(game.record, "attack").record)
    weapon = fighter.gun.weapon
    ranges = fight.ranges if weapon.is_ranged else {}
    for who, values, _ in attack.targets:
        target, between = fight.fighters[who], ranges.get(pair_key(fighter.id, who), {})
        theirs = _grouped({**target.stance, **between, **values})
        if weapon.kind == "melee" and (skill := blade_skill(game, target)):
            theirs["defence"]["melee_skill"] = skill
        defence = with_attributes(target.defence, theirs["defence"])
        fields = {**habits, **theirs["attack"], "target": target.name, "defence": defence}
        attacks.append(replace(empty, **fields))
    return game.adjust(replace(fight.scene, **top, attacks=tuple(attacks)), fighter)


def board_of(fight: Fight) -> Board:
    """Return the attack in play, resolved."""
    # It is asked for many times between two changes, and many changes leave it alone.
    return _board(fight.attack, fight.fighters, fight.ranges, fight.scene, fight.game)


@remembered
def _board(
    attack: InPlay, fighters: Fighters, ranges: Mapping[str, Values], scene: Any, game: AnyRuleset
) -> Board:
    fight = Fight(game, scene, fighters, ranges, attack)
    return _resolved(fight.game, record_of(fight), [it.is_listed for it in fight.targets])


@remembered
def _resolved(game: AnyRuleset, record: Any, are_listed: Sequence[bool]) -> Board:
    result = game.resolve(record)
    asks = game.asks(result, are_listed)
    if not (game.rolls_apart and record.weapon.is_gun):
        asks = sorted(asks, key=lambda it: STAGES[it.stage])
    return Board(record, result, asks)


def as_document(record: Any) -> Document:
    return {"format": FORMAT, **write(record), "game": record.game}
