"""The ladder: a rung for each bullet, as long as the number that it needs."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from autofire.core.terms import Term, working
from autofire.views import html as h
from autofire.views.html import Html, Node, classes, markup

_MOST_BULLETS_DRAWN = 4
_MOST_GHOSTS_DRAWN = 8
_LEAST_LABELLED = 0.05
_SHORTEST_SCALE = 9


class Part(NamedTuple):
    """A stretch of a rung's bar. Each `kind` has its own colour and pattern."""

    kind: str
    share: float  # of the longest bar that fits
    label: str  # a figure, then a name that shows if there is room


_PART = {kind: h.span(cls=f"part {kind}") for kind in ("base", "further", "recoil")}
_TN = h.b(cls="tn", aria_hidden="true")
_TRACK = h.span(cls="track", aria_hidden="true")
_BULLET = h.i(cls="bullet")[None]


def scale_for(longest: int) -> int:
    """Return the length that fills the width. It goes in jumps, so that rungs are seen to grow."""
    scale = _SHORTEST_SCALE
    while scale < longest:
        scale += scale // 2
    return scale


@cache
def _shot(count: int) -> Html:
    """A rung's bullets, and the trail that they leave when they hit."""
    drawn = [_BULLET] * min(count, _MOST_BULLETS_DRAWN)
    clump = h.span(cls="clump")[drawn, h.b[f"×{count}"]]
    return Html(markup((h.span(cls="trail"), clump if count > 1 else _BULLET)))


@lru_cache(maxsize=512)
def rung(
    name: str,
    tn: int | str,
    parts: tuple[Part, ...],
    count: int,
    *,
    hit: bool,
    mood: str = "",
    remark: str = "",
    order: int = 0,
    move: str | None = None,
    socket: Html | None = None,
    spoken: str | None = None,
    chance: str = "",  # for a rung that has no socket to show it in
) -> Html:
    """One rung, with `count` bullets. Tapping it, or dropping something on it, makes `move`."""
    return h.li(
        id=name,
        cls=f"rung {mood}",
        data_rung=True,
        data_tn=tn,
        data_hit=hit,
        data_drop=move,
        aria_label=spoken,
        data_chance=chance or None,
        style=f"--order:{order}" if order else None,
    )[_drawing(tn, parts, count, remark), socket]


def leaving_rung(name: str, tn: int, parts: tuple[Part, ...], count: int) -> Html:
    return h.li(id=f"{name}-leaving", cls="rung leaving", aria_hidden="true")[
        _drawing(tn, parts, count, "")
    ]


def _drawing(tn: int | str, parts: tuple[Part, ...], count: int, remark: str) -> Html:
    # A part of no length is still drawn, so that it can grow.
    bar = [
        _PART[kind](style=f"--share:{share:.3f}")[share > _LEAST_LABELLED and label]
        for kind, share, label in parts
    ]
    return Html(_TN[tn] + _TRACK(data_remark=remark or None)[bar, _shot(count)])


@lru_cache(maxsize=512)
def socket(name: str, tn: int, spoken: str, chance: str) -> Html:
    label = f"{spoken} {chance}" if chance else spoken
    return h.button(id=name, cls="socket", aria_label=label)[f"{tn}+ ", chance and h.small[chance]]


def ladder(name: str, spoken: str, rungs: Node, *, kind: str = "", clumps: bool = False) -> Html:
    return h.ol(
        id=name, cls=classes("ladder", kind, clumps=clumps), aria_label=spoken, data_arrows=True
    )[rungs]


def terms(title: str, named: Sequence[Term]) -> Html:
    return h.p(cls="terms")[f"{title} {working(named)}"]


def grip(path: str, value: int, step: int) -> Html:
    """The end of the ladder, to pull for more bullets. The − and + beside the field do the same."""
    return h.div(
        id=f"{path}.grip", cls="grip", data_pull=f"{path} {value} {step} 1", aria_hidden="true"
    )[h.span["pull"]]


def ghosts(count: int) -> Html:
    """Rounds that hit nothing."""
    return h.span(cls="ghosts", aria_hidden="true")[[_BULLET] * min(count, _MOST_GHOSTS_DRAWN)]
