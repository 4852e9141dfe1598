"""What the page asks of Cyberpunk's odds."""

from dataclasses import replace

from autofire.core import limits
from autofire.core.document import Document, Key
from autofire.core.rolls import is_rolled
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.odds import Odds, action_odds
from autofire.games.cp2020.rules.recoil import recoil_of
from autofire.games.cp2020.rules.resolution import resolve_action
from autofire.play.contract import Findings
from autofire.play.forecast import ALTERNATIVES, alternative, is_open
from autofire.play.targets import unrolled

ODDS: Key[Odds] = Key("odds")


def findings(state: CpState) -> Findings:
    if not is_open(state) or not state.result.volleys:
        return
    document, active = unrolled(state), state.view.active
    yield ODDS, action_odds(resolve_action(document))
    action, weapon = state.result.action, state.result.action.weapon
    if action.fires_at_zone or is_rolled(action):
        return
    ways: list[tuple[str, Document]] = [("Single", {"mode": "single"})]
    if weapon.automatic:
        ways.append(("Burst", {"mode": "burst"}))
        rate = recoil_of(replace(action, mode="full-auto")).rate
        rate = min(rate, weapon.rounds or rate, limits.ROUNDS)
        fewer = range(10, rate, 10 * (1 + rate // 60))
        if weapon.kind == "shotgun":
            fewer = range(2, min(rate, 6))  # each shell costs 2, so the choice is among a few
        for rounds in sorted({*fewer, rate}):
            ways.append((f"{rounds} rounds", {"mode": "full-auto", "rounds": rounds}))
    alternatives = []
    for label, fields in ways:
        hits = action_odds(resolve_action({**document, **fields})).attacks[active].hits
        alternatives.append(alternative(state, label, hits, fields))
        yield None
    yield ALTERNATIVES, alternatives
