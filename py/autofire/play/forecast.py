"""Odds that take too long for a redraw. They are worked out in pauses, and dropped on a change."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from autofire.core.document import Key
from autofire.core.reading import without
from autofire.play.state import Forecast, State


class Alternative(NamedTuple):
    """Another way to fire, the chance of each number of hits, and the move that chooses it."""

    label: str
    hits: list[float]
    move: str


ALTERNATIVES: Key[list[Alternative]] = Key("alternatives")


def question(state: State) -> object:
    """Return all that the odds depend on. Dice are no part of it."""
    document = without(state.game.record, state.document, ["roll"])
    return document, is_open(state) and (state.view.active,)


def is_open(state: State) -> bool:
    return state.host.wide or state.view.panel == "odds"


def is_current(state: State) -> bool:
    return state.forecast.finished and state.forecast.question == question(state)


def forecasts(state: State) -> Iterator[Forecast | None]:
    """Yield each fuller forecast. Until the last, older findings stand in for those to come."""
    asked = question(state)
    found: dict[str, Any] = {}
    for finding in state.game.findings(state):
        if finding:
            found[finding[0]] = finding[1]
        yield finding and Forecast(asked, {**state.forecast.found, **found}, False)
    yield Forecast(asked, found, True)
