"""Expected boxes against bullets fired, under each set of rules."""

from collections.abc import Iterator, Sequence

from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, curve_at, in_play
from autofire.games.sr2.rules.odds.chart import Point
from autofire.games.sr2.rules.resistance import TRACK
from autofire.play.fields import move_to_set
from autofire.views import html as h
from autofire.views.html import Html, Node, aria

_CURVES = {"book": "By the book", "per-bullet": "Per bullet", "split-dice": "Split dice"}
_WIDTH, _HEIGHT, _LEFT, _TOP, _FLOOR = 344, 170, 20, 8, 148

_text, _path = h.tag("text"), h.tag("path")


def _y(boxes: float) -> float:
    return _FLOOR - (_FLOOR - _TOP) * boxes / TRACK


def chart(state: Sr2State) -> Node:
    curves: dict[str, Sequence[Point]] = {
        name: state.forecast.get(curve_at(name, state.view.active)) or () for name in _CURVES
    }
    most = max(map(len, curves.values())) or TRACK
    step = (_WIDTH - _LEFT) / most

    def line(points: Sequence[Point]) -> str:
        return "M" + "L".join(
            f"{_LEFT + step * (it.bullets - 0.5):.1f} {_y(it.boxes):.1f}" for it in points
        )

    grid = [
        (
            _path(cls="grid", d=f"M{_LEFT} {_y(boxes)}H{_WIDTH}"),
            _text(x=8, y=f"{_y(boxes) + 4}")[boxes],
        )
        for boxes in (0, 3, 6, 10)
    ]
    chosen = in_play(state).attack.bullets
    estimated = any(point.estimated for points in curves.values() for point in points)
    return (
        h.tag("svg")(
            cls="chart",
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            role="group",
            aria_label="Bullets to fire",
            data_arrows=True,
        )[
            _columns(state, most, step),
            h.tag("g")(aria_hidden="true")[
                grid, [_path(cls=f"curve {name}", d=line(it)) for name, it in curves.items() if it]
            ],
        ],
        h.p(cls="legend")[
            h.b[f"With {counted(chosen, 'bullet')}:"],
            [
                h.span(cls=name)[
                    _CURVES[name], [f" {it.boxes:.1f}" for it in points if it.bullets == chosen]
                ]
                for name, points in curves.items()
            ],
            estimated and h.small["Split dice are estimated here."],
        ],
        h.div(cls="unseen")[_table(curves, most)],
    )


def _columns(state: Sr2State, most: int, step: float) -> Iterator[Html]:
    """Tapping anywhere above a number fires that many bullets, until the attack is settled."""
    is_open = state.view.active >= state.result.phase.settled
    chosen = in_play(state).attack.bullets
    for bullets in range(1, most + 1):
        x = _LEFT + step * (bullets - 1)
        yield h.tag("g")(
            id=f"fire-{bullets}",
            role="button",
            tabindex=0 if bullets == max(1, min(chosen, most)) else -1,
            aria_pressed=aria(bullets == chosen),
            aria_disabled=aria(not is_open),
            data_drop=move_to_set({f"attacks.{state.view.active}.bullets": bullets})
            if is_open
            else None,
        )[
            h.tag("rect")(x=f"{x:.1f}", width=f"{step:.1f}", height=_HEIGHT),
            _text(x=f"{x + step / 2:.1f}", y=_HEIGHT - 6)[bullets],
        ]


def _table(curves: dict[str, Sequence[Point]], most: int) -> Html:
    head = h.tr[[h.th(scope="col")[title] for title in ("Bullets", *_CURVES.values())]]
    rows = [
        h.tr[
            h.th(scope="row")[at + 1],
            [h.td[f"{it[at].boxes:.2f}" if at < len(it) else "…"] for it in curves.values()],
        ]
        for at in range(most)
    ]
    return h.table[h.tag("caption")["Expected boxes of damage"], head, rows]
