"""The players' window. It is drawn from their view alone, so it has nothing else to let out."""

from collections import Counter
from math import isqrt

from autofire.core.words import sentence
from autofire.fight.seen import SeenAttack, SeenFight, SeenFighter, SeenTarget
from autofire.play.window import Watched
from autofire.views import html as h
from autofire.views.parts import dotted, numbered
from autofire.views.window.attack import ARROW, doll, draw_attack

_ONE_COLUMN = 16
_MOST_NAMED = 9
_MOST_RECALLED = 2


def regions(watched: Watched) -> dict[str, str]:
    """Return the HTML of each region, by its id in static/js/window.js."""
    if not (fight := watched["fight"]):
        words = not watched["is_blank"] and h.p["No fight yet."]
        idle = h.div(cls="idle", data_blank=watched["is_blank"])[h.i(cls="mark"), words]
        return {"order": "", "scene": idle, "lately": ""}
    # Between two attacks, the last keeps the stage.
    attack, last = (fight["attack"], watched["last"])
    scene = draw_attack(shown, is_past=not attack) if (shown := attack or last) else _sides(fight)
    lately = _lately(last if attack else None, watched["news"])
    return {"order": h.markup(_order(fight)), "scene": scene, "lately": h.markup(lately)}


def _order(fight: SeenFight) -> h.Node:
    fighters = fight["fighters"]
    columns = 1 + (len(fighters) > _ONE_COLUMN)
    size = f"--columns:{columns};--rows:{max(1, -(-len(fighters) // columns))}"
    return (
        h.tag("h1")(data_turn=fight["turn"])[fight["title"]],
        h.ol(style=size, aria_label="The order")[map(_fighter, fighters)],
    )


def _fighter(it: SeenFighter) -> h.Html:
    kind = h.classes("seen", player=it["is_player"], out=it["fate"], done=it["is_done"])
    row = h.li(
        cls=h.classes(kind, dead=it["fate"] == "dead"),
        data_fighter=it["name"],
        data_acting=it["is_acting"],
    )
    wound = h.span(cls=h.classes(wounded=it["share"] or it["fate"]))[sentence(it["wound"])]
    marks = dotted(*it["marks"])
    return row(style=f"--share:{it['share']:.0%}", aria_current=it["is_acting"] and "true")[
        numbered(it["name"]), h.small[wound, marks and f" · {marks}"]
    ]


def _sides(fight: SeenFight) -> h.Html:
    """Draw the two sides, before anybody has attacked."""
    sides = [[it for it in fight["fighters"] if it["is_player"] == ours] for ours in (True, False)]
    return h.div(cls="sides")[map(_side, filter(None, sides))]


def _side(fighters: list[SeenFighter]) -> h.Html:
    across, has_names = isqrt(len(fighters) - 1) + 1, len(fighters) <= _MOST_NAMED
    return h.div(style=f"--across:{across}")[
        (
            h.div(cls=h.classes(player=it["is_player"]))[
                doll(it), has_names and numbered(it["name"])
            ]
            for it in fighters
        )
    ]


def _lately(last: SeenAttack | None, news: list[str]) -> h.Node:
    return last and _recalled(last), news and h.p(cls="since")[" ".join(news)]


def _recalled(attack: SeenAttack) -> h.Html:
    """Draw the last attack in a line, so that its harm can still be read."""
    shooter, targets = attack["shooter"], attack["targets"]
    return h.p(cls="recalled", data_last=True)[
        h.small["Last"],
        numbered(shooter["name"] if shooter else attack["weapon"] or "Hazard"),
        ARROW if targets else h.span["covers the ground"],
        map(_came_to, targets) if len(targets) <= _MOST_RECALLED else _tally(targets),
    ]


def _came_to(target: SeenTarget) -> h.Html:
    sight = target["sight"]
    kind = h.classes("came", hit=sight["is_hit"], wounded=target["is_wounded"])
    return h.span(cls=kind)[
        numbered(target["who"]["name"]), h.b[sight["headline"]], h.span[sight["harm"]]
    ]


def _tally(targets: list[SeenTarget]) -> list[h.Html]:
    """Say how many came to each harm, the wounded first."""
    counts = Counter((not it["is_wounded"], it["sight"]["harm"] or "Not hit") for it in targets)
    return [
        h.span(cls=h.classes("came", wounded=not is_unhurt))[h.span[f"{harm} ×{count}"]]
        for (is_unhurt, harm), count in sorted(counts.items())
    ]
