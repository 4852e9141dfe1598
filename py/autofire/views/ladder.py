"""The ladder: a rung for each bullet, as long as the number that it needs."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from autofire.views import html as h
from autofire.views.html import Html, Node, markup

Rungs = Iterable[tuple[float, bool]]  # what each needs, and whether it hit

_MOST_BULLETS_DRAWN = 4
_LEAST_LABELLED = 0.06
_SHORTEST_SCALE = 10


class Part(NamedTuple):
    """A stretch of a rung's bar. Each `kind` has its own colour and pattern."""

    kind: Literal["base", "further", "recoil"]
    share: float  # of the longest bar that fits
    label: str = ""  # shown if there is room


_BULLET = h.i(cls="bullet")[None]


def scale_for(longest: int) -> int:
    """Return the length that fills the width. It goes in jumps, so that rungs are seen to grow."""
    scale = _SHORTEST_SCALE
    while scale < longest:
        scale += scale // 2
    return scale


def bullets_on_last(rung: int, bullets: int, hits: int | None) -> int:
    """Return the bullets of one roll that are left for its last rung, or those of them that hit."""
    return (hits if hits and rung < hits else bullets) - rung


@cache
def _shot(count: int) -> Html:
    """Draw a rung's bullets, and the trail that they leave when they hit."""
    drawn = [_BULLET] * min(count, _MOST_BULLETS_DRAWN)
    clump = h.span(cls="clump")[drawn, h.b[f"×{count}"]]
    return Html(markup((h.span(cls="trail"), clump if count > 1 else _BULLET)))


@lru_cache(maxsize=512)
def rung(
    name: str,
    tn: str,
    parts: tuple[Part, ...],
    count: int,
    first: Html,
    *,
    hit: bool,
    mood: str = "",
    order: int = 0,
    move: str | None = None,
    up_to: str = "",
) -> Html:
    """Draw a rung of `count` bullets, after its socket or chance. A tap or drop makes `move`."""
    return h.li(
        id=name,
        cls=f"rung {mood}",
        data_rung=True,
        data_tn=tn,
        data_hit=hit,
        data_drop=move,
        style=f"--order:{order}" if order else None,
    )[first, h.b(cls="tn")[tn, up_to and h.small[f"–{up_to}"]], _track(parts, count)]


def folded(rungs: Rungs) -> list[Node]:
    """Hide the rungs that a run stands for, so that scripts which read the page find them all."""
    return [h.li(data_rung=True, data_tn=f"{tn:g}", data_hit=hit, hidden=True) for tn, hit in rungs]


@lru_cache(maxsize=512)
def socket(name: str, spoken: str, words: str) -> Html:
    return h.button(id=name, cls="socket", aria_label=f"{spoken} {words}".strip())[words]


def ladder(
    at: int, spoken: str, head: Html, rungs: list[Node], card: Html, kind: str, foot: Node = None
) -> Html:
    """Draw an attack's ladder. Its rungs share the height, so the style sheet needs their count."""
    count = sum(not isinstance(it, list) for it in rungs)
    drawn = h.ol(id=f"ladder-{at}", cls="ladder", aria_label=spoken, data_arrows=True)[rungs]
    return h.div(cls=f"range {kind}", style=f"--rungs:{max(1, count)}").nest(
        head, drawn, card, foot
    )


def grip(path: str, value: int, step: int) -> Html:
    """Draw the ladder's end, to pull for more bullets, as the − and + beside the field do."""
    return h.div(id=f"{path}.grip", cls="grip", data_pull=f"{path} {value} {step} 1")[None]


@lru_cache(maxsize=512)
def _track(parts: tuple[Part, ...], count: int) -> Html:
    # A part of no length is still drawn, so that it can grow.
    bar = [
        h.span(cls=f"part {kind}", style=f"width:{share:.1%}")[share > _LEAST_LABELLED and label]
        for kind, share, label in parts
    ]
    return h.span(cls="track", aria_hidden="true")[bar, _shot(count)]


def heading(first: str, second: Node, legend: Mapping[str, Node]) -> Html:
    """Say what the figures are, and each `kind` of part."""
    keys = [h.span(cls=f"key-{kind}")[words] for kind, words in legend.items()]
    return h.p(cls="heading")[h.span[first], h.b[second], keys]
