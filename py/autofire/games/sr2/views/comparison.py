"""What the same attack would need and do under the other rule set, in one line."""

from collections.abc import Sequence
from dataclasses import replace

from autofire.games.sr2.play.board import verdict
from autofire.games.sr2.rules.dice import dice_in_play
from autofire.games.sr2.rules.ladder import Stretch, ladder
from autofire.games.sr2.rules.outcome import best_outcome, damage_for, die_to_roll_again
from autofire.games.sr2.rules.phase import Phase
from autofire.views import html as h
from autofire.views.html import Node


def span_of(tns: Sequence[int]) -> str:
    return f"TN {tns[0]}" if tns[0] == tns[-1] else f"TN {tns[0]}–{tns[-1]}"


def comparisons(phase: Phase) -> list[Node]:
    """Return a line for each attack."""
    rules = replace(phase.rules, autofire="per-bullet" if phase.by_the_book else "book")
    other = replace(phase, rules=rules)
    return [bool(stretch.rungs) and _line(other, stretch) for stretch in ladder(other)]


def _line(phase: Phase, stretch: Stretch) -> Node:
    if (roll := stretch.attack.dice) is None:
        most = damage_for(phase, stretch.attack, stretch.fired)
        does = f"for {most}" if phase.by_the_book else f"for up to {most}"
    elif die_to_roll_again(phase, stretch, roll) is not None:
        does = "depends on rerolling the sixes"
    else:
        dice = [die.value for die in dice_in_play(roll, phase.splits_dice)]
        outcome = best_outcome(phase, stretch, dice)
        headline, rest = verdict(outcome, stretch.fired)
        does = f"{headline}, {rest.split(',')[0]}" if outcome.damage else "a miss"
    title = "By the book" if phase.by_the_book else "Per bullet"
    return h.p(cls="comparison")[f"{title}: {span_of(stretch.tns)}, {does}"]
