"""The odds of each hit and wound, for skill + pool dice placed as well as they can be."""

from collections import defaultdict
from itertools import accumulate, pairwise
from typing import NamedTuple

from autofire.games.sr2.rules.damage import BOXES
from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.odds import Tally, Work, binomial, plain, reach, sampled, split
from autofire.games.sr2.rules.outcome import best_outcome, damage_for
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resistance import threat_of

# Past these sizes, in dice and in dice × rungs, split dice are estimated from rolls. The attacks
# of a phase share its allowances, so that thirty of them do not take thirty times as long.
MOST_SPLIT_DICE = 20
SIZE_OF_AN_ATTACK = 300
SIZE_OF_A_PHASE = 1200
ROLLS_IN_AN_ATTACK = 10_000
ROLLS_IN_A_PHASE = 30_000

# By Damage Level. None is no wound: a miss, a clean miss, or damage resisted away.
Wounds = dict[str | None, float]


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
        return sum(BOXES[wound] * chance for wound, chance in self.wounds.items())


def weigh(phase: Phase, stretch: Stretch) -> Work[Odds]:
    """Find the odds against the defence in `stretch.attack`. A blank one resists nothing."""
    tally = yield from _tally(phase, stretch)
    wounds = yield from _wounds(phase, stretch, tally)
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


def _wounds(phase: Phase, stretch: Stretch, tally: Tally) -> Work[Wounds]:
    """Find the chance of each wound, once the target has rolled to resist."""
    attack, defence, bullets = stretch.attack, stretch.attack.defence, _bullets_by_rungs(stretch)
    by_hits: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for (rungs, successes), chance in sorted(tally.chances.items()):
        by_hits[bullets[rungs]].append((successes, chance))
    wounds: Wounds = dict.fromkeys(BOXES, 0.0)
    spans: dict[tuple[str, int], list[tuple[int, int | None, str | None]]] = {}
    for hits, rolls in by_hits.items():
        if not (damage := damage_for(phase, attack, hits)):
            continue
        threat = threat_of(phase.weapon, attack, damage, hits, 0)
        body, pool = (
            binomial(dice, reach(threat.tn)) for dice in (defence.resisting, defence.extra)
        )
        # Pool successes above the attacker's are a clean miss, so they join in as those rise.
        resisted = [0.0] * (len(body) + len(pool))
        joined = 0
        for against, chance in rolls:
            while joined <= min(against, defence.extra):
                for count, from_body in enumerate(body, joined):
                    resisted[count] += pool[joined] * from_body
                joined += 1
            if (key := (threat.damage.level, against)) not in spans:
                spans[key] = [*threat._replace(against=against).wounds()]
            for least, most, wound in spans[key]:
                if most is not None:
                    wounds[wound] += chance * sum(resisted[least : most + 1])
        yield
    wounds[None] = max(0.0, 1 - sum(wounds.values()))
    return {wound: min(1.0, chance) for wound, chance in wounds.items()}
