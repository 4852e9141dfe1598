"""How many bullets hit."""

from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.harm import Volley
from autofire.games.cp2020.rules.shots import Shot
from autofire.views.html import Html, Node
from autofire.views.targets import held_up, outcome_band
from autofire.views.totals import MOST_LABELLED, Totals


def totals(shot: Shot) -> Totals:
    """Outside full auto there is one number: the difficulty, or a zone's save."""
    needs = (shot.needs or (shot.throw.difficulty,)) if shot.rounds else ()
    chances = []
    if shot.hits is None and not shot.throw.faces and len(needs) <= MOST_LABELLED:
        chances = [
            float(shot.throw.chance_of(need) if shot.band else shot.chance) for need in needs
        ]
    return Totals(
        needs, shot.throw.bonus, shot.rounds if shot.band else shot.hits or 1, shot.hits, chances
    )


def words(volley: Volley) -> tuple[str, str]:
    shot, roll = volley.shot, volley.shot.throw
    if not shot.rounds:
        return "", "No rounds: 0 hits"
    if shot.hits is None:
        chance = f"{float(shot.chance):.0%} to {'hit' if shot.band else 'be hit'}"
        return "", f"Not rolled: {chance}" if roll.total is None else "Hits not rolled"
    headline = counted(shot.hits, "hit") if shot.hits else "Miss" if shot.band else "Safe"
    if roll.total is None:
        return headline, f"of {counted(shot.rounds, 'round')}"
    against = f"{'total' if shot.band else 'save'} {roll.total} against {roll.difficulty}"
    return headline, "a natural 1" if roll.fumbled else against


def outcome(state: CpState, attack: int) -> Html:
    volley = state.result.volleys[attack]
    faces = " + ".join(map(str, volley.shot.throw.faces))
    shot, d6 = volley.shot, volley.attack.hits_die
    lone_ten = shot.throw.faces == (10,) and shot.throw.total is not None
    said = (
        faces and f"d10: {faces}" + (", more cannot help" if lone_ten else ""),
        f"d6: {d6}" if d6 and shot.hits and not shot.needs and shot.rounds > 1 else "",
        "typed" if volley.attack.typed else "",
    )
    aside = " · ".join(filter(None, said))
    return outcome_band(state, attack, words(volley), hit=bool(volley.shot.hits), aside=aside)


def dialog(state: CpState) -> Node:
    volley = state.result.volleys[state.view.active]
    verdict = volley.harm and volley.harm.hits and volley.harm.verdict
    return held_up(state, words(volley), hit=bool(volley.shot.hits), after=verdict or None)
