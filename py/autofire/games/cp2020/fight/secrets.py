"""A Cyberpunk attack as the players may see it: the same hits, locations and damage."""

from autofire.core.attributes import with_attributes
from autofire.core.rolls import CalledOut
from autofire.fight.contract import Secrets, owned_by
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.options import MOVEMENTS
from autofire.games.cp2020.rules.resolution import Resolution

OWNERS = {
    **owned_by(
        "anyone",
        "mode rules zone other_rounds other_guns scene_modifier attack.range attack.metres "
        "attack.gap attack.caught attack.movement attack.size attack.silhouetted attack.ricochet "
        "attack.called attack.hits attack.reported attack.hits_die attack.typed attack.by_page "
        "attack.impacts.location attack.impacts.damage attack.impacts.typed attack.impacts.by_page",
    ),
    **owned_by(
        "shooter",
        "shooter weapon rounds fired_before attack.luck attack.modifier attack.dice "
        "attack.fumble_die attack.jam_die attack.jam_turns",
    ),
    **owned_by(
        "target",
        "defence attack.save_dice attack.opposed attack.opposed_dice "
        "attack.death_save attack.impacts",
    ),
}


def conceal(result: Resolution, seen: Action, secrets: Secrets) -> Action | str:
    if secrets.shooter:
        return "A foe’s total would give their REF and skill away."
    values: dict[str, object] = {}
    for at in secrets.targets:
        attack, _, shot, _ = result.volleys[at]
        own: dict[str, object] = {}
        if not shot.band:
            if shot.hits is None:
                return "A foe’s save against the zone needs their REF and Athletics."
            own = {"hits": shot.hits, "hits_die": None, "typed": False, "by_page": ()}
        if shot.parry and shot.throw.faces and shot.hits is not None:
            own = {"reported": CalledOut(shot.hits), "dice": ()}
        # Its name tells their REF.
        if attack.movement.startswith("ref") and (term := MOVEMENTS[attack.movement].term):
            own |= {"movement": "normal", "modifier": attack.modifier + term.value}
        values |= {f"attacks.{at}.{name}": value for name, value in own.items()}
    return with_attributes(seen, values)
