"""What the page asks of Shadowrun's odds, the quickest first."""

from autofire.games.sr2.play.board import BURST_ADVICE, SPLIT_ADVICE, Sr2State, curve_at, odds_at
from autofire.games.sr2.rules.ladder import most_in_full_auto
from autofire.games.sr2.rules.odds.attack import weigh
from autofire.play.contract import Findings
from autofire.play.forecast import can_advise, is_open

MOST_CHARTED = 15


def findings(state: Sr2State) -> Findings:
    result, active = state.result, state.view.active
    if is_open(state):
        yield from _curves(state, "book", "per-bullet")
    for at, volley in enumerate(result.volleys):
        yield odds_at(at), (yield from weigh(result.phase, volley.stretch))
    if is_open(state):
        from autofire.games.sr2.rules.advice import best_split, shortest_burst

        yield from _curves(state, "split-dice")
        burst = yield from shortest_burst(result, active)
        yield BURST_ADVICE, burst if burst and can_advise(state, burst.fields) else None
        split = (yield from best_split(result)) if len(result.volleys) > 1 else None
        yield SPLIT_ADVICE, split if split and can_advise(state, split.fields) else None


def _curves(state: Sr2State, *names: str) -> Findings:
    """They are found together, since drawing between them would hold the later one up."""
    from autofire.games.sr2.rules.odds.chart import chart_points

    phase, active = state.result.phase, state.view.active
    most = min(MOST_CHARTED, max(most_in_full_auto(phase.weapon), phase.attacks[active].bullets))
    points = []
    for point in chart_points(state.result, active, most, names):
        points += [point] if point else []
        yield None
    for name in names:
        yield curve_at(name, active), [point for point in points if point.curve == name]
