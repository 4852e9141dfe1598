"""What the page asks of Shadowrun's odds, the quickest first."""

from autofire.games.sr2.play.board import BURST_ADVICE, SPLIT_ADVICE, Sr2State, curve_at, odds_at
from autofire.games.sr2.rules.advice import best_split, curve, shortest_burst
from autofire.games.sr2.rules.odds.attack import weigh
from autofire.play.contract import Findings
from autofire.play.forecast import can_advise, is_open


def findings(state: Sr2State) -> Findings:
    result, active = state.result, state.view.active
    if is_open(state):
        yield from _curves(state, "book", "per-bullet")
    for at, volley in enumerate(result.volleys):
        yield odds_at(at), (yield from weigh(result.phase, volley.stretch))
    if is_open(state):
        yield from _curves(state, "split-dice")
        burst = yield from shortest_burst(result, active)
        yield BURST_ADVICE, burst if burst and can_advise(state, burst.fields) else None
        split = (yield from best_split(result)) if len(result.volleys) > 1 else None
        yield SPLIT_ADVICE, split if split and can_advise(state, split.fields) else None


def _curves(state: Sr2State, *names: str) -> Findings:
    """Yield some curves together, since drawing between them would hold the later one up."""
    active, found = state.view.active, {}
    for name in names:
        found[curve_at(name, active)] = yield from curve(state.result, active, name)
    yield from found.items()
