"""A Shadowrun attack as the players may see it: the same ladder, dice and damage."""

from autofire.core.attributes import with_attributes
from autofire.core.terms import total
from autofire.fight.contract import Secrets, owned_by
from autofire.games.sr2.rules.modifiers import base_terms
from autofire.games.sr2.rules.phase import Phase, Successes
from autofire.games.sr2.rules.resolution import Resolution

OWNERS = {
    **owned_by(
        "anyone",
        "mode rules weapon visibility scene_modifier fired_before earlier_targets shooter.movement "
        "attack.range attack.metres attack.bullets attack.gap attack.caught "
        "attack.cover attack.movement attack.called_shot attack.dice attack.averted attack.missed "
        "attack.typed attack.allocation attack.reported",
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
    is_rolled = result.volleys and all(it.outcome for it in result.volleys)
    if secrets.shooter and not is_rolled:
        return "Until they are rolled, a foe’s dice would give their skill away."
    if not seen.weapon.is_gun:
        return _as_called_out(result, seen, secrets)
    if not secrets.shooter:
        return seen
    phase, stretches = result.phase, [volley.stretch for volley in result.volleys]
    ran_dry = any(it.fired < it.attack.bullets for it in stretches)
    values: dict[str, object] = {
        "shooter.withheld": True,
        "weapon.loaded": sum(it.spent for it in stretches) if ran_dry else None,
    }
    for at, stretch in enumerate(stretches):
        if not (stretch.is_shared or stretch.attack.reported.is_given):
            true = base_terms(phase, stretch.attack, stretch.fired)
            left = base_terms(seen, seen.attacks[at], stretch.fired)
            values[f"attacks.{at}.pool"] = phase.dice_for(stretch.attack)
            values[f"attacks.{at}.modifier"] = total(true) - total(left)
    return with_attributes(seen, values)


def _as_called_out(result: Resolution, seen: Phase, secrets: Secrets) -> Phase | str:
    """Give a blow by its successes, wherever its dice would tell a foe's figure."""
    from autofire.games.sr2.rules.blows import attribute_of

    if secrets.shooter and seen.weapon.damage.plus:
        return "Its Power would give a foe’s Strength or Force away."
    is_spell = seen.weapon.family == "spell"
    # On a player's phone nobody may have given the attribute, and then the dice tell nothing.
    resisting = (getattr(it.defence, attribute_of(seen.weapon)) for it in result.phase.attacks)
    is_spell = is_spell and any(resisting)
    values: dict[str, object] = {"shooter.withheld": True} if secrets.shooter else {}
    for at, (_, _, outcome, _, _, parry) in enumerate(result.volleys):
        if (parry and parry.successes is None) or (is_spell and secrets.targets and not outcome):
            return "Until it is rolled, this needs the foe’s figures."
        own: dict[str, object] = {"defence.opposed": parry.successes} if parry else {}
        if outcome and (secrets.shooter or is_spell) and seen.weapon.kind != "hazard":
            own |= {"dice": None, "missed": 0, "reported": Successes(successes=outcome.successes)}
        values |= {f"attacks.{at}.{name}": it for name, it in own.items()}
    return with_attributes(seen, values)
