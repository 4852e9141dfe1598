"""The top of the board: where the gun's rounds go."""

from collections.abc import Iterator

from autofire.core.names import token_marks
from autofire.core.terms import working
from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.fire import Spread, Zone
from autofire.games.cp2020.rules.modifiers import initiative_terms
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.ladder import scale_for
from autofire.views.parts import quiet


def fire(state: CpState, is_aiming: bool) -> Node:
    action, fired, rate = state.result.action, state.result.fire, state.result.recoil.rate
    is_too_many = is_aiming and action.holds_trigger and fired.asked > rate
    return (
        is_too_many and quiet(f"Fire the {rate} that the book allows", "apply rounds="),
        fired.zone and h.p(cls="zone")[h.b[f"Save {fired.zone.save}"], " ", zone_sum(fired.zone)],
        is_aiming and fired.spread and fired.spread.targets > 1 and _line(state, fired.spread),
        _initiative(state),
    )


def zone_sum(zone: Zone) -> str:
    return f"= {counted(zone.rounds, 'round')} ÷ {zone.width:g} m"


def spread_sum(spread: Spread, spent: int) -> str:
    among = f"{spread.targets} targets + {spread.metres:g} m"
    return f"{spread.share} each = {counted(spent, 'round')} ÷ ({among}); {spread.lost} lost"


def _line(state: CpState, spread: Spread) -> Node:
    """Draw the targets on a line that they can be dragged along, with a place for each metre."""
    span = scale_for(int(spread.divisor) + 2)
    line = h.div(id="line", cls="line", style=f"--span:{span}", aria_hidden="true")
    shares = h.p(id="spread", cls="terms")[spread_sum(spread, state.result.fire.spent)]
    return line[_stands(state, span)], shares


def _stands(state: CpState, span: int) -> Iterator[Html]:
    place, marks = -1.0, token_marks(it.target for it in state.result.action.attacks)
    for at, attack in enumerate(state.result.action.attacks):
        if state.result.volleys[at].shot.is_caught:
            continue
        gap = attack.gap if at else 0
        place += 1 + gap
        if gap:
            lost = f"--at:{place - gap:g};--metres:{gap:g}"
            yield h.span(id=f"gap-{at}", cls="gap", style=lost)[f"{gap:g} m"]
        yield h.span(
            id=f"stand-{at}",
            cls=classes("stand", active=at == state.view.active),
            style=f"--at:{place:g}",
            title=state.target_name(at),
            data_pull=f"attacks.{at}.gap {int(gap)} 1 0" if at else None,
            data_span=span,
        )[marks[at]]


def _initiative(state: CpState) -> Node:
    shooter = state.result.action.shooter
    if shooter.ambush == "none" and not shooter.fast_draw:
        return None
    to_come = "" if shooter.initiative_die else " + d10"
    return h.p(cls="terms")[f"Initiative {working(initiative_terms(shooter))}{to_come}"]
