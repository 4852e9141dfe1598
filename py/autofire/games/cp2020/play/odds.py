"""What the page asks of Cyberpunk's odds."""

from autofire.core import limits
from autofire.core.document import Document
from autofire.games.cp2020.play.board import Board
from autofire.games.cp2020.rules.odds import action_odds
from autofire.games.cp2020.rules.resolution import resolve_action
from autofire.play.fields import applying
from autofire.play.forecast import Alternative, Findings, is_open
from autofire.play.targets import without_rolls


def findings(state: Board) -> Findings:
    if not is_open(state) or not state.result.volleys:
        return
    document, active = without_rolls(state), state.view.active
    yield "now", action_odds(resolve_action(document))
    if state.result.action.fires_at_zone:
        return
    weapon = state.result.action.weapon
    ways: list[tuple[str, Document]] = [("Single", {"mode": "single"})]
    if weapon.automatic:
        ways.append(("Burst", {"mode": "burst"}))
        rate = min(weapon.rof, limits.ROUNDS)
        for rounds in sorted({*range(10, rate, 10 * (1 + rate // 60)), rate}):
            ways.append((f"{rounds} rounds", {"mode": "full-auto", "rounds": rounds}))
    alternatives = []
    for label, fields in ways:
        hits = action_odds(resolve_action({**document, **fields})).attacks[active].hits
        alternatives.append(Alternative(label, hits, applying(fields)))
        yield None
    yield "alternatives", alternatives
