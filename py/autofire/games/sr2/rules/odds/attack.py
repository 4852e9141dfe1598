"""The odds of one attack, for skill + pool dice placed as well as they can be."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.odds import Work, plain, run_to_end, sampled, split
from autofire.games.sr2.rules.odds.dice import Tally
from autofire.games.sr2.rules.odds.wounds import Wounds, expected_boxes, wounds_of
from autofire.games.sr2.rules.outcome import best_outcome
from autofire.games.sr2.rules.phase import Phase

# Past these sizes, in dice and in dice × rungs, split dice are estimated from rolls. The attacks
# of a phase share its allowances, so that thirty of them do not take thirty times as long.
MOST_SPLIT_DICE = 20
SIZE_OF_AN_ATTACK = 300
SIZE_OF_A_PHASE = 1200
ROLLS_IN_AN_ATTACK = 10_000
ROLLS_IN_A_PHASE = 30_000


class Odds(NamedTuple):
    rungs: list[float]  # each rung's chance of being hit
    wounds: Wounds
    error: float  # how far any chance may be out; expected boxes, ten times as far
    estimated: bool

    @property
    def any_hit(self) -> float:
        return self.rungs[0] if self.rungs else 0.0

    @property
    def expected_boxes(self) -> float:
        return expected_boxes(self.wounds)


def rung_chances(phase: Phase, stretch: Stretch) -> list[float]:
    """Return each rung's chance of being hit. With split dice it is slow: slice `weigh`."""
    if phase.splits_dice:
        return _rungs_in(run_to_end(_tally(phase, stretch)), len(stretch.rungs))
    return plain.at_least(stretch.tns, phase.dice_for(stretch.attack))


def attack_odds(phase: Phase, stretch: Stretch) -> Odds:
    """Return the odds against the defence in `stretch.attack`. A blank one resists nothing."""
    return run_to_end(weigh(phase, stretch))


def weigh(phase: Phase, stretch: Stretch) -> Work[Odds]:
    """`attack_odds`, with pauses."""
    tally = yield from _tally(phase, stretch)
    wounds = yield from wounds_of(phase, stretch.attack, _bullets_by_rungs(stretch), tally)
    return Odds(_rungs_in(tally, len(stretch.rungs)), wounds, tally.error, tally.estimated)


def hit_chances(stretch: Stretch, rungs: list[float]) -> list[float]:
    """Return the chance of each number of hits, up to the bullets asked for."""
    hits = [0.0] * (stretch.attack.bullets + 1)
    steps = pairwise([1.0, *rungs, 0.0])
    for bullets, (these, more) in zip(_bullets_by_rungs(stretch), steps, strict=True):
        hits[bullets] = these - more
    return hits


def _bullets_by_rungs(stretch: Stretch) -> list[int]:
    return [0, *accumulate(rung.bullets for rung in stretch.rungs)]


def _tally(phase: Phase, stretch: Stretch) -> Work[Tally]:
    tns, dice = stretch.tns, phase.dice_for(stretch.attack)
    # The best allocation always starts at the lowest rung, so any hit shows the TN of a success.
    against = best_outcome(phase, stretch, tns[:1]).counted_against
    if against is None:
        return Tally({(0, 0): 1.0})
    if not phase.splits_dice:
        return (yield from plain.tally(tns, against, dice))
    size = min(SIZE_OF_AN_ATTACK, SIZE_OF_A_PHASE // len(phase.attacks))
    if dice <= MOST_SPLIT_DICE and dice * len(tns) <= size:
        return (yield from split.tally(tns, against, dice))
    rolls = min(ROLLS_IN_AN_ATTACK, ROLLS_IN_A_PHASE // len(phase.attacks))
    return (yield from sampled.tally(tns, against, dice, rolls))


def _rungs_in(tally: Tally, rungs: int) -> list[float]:
    exactly = [0.0] * (rungs + 1)
    for (hit, _), chance in tally.chances.items():
        exactly[hit] += chance
    return [min(1.0, chance) for chance in accumulate(exactly[:0:-1])][::-1]
