"""What the hits did: each one's wound, and the knockback."""

from collections.abc import Iterator

from autofire.core.terms import figure, signed, working
from autofire.core.words import counted, sentence
from autofire.games.aom.play.board import AomState, in_view
from autofire.games.aom.rules.action import PENALTIES, WOUNDS
from autofire.games.aom.rules.harm import KNOCKBACK, Harm, Hit, Knockback
from autofire.games.aom.rules.resolution import Volley
from autofire.views import html as h
from autofire.views.contract import Drawer
from autofire.views.controls import bare, has_error, notes_on, switch, within
from autofire.views.targets import body, boxes, card


def verdict(suffered: Harm, *, dealt_only: bool = False) -> str:
    worst = suffered.worst
    if all(hit.resistance is None and hit.damage is not None for hit in suffered.hits):
        return f"Damage {', '.join(figure(hit.damage or 0) for hit in suffered.hits)}"
    if worst is None and suffered.knockback:
        return "Soak to come"
    if worst in (None, "none"):
        return "No wound" if worst else "Damage to roll"
    after = suffered.after
    penalty = f": {signed(PENALTIES[after])} on all rolls" if after in PENALTIES else ""
    penalty = f". Still {after.title()}{penalty}" if after != worst else penalty
    dealt = f"{worst.title()}{' wound' if worst != 'scratch' else ''}"
    return dealt if dealt_only else dealt + penalty


def hit_working(hit: Hit) -> str:
    if hit.damage is None:
        return "Damage not rolled." if hit.roll else "Type the damage, or give the gun a rating."
    damage = working(hit.roll.terms) if hit.roll else figure(hit.damage)
    if hit.resistance is None or hit.level is None:
        return f"Damage {damage}."
    line = f"Damage {damage}, against {figure(hit.resistance)}: {WOUNDS[hit.level].title()}."
    if hit.soak_result is None or not hit.level:
        return line
    soak = working(hit.soak.terms) if hit.soak else figure(hit.soak_result)
    return f"{line} Soak {soak}: {counted(hit.soaked, 'level')} off."


def knockback_working(knockback: Knockback) -> str:
    against = f"Knockback against {figure(knockback.against)}"
    if knockback.result is None or not knockback.effect:
        return f"{against}: not rolled."
    rolled = knockback.result == knockback.roll.total
    result = working(knockback.roll.terms) if rolled else figure(knockback.result)
    return f"{against}. The target has {result}."


def _total_field(state: AomState, path: str, name: str, caption: str) -> h.Html:
    """Draw a field for the table's own total, to type over the one that the page worked out."""
    return h.label(cls="cell")[bare(state, path, name), h.small[caption]]


def _hit(state: AomState, path: str, at: int, hit: Hit) -> h.Node:
    soaking = hit.soak is not None or hit.soak_result is not None
    label = h.unseen[f"Hit {at + 1}: "], "Soak, 1 AP"
    return h.div(id=path, cls="impact")[
        h.row[
            h.p[f"{at + 1}. ", h.b[(hit.wound or "…").title()]],
            hit.resistance is not None and switch(f"{path}.soaks", label, soaking),
            (soaking or has_error(state, f"{path}.soak_result"))
            and _total_field(state, f"{path}.soak_result", f"Soak result of hit {at + 1}", "soak"),
            _total_field(state, f"{path}.damage", f"Damage of hit {at + 1}", "damage"),
        ],
        h.small[hit_working(hit)],
        notes_on(state, [f"{path}.damage", f"{path}.soak_result"]),
    ]


def knockback_effect(harm: Harm) -> str:
    return sentence(KNOCKBACK.get((harm.knockback and harm.knockback.effect) or "", ""))


def target_card(state: AomState, volley: Volley) -> h.Html:
    before = WOUNDS.index(volley.attack.defence.wound)
    after = WOUNDS.index(volley.harm.after) if volley.harm else before
    name = WOUNDS[after].title() if after else "Unhurt"
    name = "wounds withheld" if volley.attack.defence.is_withheld else name
    marks = tuple(wound[0].upper() if wound != "scratch" else "" for wound in WOUNDS[1:])
    track = after > 0 and (h.span["Wound"], boxes(marks, before, after), h.small[name])
    return card(state, name, body({}, after / (len(WOUNDS) - 1)), track, is_hit=bool(volley.harm))


def hits_drawer(state: AomState) -> dict[str, Drawer]:
    """Return the drawer for each hit's damage and soak, and the knockback. A miss has none."""
    path, harm = f"attacks.{state.view.active}", in_view(state).harm
    if not harm:
        return {}
    hits = {f"{path}.impacts.{at}": hit for at, hit in enumerate(harm.hits)}
    result, knockback = f"{path}.defence.knockback_result", harm.knockback

    def draw() -> Iterator[h.Node]:
        for at, (place, hit) in enumerate(hits.items()):
            yield _hit(state, place, at, hit)
        if knockback:
            field = _total_field(state, result, "Knockback result", "result")
            yield h.div(cls="row impact")[h.p[h.small[knockback_working(knockback)]], field]
        yield notes_on(state, [result])

    paths = [it for place in hits for it in within(place, "damage soak_result")]
    return {"hits": Drawer("Hits and soaks", [*paths, *([result] if knockback else [])], draw)}
