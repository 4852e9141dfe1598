"""A spray that is ready to roll: an arc, targets who stand in it, and its shots shared."""

from autofire.core.document import Document, with_value, with_values
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.hexes import MAP, ROWS, SHOOTER, Hex
from autofire.games.aom.rules.shots import fire_of

FIRST_ARC = (Hex(-3, 4), Hex(-2, 4), Hex(-1, 4))


def _action(document: Document) -> Action:
    return read(Action, document, Report())


def free_hex(action: Action) -> Hex:
    """Return where a new target might stand: in the arc, or else near it."""
    arc, taken = action.arc or FIRST_ARC, {attack.hex for attack in action.attacks}
    return min(
        (place for place in MAP if place not in taken),
        key=lambda place: (min(map(place.metres_to, arc)), -SHOOTER.metres_to(place)),
    )


def share_the_rest(document: Document) -> Document:
    """Give each shot that is left to the target in the arc that has the fewest."""
    action = _action(document)
    shots = {at: it.shots for at, it in enumerate(action.attacks) if action.is_in_arc(it)}
    for _ in range(fire_of(action).unshared if shots else 0):
        shots[min(shots, key=shots.__getitem__)] += 1
    return with_values(document, {f"attacks.{at}.shots": count for at, count in shots.items()})


def share_afresh(document: Document) -> Document:
    attacks = range(len(document["attacks"]))
    return share_the_rest(with_values(document, {f"attacks.{at}.shots": None for at in attacks}))


def ready_to_spray(document: Document) -> Document:
    """An arc that has a target in it stays, and so does a typed count of hexes."""
    action = _action(document)
    if not action.sprays or not action.attacks:
        return document
    if action.hexes and not action.arc:
        return share_the_rest(document)
    for at, attack in enumerate(action.attacks):
        if attack.hex is None:
            document = with_value(document, f"attacks.{at}.hex", list(free_hex(_action(document))))
            # A range that the map cannot show stays as it was typed.
            if (attack.metres or 0) <= ROWS:
                document = with_value(document, f"attacks.{at}.metres", None)
    places = [it.hex for it in _action(document).attacks if it.hex]
    if not {*places} & {*action.arc}:
        first = places[0]
        row = (Hex(first.q + step, first.r) for step in (-1, 0, 1))
        arc = FIRST_ARC if first in FIRST_ARC else [it for it in row if it in MAP or it == first]
        spent = fire_of(action).spent
        arc = arc if len(arc) < spent else [first] if spent > 1 else []
        document = with_value(document, "arc", [list(place) for place in arc] or None)
    return share_the_rest(document)
