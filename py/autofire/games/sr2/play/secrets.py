"""A Shadowrun attack as the players may see it: the same ladder, dice and damage."""

from dataclasses import replace

from autofire.core.document import Document, with_value, with_values
from autofire.core.terms import total
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.modifiers import base_terms
from autofire.games.sr2.rules.phase import Shooter
from autofire.play.secrets import Secrets


def withhold(state: Sr2State, document: Document, secrets: Secrets) -> Document | str:
    for at in secrets.targets:
        document = with_value(document, f"attacks.{at}.defence", {"withheld": True})
    if not secrets.shooter:
        return document
    if not state.result.volleys or not all(it.outcome for it in state.result.volleys):
        return "Until they are rolled, a foe’s dice would give their skill away."
    return _without_shooter(state, document)


def _without_shooter(state: Sr2State, document: Document) -> Document:
    """All their dice become pool dice, and all that they add to a TN becomes one modifier."""
    phase, stretches = state.result.phase, [volley.stretch for volley in state.result.volleys]
    # A gyro cancels movement rung by rung, and anyone can see who runs.
    seen = replace(phase, shooter=Shooter(movement=phase.shooter.movement))
    ran_dry = any(it.fired < it.attack.bullets for it in stretches)
    values: Document = {
        "shooter": {"withheld": True, "movement": phase.shooter.movement},
        "weapon.magazine": None,
        "weapon.loaded": sum(it.spent for it in stretches) if ran_dry else None,
    }
    for at, stretch in enumerate(stretches):
        attack, bare = stretch.attack, replace(stretch.attack, modifier=0, aim=0)
        true, left = base_terms(phase, attack, stretch.fired), base_terms(seen, bare, stretch.fired)
        own = {"pool": phase.dice_for(attack), "modifier": total(true) - total(left)}
        for name in ("pool", "modifier", "aim", "before_karma"):
            values[f"attacks.{at}.{name}"] = None if stretch.is_shared else own.get(name)
    return with_values(document, values)
