"""Firing: the action's cost, where its shots go, and how many of them hit."""

import math
from bisect import bisect_left
from typing import NamedTuple

from autofire.core.reading import terms_of
from autofire.core.terms import Part
from autofire.core.words import counted
from autofire.games.aom.rules.action import SIZES, Action, Attack, wound_penalty
from autofire.games.aom.rules.dice import Roll, make_roll
from autofire.games.aom.rules.hexes import SHOOTER
from autofire.games.aom.rules.tables import OUR_BONUSES, OUR_MULTIPLES, bonus_for

# The difficulty rises by 2 past each of these.
RANGE_STEPS = (1, 5, 10, 30, 60)


class Fire(NamedTuple):
    asked: int
    spent: int
    wasted: int
    shares: tuple[int, ...]
    ap: tuple[Part, ...]

    @property
    def unshared(self) -> int:
        return self.spent - self.wasted - sum(self.shares)

    @property
    def total_ap(self) -> int:
        return int(sum(value for value, _ in self.ap))


class Shot(NamedTuple):
    rounds: int
    difficulty: tuple[Part, ...]
    to_beat: float  # the difficulty, or a higher defence
    roll: Roll
    needs: tuple[float, ...]  # the least total that gives each hit

    @property
    def hits(self) -> int | None:
        total = self.roll.total
        if total is None:
            return None if self.needs else 0
        return sum(total >= need for need in self.needs)


def fire_of(action: Action) -> Fire:
    """Ruling: a gun short of what is asked fires what it has. Only a spray has several targets."""
    weapon = action.weapon
    asked = action.shots if action.mode == "semi-auto" else weapon.burst
    spent = asked if weapon.rounds is None else min(asked, weapon.rounds)
    wasted = min(spent, action.hexes_sprayed)
    left, shares = spent - wasted, []
    for attack in action.attacks:
        wanted = (attack.shots if action.is_in_arc(attack) else 0) if action.sprays else left
        shares.append(min(left, wanted))
        left -= shares[-1]
    extra = {"semi-auto": max(0, spent - 1), "burst": 1, "spray": 2}[action.mode]
    ap = (
        (weapon.ap, action.action),
        (extra, "extra shots" if action.mode == "semi-auto" else action.mode),
    )
    return Fire(asked, spent, wasted, tuple(shares), tuple(term for term in ap if term[0]))


def metres_to(attack: Attack) -> float | None:
    return SHOOTER.metres_to(attack.hex) if attack.hex and attack.metres is None else attack.metres


def shot_at(action: Action, attack: Attack, rounds: int) -> Shot:
    metres, reach = metres_to(attack), action.weapon.range
    parts = (
        (2 * bisect_left(RANGE_STEPS, metres or 0), f"at {metres or 0:g} m"),
        SIZES[attack.size].term or (0, ""),
        (
            attack.difficulty,
            "other" if metres is not None or attack.size != "large" else "as given",
        ),
    )
    difficulty = tuple(part for part in parts if part[0])
    to_beat = sum(value for value, _ in difficulty)
    if attack.defence.result is not None:
        to_beat = max(to_beat, attack.defence.result)
    basic = (
        (action.shooter.value, "value"),
        _bonus(action, rounds),
        (-action.hexes_sprayed, f"for {counted(action.hexes_sprayed, 'hex', 'hexes')}"),
        (-max(0, int(metres - reach)) if metres and reach else 0, "beyond effective range"),
        wound_penalty(action.shooter.wound),
        (action.shooter.modifier, "modifier"),
        (action.scene_modifier, "scene"),
        (attack.modifier, "situation"),
        *terms_of(action.shooter),
        *action.shooter.conditions,
        *terms_of(action.weapon, but=("damage_type",)),
        *terms_of(action),
        *terms_of(attack, but=("size", "location")),
    )
    roll = make_roll(basic, attack.risk, attack.dice, action.rules.die_cost)
    return Shot(
        rounds, difficulty, to_beat, roll, _needs(action, rounds, to_beat, roll.before_dice)
    )


def uses_our_bonus(action: Action) -> bool:
    return action.mode != "semi-auto" and action.rules.bonus_table is None


def _bonus(action: Action, rounds: int) -> Part:
    name = f"for {counted(rounds, 'shot')}" + (" (our table)" if uses_our_bonus(action) else "")
    if action.mode == "semi-auto":
        return max(0, rounds - 1), name
    return bonus_for(rounds, action.rules.bonus_table or OUR_BONUSES), name


def _needs(action: Action, rounds: int, to_beat: float, start: float) -> tuple[float, ...]:
    """A margin of 0 hits, and a further hit needs more than a multiple of Recoil.

    Dice add whole numbers to `start`, so each need is rounded up to a total that can come up.
    """
    multiples = () if action.sprays else action.rules.hits_table or OUR_MULTIPLES
    beyond = (to_beat + multiple * action.weapon.recoil for multiple in multiples[:rounds])
    further = (start + math.floor(total - start) + 1 for total in beyond)
    return (start + math.ceil(to_beat - start), *further)[:rounds]
