"""Before the roll: each rung's and target's chances, the other rule set, the chart and advice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from autofire.core.words import counted, listed
from autofire.games.sr2.play.board import (
    BURST_ADVICE,
    SPLIT_ADVICE,
    Sr2State,
    in_play,
    odds_at,
    verdict,
)
from autofire.games.sr2.rules.dice import dice_in_play
from autofire.games.sr2.rules.ladder import Stretch, ladder
from autofire.games.sr2.rules.odds.plain import at_least
from autofire.games.sr2.rules.outcome import best_outcome, damage_for, die_to_roll_again
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resistance import armour_against
from autofire.play.forecast import is_current
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.odds import advice, percent, shows_chances
from autofire.views.steps import WITHHELD

# Plain dice are worked out within the redraw, up to this many dice × rungs.
_MOST_AT_ONCE = 400


def rung_chances(state: Sr2State) -> list[str]:
    phase, attack, volley = state.result.phase, state.view.active, in_play(state)
    tns, dice = volley.stretch.tns, phase.dice_for(volley.attack)
    if volley.outcome or not shows_chances(state):
        return [""] * len(tns)
    if not phase.splits_dice and dice * len(tns) <= _MOST_AT_ONCE:
        return [percent(chance) for chance in at_least(tns, dice)]
    odds = state.forecast.get(odds_at(attack))
    if odds and is_current(state):
        return [percent(chance) for chance in odds.rungs]
    return ["…"] * len(tns)


def odds(state: Sr2State) -> Iterator[Node]:
    # Not before the panel is opened.
    from autofire.games.sr2.rules.advice import BURST_AIM, SPLIT_AIM
    from autofire.games.sr2.views.chart import chart

    found, active, defence = state.forecast, state.view.active, in_play(state).attack.defence
    against = (
        f"Body {defence.body}, armour {armour_against(state.result.phase.weapon, defence).value}"
    )
    if defence.is_withheld:
        if chances := found.get(odds_at(active)):
            yield h.p(cls="chances")[f"Hit {percent(chances.any_hit)}."]
        yield h.p(cls="terms")[WITHHELD]
        return
    if chances := found.get(odds_at(active)):
        wounds = " · ".join(f"{it} {percent(chances.wounds.get(it, 0))}" for it in "LMSD")
        error = f" (estimated, ±{chances.error:.1%})" if chances.estimated else ""
        yield h.p(cls="chances")[f"Hit {percent(chances.any_hit)}. Wound: {wounds}{error}"]
    yield h.p(cls="terms")[f"Boxes to expect on {state.target_name(active)} ({against})"]
    yield chart(state)
    yield h.p(cls="fine")["A rung’s chance is that of hitting it and every rung above it."]
    if not is_current(state):
        return
    if burst := found.get(BURST_ADVICE):
        text = f"Fire {burst.bullets} at {state.target_name(active)}: {burst.boxes:.1f} boxes. "
        text += f"The best average is {burst.most_boxes:.1f}."
        yield advice(state, text, BURST_AIM, burst.fields)
    if split := found.get(SPLIT_ADVICE):
        shares = list(enumerate(zip(split.bullets, split.pool, strict=True), split.first))
        each = [
            f"{counted(b, 'bullet')} and {p} pool at {state.target_name(at)}"
            for at, (b, p) in shares
        ]
        text = (
            f"{listed(each, 'then')}: {split.boxes:.1f} boxes, against {split.boxes_now:.1f} now."
        )
        yield advice(state, text, SPLIT_AIM, split.fields)
    elif state.result.phase.lead_of(len(state.result.volleys) - 1) >= max(
        1, state.result.phase.settled
    ):
        yield h.p(cls="terms")["There are too few rounds, or too many ways, to advise a split."]


def span_of(tns: Sequence[int]) -> str:
    return f"TN {tns[0]}" if tns[0] == tns[-1] else f"TN {tns[0]}–{tns[-1]}"


def comparison(phase: Phase, attack: int) -> Node:
    rules = replace(phase.rules, autofire="per-bullet" if phase.by_the_book else "book")
    other = replace(phase, rules=rules)
    stretch = [*ladder(other)][attack]
    return bool(stretch.rungs) and _line(other, stretch)


def _line(phase: Phase, stretch: Stretch) -> Node:
    if (roll := stretch.attack.dice) is None:
        most = damage_for(phase, stretch.attack, stretch.fired)
        does = f"for {'' if phase.by_the_book else 'up to '}{most}" if most else "for nothing"
    elif die_to_roll_again(phase, stretch, roll) is not None:
        does = "depends on rerolling the sixes"
    else:
        dice = [die.value for die in dice_in_play(roll, phase.splits_dice)]
        outcome = best_outcome(phase, stretch, dice)
        headline, rest = verdict(outcome, stretch.fired)
        does = f"{headline}, {rest.split(',')[0]}" if outcome.damage else "a miss"
    title = "By the book" if phase.by_the_book else "Per bullet"
    return h.p(cls="terms comparison")[f"{title}: {span_of(stretch.tns)}, {does}"]
