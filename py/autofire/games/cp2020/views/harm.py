"""What the hits did: the verdict, the body, the wound track, and a line for each bullet."""

from collections.abc import Iterator
from functools import lru_cache

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.cp2020.rules.body import LOCATIONS, POINTS_PER_STATE, TRACK
from autofire.games.cp2020.rules.harm import Harm
from autofire.games.cp2020.rules.wounds import Hit, Save
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.targets import track

# Each part of the figure, which faces us: x, y, width and height.
_FIGURE = {
    "head": (35, 1, 26, 26),
    "torso": (27, 30, 42, 48),
    "right_arm": (2, 30, 22, 50),
    "left_arm": (72, 30, 22, 50),
    "right_leg": (25, 81, 22, 50),
    "left_leg": (49, 81, 22, 50),
}
_MARKS = [state.name[0] if state.mortal is None else f"M{state.mortal}" for state in TRACK]


def harm(attack: int, suffered: Harm, *, in_full: bool) -> Node:
    if not any(hit.location for hit in suffered.hits):
        return None
    before, after = (
        -(-points // POINTS_PER_STATE) for points in (suffered.before, suffered.points)
    )
    taken = f"{counted(suffered.points - suffered.before, 'point')} taken"
    taken += f", {suffered.points} in all" if suffered.before else ""
    return h.div(id=f"harm-{attack}", cls="resist harm")[
        h.p(cls="wound suffered")[
            h.b[suffered.verdict or "So far"],
            h.small[taken, suffered.death and f" · {save_line('death', suffered.death)}"],
        ],
        in_full
        and (
            h.div(cls="body")[_figure(suffered), h.table[_locations(suffered)]],
            track("Wounds", _MARKS, before, after, f"Wound track: {suffered.state.name}"),
            h.ol(cls="lines")[[_line(hit, bool(suffered.dead)) for hit in suffered.hits]],
        ),
    ]


def _figure(suffered: Harm) -> Html:
    points = suffered.by_location
    struck = {hit.location for hit in suffered.hits}
    parts = [
        _part(location, points[location], location in struck, location in suffered.destroyed)
        for location in LOCATIONS
    ]
    return h.tag("svg")(viewBox="0 0 96 132", aria_hidden="true")[parts]


@lru_cache(maxsize=256)
def _part(location: str, points: int, struck: bool, destroyed: bool) -> Html:
    x, y, width, height = _FIGURE[location]
    return h.tag("g")(cls=classes(hurt=points, struck=struck, destroyed=destroyed))[
        h.tag("rect")(x=x, y=y, width=width, height=height, rx=13 if location == "head" else 6),
        destroyed and h.tag("path")(d=f"M{x} {y}l{width} {height}m0 {-height}l{-width} {height}"),
        struck and h.tag("text")(x=x + width // 2, y=y + height // 2 + 5)[points],
    ]


def _locations(suffered: Harm) -> Iterator[Html]:
    points = suffered.by_location
    for location, name in LOCATIONS.items():
        hits = sum(hit.location == location for hit in suffered.hits)
        was, now = suffered.sp_before[location], suffered.sp_after[location]
        result = "destroyed" if location in suffered.destroyed else counted(points[location], "pt")
        yield _row(
            name, f"SP {was}" + (f"›{now}" if was != now else ""), hits and f"{hits}× · {result}"
        )


@lru_cache(maxsize=256)
def _row(name: str, sp: str, result: str | int) -> Html:
    return h.tr[h.th(scope="row")[name.capitalize()], h.td[sp], h.td[result or None]]


def save_line(kind: str, save: Save) -> str:
    result = {True: "passed", False: "failed", None: "not rolled"}[save.passed]
    rolled = f", rolled {save.face}" if save.face else ""
    return f"{kind} save at {figure(save.needs)}{rolled}: {result}"


def _line(hit: Hit, dead: bool) -> Html:
    """Nobody rolls the saves of the dead."""
    saves = (("stun", hit.stun), ("death", hit.death))
    said = [save_line(kind, it) for kind, it in saves if it and (it.face or not dead)]
    return h.li[hit.working, said and h.small[", ".join(said)]]
