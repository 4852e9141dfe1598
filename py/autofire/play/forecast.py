"""Odds that take too long for a redraw. They are worked out in pauses, and dropped on a change."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from autofire.core.document import Key
from autofire.core.reading import without
from autofire.core.rolls import is_rolled
from autofire.fight.model import Refused
from autofire.play.fields import set_field
from autofire.play.state import Forecast, State


class Alternative(NamedTuple):
    """Another way to fire."""

    label: str
    hits: list[float]  # the chance of each number
    fields: Mapping[str, object]  # that choose it. With none, it is only there to compare


ALTERNATIVES: Key[list[Alternative]] = Key("alternatives")


def can_advise(state: State, fields: Mapping[str, object]) -> bool:
    """Say whether setting some fields earns no mistake and no new warning."""
    after = state
    for path, value in fields.items():
        try:
            after = set_field(after, path, value)
        except Refused:
            return False
    return not after.errors and set(after.warnings) <= set(state.warnings)


def alternative(
    state: State, label: str, hits: list[float], fields: Mapping[str, object]
) -> Alternative:
    return Alternative(label, hits, fields if can_advise(state, fields) else {})


def alternatives_for(state: State) -> list[Alternative]:
    """Return the other ways to fire. Each changes the whole action, so a roll ends them all."""
    return [] if is_rolled(state.record) else state.forecast.get(ALTERNATIVES) or []


def question(state: State) -> object:
    """Return all that the odds depend on. Of the dice, advice needs only which attacks have any."""
    document = without(state.game.record, state.document, ["roll"])
    attacks = (volley.attack for volley in state.result.volleys)
    rolled = map(is_rolled, (state.record, *attacks))
    return document, is_open(state) and (state.view.active, *rolled)


def is_open(state: State) -> bool:
    return state.is_gun_beside or state.view.panel == "odds"


def is_current(state: State) -> bool:
    return state.forecast.finished and state.forecast.question == question(state)


def forecasts(state: State) -> Iterator[Forecast | None]:
    """Yield each fuller forecast. Until the last, older findings stand in for those to come."""
    asked = question(state)
    found: dict[str, Any] = {}
    for finding in state.game.findings(state) if state.record.weapon.is_gun else ():
        if finding:
            found[finding[0]] = finding[1]
        yield finding and Forecast(asked, {**state.forecast.found, **found}, False)
    yield Forecast(asked, found, True)
