"""What a roll does: hits, successes and the damage code."""

from collections.abc import Sequence
from typing import NamedTuple

from autofire.sr2.allocation import Placed, best_allocation
from autofire.sr2.damage import DamageCode, damage_of
from autofire.sr2.dice import is_unfinished, successes
from autofire.sr2.ladder import Stretch
from autofire.sr2.phase import Phase


class Outcome(NamedTuple):
    allocation: Placed
    hits: int
    successes: int
    counted_against: int | None  # the TN that successes were counted against
    damage: DamageCode | None

    def is_worse_than(self, other: "Outcome") -> bool:
        return (self.hits, self.successes) < (other.hits, other.successes)


def outcome_of(phase: Phase, stretch: Stretch, dice: Sequence[int], placed: Placed) -> Outcome:
    """Every die, placed or not, that reaches the TN of the lowest rung hit is a success."""
    hit = [rung for rung, die in zip(stretch.rungs, placed, strict=True) if die is not None]
    if not hit:
        return Outcome(placed, 0, 0, None, None)
    hits = sum(rung.bullets for rung in hit)
    tn = hit[0].base_tn if phase.rules.successes_against == "base" else hit[0].tn
    return Outcome(placed, hits, successes(dice, tn), tn, damage_of(hits, phase.weapon.damage))


def best_outcome(phase: Phase, stretch: Stretch, dice: Sequence[int]) -> Outcome:
    return outcome_of(phase, stretch, dice, best_allocation(stretch.tns, dice))


def die_to_roll_again(phase: Phase, stretch: Stretch, roll: Sequence[int]) -> int | None:
    """Return the place in `roll` of the next 6 to roll again, or None if none could matter.

    The lowest comes first, as at a table, where all the sixes are picked up together.
    """
    unfinished = [(value, at) for at, value in enumerate(roll) if is_unfinished(value)]
    if not unfinished or not stretch.rungs:
        return None
    # A split die that climbs goes on adding successes, whatever the ladder.
    if not phase.rules.split_dice:
        luckiest = [stretch.tns[-1] if is_unfinished(value) else value for value in roll]
        as_it_stands = best_outcome(phase, stretch, roll)
        if not as_it_stands.is_worse_than(best_outcome(phase, stretch, luckiest)):
            return None
    return min(unfinished)[1]
