"""A Shadowrun attack as the players may see it: the same ladder, dice and damage."""

from autofire.core.attributes import with_attributes
from autofire.core.terms import total
from autofire.fight.contract import Secrets, owned_by
from autofire.games.sr2.rules.modifiers import base_terms
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution

OWNERS = {
    **owned_by(
        "anyone",
        "mode rules weapon visibility scene_modifier fired_before earlier_targets shooter.movement "
        "attack.range attack.metres attack.bullets attack.gap attack.caught "
        "attack.cover attack.movement attack.called_shot attack.dice attack.averted attack.missed "
        "attack.typed attack.allocation",
    ),
    **owned_by(
        "shooter",
        "shooter weapon.magazine weapon.loaded attack.aim attack.modifier attack.pool "
        "attack.aimed_before attack.before_karma",
    ),
    "defence": "target",
}


def conceal(result: Resolution, seen: Phase, secrets: Secrets) -> Phase | str:
    """Make a foe's dice all pool dice, and all that they add to a TN one modifier."""
    if not secrets.shooter:
        return seen
    if not result.volleys or not all(it.outcome for it in result.volleys):
        return "Until they are rolled, a foe’s dice would give their skill away."
    phase, stretches = result.phase, [volley.stretch for volley in result.volleys]
    ran_dry = any(it.fired < it.attack.bullets for it in stretches)
    values: dict[str, object] = {
        "shooter.withheld": True,
        "weapon.loaded": sum(it.spent for it in stretches) if ran_dry else None,
    }
    for at, stretch in enumerate(stretches):
        if not stretch.is_shared:
            true = base_terms(phase, stretch.attack, stretch.fired)
            left = base_terms(seen, seen.attacks[at], stretch.fired)
            values[f"attacks.{at}.pool"] = phase.dice_for(stretch.attack)
            values[f"attacks.{at}.modifier"] = total(true) - total(left)
    return with_attributes(seen, values)
