"""How often each face has come up, for those who doubt the dice."""

import math
from collections.abc import Iterable, Sequence

from autofire.store.records import Tally

# With fewer expected of each face, the chi-squared test does not hold.
_LEAST_EXPECTED = 5


def add_to_tally(tally: Tally | None, rolled: Iterable[tuple[int, int]]) -> Tally:
    """Add each (sides, face) to the counts, which are kept by the number of sides."""
    counts = {sides: [*faces] for sides, faces in tally["faces"].items()} if tally else {}
    for sides, face in rolled:
        counts.setdefault(str(sides), [0] * sides)[face - 1] += 1
    return Tally(faces=counts)


def chance_of_as_uneven(counts: Sequence[int]) -> float | None:
    """Return how often a fair die strays this far or further, by Pearson's chi-squared test.

    >>> round(chance_of_as_uneven([5, 8, 9, 8, 10, 20]), 3)
    0.02
    """
    if len(counts) < 2 or (expected := sum(counts) / len(counts)) < _LEAST_EXPECTED:
        return None
    half = sum((count - expected) ** 2 for count in counts) / expected / 2
    if not half:
        return 1.0
    # The upper incomplete gamma function, built up in whole steps from 1/2 or from 1.
    shape, chance = (1.0, math.exp(-half)) if len(counts) % 2 else (0.5, math.erfc(half**0.5))
    while shape < (len(counts) - 1) / 2:
        chance += math.exp(shape * math.log(half) - half - math.lgamma(shape + 1))
        shape += 1
    return chance
