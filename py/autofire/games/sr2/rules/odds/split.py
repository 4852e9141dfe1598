"""Odds for split dice, calculated to within a known error.

A die is some sixes and then a face from 1 to 5, and all its parts share that face. Once it is
given how many dice roll one six, two sixes and so on, only the faces are left to chance. These are
dealt from 5 downwards, keeping the least of (a rung's number + the parts that reach it).
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from math import comb
from typing import NamedTuple

from autofire.games.sr2.rules.odds import Tally, Work, binomial, sixes_and_face

# A Deadly wound is 10 boxes, so this keeps expected boxes within 1e-4 too.
MOST_ERROR = 1e-5
_NEGLIGIBLE = 3e-10

# A state is one integer, which is several times as quick as a tuple. Its digits, lowest first, are
# the rungs hit at most, the successes, and per tier the dice that end there and have been dealt.
_BITS = 9
_DIGIT = (1 << _BITS) - 1
_States = dict[int, float]
_Binomial = Callable[[int, float], list[float]]
_STATES_IN_A_SLICE = 1000


class _Mark(NamedTuple):
    """A TN at which parts are counted. Its tier is the sixes it needs beyond those of a success."""

    face: int
    tier: int
    rung: int | None  # the lowest with this TN, or None to count the successes


def tally(tns: Sequence[int], counted_against: int, dice: int) -> Work[Tally]:
    """Tally all but the least likely rolls, and give what those add up to as the error."""
    lowest, face = sixes_and_face(counted_against)
    first_rungs = {sixes_and_face(tn): rung for rung, tn in reversed([*enumerate(tns)])}
    marks = [_Mark(face, sixes - lowest, rung) for (sixes, face), rung in first_rungs.items()]
    tiers = marks[0].tier + 1
    marks.append(_Mark(face, 0, None))
    marks.sort(key=lambda mark: (mark.face, mark.tier), reverse=True)
    # A tall ladder has more states to lose, and a second try would double its cost.
    rows, negligible = cache(binomial), _NEGLIGIBLE / (10 if tiers * dice > 50 else 1)
    while True:
        chances: dict[tuple[int, int], float] = defaultdict(float)
        for climbers, weight in _climbs((), dice, 6.0**-lowest, 1.0, tiers, negligible):
            states = yield from _dealt(marks, len(tns), climbers, weight, rows, negligible)
            # Each six past the top tier makes one more part, which reaches every rung.
            for more, share in _further_sixes(climbers[-1], negligible / weight):
                for state, chance in states.items():
                    hit = min(len(tns), (state & _DIGIT) + more)
                    chances[hit, (state >> _BITS) + more] += chance * share
            yield
        kept = sum(chances.values())
        if 1 - kept <= MOST_ERROR:
            return Tally({key: it / kept for key, it in chances.items()}, max(0.0, 1 - kept))
        negligible /= 10


def _climbs(
    so_far: tuple[int, ...], dice: int, step: float, weight: float, tiers: int, negligible: float
) -> Iterator[tuple[tuple[int, ...], float]]:
    """Yield how many dice get to each tier, as far as the first that none does, and its chance."""
    for climbed, chance in enumerate(binomial(dice, step)):
        if (chance := chance * weight) > negligible:
            climbers = (*so_far, climbed)
            if climbed and len(climbers) < tiers:
                yield from _climbs(climbers, climbed, 1 / 6, chance, tiers, negligible)
            else:
                yield climbers, chance


def _further_sixes(dice: int, negligible: float) -> Iterator[tuple[int, float]]:
    for sixes in count():
        chance = comb(dice + sixes - 1, sixes) * (5 / 6) ** dice / 6**sixes if dice else 0**sixes
        if chance < negligible and sixes > dice / 5:
            return
        yield sixes, chance


def _dealt(
    marks: Sequence[_Mark],
    rungs: int,
    climbers: tuple[int, ...],
    weight: float,
    rows: _Binomial,
    negligible: float,
) -> Work[_States]:
    """Return the chances of rungs hit and successes, given the dice that get to each tier."""
    ending = [here - higher for here, higher in zip(climbers, (*climbers[1:], 0), strict=True)]
    ceilings = (it.rung + sum(climbers[it.tier :]) for it in marks if it.rung is not None)
    most = min(rungs, *ceilings)
    # Parts in a higher tier reach a mark whatever their face, and often settle it.
    live = [it for it in marks if it.rung is None or it.rung + sum(climbers[it.tier + 1 :]) < most]
    states = {most: weight}
    dealt_to = [6] * len(climbers)
    for at, (face, tier, rung) in enumerate(live):
        for higher in reversed(range(tier, len(climbers))):
            if ending[higher] and face < dealt_to[higher]:
                chance = (dealt_to[higher] - face) / (dealt_to[higher] - 1)
                left = [rows(ending[higher] - n, chance) for n in range(ending[higher] + 1)]
                states = yield from _deal(states, higher, left, negligible)
                dealt_to[higher] = face
        wanted = min((mark.tier for mark in live[at + 1 :]), default=len(climbers))
        states = _counted(states, tier, rung, sum(climbers[tier + 1 :]), wanted)
    return states


def _place(tier: int) -> int:
    return _BITS * (2 + tier)


def _deal(
    states: _States, tier: int, rows: Sequence[list[float]], negligible: float
) -> Work[_States]:
    """Deal the next faces to one tier. `rows[n]` is for a state with `n` of its dice dealt."""
    place = _place(tier)
    one = 1 << place
    after: _States = defaultdict(float)
    for done, (state, weight) in enumerate(states.items(), 1):
        for chance in rows[state >> place & _DIGIT]:
            if (chance := chance * weight) > negligible:
                after[state] += chance
            state += one
        if not done % _STATES_IN_A_SLICE:
            yield
    yield
    return after


def _counted(states: _States, tier: int, rung: int | None, sure: int, wanted: int) -> _States:
    """Count the parts at a mark, then forget the tiers below `wanted` so that states merge."""
    place, forgotten = _place(tier), (1 << _place(wanted)) - (1 << _place(0))
    after: _States = defaultdict(float)
    for state, weight in states.items():
        # The remainder is the sum of the digits, as in casting out nines.
        parts = sure + (state >> place) % _DIGIT
        if rung is None:
            state += parts << _BITS
        elif (short := (state & _DIGIT) - rung - parts) > 0:
            state -= short
        after[state & ~forgotten] += weight
    return after
