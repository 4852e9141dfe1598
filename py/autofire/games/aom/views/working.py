"""The arithmetic of one attack, for a sceptical game master."""

from collections.abc import Iterator

from autofire.core.terms import figure, working
from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.harm import KNOCKBACK
from autofire.games.aom.views.harm import hit_working, knockback_working
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.parts import OURS, working_dialog


def dialog(state: Board) -> Node:
    return working_dialog(state, steps(state))


def steps(state: Board) -> Iterator[tuple[str, Node]]:
    action = state.result.action
    attack, shot, harm = state.result.volleys[state.view.active]
    yield "Action points", f"{working(state.result.fire.ap)}."
    defence = attack.defence.result
    higher = defence is not None and (
        f" The defence is {figure(defence)}, and the higher counts. ",
        OURS,
    )
    yield "Difficulty", (f"{working(shot.difficulty)}.", higher)
    yield "Attack", working(shot.roll.terms) + (" + dice." if shot.roll.total is None else ".")
    if action.sprays:
        yield "Hits", "A spray hits each target once at most."
    else:
        whose = "your table" if action.rules.hits_table else "our stand-in table"
        more = f"A further hit needs a margin of more than a multiple of Recoil, by {whose}. "
        yield "Hits", ("A margin of 0 hits. ", OURS, " ", more)
    if not harm:
        return
    lines = h.ol[[h.li[hit_working(hit)] for hit in harm.hits]]
    yield (
        "Wounds",
        (lines, "Damage is against ST + armour. Neither strength nor margin adds. ", OURS),
    )
    if knockback := harm.knockback:
        effect = knockback.effect and f" The target: {KNOCKBACK[knockback.effect]}."
        sum_ = " That is the highest damage, + 2 for each other hit."
        yield "Knockback", (knockback_working(knockback), effect, sum_)
