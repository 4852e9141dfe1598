"""Long sums that pause, so that a page can run them in slices and drop them half done."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields None wherever it can pause, and returns its answer.
Work = Generator[None, None, T]


def finished(work: Work[T]) -> T:
    """Run some work to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
