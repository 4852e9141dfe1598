"""What the page asks of Shadowrun's odds, the quickest first."""

from autofire.play.forecast import Findings, is_open
from autofire.play.sr2.board import Board
from autofire.sr2.cautions import most_in_full_auto
from autofire.sr2.odds.attack import weigh

MOST_CHARTED = 15


def findings(state: Board) -> Findings:
    result, active = state.result, state.view.active
    for at, volley in enumerate(result.volleys):
        yield f"target-{at}", (yield from weigh(result.phase, volley.stretch))
    if not is_open(state):
        return
    from autofire.sr2.advice import best_split, shortest_burst
    from autofire.sr2.odds.chart import CURVES, chart_points

    most = min(
        MOST_CHARTED,
        max(most_in_full_auto(result.phase.weapon), result.phase.attacks[active].bullets),
    )
    for curve in CURVES:
        points = []
        for point in chart_points(result, active, most, [curve]):
            points += [point] if point else []
            yield None
        yield f"{curve}-{active}", points
    yield "burst", (yield from shortest_burst(result, active))
    yield "split", (yield from best_split(result)) if len(result.volleys) > 1 else None
