"""An estimate for more split dice than can be calculated in good time."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random

from autofire.games.sr2.rules.odds import Tally, Work, binomial

# The same question always gets the same answer, so figures do not flicker.
_SEED = 1995
_ROLLS_IN_A_SLICE = 100


def tally(tns: Sequence[int], counted_against: int, dice: int, rolls: int) -> Work[Tally]:
    """Tally some sample rolls. The error is three standard errors of an even chance, the worst."""
    random = Random(_SEED).random

    @cache
    def bounds(among: int, one_in: int) -> list[float]:
        return [*accumulate(binomial(among, 1 / one_in))][:-1]

    first_rungs = [(rung, tn) for rung, tn in enumerate(tns) if not rung or tn > tns[rung - 1]]
    seen: Counter[tuple[int, int]] = Counter()
    for roll in range(1, rolls + 1):
        # Drawing how many dice show a face costs the same for 100 dice as for 20.
        parts: list[int] = []
        left = dice
        for face in range(5, 0, -1):
            climbing = bisect(bounds(left, face), random())
            left -= climbing
            value = face
            while climbing:
                parts += [value] * climbing
                climbing = bisect(bounds(climbing, 6), random())
                value += 6
        parts.sort()
        hit = len(tns)
        for rung, tn in first_rungs:
            if rung >= hit:
                break
            hit = min(hit, rung + len(parts) - bisect(parts, tn - 1))
        seen[hit, len(parts) - bisect(parts, counted_against - 1)] += 1
        if not roll % _ROLLS_IN_A_SLICE:
            yield
    return Tally({key: times / rolls for key, times in seen.items()}, 1.5 / rolls**0.5, True)
