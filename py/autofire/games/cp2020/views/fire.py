"""The top of the board: how the gun is fired, and where its rounds go."""

from collections.abc import Iterator

from autofire.core.terms import working
from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.fire import Spread, Zone
from autofire.views import html as h
from autofire.views.controls import bare, has_error, notes_on, stepper
from autofire.views.html import Html, Node
from autofire.views.ladder import ghosts, scale_for

_ON_THE_BOARD = ("mode", "rounds", "zone", "other_rounds")


def fire(state: CpState) -> Html:
    action, fired = state.result.action, state.result.fire
    has_rounds = action.holds_trigger or has_error(state, "rounds")
    has_zone = fired.zone or has_error(state, "zone", "other_rounds")
    return h.div(id="fire", cls="fire")[
        h.div(cls="row")[
            bare(state, "mode", "Fire mode"),
            has_rounds
            and stepper(state, "rounds", "Rounds", "rounds", placeholder=str(fired.asked)),
        ],
        has_zone
        and h.div(cls="row")[
            stepper(state, "zone", "Zone width", "m wide"),
            stepper(state, "other_rounds", "Other guns’ rounds", "others’ rounds"),
        ],
        notes_on(state, _ON_THE_BOARD),
        action.holds_trigger
        and fired.asked > (rate := state.result.recoil.rate)
        and h.button(cls="action", data_do="apply rounds=")[
            f"Fire the {rate} that the book allows"
        ],
        fired.zone and h.p(cls="zone")[h.b[f"Save {fired.zone.save}"], " ", zone_sum(fired.zone)],
        fired.spread and fired.spread.targets > 1 and _line(state, fired.spread),
        _initiative(state),
    ]


def zone_sum(zone: Zone) -> str:
    return f"= {counted(zone.rounds, 'round')} ÷ {zone.width:g} m"


def spread_sum(spread: Spread, spent: int) -> str:
    among = f"{spread.targets} targets + {spread.metres:g} m"
    return f"{spread.share} each = {counted(spent, 'round')} ÷ ({among}); {spread.lost} lost"


def _line(state: CpState, spread: Spread) -> Node:
    """The targets stand on a line, a place for each and for each metre. Drag one to move it."""
    span = scale_for(int(spread.divisor) + 2)
    return (
        h.div(id="line", cls="line", style=f"--span:{span}", aria_hidden="true")[
            _stands(state, span)
        ],
        h.p(cls="terms lost")[spread_sum(spread, state.result.fire.spent), ghosts(spread.lost)],
    )


def _stands(state: CpState, span: int) -> Iterator[Html]:
    place = -1.0
    for at, attack in enumerate(state.result.action.attacks):
        gap = attack.gap if at else 0
        place += 1 + gap
        if gap:
            lost = f"--at:{place - gap:g};--metres:{gap:g}"
            yield h.span(id=f"gap-{at}", cls="gap", style=lost)[f"{gap:g} m"]
        yield h.span(
            id=f"stand-{at}",
            cls="stand",
            style=f"--at:{place:g}",
            title=state.target_name(at),
            data_pull=f"attacks.{at}.gap {int(gap)} 1 0" if at else None,
            data_span=span,
        )[at + 1]


def _initiative(state: CpState) -> Node:
    shooter, initiative = state.result.action.shooter, state.result.initiative
    if shooter.ambush == "none" and not shooter.fast_draw:
        return None
    return h.p(cls="terms")[
        f"Initiative {working(initiative.terms)}", ("" if initiative.face else " + d10")
    ]
