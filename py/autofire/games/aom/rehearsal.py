"""Age of Magic in a rehearsal: everybody soaks while they have AP."""

from autofire.core.attributes import with_attributes
from autofire.fight import commands as do
from autofire.fight.board import board_of
from autofire.fight.model import Fight
from autofire.games.aom.fight.wounds import action_points
from autofire.rehearsal.contract import RehearsalRules


def _soak(fight: Fight) -> do.Command | None:
    """Soak the worst hits that wound, once all the damage is known."""
    record, result, _ = board_of(fight)
    soaks = {}
    for at, (attack, _, harm) in enumerate(result.volleys):
        if harm and harm.knockback and not any(it.is_soaked for it in attack.impacts):
            target, hits = fight.targets[at], harm.hits
            wounding = (place for place, hit in enumerate(hits) if hit.level)
            worst = sorted(wounding, key=lambda place: -hits[place].level)
            for place in worst[: max(0, action_points(target) - target.turn.used)]:
                soaks[f"attacks.{at}.impacts.{place}.soaks"] = True
    return do.Edit(fight.attack.id, with_attributes(record, soaks)) if soaks else None


RULES = RehearsalRules(
    required=(),
    armour=("defence.armour",),
    conduct="They soak while they have AP, even if too few are left to fire. A foe who is "
    "Critical gives up.",
    defend=_soak,
)
