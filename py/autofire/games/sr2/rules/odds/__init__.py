"""The odds of an attack before its dice are rolled. docs/odds.md gives the method."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields None wherever it can pause, and returns its answer.
Work = Generator[None, None, T]


def run_to_end(work: Work[T]) -> T:
    """Run some work to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
