"""Hits by mode, and how many dice to risk."""

from collections.abc import Iterator

from autofire.core.words import counted
from autofire.games.aom.play.board import BEST_RISK, AomState
from autofire.play.forecast import alternatives_for, is_current
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.odds import advice, alternatives


def odds(state: AomState) -> Iterator[Node]:
    found, rules = state.forecast, state.result.action.rules
    if ways := alternatives_for(state):
        yield alternatives(ways)
        yield (
            None in (rules.bonus_table, rules.hits_table)
            and h.p(cls="fine")["These use our stand-in tables."]
        )
    if is_current(state) and (best := found.get(BEST_RISK)):
        risk, hits = best
        aim = "the most hits on average" + (
            ", within a third of the basic value" if rules.limit_risk else ""
        )
        text = f"Risk {counted(risk, 'die', 'dice')}: {hits:.1f} hits."
        yield advice(state, text, aim, {f"attacks.{state.view.active}.risk": risk})
