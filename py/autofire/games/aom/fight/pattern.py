"""A spray that is ready to roll: an arc, targets who stand in it, and its shots shared."""

from collections.abc import Mapping

from autofire.core.attributes import replace, with_attributes
from autofire.core.rolls import is_rolled
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.hexes import MAP, ROWS, SHOOTER, Hex
from autofire.games.aom.rules.resolution import Resolution
from autofire.games.aom.rules.shots import fire_of

FIRST_ARC = (Hex(-3, 4), Hex(-2, 4), Hex(-1, 4))


def _free_hex(action: Action) -> Hex:
    """Return where a new target might stand: in the arc, or else near it."""
    arc, taken = action.arc or FIRST_ARC, {attack.hex for attack in action.attacks}
    return min(
        (place for place in MAP if place not in taken),
        key=lambda place: (min(map(place.metres_to, arc)), -SHOOTER.metres_to(place)),
    )


def _with_shots(action: Action, shots: Mapping[int, int]) -> Action:
    return with_attributes(action, {f"attacks.{at}.shots": count for at, count in shots.items()})


def share_the_rest(action: Action) -> Action:
    """Give each shot that is left to the target in the arc that has the fewest."""
    shots = {at: it.shots for at, it in enumerate(action.attacks) if action.is_in_arc(it)}
    for _ in range(fire_of(action).unshared if shots else 0):
        shots[min(shots, key=shots.__getitem__)] += 1
    return _with_shots(action, shots)


def _share_afresh(action: Action) -> Action:
    return share_the_rest(_with_shots(action, dict.fromkeys(range(len(action.attacks)), 0)))


def within_rounds(action: Action) -> Action:
    """Rub out an arc that the rounds left in the gun can no longer cover."""
    if not action.sprays or action.hexes_sprayed < fire_of(action).spent:
        return action
    return replace(action, arc=(), hexes=0)


def _on_the_map(action: Action) -> Action:
    """Give each target a hex. Of two who are remembered on the same one, the later steps aside."""
    for at, attack in enumerate(action.attacks):
        if attack.hex is None or attack.hex in [it.hex for it in action.attacks[:at]]:
            # A range that the map cannot show stays as it was typed.
            metres = attack.metres if (attack.metres or 0) > ROWS else None
            place = {f"attacks.{at}.hex": _free_hex(action), f"attacks.{at}.metres": metres}
            action = with_attributes(action, place)
    return action


def with_target_placed(was: Resolution, action: Action) -> Action:
    """Put a new target on the map. Shots that were shared evenly, and are not rolled, still are."""
    if not action.sprays:
        return action
    *others, added = action.attacks
    # Somebody new starts where the last stands. On the map, their own hex gives their range.
    if others and (added.hex, added.metres) == (others[-1].hex, others[-1].metres):
        action = replace(action, attacks=(*others, replace(added, hex=None, metres=None)))
    placed = _on_the_map(action)
    is_even = fire_of(_share_afresh(was.action)).shares == was.fire.shares
    return _share_afresh(placed) if is_even and not is_rolled(action) else placed


def ready_to_spray(action: Action) -> Action:
    """Give a spray an arc and share its shots. An arc with a target in it stays."""
    if not action.sprays or not action.attacks:
        return action
    if action.hexes and not action.arc:
        return share_the_rest(action)
    action = _on_the_map(action)
    places = [it.hex for it in action.attacks if it.hex]
    if not {*places} & {*action.arc}:
        first = places[0]
        row = (Hex(first.q + step, first.r) for step in (-1, 0, 1))
        arc = FIRST_ARC if first in FIRST_ARC else [it for it in row if it in MAP or it == first]
        # The widest that leaves a shot to fire.
        fitting = (it for it in (arc, [first]) if len(it) < fire_of(action).spent)
        action = replace(action, arc=tuple(next(fitting, ())))
    return share_the_rest(action)
