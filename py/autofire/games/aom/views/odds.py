"""Hits by mode, and how many dice to risk."""

from collections.abc import Iterator

from autofire.core.words import counted
from autofire.games.aom.play.board import Board
from autofire.play.forecast import is_current
from autofire.views import html as h
from autofire.views.html import Html, Node
from autofire.views.odds import advice, alternatives, panel


def odds(state: Board) -> Html:
    return panel(state, lambda: _contents(state))


def _contents(state: Board) -> Iterator[Node]:
    found, rules = state.forecast.found, state.result.action.rules
    if ways := found.get("alternatives"):
        yield alternatives(ways)
        yield (
            None in (rules.bonus_table, rules.hits_table)
            and h.p(cls="fine")["These use our stand-in tables."]
        )
    if is_current(state):
        risk, hits = found["risk"]
        aim = "the most hits on average" + ", within a third of the basic value" * rules.limit_risk
        text = f"Risk {counted(risk, 'die', 'dice')}: {hits:.1f} hits."
        yield advice(state, text, aim, {f"attacks.{state.view.active}.risk": risk})
