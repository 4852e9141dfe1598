"""What a roll does: which die makes which rung hit, the successes and the damage code."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from autofire.core.terms import Term, total
from autofire.core.words import counted
from autofire.games.sr2.rules.damage import DamageCode
from autofire.games.sr2.rules.dice import dice_in_play, is_unfinished, successes
from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.modifiers import is_shot_spent, widenings
from autofire.games.sr2.rules.phase import Attack, Phase

_POWER_OF_ROUNDS = {"explosive": Term(1, "explosive"), "ex": Term(2, "EX"), "gel": Term(-2, "gel")}

# Per rung, the value of the die placed there.
Placed = tuple[int | None, ...]


class Outcome(NamedTuple):
    allocation: Placed
    hits: int
    successes: int
    counted_against: int | None  # the TN that successes were counted against
    damage: DamageCode | None

    def is_worse_than(self, other: "Outcome") -> bool:
        return (self.hits, self.successes) < (other.hits, other.successes)


def best_allocation(tns: Sequence[int], dice: Sequence[int]) -> Placed:
    """Hit the most bullets, on the lowest rungs, each with the smallest die that will do.

    This is the best because TNs never fall from one rung of a stretch to the next.

    >>> best_allocation([3, 3, 4, 20], [1, 1, 2, 3, 3, 9, 10, 17])
    (3, 3, 9, None)
    """
    placed: list[int | None] = [None] * len(tns)
    rung, rungs = 0, len(tns)
    for die in sorted(dice):
        if rung < rungs and die >= tns[rung]:
            placed[rung] = die
            rung += 1
    return tuple(placed)


def faults(phase: Phase, stretch: Stretch) -> Iterator[str]:
    """Yield each thing that is impossible about an attack's own allocation."""
    placed, tns = stretch.attack.allocation, stretch.tns
    if placed is None or stretch.is_shared or stretch.attack.reported.is_given:
        return
    if len(placed) != len(tns):
        yield f"This lists {counted(len(placed), 'place')} for dice, and the attack has {len(tns)}."
    else:
        for rung, (die, tn) in enumerate(zip(placed, tns, strict=True), 1):
            if die is not None and die < tn:
                yield f"The {die} in place {rung} is below its TN of {tn}."
    rolled = Counter(it.value for it in dice_in_play(stretch.attack.dice or (), phase.splits_dice))
    for die, times in Counter(die for die in placed if die is not None).items():
        if not rolled[die]:
            yield f"No {die} was rolled."
        elif times > rolled[die]:
            yield f"A die is used twice: the {die} is placed {times} times, from {rolled[die]}."


def more_power(phase: Phase, attack: Attack, hits: int) -> list[Term]:
    """Return what adds to Power. A burst's first round counts only by the book."""
    burst = phase.by_the_book and hits > 1
    terms = (
        Term(hits, "rounds in the burst") if burst else Term(hits - 1, "hits after the first"),
        Term(-(hits // 3), "tracers") if phase.fires_tracers else None,
        _POWER_OF_ROUNDS.get(phase.weapon.ammunition),
        Term(-widenings(phase.weapon, attack), "spread") if phase.weapon.fires_shot else None,
    )
    return [term for term in terms if term and term.value]


def more_levels(attack: Attack, hits: int) -> list[Term]:
    terms = [Term(hits // 3, f"for {hits} hits")] if hits >= 3 else []
    return [*terms, Term(1, "called shot")] if attack.called_shot else terms


def damage_for(phase: Phase, attack: Attack, hits: int) -> DamageCode | None:
    """Return what `hits` bullets do together, or None for a miss. Three from an 8M gun do 10S."""
    if not hits or is_shot_spent(phase.weapon, attack):
        return None
    power, levels = total(more_power(phase, attack, hits)), total(more_levels(attack, hits))
    return phase.weapon.damage.raised(power, levels)


def _outcome(phase: Phase, stretch: Stretch, dice: Sequence[int], placed: Placed) -> Outcome:
    """Count the hits, and as successes all dice that reach the TN of the lowest rung hit."""
    hit = [*compress(stretch.rungs, placed)]
    if not hit:
        return Outcome(placed, 0, 0, None, None)
    hits = sum([rung.bullets for rung in hit])
    by_base = phase.rules.successes_against == "base" and not phase.by_the_book
    tn = hit[0].base_tn if by_base else hit[0].tn
    return Outcome(placed, hits, successes(dice, tn), tn, damage_for(phase, stretch.attack, hits))


def best_outcome(phase: Phase, stretch: Stretch, dice: Sequence[int]) -> Outcome:
    return _outcome(phase, stretch, dice, best_allocation(stretch.tns, dice))


def placed_outcome(phase: Phase, stretch: Stretch, dice: Sequence[int], placed: Placed) -> Outcome:
    """Return the outcome of what still holds of an allocation, on this ladder and these dice."""
    unused = Counter(dice)
    kept: list[int | None] = [None] * len(stretch.tns)
    for rung, (die, tn) in enumerate(zip(placed, stretch.tns, strict=False)):
        if die is not None and die >= tn and unused[die]:
            unused[die] -= 1
            kept[rung] = die
    return _outcome(phase, stretch, dice, tuple(kept))


def reroll_matters(phase: Phase, stretch: Stretch, roll: Sequence[int]) -> bool:
    """Say whether rolling the unfinished sixes again could better the outcome."""
    if not stretch.rungs or not any(map(is_unfinished, roll)):
        return False
    # A split die that climbs goes on adding successes, whatever the ladder.
    if phase.splits_dice:
        return True
    luckiest = [stretch.tns[-1] if is_unfinished(value) else value for value in roll]
    return best_outcome(phase, stretch, roll).is_worse_than(best_outcome(phase, stretch, luckiest))


def called_hits(stretch: Stretch) -> int | None:
    """Return a report's hits. Where one die lands all that is fired, its successes tell them."""
    reported = stretch.attack.reported
    if reported.successes == 0 or not stretch.rungs:
        return 0
    if reported.hits is None and len(stretch.rungs) == 1 and reported.successes:
        return stretch.fired
    return reported.hits and min(reported.hits, stretch.fired)


def reported_outcome(phase: Phase, stretch: Stretch) -> Outcome | None:
    """Return the outcome that is called out, or None while a part of it is still to come."""
    hits, count = called_hits(stretch), stretch.attack.reported.successes
    if hits is None or (hits and count is None):
        return None
    damage = damage_for(phase, stretch.attack, hits)
    return Outcome((None,) * len(stretch.tns), hits, (hits and count) or 0, None, damage)
