"""What the page asks of Age of Magic's odds."""

from autofire.core.attributes import with_attributes
from autofire.core.document import Document
from autofire.core.rolls import is_rolled
from autofire.core.words import counted
from autofire.games.aom.play.board import BEST_RISK, AomState, in_view
from autofire.games.aom.rules.cautions import MOST_PULLS, most_dice
from autofire.games.aom.rules.odds import best_risk, hit_chances
from autofire.games.aom.rules.resolution import resolve_record
from autofire.play.contract import Findings
from autofire.play.forecast import ALTERNATIVES, alternative, is_open


def findings(state: AomState) -> Findings:
    if not is_open(state):
        return
    action, active = state.result.action, state.view.active
    if not is_rolled(action.attacks[active]):
        yield BEST_RISK, best_risk(action, in_view(state))
    if is_rolled(action):
        return
    ways: dict[str, Document] = {
        counted(shots, "shot"): {"mode": "semi-auto", "shots": shots}
        for shots in range(1, MOST_PULLS + 1)
        if action.weapon.can_fire("semi-auto")
    }
    if action.weapon.can_fire("burst"):
        ways["Burst"] = {"mode": "burst"}
    if action.sprays:
        ways["This spray"] = {"mode": "spray"}
    alternatives = []
    for label, fields in ways.items():
        at = active if fields["mode"] == "spray" else 0
        shot = resolve_record(with_attributes(action, fields)).volleys[at].shot
        # Fewer shots lower the basic value, and with it the dice that may be risked.
        if action.rules.limit_risk and (shot.roll.risk or 0) > most_dice(shot):
            fields[f"attacks.{at}.risk"] = most_dice(shot)
            shot = resolve_record(with_attributes(action, fields)).volleys[at].shot
        alternatives.append(alternative(state, label, hit_chances(shot), fields))
        yield None
    yield ALTERNATIVES, alternatives
