"""What the hits did: the body, the wound track, and a line for each bullet."""

from collections.abc import Iterator

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.cp2020.fight.conditions import LOST
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.body import LOCATIONS, POINTS_PER_STATE, TRACK, wound_state
from autofire.games.cp2020.rules.harm import Harm, Volley
from autofire.games.cp2020.rules.wounds import Hit, Save
from autofire.views import html as h
from autofire.views.html import Html, classes
from autofire.views.targets import body, boxes, card

_MARKS = tuple(it.name[0] if it.mortal is None else str(it.mortal) for it in TRACK)
WOUND_TRACK = (
    f"The boxes under the target are its wound track, {POINTS_PER_STATE} points each: "
    "Light, Serious, Critical, then Mortal 0 to 6."
)


def locations(suffered: Harm) -> Iterator[Html]:
    points = suffered.by_location
    for location, name in LOCATIONS.items():
        hits = sum(hit.location == location for hit in suffered.hits)
        was, now = suffered.sp_before[location], suffered.sp_after[location]
        result = "destroyed" if location in suffered.destroyed else counted(points[location], "pt")
        yield _row(
            name, f"SP {was}" + (f"›{now}" if was != now else ""), hits and f"{hits}× · {result}"
        )


def _row(name: str, sp: str, result: str | int) -> Html:
    return h.tr[h.th(scope="row")[name.capitalize()], h.td[sp], h.td[result or None]]


def save_line(kind: str, save: Save) -> str:
    result = {True: "passed", False: "failed", None: "not rolled"}[save.passed]
    rolled = f", rolled {save.face}" if save.face else ""
    return f"{kind} save at {figure(save.needs)}{rolled}: {result}"


def target_card(state: CpState, volley: Volley) -> Html:
    harm, target = volley.harm, state.fight.targets[state.view.active]
    parts = {it: ("struck destroyed", "✕") for it, lost in LOST.items() if target.has(lost)}
    before = harm.before if harm else volley.defence.damage_taken
    after = harm.points if harm else before
    for hit in harm.hits if harm else ():
        if (
            harm
            and hit.location
            and hit.damage is not None
            and not (hit.location in LOST and target.has(LOST[hit.location]))
        ):
            points = harm.by_location[hit.location]
            kind = classes("struck", hurt=points, destroyed=hit.location in harm.destroyed)
            parts[hit.location] = kind, "✕" if hit.location in harm.destroyed else str(points)
    if volley.defence.is_withheld:
        struck = body(dict.fromkeys(parts, ("struck", "")))
        return card(
            state.target_name(state.view.active), "wounds withheld", struck, is_hit=bool(parts)
        )
    name = "Dead" if harm and harm.dead else wound_state(after).name
    filled = (-(-points // POINTS_PER_STATE) for points in (before, after))
    return card(
        state.target_name(state.view.active),
        f"{name}, {counted(after, 'point')}",
        body(parts),
        after > 0 and (h.span["Wounds"], boxes(_MARKS, *filled), h.small[name]),
        is_hit=bool(volley.shot.hits),
    )


def hit_line(hit: Hit, dead: bool) -> Html:
    """Nobody rolls the saves of the dead."""
    saves = (("stun", hit.stun), ("death", hit.death))
    said = [save_line(kind, it) for kind, it in saves if it and (it.face or not dead)]
    return h.li[hit.working, " ", said and h.small[", ".join(said)]]
