"""The panel of odds and advice, with its chart of expected boxes against bullets fired."""

from collections.abc import Iterator
from itertools import count

from autofire.core.words import counted, listed
from autofire.fight import lacking
from autofire.games.sr2.fight.attacks import to_be_hit
from autofire.games.sr2.play import board
from autofire.games.sr2.rules.advice import BURST_AIM, SPLIT_AIM
from autofire.games.sr2.rules.damage import LEVELS, TRACK
from autofire.games.sr2.rules.resistance import armour_against
from autofire.play.fields import move_to_set
from autofire.play.forecast import is_current
from autofire.views import html as h
from autofire.views.odds import advice, percent
from autofire.views.parts import WITHHELD

_CURVES = {"book": "By the book", "per-bullet": "Per bullet", "split-dice": "Split dice"}
_WIDTH, _HEIGHT, _LEFT, _TOP, _FLOOR = 344, 170, 20, 8, 148

_svg, _g, _rect, _text, _path = map(h.tag, ("svg", "g", "rect", "text", "path"))


def odds(state: board.Sr2State) -> Iterator[h.Node]:
    active, defence = state.view.active, board.in_play(state).attack.defence
    chances = state.forecast.get(board.odds_at(active))
    needed = to_be_hit(state.result.phase.weapon)
    lack = lacking.first(state.fight, state.fight.targets[active], needed)
    if defence.is_withheld or lack:
        yield chances and h.p(cls="chances")[f"Hit {percent(chances.any_hit)}."]
        why = lack and f"Wounds need their {lacking.label_of(state.fight, lack)}, not yet given."
        yield h.p(cls="terms")[why or WITHHELD]
        return
    if chances:
        wounds = " · ".join(f"{it} {percent(chances.wounds.get(it, 0))}" for it in LEVELS)
        error = f" (estimated, ±{chances.error:.1%})" if chances.estimated else ""
        yield h.p(cls="chances")[f"Hit {percent(chances.any_hit)}. Wound: {wounds}{error}"]
    armour = armour_against(state.result.phase.weapon, defence).value
    pool = ", no pool" if defence.pool_left and not defence.pool else ""
    against = f"{state.target_name(active)} (Body {defence.resisting}, armour {armour}{pool})"
    yield h.p(cls="terms")[f"Boxes to expect on {against}"]
    yield _chart(state)
    yield h.fine["Each chance is that of hitting with that bullet and all before it."]
    if is_current(state):
        yield _advice(state)


def _advice(state: board.Sr2State) -> Iterator[h.Html]:
    phase = state.result.phase
    if burst := state.forecast.get(board.BURST_ADVICE):
        text = f"Fire {burst.bullets} at {state.target_name(state.view.active)}: "
        text += f"{burst.boxes:.1f} boxes. The best average is {burst.most_boxes:.1f}."
        yield advice(state, text, BURST_AIM, burst.fields)
    if split := state.forecast.get(board.SPLIT_ADVICE):
        each = [
            f"{counted(bullets, 'bullet')} and {pool} pool at {state.target_name(at)}"
            for at, bullets, pool in zip(count(split.first), split.bullets, split.pool)
        ]
        boxes = f"{split.boxes:.1f} boxes, against {split.boxes_now:.1f} now"
        yield advice(state, f"{listed(each, 'then')}: {boxes}.", SPLIT_AIM, split.fields)
    elif phase.lead_of(len(phase.attacks) - 1) >= max(1, phase.settled):
        yield h.p(cls="terms")["There are too few rounds, or too many ways, to advise a split."]


def _y(boxes: float) -> float:
    return _FLOOR - (_FLOOR - _TOP) * boxes / TRACK


def _chart(state: board.Sr2State) -> Iterator[h.Html]:
    active, chosen = state.view.active, board.in_play(state).attack.bullets
    found = {name: state.forecast.get(board.curve_at(name, active)) or [] for name in _CURVES}
    curves = {name: [it.expected_boxes for it in points] for name, points in found.items()}
    most = max(map(len, curves.values())) or TRACK
    step = (_WIDTH - _LEFT) / most

    def line(curve: list[float]) -> str:
        points = (f"{_LEFT + step * (at + 0.5):.1f} {_y(it):.1f}" for at, it in enumerate(curve))
        return "M" + "L".join(points)

    def key(name: str, curve: list[float]) -> h.Html:
        boxes = 0 < chosen <= len(curve) and f" {curve[chosen - 1]:.1f}"
        return h.span(cls=name)[_CURVES[name], boxes]

    grid = [
        (_path(cls="grid", d=f"M{_LEFT} {_y(it)}H{_WIDTH}"), _text(x=8, y=f"{_y(it) + 4}")[it])
        for it in (0, 3, 6, 10)
    ]
    lines = [_path(cls=f"curve {name}", d=line(it)) for name, it in curves.items() if it]
    frame = _svg(cls="chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}")
    yield frame(role="group", aria_label="Bullets to fire", data_arrows=True)[
        _columns(state, most, step), _g(aria_hidden="true")[grid, lines]
    ]
    estimated = any(it.estimated for points in found.values() for it in points)
    yield h.p(cls="legend")[
        h.b[f"With {counted(chosen, 'bullet')}:"],
        [key(name, curve) for name, curve in curves.items()],
        estimated and h.small["Split dice are estimated here."],
    ]
    yield h.div(cls="unseen")[_table(curves, most)]


def _columns(state: board.Sr2State, most: int, step: float) -> Iterator[h.Html]:
    """Yield a column for each number of bullets. A tap fires that many, until the dice are out."""
    active, chosen = state.view.active, board.in_play(state).attack.bullets
    is_open = active >= state.result.phase.settled
    for bullets in range(1, most + 1):
        x = _LEFT + step * (bullets - 1)
        yield _g(
            id=f"fire-{bullets}",
            role="button",
            tabindex=0 if bullets == max(1, min(chosen, most)) else -1,
            aria_pressed=h.aria(bullets == chosen),
            aria_disabled=h.aria(not is_open),
            data_drop=move_to_set({f"attacks.{active}.bullets": bullets}) if is_open else None,
        )[
            _rect(x=f"{x:.1f}", width=f"{step:.1f}", height=_HEIGHT),
            _text(x=f"{x + step / 2:.1f}", y=_HEIGHT - 6)[bullets],
        ]


def _table(curves: dict[str, list[float]], most: int) -> h.Html:
    rows = [h.tr[[h.th(scope="col")[title] for title in ("Bullets", *_CURVES.values())]]]
    for at in range(most):
        cells = [h.td[f"{it[at]:.2f}" if at < len(it) else "…"] for it in curves.values()]
        rows.append(h.tr[h.th(scope="row")[at + 1], cells])
    return h.table[h.tag("caption")["Expected boxes of damage"], rows]
