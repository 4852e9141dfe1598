"""What an attack did: its hits, each one's wound, and the knockback."""

from autofire.core.terms import figure, signed, working
from autofire.core.words import counted, sentence
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.action import PENALTIES, WOUNDS
from autofire.games.aom.rules.harm import KNOCKBACK, Harm, Hit, Knockback
from autofire.games.aom.rules.resolution import Volley
from autofire.views import html as h
from autofire.views.controls import bare, has_error, notes_on, switch
from autofire.views.html import Html, Node, classes
from autofire.views.targets import held_up, outcome_band


def verdict(suffered: Harm) -> str:
    worst = suffered.worst
    if worst is None and suffered.knockback:
        return "Soak to come"
    if worst in (None, "none"):
        return "No wound" if worst else "Rolls to come"
    after = suffered.after
    penalty = f": {signed(PENALTIES[after])} on all rolls" if after in PENALTIES else ""
    penalty += f", still {after.title()}" if after != worst else ""
    return f"{worst.title()}{' wound' if worst != 'scratch' else ''}{penalty}"


def hit_working(hit: Hit) -> str:
    if hit.damage is None or hit.level is None:
        return "Damage not rolled." if hit.roll else "Type the damage, or give the gun a rating."
    damage = working(hit.roll.terms) if hit.roll else figure(hit.damage)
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


def harm(state: AomState, attack: int, suffered: Harm) -> Html:
    knockback = suffered.knockback
    effect = knockback and knockback.effect and sentence(KNOCKBACK[knockback.effect])
    return h.div(id=f"harm-{attack}", cls="resist harm")[
        h.p(cls=classes("wound suffered", unhurt=suffered.worst in (None, "none")))[
            h.b[verdict(suffered)], h.small[effect]
        ],
        [
            _hit(state, f"attacks.{attack}.impacts.{at}", at, hit)
            for at, hit in enumerate(suffered.hits)
        ],
        knockback
        and h.div(cls="row")[
            h.p[h.small[knockback_working(knockback)]],
            _total_field(
                state,
                f"attacks.{attack}.defence.knockback_result",
                "Knockback result",
                "result",
                knockback.result,
            ),
        ],
        notes_on(state, [f"attacks.{attack}.defence.knockback_result"]),
    ]


def _total_field(state: AomState, path: str, name: str, caption: str, rolled: float | None) -> Html:
    """A total from the table, typed over the one that the page has worked out."""
    shown = "" if rolled is None else f"{rolled:g}"
    return h.label(cls="small-field")[bare(state, path, name, shown), h.small[caption]]


def _hit(state: AomState, path: str, at: int, hit: Hit) -> Node:
    soaking = hit.soak is not None or hit.soak_result is not None
    return h.div(id=path, cls="impact")[
        h.div(cls="row")[
            h.p[f"{at + 1}. ", h.b[(hit.wound or "…").title()]],
            switch(
                f"{path}.soaks",
                (h.span(cls="unseen")[f"Hit {at + 1}: "], "Soak, 1 AP"),
                soaking,
            ),
            (soaking or has_error(state, f"{path}.soak_result"))
            and _total_field(
                state,
                f"{path}.soak_result",
                f"Soak result of hit {at + 1}",
                "soak",
                hit.soak_result,
            ),
            _total_field(state, f"{path}.damage", f"Damage of hit {at + 1}", "damage", hit.damage),
        ],
        h.small[hit_working(hit)],
        notes_on(state, [f"{path}.damage", f"{path}.soak_result"]),
    ]


def words(volley: Volley) -> tuple[str, str]:
    shot, total = volley.shot, volley.shot.roll.total
    if not shot.rounds:
        return "", "No shots: 0 hits"
    if total is None:
        return "", f"Not rolled: needs {figure(shot.needs[0])}"
    headline = counted(shot.hits, "hit") if shot.hits else "Miss"
    return headline, f"total {figure(total)} against {figure(shot.to_beat)}"


def outcome(state: AomState, attack: int) -> Html:
    volley = state.result.volleys[attack]
    faces = ", ".join(map(str, volley.shot.roll.faces))
    aside = bool(faces and volley.shot.rounds) and f"dice: {faces}" + (
        " · typed" if volley.attack.typed else ""
    )
    return outcome_band(state, attack, words(volley), hit=bool(volley.shot.hits), aside=aside)


def dialog(state: AomState) -> Node:
    volley = state.result.volleys[state.view.active]
    after = verdict(volley.harm) if volley.harm else None
    return held_up(state, words(volley), hit=bool(volley.harm), after=after)
