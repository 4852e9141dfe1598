"""The flight of dice that change place. All other motion is the style sheet's."""

from collections.abc import Mapping
from typing import NamedTuple

from autofire.browser.dom import fly
from autofire.play.state import State

_SPLIT_DELAY_MS = 260
_MOST_IN_FLIGHT = 40
# As --beat in the style sheet: ten hits land in about half a second.
_BEAT_MS = 55
_MOST_BEATS = 10


class Place(NamedTuple):
    x: float
    y: float


def fly_dice(before: State, after: State, released: Mapping[str, Place]) -> None:
    """Fly the dice that have moved. Call it before the redraw, while they lie where they were."""
    if before.result is after.result and not released:
        return
    places, is_ripple = after.view.places, after.cue.ripple is not None
    moved = {die for die, _ in before.view.places.items() ^ places.items()} - after.cue.fresh
    in_order = sorted(moved, key=lambda die: places.get(die, 0))[:_MOST_IN_FLIGHT]
    beat, split_delay = (_BEAT_MS, _SPLIT_DELAY_MS) if is_ripple else (0, 0)
    flights = (
        (die, beat * min(places.get(die, 0), _MOST_BEATS), *released.get(die, ()))
        for die in {*in_order, *released}
    )
    fly(split_delay, *(" ".join(map(str, it)) for it in flights))
