"""Works out the forecast between events, in slices too short to be felt."""

from collections.abc import Callable, Iterator
from time import perf_counter

from autofire.browser.dom import Timer
from autofire.play.forecast import forecasts, question
from autofire.play.state import Forecast, State

_SLICE_SECONDS = 0.025
# So that the frame that answers the player comes first.
_WAIT_MS = 10


class Background:
    def __init__(self, state: Callable[[], State], found: Callable[[Forecast], None]) -> None:
        self._state, self._found = state, found
        self._asked: object = None
        self._work: Iterator[Forecast | None] | None = None
        self._timer = Timer(self._slice)

    def wake(self, after_ms: int = _WAIT_MS) -> None:
        self._timer.start(after_ms)

    def _slice(self) -> None:
        state = self._state()
        if state.errors:
            return
        asked = question(state)
        if asked != self._asked or (not self._work and asked != state.forecast.question):
            self._asked, self._work = asked, forecasts(state)
        if not self._work:
            return
        deadline, latest = perf_counter() + _SLICE_SECONDS, None
        for forecast in self._work:
            latest = forecast or latest
            if perf_counter() > deadline:
                break
        else:
            self._work = None
        if latest:
            self._found(latest)
        if self._work:
            self.wake(0)
