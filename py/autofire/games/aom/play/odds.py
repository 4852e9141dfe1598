"""What the page asks of Age of Magic's odds."""

from autofire.core.document import Document
from autofire.core.words import counted
from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.cautions import MOST_PULLS
from autofire.games.aom.rules.odds import best_risk, hit_chances, rung_chances
from autofire.games.aom.rules.resolution import resolve_action
from autofire.play.fields import applying
from autofire.play.forecast import Alternative, Findings, is_open


def findings(state: Board) -> Findings:
    if not is_open(state):
        return
    action, active = state.result.action, state.view.active
    yield "risk", best_risk(action, active, state.result.volleys[active].shot.rounds)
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
        hits = hit_chances(rung_chances(shot, shot.roll.risk or 0), shot.rounds)
        alternatives.append(Alternative(label, hits, applying(fields)))
        yield None
    yield "alternatives", alternatives
