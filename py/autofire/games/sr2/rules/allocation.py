"""Which die makes which rung hit. TNs never fall from one rung of a stretch to the next."""

from collections import Counter
from collections.abc import Iterator, Sequence

from autofire.core.words import counted

# Per rung, the value of the die placed there.
Placed = tuple[int | None, ...]


def best_allocation(tns: Sequence[int], dice: Sequence[int]) -> Placed:
    """Hit the most bullets, on the lowest rungs, each with the smallest die that will do.

    >>> best_allocation([3, 3, 4, 20], [1, 1, 2, 3, 3, 9, 10, 17])
    (3, 3, 9, None)
    """
    rising = iter(sorted(dice))
    return tuple(next((die for die in rising if die >= tn), None) for tn in tns)


def refit_allocation(placed: Placed, tns: Sequence[int], dice: Sequence[int]) -> Placed:
    """Keep what still holds of an allocation after the ladder or the dice have changed."""
    unused = Counter(dice)
    kept: list[int | None] = [None] * len(tns)
    for rung, (die, tn) in enumerate(zip(placed, tns, strict=False)):
        if die is not None and die >= tn and unused[die]:
            unused[die] -= 1
            kept[rung] = die
    return tuple(kept)


def faults(placed: Placed, tns: Sequence[int], dice: Sequence[int]) -> Iterator[str]:
    """Yield each thing that is impossible about an allocation."""
    if len(placed) != len(tns):
        yield f"This lists {counted(len(placed), 'rung')}, and the attack has {len(tns)}."
    else:
        for rung, (die, tn) in enumerate(zip(placed, tns, strict=True), 1):
            if die is not None and die < tn:
                yield f"The {die} on rung {rung} is below its TN of {tn}."
    rolled = Counter(dice)
    for die, times in Counter(die for die in placed if die is not None).items():
        if not rolled[die]:
            yield f"No {die} was rolled."
        elif times > rolled[die]:
            yield f"A die is used twice: the {die} is placed {times} times, from {rolled[die]}."
