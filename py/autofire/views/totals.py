"""A ladder for one roll: a rung for each hit, as long as the total that it needs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from autofire.core.terms import signed
from autofire.play.state import State
from autofire.views import html as h
from autofire.views import ladder as drawn
from autofire.views.html import Html, Node, classes
from autofire.views.ladder import Part, Rungs
from autofire.views.odds import percent, shows_chances
from autofire.views.parts import face, icon

_MOST_UNFOLDED = 10
_AROUND_THE_ROLL = 3
# Later bullets share one last rung.
_MOST_RUNGS = 40


class Totals(NamedTuple):
    needs: Sequence[float]
    bonus: float  # the total before any die
    bullets: int  # the last rung has those that no earlier one does
    hits: int | None
    chance_at: Callable[[int], float]  # of a rung, before the roll


def rungs_in(totals: Totals) -> Rungs:
    return [(need, at < (totals.hits or 0)) for at, need in enumerate(totals.needs[:_MOST_RUNGS])]


def ladder(state: State, totals: Totals, needs: Node, bonus: Node, card: Html, foot: Node) -> Html:
    """Draw the ladder of the attack in play. `needs` and `bonus` are its heading's words."""
    attack, chances = state.view.active, totals.hits is None and shows_chances(state)
    rungs = [*_rungs(attack, totals, chances, state.cue.ripple == attack)]
    head = drawn.heading("Chance" if chances else "", needs, {"base": bonus, "recoil": "To roll"})
    is_clumped = totals.bullets > min(len(totals.needs), _MOST_UNFOLDED)
    is_folded = len(totals.needs) > _MOST_UNFOLDED
    kind = classes("totals", clumps=is_clumped, chances=chances, runs=is_folded)
    spoken = f"Bullets at {state.target_name(attack)}"
    return drawn.ladder(attack, spoken, head, rungs, card, kind, foot)


def _runs(totals: Totals) -> list[range]:
    """Part a long ladder into single rungs around the roll, and one run on each side of those."""
    count = min(len(totals.needs), _MOST_RUNGS)
    if count <= _MOST_UNFOLDED:
        return [range(at, at + 1) for at in range(count)]
    middle = totals.hits
    if middle is None:
        middle = next((at for at in range(count) if totals.chance_at(at) < 0.5), count)
    first = max(0, min(middle - _AROUND_THE_ROLL, count - 2 * _AROUND_THE_ROLL))
    starts = sorted({0, *range(first, first + 2 * _AROUND_THE_ROLL + 1), count})
    return [range(*ends) for ends in pairwise(starts)]


def _rungs(attack: int, totals: Totals, chances: bool, ripple: bool) -> Iterator[Node]:
    runs, hits = _runs(totals), totals.hits or 0
    scale = drawn.scale_for(ceil(totals.needs[runs[-1][0]])) if runs else 1
    for order, run in enumerate(runs):
        at, need = run[0], totals.needs[run[0]]
        last = len(totals.needs) - 1 if run is runs[-1] else run[-1]
        have = max(0, min(totals.bonus, need))
        label = signed(need - totals.bonus) if last == at and totals.bonus else ""
        chance = chances and percent(totals.chance_at(at))
        yield drawn.rung(
            f"rung-{attack}-{at}",
            f"{need:g}",
            (Part("base", have / scale), Part("recoil", max(0, need - have) / scale, label)),
            drawn.bullets_on_last(at, totals.bullets, totals.hits) if run is runs[-1] else len(run),
            h.span(cls="chance")[chance, at < hits and h.unseen["Hit: "]],
            hit=at < hits,
            order=order if ripple else 0,
            up_to=f"{totals.needs[last]:g}" if last > at else "",
        )
        yield drawn.folded((totals.needs[it], it < hits) for it in run[1:])


def thrown(attack: int, items: Sequence[str | tuple[int, int]], typed: bool) -> Html:
    """Draw the sum of a roll: words, and dice given as their sides and face."""

    def die(at: int, sides: int, value: int) -> Html:
        # A new id for a new face makes a new element, which tumbles in.
        fresh = h.span(id=f"face-{attack}-{at}-{value}", cls=f"die fresh d{sides}")
        return fresh(style=f"--order:{at}")[face(value, pips=sides == 6)]

    return h.div(id=f"tray-{attack}", cls="tray sum")[
        [it and h.span[it] if isinstance(it, str) else die(at, *it) for at, it in enumerate(items)],
        typed and h.span(cls="tag")[icon("keys"), "typed"],
    ]
