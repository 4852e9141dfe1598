"""The spray: its hex map, the targets on it, and the shots left to share."""

import math
from functools import cache

from autofire.core.names import token_marks
from autofire.core.words import counted
from autofire.games.aom.play.board import AomState
from autofire.games.aom.play.spray import hex_id
from autofire.games.aom.rules.hexes import COLUMNS, MAP, ROWS, SHOOTER, Hex
from autofire.views import html as h
from autofire.views.parts import quiet

# In hexes. The shooter stands below the nearest row, and the far row's tips reach the top.
_RADIUS = 1 / math.sqrt(3)
_WIDTH, _TOP = COLUMNS + 1, Hex(0, ROWS).centre[1] + _RADIUS
_HEIGHT = _TOP + 0.3
_MOST_SHOTS_LAID_OUT = 7
_CORNERS = [(math.sin(turn * math.pi / 3), math.cos(turn * math.pi / 3)) for turn in range(6)]


def _point(place: Hex) -> tuple[float, float]:
    x, y = place.centre
    return x + _WIDTH / 2, _TOP - y


@cache
def _hex(place: Hex, painted: bool, stop: bool) -> h.Html:
    x, y = _point(place)
    reach = 0.95 * _RADIUS
    corners = (f"{x + reach * dx:.2f},{y + reach * dy:.2f}" for dx, dy in _CORNERS)
    side = place.centre[0]
    across = f"{abs(side):g} {'left' if side < 0 else 'right'}" if side else "straight ahead"
    return h.tag("polygon")(
        id=hex_id(place),
        points=" ".join(corners),
        role="button",
        tabindex=0 if stop else -1,
        aria_pressed=h.aria(painted),
        aria_label=f"Row {place.r}, {across}",
        data_drop=f"hex {place.q} {place.r}",
        data_sweep=f"{place.q} {place.r}",
    )[None]


def _drawing(arc: tuple[Hex, ...]) -> h.Html:
    x, y = _point(SHOOTER)
    rays = "".join("M{:.2f} {:.2f}L{:.2f} {:.2f}".format(x, y, *_point(place)) for place in arc)
    stop = next((place for place in arc if place in MAP), MAP[0])
    return h.tag("svg")(
        viewBox=f"0 0 {_WIDTH} {_HEIGHT:.2f}",
        role="group",
        aria_label="Hex map. Press a hex to spray it",
        data_arrows=COLUMNS + 1,
    )[
        [_hex(place, place in arc, place == stop) for place in MAP],
        h.tag("path")(cls="rays", d=rays or None),
        h.tag("path")(cls="shooter", d=f"M{x} {y - 0.3:.2f}l.25 .55h-.5z"),
    ]


def _token(state: AomState, at: int, *, on_map: bool) -> h.Html:
    action, name = state.result.action, f"token-{at}"
    attack, shots = action.attacks[at], state.result.fire.shares[at]
    x, y = _point(attack.hex or SHOOTER)
    reached = action.is_in_arc(attack)
    mark = token_marks(it.target for it in action.attacks)[at]
    spoken = f"{mark}: {state.target_name(at)}, {counted(shots, 'shot')}"
    is_lit = reached and state.view.held.startswith("shot")
    return h.button(
        id=name,
        cls=h.classes("token", outside=not reached, lit=is_lit),
        style=f"left:{x / _WIDTH:.1%};top:{y / _HEIGHT:.1%}" if on_map else None,
        data_drag=True,
        data_do=f"pick {name}",
        data_drop=f"give {at}",
        data_copies=f"×{shots}" if shots else None,
        aria_pressed=h.aria(state.view.held == name),
        aria_label=spoken if reached else f"{spoken}, outside the arc",
    )[h.span(cls="face")[mark]]


def hexmap(state: AomState) -> h.Node:
    """Draw the map, unless a table with a map of its own has typed the number of hexes."""
    action = state.result.action
    shown = bool(action.arc) or not action.hexes
    on_map = [shown and attack.hex in MAP for attack in action.attacks]
    beside = [_token(state, at, on_map=False) for at, on in enumerate(on_map) if not on]
    placed = [_token(state, at, on_map=True) for at, on in enumerate(on_map) if on]
    drawn = shown and h.div(id="map", cls="map")[_drawing(action.arc), placed]
    return (
        drawn or quiet("Use the map", "set hexes 0"),
        beside and h.div(id="beside-map", cls="row tokens", data_arrows=True)[beside],
    )


def shots_to_share(state: AomState) -> h.Html:
    left = state.result.fire.unshared
    laid_out = left if left <= _MOST_SHOTS_LAID_OUT else 1
    shots = [
        h.button(
            id=f"shot-{at}",
            cls="die shot",
            data_drag=True,
            data_do=f"pick shot-{at}",
            data_copies=f"×{left}" if left > laid_out else None,
            aria_pressed=h.aria(state.view.held == f"shot-{at}"),
            aria_label=f"Shot to share, {left} left",
        )[h.span(cls="face")[h.i(cls="bullet")]]
        for at in range(laid_out)
    ]
    tray = h.div(id="shots-left", cls="tray", role="group")
    return tray(aria_label="Shots to share", data_arrows=True)[shots]
