"""A Cyberpunk attack as the players may see it: the same hits, locations and damage."""

from autofire.core.document import Document, with_values
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.options import MOVEMENTS
from autofire.play.secrets import Secrets


def withhold(state: CpState, document: Document, secrets: Secrets) -> Document | str:
    if secrets.shooter:
        return "A foe’s total would give their REF and skill away."
    checks = [it for it in document.get("checks", ()) if not secrets.is_foe(it.get("name", ""))]
    values: Document = {"checks": checks} if checks else {"checks": None, "leadership": None}
    for at in secrets.targets:
        attack, _, shot, _ = state.result.volleys[at]
        own: Document = {"defence": {"withheld": True}, "death_save": None, "save_dice": None}
        if not shot.band:
            if shot.hits is None:
                return "A foe’s save against the zone needs their REF and Athletics."
            own |= {"hits": shot.hits, "hits_die": None, "typed": None}
        # Its name tells their REF.
        if attack.movement.startswith("ref") and (term := MOVEMENTS[attack.movement].term):
            own |= {"movement": None, "modifier": attack.modifier + term.value}
        own["impacts"] = [
            {"location": it.location, "damage": it.damage, "typed": it.typed}
            for it in attack.impacts
        ]
        values |= {f"attacks.{at}.{name}": value for name, value in own.items()}
    return with_values(document, values)
