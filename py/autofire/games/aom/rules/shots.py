"""Firing: the action's cost, where its shots go, and how many of them hit."""

import math
from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

from autofire.core.reading import terms_of
from autofire.core.terms import Part
from autofire.core.words import counted
from autofire.games.aom.rules.action import SIZES, Action, Attack, wound_penalty
from autofire.games.aom.rules.dice import Roll, make_roll
from autofire.games.aom.rules.hexes import SHOOTER
from autofire.games.aom.rules.tables import (
    OUR_BONUSES,
    OUR_MULTIPLES,
    Bonuses,
    Multiples,
    bonus_for,
)

# The difficulty rises by 2 past each of these.
RANGE_STEPS = (1, 5, 10, 30, 60)
Parts = tuple[Part, ...]


class Fire(NamedTuple):
    asked: int
    spent: int
    wasted: int
    shares: tuple[int, ...]
    ap: tuple[Part, ...]

    @property
    def unshared(self) -> int:
        return max(0, self.spent - self.wasted - sum(self.shares))

    @property
    def total_ap(self) -> int:
        return int(sum([value for value, _ in self.ap]))


class Shot(NamedTuple):
    rounds: int
    difficulty: tuple[Part, ...]
    to_beat: float  # the difficulty, or a higher defence
    roll: Roll
    needs: tuple[float, ...]  # the least total that gives each hit
    hits: int | None  # None until the dice are in


def fire_of(action: Action) -> Fire:
    """Share out the shots. Ruling: a gun short of what is asked fires what it has."""
    weapon = action.weapon
    if not weapon.is_gun:
        made = int(weapon.rounds != 0)  # a blow counts as one shot
        cost = ((weapon.ap, weapon.kind),) if weapon.ap and weapon.kind != "hazard" else ()
        return Fire(1, made, 0, (made,) * len(action.attacks), cost)
    asked = action.shots if action.mode == "semi-auto" else weapon.burst
    spent = asked if weapon.rounds is None else min(asked, weapon.rounds)
    wasted = min(spent, action.hexes_sprayed)
    left, shares = spent - wasted, []
    for attack in action.attacks:
        wanted = (attack.shots if action.is_in_arc(attack) else 0) if action.sprays else left
        shares.append(min(left, wanted))
        left -= shares[-1]
    extra = {"burst": (1, "burst"), "spray": (2, "spray")}.get(action.mode)
    ap = (weapon.ap, action.action), extra or (max(0, spent - 1), "extra shots")
    return Fire(asked, spent, wasted, tuple(shares), tuple([term for term in ap if term[0]]))


def metres_to(attack: Attack) -> float | None:
    return SHOOTER.metres_to(attack.hex) if attack.hex and attack.metres is None else attack.metres


def _sums(action: Action, attack: Attack, rounds: int) -> tuple[Parts, float, Parts]:
    """Return what no die changes: the difficulty, the total to beat, and the basic value."""
    weapon, shooter, hexes = action.weapon, action.shooter, action.hexes_sprayed
    metres, reach = metres_to(attack) if weapon.is_ranged else None, weapon.range
    difficulty, to_beat = _difficulty(metres, attack.size, attack.difficulty)
    if attack.defence.result is not None:
        to_beat = max(to_beat, attack.defence.result)
    is_single = action.mode == "semi-auto" or not weapon.is_gun
    basic = (
        (shooter.value, "value"),
        _bonus(rounds, is_single, action.rules.bonus_table, uses_our_bonus(action)),
        (-hexes, f"for {counted(hexes, 'hex', 'hexes')}" if hexes else ""),
        (-max(0, int(metres - reach)) if metres and reach else 0, "beyond effective range"),
        wound_penalty(shooter.wound),
        (shooter.modifier, "modifier"),
        (action.scene_modifier, "scene"),
        (attack.modifier, "situation"),
        *terms_of(shooter),
        *shooter.conditions,
        *terms_of(weapon, but=("damage_type",)),
        *terms_of(action),
        *terms_of(attack, but=("size", "location")),
    )
    return difficulty, to_beat, basic


@lru_cache(maxsize=64)
def _difficulty(metres: float | None, size: str, other: float) -> tuple[Parts, float]:
    parts = (
        (2 * bisect_left(RANGE_STEPS, metres or 0), f"at {metres or 0:g} m"),
        SIZES[size].term or (0, ""),
        (other, "as given" if metres is None and size == "large" else "other"),
    )
    return tuple([part for part in parts if part[0]]), sum([value for value, _ in parts])


def shot_at(action: Action, attack: Attack, rounds: int, earlier: Shot | None = None) -> Shot:
    """Resolve an attack's hits. `earlier` is the same with fewer dice."""
    if earlier:
        difficulty, to_beat, basic = earlier.difficulty, earlier.to_beat, earlier.roll.basic
    else:
        difficulty, to_beat, basic = _sums(action, attack, rounds)
    roll = make_roll(basic, attack.risk, attack.dice, action.rules.die_cost)
    is_once = action.sprays or not action.weapon.is_gun
    multiples = () if is_once else (action.rules.hits_table or OUR_MULTIPLES)[:rounds]
    needs = _needs(roll.before_dice, to_beat, action.weapon.recoil, multiples)[:rounds]
    hits = (None if needs else 0) if roll.total is None else bisect_right(needs, roll.total)
    if attack.reported.hits is not None or action.weapon.kind == "hazard":
        hits = min(rounds, 1 if attack.reported.hits is None else attack.reported.hits)
        roll = roll._replace(faces=(), total=None, left=0)
    elif rounds and not (action.weapon.is_gun or action.shooter.value or attack.dice):
        # With no skill there is no roll. Damage that is given has landed.
        hits, roll = (1 if attack.impacts else None), roll._replace(total=None, left=0)
    return Shot(rounds, difficulty, to_beat, roll, needs, hits)


def uses_our_bonus(action: Action) -> bool:
    return action.mode != "semi-auto" and action.rules.bonus_table is None and action.weapon.is_gun


def uses_our_hits(action: Action, shot: Shot) -> bool:
    return len(shot.needs) > 1 and action.rules.hits_table is None


@lru_cache(maxsize=64)
def _bonus(rounds: int, is_single: bool, table: Bonuses | None, is_ours: bool) -> Part:
    name = f"for {counted(rounds, 'shot')}" + (" (our table)" if is_ours else "")
    return max(0, rounds - 1) if is_single else bonus_for(rounds, table or OUR_BONUSES), name


@lru_cache(maxsize=64)
def _needs(start: float, to_beat: float, recoil: int, table: Multiples) -> tuple[float, ...]:
    """Return the least total for each hit. A further one must exceed a multiple of Recoil."""
    # Dice add whole numbers to `start`, so each need is rounded up to a total that can come up.
    further = [start + math.floor(to_beat + times * recoil - start) + 1 for times in table]
    return start + math.ceil(to_beat - start), *further
