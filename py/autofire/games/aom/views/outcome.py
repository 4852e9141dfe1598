"""How many shots hit."""

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.resolution import Volley
from autofire.games.aom.views.harm import verdict
from autofire.views.html import Html, Node
from autofire.views.targets import held_up, outcome_band


def words(volley: Volley) -> tuple[str, str]:
    shot, total = volley.shot, volley.shot.roll.total
    if not shot.rounds:
        return "", "No shots: 0 hits"
    if total is None:
        return "", f"Not rolled: needs {figure(shot.needs[0])}"
    headline = counted(shot.hits, "hit") if shot.hits else "Miss"
    return headline, f"total {figure(total)} against {figure(shot.to_beat)}"


def outcome(state: Board, attack: int) -> Html:
    volley = state.result.volleys[attack]
    faces = ", ".join(map(str, volley.shot.roll.faces))
    aside = (
        bool(faces and volley.shot.rounds) and f"dice: {faces}" + " · typed" * volley.attack.typed
    )
    return outcome_band(state, attack, words(volley), hit=bool(volley.shot.hits), aside=aside)


def dialog(state: Board) -> Node:
    volley = state.result.volleys[state.view.active]
    after = verdict(volley.harm) if volley.harm else None
    return held_up(state, words(volley), hit=bool(volley.harm), after=after)
