"""What a roll does: hits, successes and the damage code."""

from collections.abc import Sequence
from typing import NamedTuple

from autofire.core.terms import Term, total
from autofire.games.sr2.rules.allocation import Placed, best_allocation
from autofire.games.sr2.rules.damage import DamageCode
from autofire.games.sr2.rules.dice import is_unfinished, successes
from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.modifiers import is_shot_spent, widenings
from autofire.games.sr2.rules.phase import Attack, Phase

_POWER_OF_ROUNDS = {"explosive": Term(1, "explosive"), "ex": Term(2, "EX"), "gel": Term(-2, "gel")}


class Outcome(NamedTuple):
    allocation: Placed
    hits: int
    successes: int
    counted_against: int | None  # the TN that successes were counted against
    damage: DamageCode | None

    def is_worse_than(self, other: "Outcome") -> bool:
        return (self.hits, self.successes) < (other.hits, other.successes)


def more_power(phase: Phase, attack: Attack, hits: int) -> list[Term]:
    """By the book every round of a burst adds Power. Per bullet, the first does not."""
    burst = phase.by_the_book and hits > 1
    terms = (
        Term(hits, "rounds in the burst") if burst else Term(hits - 1, "hits after the first"),
        Term(-(hits // 3), "tracers") if phase.fires_tracers else None,
        _POWER_OF_ROUNDS.get(phase.weapon.ammunition),
        Term(-widenings(phase.weapon, attack), "spread"),
    )
    return [term for term in terms if term and term.value]


def more_levels(attack: Attack, hits: int) -> list[Term]:
    terms = (Term(hits // 3, f"for {hits} hits"), Term(attack.called_shot, "called shot"))
    return [Term(int(value), name) for value, name in terms if value]


def damage_for(phase: Phase, attack: Attack, hits: int) -> DamageCode | None:
    """Return what `hits` bullets do together, or None for a miss. Three from an 8M gun do 10S."""
    if not hits or is_shot_spent(phase.weapon, attack):
        return None
    power, levels = total(more_power(phase, attack, hits)), total(more_levels(attack, hits))
    return phase.weapon.damage.raised(power, levels)


def outcome_of(phase: Phase, stretch: Stretch, dice: Sequence[int], placed: Placed) -> Outcome:
    """Every die, placed or not, that reaches the TN of the lowest rung hit is a success."""
    hit = [rung for rung, die in zip(stretch.rungs, placed, strict=True) if die is not None]
    if not hit:
        return Outcome(placed, 0, 0, None, None)
    hits = sum(rung.bullets for rung in hit)
    by_base = phase.rules.successes_against == "base" and not phase.by_the_book
    tn = hit[0].base_tn if by_base else hit[0].tn
    return Outcome(placed, hits, successes(dice, tn), tn, damage_for(phase, stretch.attack, hits))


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
    if not phase.splits_dice:
        luckiest = [stretch.tns[-1] if is_unfinished(value) else value for value in roll]
        as_it_stands = best_outcome(phase, stretch, roll)
        if not as_it_stands.is_worse_than(best_outcome(phase, stretch, luckiest)):
            return None
    return min(unfinished)[1]


def is_disaster(attack: Attack) -> bool:
    return set(attack.dice or ()) == {1} and not attack.missed and not attack.averted
