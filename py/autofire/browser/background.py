"""Works out odds and rehearsals between events, in slices too short to be felt."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Generic, TypeVar

from autofire.browser.dom import Timer

T = TypeVar("T")

_SLICE_SECONDS = 0.02
# So that the frame that answers the player comes first.
_WAIT_MS = 10


class Background(Generic[T]):
    """One kind of work. It starts over whenever its question changes."""

    def __init__(
        self,
        question: Callable[[], object],
        work: Callable[[], Iterator[T | None]],
        found: Callable[[T], None],
        seconds_apart: float = 0,
    ) -> None:
        """With no `question` the work waits. What is `found` is given at most so far apart."""
        self._question, self._begin, self._found = question, work, found
        self._seconds_apart, self._due = seconds_apart, 0.0
        self._asked: object = None
        self._work: Iterator[T | None] | None = None
        self._latest: T | None = None
        self._timer = Timer(self._slice)

    def wake(self, after_ms: int = _WAIT_MS) -> None:
        self._timer.start(after_ms)

    def _slice(self) -> None:
        asked, now = self._question(), perf_counter()
        if asked != self._asked:
            self._asked, self._latest, self._due = asked, None, now + self._seconds_apart
            self._work = None if asked is None else self._begin()
        # A drawing has a task to itself, or the two together would be felt.
        if self._latest and (now >= self._due or not self._work):
            latest, self._latest, self._due = self._latest, None, now + self._seconds_apart
            self._found(latest)
        elif self._work:
            for finding in self._work:
                self._latest = finding or self._latest
                if perf_counter() > now + _SLICE_SECONDS:
                    break
            else:
                self._work = None
        if self._work or self._latest:
            self.wake(0)
