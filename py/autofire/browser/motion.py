"""Dice that change place fly there. All other motion is the style sheet's."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from js import document, window
from pyodide.ffi import create_once_callable

from autofire.browser.dom import by_id, matches, plain
from autofire.play.state import State

_FLIGHT_MS = 220
_SPLIT_DELAY_MS = 260
_MOST_IN_FLIGHT = 40
# As --beat in the style sheet: ten hits land in about half a second.
_BEAT_MS = 55
_MOST_BEATS = 10


class Place(NamedTuple):
    x: float
    y: float


def is_wanted() -> bool:
    return not matches("(prefers-reduced-motion: reduce)")


def centre(element: Any) -> Place:
    box = element.getBoundingClientRect()
    return Place(box.x + box.width / 2, box.y + box.height / 2)


def _ids(selector: str) -> list[str]:
    return [element.id for element in document.querySelectorAll(selector)]


class Flight:
    """Notes where dice are before the page is redrawn, to move them on from there afterwards."""

    def __init__(self, before: State, after: State, released: Mapping[str, Place]) -> None:
        self._after = after
        self._from: dict[str, Place] = {}
        self._parts: set[str] | None = None
        if before.result is after.result and not released:
            return
        moved = {die for die, _ in before.view.places.items() ^ after.view.places.items()}
        if is_wanted():
            in_order = sorted(
                moved - after.cue.fresh, key=lambda die: after.view.places.get(die, 0)
            )
            dice = ((name, by_id(name)) for name in in_order[:_MOST_IN_FLIGHT])
            self._from = {name: centre(die) for name, die in dice if die} | dict(released)
            self._parts = set(_ids("[data-parent]"))

    def take_off(self) -> None:
        """Wait for the frame, which lays the page out anyway, and comes before any paint."""
        if self._from or self._parts is not None:
            window.requestAnimationFrame(create_once_callable(self._fly_all))

    def _fly_all(self, _time: float) -> None:
        beat, split_delay = (
            (0, 0) if self._after.cue.ripple is None else (_BEAT_MS, _SPLIT_DELAY_MS)
        )
        flights = [
            (name, origin, beat * min(self._after.view.places.get(name, 0), _MOST_BEATS))
            for name, origin in self._from.items()
        ]
        if self._parts is not None:
            new_parts = [name for name in _ids("[data-parent]") if name not in self._parts]
            for name in new_parts[:_MOST_IN_FLIGHT]:
                if parent := by_id(by_id(name).dataset.parent):
                    flights.append((name, centre(parent), split_delay))
        # Measure all, then animate all: the browser lays the page out once.
        dice = [(by_id(name), origin, delay) for name, origin, delay in flights]
        for die, origin, there, delay in [(d, o, centre(d), t) for d, o, t in dice if d]:
            _fly(die, origin.x - there.x, origin.y - there.y, delay)


def _fly(die: Any, dx: float, dy: float, delay: int) -> None:
    # The face flies, and its button is in place at once, so motion never gets in a finger's way.
    frames = [{"translate": f"{dx}px {dy}px", "zIndex": 20}, {"translate": "0 0", "zIndex": 20}]
    timing = {
        "duration": _FLIGHT_MS,
        "delay": delay,
        "fill": "backwards",
        "easing": "cubic-bezier(.3, 1.15, .5, 1)",
    }
    die.firstElementChild.animate(plain(frames), plain(timing))
