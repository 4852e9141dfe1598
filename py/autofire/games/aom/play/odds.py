"""What the page asks of Age of Magic's odds."""

from autofire.core.document import Document, with_values
from autofire.core.rolls import is_rolled
from autofire.core.words import counted
from autofire.games.aom.play.board import BEST_RISK, AomState
from autofire.games.aom.rules.cautions import MOST_PULLS, most_dice
from autofire.games.aom.rules.odds import best_risk, hit_chances, rung_chances
from autofire.games.aom.rules.resolution import resolve_action
from autofire.play.contract import Findings
from autofire.play.forecast import ALTERNATIVES, alternative, is_open


def findings(state: AomState) -> Findings:
    if not is_open(state):
        return
    action, active = state.result.action, state.view.active
    if not is_rolled(action.attacks[active]):
        yield BEST_RISK, best_risk(action, active, state.result.volleys[active].shot.rounds)
    if is_rolled(action):
        return
    ways: dict[str, Document] = {
        counted(shots, "shot"): {"mode": "semi-auto", "shots": shots}
        for shots in range(1, MOST_PULLS + 1)
        if action.weapon.mechanism != "full"
    }
    if action.weapon.burst and action.weapon.mechanism != "semi":
        ways["Burst"] = {"mode": "burst"}
    if action.sprays:
        ways["This spray"] = {"mode": "spray"}
    alternatives = []
    for label, fields in ways.items():
        at = active if fields["mode"] == "spray" else 0
        shot = resolve_action({**state.document, **fields}, refit=True).volleys[at].shot
        risk, chosen = shot.roll.risk or 0, fields
        # Fewer shots lower the basic value, and with it the dice that may be risked.
        if action.rules.limit_risk and risk > most_dice(shot):
            risk = most_dice(shot)
            chosen = {**fields, f"attacks.{at}.risk": risk}
            refitted = with_values(state.document, chosen)
            shot = resolve_action(refitted, refit=True).volleys[at].shot
        hits = hit_chances(rung_chances(shot, risk), shot.rounds)
        alternatives.append(alternative(state, label, hits, chosen))
        yield None
    yield ALTERNATIVES, alternatives
