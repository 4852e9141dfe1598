"""The hex map: painting the arc, moving targets, and giving them shots.

In hand is "shot-N", one of the shots to share, or "token-N", a target.
"""

from collections.abc import Sequence

from autofire.core.document import with_value
from autofire.games.aom.fight.pattern import share_the_rest
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.hexes import MAP, Hex, between
from autofire.play.board import show
from autofire.play.state import Keypad
from autofire.play.targets import target_index


def hex_id(place: Hex) -> str:
    return f"hex_{place.q}_{place.r}"


def hold(state: AomState, thing: str) -> AomState:
    action = state.result.action
    kind, number = thing.split("-")
    if kind == "token":
        place = action.attacks[target_index(state, number)].hex
        return state.with_view(held=thing, keypad=Keypad()).with_cue(focus=hex_id(place or MAP[0]))
    reached = (at for at, attack in enumerate(action.attacks) if action.is_in_arc(attack))
    return state.with_view(held=thing, keypad=Keypad()).with_cue(focus=f"token-{next(reached, 0)}")


def pick(state: AomState, thing: str) -> AomState:
    """Tap a shot or a target: take it up, put it down again, or give it the shot in hand."""
    if thing == state.view.held:
        return state.with_view(held="")
    if thing.startswith("token") and state.view.held.startswith("shot"):
        return give(state, thing.split("-")[1])
    return hold(state, thing)


def give(state: AomState, attack: str) -> AomState:
    at, action = target_index(state, attack), state.result.action
    if not state.view.held.startswith("shot"):
        own, why = state.view.held == f"token-{at}", "Somebody stands there already."
        return state.with_view(held="") if own else state.refusing_at("map", why)
    if not action.is_in_arc(action.attacks[at]):
        return state.refusing_at("map", f"{state.target_name(at)} is outside the arc.")
    shots = action.attacks[at].shots + 1
    given = show(state, with_value(state.document, f"attacks.{at}.shots", shots))
    following = "shot-0" if given.result.fire.unshared else "primary"
    return given.with_view(held="", active=at).with_cue(focus=following)


def share_evenly(state: AomState) -> AomState:
    return show(state, state.document, share_the_rest).with_view(held="").with_cue(focus="primary")


def tap_hex(state: AomState, q: str, r: str) -> AomState:
    """Put down what is in hand, or else add the hex to the arc or take it out."""
    place, action, held = Hex(int(q), int(r)), state.result.action, state.view.held
    there = next((at for at, attack in enumerate(action.attacks) if attack.hex == place), None)
    if not held:
        arc = [it for it in action.arc if it != place]
        return _paint(state, arc if place in action.arc else [*arc, place])
    if there is not None:
        return give(state, str(there))
    if held.startswith("shot"):
        return state.refusing_at("map", "Nobody stands there. Give the shot to a target.")
    moved = with_value(state.document, f"attacks.{held.split('-')[1]}.hex", list(place))
    return show(state, moved).with_view(held="").with_cue(focus=held)


def sweep_from(state: AomState, q: str, r: str) -> AomState:
    painted = _paint(state.with_view(held=""), [Hex(int(q), int(r))])
    return painted.offer_undo("new arc") if state.result.action.arc else painted


def sweep(state: AomState, q: str, r: str) -> AomState:
    """Extend the arc to a hex, through any that a quick finger skipped. Going back rubs out."""
    place, arc = Hex(int(q), int(r)), list(state.result.action.arc)
    for step in between(arc[-1], place) if arc else [place]:
        arc = arc[: arc.index(step) + 1] if step in arc else [*arc, step]
    return _paint(state, [it for it in arc if it in MAP]).with_view(undo=state.view.undo)


def _paint(state: AomState, arc: Sequence[Hex]) -> AomState:
    most = max(0, state.result.fire.spent - 1)
    document = with_value(state.document, "arc", [list(place) for place in arc[:most]] or None)
    painted = show(state.with_view(keypad=Keypad()), with_value(document, "hexes", None))
    why = f"Each hex wastes a shot: more than {most} would leave none."
    return painted.refusing_at("map", why) if len(arc) > most else painted
