"""A ladder for one roll: a rung for each hit, as long as the total that it needs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from autofire.core.terms import figure, signed
from autofire.play.state import State
from autofire.views import ladder as drawn
from autofire.views.html import Html
from autofire.views.odds import percent

_MOST_AT_FULL_SIZE = 10
MOST_LABELLED = 16
# Later bullets fold into one last rung.
_MOST_RUNGS = 40


class Totals(NamedTuple):
    needs: Sequence[float]
    bonus: float  # the total before any die
    bullets: int  # the last rung has those that no earlier one does
    hits: int | None
    chances: Sequence[float]  # of each rung, before the roll


def scale_of(ladders: Iterable[Totals]) -> int:
    longest = max((need for it in ladders for need in it.needs[:_MOST_RUNGS]), default=0)
    return drawn.scale_for(ceil(longest))


@lru_cache(maxsize=512)
def _parts(need: float, bonus: float, scale: int, labelled: bool) -> tuple[drawn.Part, ...]:
    """What the roller has without dice, and what the dice must add."""
    have = max(0, min(bonus, need))
    labels = (figure(bonus), f"{signed(need - bonus)} to\u00a0roll") if labelled else ("", "")
    return (
        drawn.Part("base", have / scale, labels[0]),
        drawn.Part("recoil", max(0, need - have) / scale, labels[1]),
    )


def ladder(state: State, attack: int, totals: Totals, scale: int) -> Html:
    count = len(totals.needs)
    size = "" if count <= _MOST_AT_FULL_SIZE else "tight" if count <= MOST_LABELLED else "fine"
    return drawn.ladder(
        f"ladder-{attack}",
        f"Bullets at {state.target_name(attack)}",
        _rungs(attack, totals, scale, size != "fine", state.cue.ripple == attack),
        kind=f"no-dice {size}",
        clumps=totals.bullets > min(count, _MOST_RUNGS),
    )


def _rungs(attack: int, totals: Totals, scale: int, labelled: bool, ripple: bool) -> Iterator[Html]:
    needs, hits = totals.needs[:_MOST_RUNGS], totals.hits or 0
    for at, need in enumerate(needs):
        count = totals.bullets - at if at == len(needs) - 1 else 1
        chance = percent(totals.chances[at]) if labelled and totals.chances else ""
        yield drawn.rung(
            f"rung-{attack}-{at}",
            f"{need:g}",
            _parts(need, totals.bonus, scale, labelled),
            count,
            hit=at < hits,
            mood="several" if count > 1 else "",
            chance=chance,
            order=at if ripple else 0,
            spoken=f"Needs {need:g}{', hits' if at < hits else ''} {chance}",
        )
