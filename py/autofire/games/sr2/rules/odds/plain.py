"""Exact odds for dice that do not split.

The lowest k rungs are all hit if one die reaches the highest of them, two the next, and so on.
A roll that fails does so first at one rung, which exactly as many dice reach as there are rungs
above it. Those ways to fall short exclude one another, so their chances add up.
"""

from collections.abc import Sequence
from math import comb

from autofire.games.sr2.rules.odds import Tally, Work, binomial, reach


def at_least(tns: Sequence[int], dice: int) -> list[float]:
    """Return each rung's chance of being hit, under the best allocation.

    >>> [round(chance, 4) for chance in at_least([4, 4, 5], 2)]
    [0.75, 0.25, 0.0]
    """
    reaches = [reach(tn) for tn in tns[:dice]]
    chances = [0.0] * len(tns)
    chance = 1.0
    for rung in range(len(reaches)):
        # Rounding must not make a chance negative, or above that of the rung below.
        chance = chances[rung] = max(0.0, min(chance, 1 - sum(_shortfalls(reaches, rung, dice))))
    return chances


def tally(tns: Sequence[int], counted_against: int, dice: int) -> Work[Tally]:
    """Tally every roll exactly. `counted_against` is the TN of a success: no rung's is lower."""
    reaches, success = [reach(tn) for tn in tns[:dice]], reach(counted_against)
    chances = {}
    fewer = [0.0] * (dice + 1)
    for hit in range(len(reaches) + 1):
        at_most = _missing(reaches, hit, dice, success)
        for successes, (these, before) in enumerate(zip(at_most, fewer, strict=True)):
            if successes >= hit and these > before:
                chances[hit, successes] = these - before
        fewer = at_most
        yield
    return Tally(chances)


def _missing(reaches: Sequence[float], rung: int, dice: int, success: float) -> list[float]:
    """Return, for each number of successes, the chance of that many with `rung` not hit."""
    if rung == len(reaches):
        return binomial(dice, success)
    chances = [0.0] * (dice + 1)
    for above, shortfall in enumerate(_shortfalls(reaches, rung, dice)):
        # The other dice are below the rung that fell short, and may yet be successes.
        failed = reaches[rung - above]
        others = binomial(dice - above, (success - failed) / (1 - failed))
        for successes, chance in enumerate(others, above):
            chances[successes] += shortfall * chance
    return chances


def _shortfalls(reaches: Sequence[float], top: int, dice: int) -> list[float]:
    """Return the chance of first falling short at rung `top`, at the one below, and so on."""
    shortfalls = []
    earlier: list[tuple[int, float, float]] = []
    for above in range(top + 1):
        here = reaches[top - above]
        # That `above` given dice all reach this rung, without having fallen short higher up.
        filled = here**above
        for fewer, there, filled_there in earlier:
            filled -= comb(above, fewer) * filled_there * (here - there) ** (above - fewer)
        earlier.append((above, here, filled))
        shortfalls.append(comb(dice, above) * filled * (1 - here) ** (dice - above))
    return shortfalls
