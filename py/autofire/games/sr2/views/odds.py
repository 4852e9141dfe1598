"""Chances before the roll: for each rung, for each target, and the chart and advice."""

from collections.abc import Iterator

from autofire.core.words import counted, listed
from autofire.games.sr2.play.board import Board, in_play
from autofire.games.sr2.rules.odds.plain import at_least
from autofire.play.forecast import is_current
from autofire.play.names import name_of
from autofire.views import html as h
from autofire.views.html import Html, Node, aria
from autofire.views.odds import advice, panel, percent

# Plain dice are worked out within the redraw, up to this many dice × rungs.
_MOST_AT_ONCE = 400


def rung_chances(state: Board, attack: int) -> list[str]:
    phase, volley = state.result.phase, state.result.volleys[attack]
    tns, dice = volley.stretch.tns, phase.dice_for(volley.attack)
    if volley.outcome or state.errors:
        return [""] * len(tns)
    if not phase.splits_dice and dice * len(tns) <= _MOST_AT_ONCE:
        return [percent(chance) for chance in at_least(tns, dice)]
    odds = state.forecast.found.get(f"target-{attack}")
    if odds and is_current(state):
        return [percent(chance) for chance in odds.rungs]
    return ["…"] * len(tns)


def chances(state: Board, attack: int) -> Html:
    odds = state.forecast.found.get(f"target-{attack}")
    words = "Working out the odds…"
    if odds:
        wounds = " · ".join(f"{wound} {percent(odds.wounds.get(wound, 0))}" for wound in "LMSD")
        words = f"Hit {percent(odds.any_hit)}. Wound: {wounds}"
        words += f" (estimated, ±{odds.error:.1%})" * odds.estimated
    return h.p(cls="comparison chances", aria_busy=aria(not is_current(state)))[words]


def odds(state: Board) -> Html:
    return panel(state, lambda: _contents(state))


def _contents(state: Board) -> Iterator[Node]:
    from autofire.games.sr2.rules.advice import (
        BURST_AIM,
        SPLIT_AIM,  # not before the panel is opened
    )
    from autofire.games.sr2.views.chart import chart

    found, active, defence = state.forecast.found, state.view.active, in_play(state).attack.defence
    against = f"Body {defence.body}, armour {defence.ballistic}"
    yield h.p(cls="terms")[f"Boxes to expect on {name_of(state, active)} ({against})"]
    yield chart(state)
    yield h.p(cls="fine")["A rung’s chance is that of hitting it and every rung above it."]
    if not is_current(state):
        return
    if burst := found.get("burst"):
        text = f"Fire {burst.bullets} at {name_of(state, active)}: {burst.boxes:.1f} boxes. "
        text += f"The best average is {burst.most_boxes:.1f}."
        yield advice(state, text, BURST_AIM, {f"attacks.{active}.bullets": burst.bullets})
    if split := found.get("split"):
        shares = list(enumerate(zip(split.bullets, split.pool, strict=True)))
        each = [
            f"{counted(b, 'bullet')} and {p} pool at {name_of(state, at)}" for at, (b, p) in shares
        ]
        fields = {
            f"attacks.{at}.{name}": it
            for at, pair in shares
            for name, it in zip(("bullets", "pool"), pair, strict=True)
        }
        text = (
            f"{listed(each, 'then')}: {split.boxes:.1f} boxes, against {split.boxes_now:.1f} now."
        )
        yield advice(state, text, SPLIT_AIM, fields)
    elif len(state.result.volleys) > 1:
        yield h.p(cls="terms")["There are too few rounds, or too many ways, to advise a split."]
