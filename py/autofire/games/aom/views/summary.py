"""One attack in words: in a line, in a table, and with all its arithmetic."""

from collections.abc import Iterator

from autofire.core.terms import figure, working
from autofire.exchange.wiki import TextTable
from autofire.fight.events import Fact
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.action import MODES, Action
from autofire.games.aom.rules.dice import Roll
from autofire.games.aom.rules.harm import KNOCKBACK
from autofire.games.aom.rules.shots import Shot
from autofire.games.aom.rules.tables import OUR_MULTIPLES
from autofire.games.aom.views.board import outcome
from autofire.games.aom.views.harm import hit_working, knockback_effect, knockback_working, verdict
from autofire.views import html as h
from autofire.views.contract import Layout
from autofire.views.controls import within
from autofire.views.html import Node
from autofire.views.parts import OURS

LAYOUT = Layout(
    now=("defence.wound", "weapon.loaded"),
    shooter=(
        "shooter.value",
        "shooter.initiative",
        "shooter.ap",
        "mode",
        "attack.risk",
        "attack.damage_risk",
    ),
    weapon=within("weapon", "damage recoil burst magazine"),
    defence=within("defence", "st armour soak athletics"),
    scene=(
        "scene_modifier",
        "rules.reload_ap",
    ),
)


def describe(state: AomState, at: int) -> tuple[list[Fact], list[Fact]]:
    attack, shot, harm = state.result.volleys[at]
    headline, rest, *_ = outcome(state, at)
    # A total less its dice is the shooter's value.
    said = [Fact(f"{headline}, {rest}", "shooter", headline)]
    if shot.hits is None or not headline:
        said = [Fact("not rolled" if shot.hits is None else rest, "anyone")]
    faces = ", ".join(map(str, shot.roll.faces))
    details = [Fact(faces and f"{'typed' if attack.typed else 'rolled'} {faces}", "shooter")]
    if harm:
        said += (
            Fact(verdict(harm), "target", verdict(harm, dealt_only=True)),
            Fact(knockback_effect(harm), "anyone"),
        )
        for hit in (it for it in harm.hits if it.damage is not None):
            whole, seen = (
                hit_working(it).rstrip(".") for it in (hit, hit._replace(resistance=None))
            )
            details.append(Fact(whole, "target", seen))
    return said, details


def tabulate(state: AomState) -> TextTable:
    action, rules = state.result.action, state.result.action.rules
    rows = [["Target", "Shot", "Total needed", "Result"]]
    for attack, volley in enumerate(state.result.volleys):
        hits = volley.harm.hits if volley.harm else ()
        for at, need in enumerate(volley.shot.needs):
            result = (
                hit_working(hits[at])
                if at < len(hits)
                else ("miss" if volley.shot.hits is not None else "")
            )
            rows.append([state.target_name(attack), f"Hit {at + 1}", f"{need:g}", result])
    gun = (
        f"{MODES[action.mode].label}, Recoil {action.weapon.recoil}, value {action.shooter.value:g}"
    )
    return TextTable(
        gun + (", with stand-in tables" if None in (rules.bonus_table, rules.hits_table) else ""),
        rows,
    )


def _attack(roll: Roll) -> str:
    if roll.total is not None:
        return f"{working(roll.terms)}."
    before = working(roll._replace(faces=()).terms)
    return f"The shooter has {before}. Roll {roll.risk}d6 and add them."


def _further_hits(action: Action, shot: Shot) -> str:
    if action.sprays:
        return "A spray hits each target once at most."
    if len(shot.needs) < 2:
        return ""
    table, recoil = action.rules.hits_table, action.weapon.recoil
    beyond = f"more than {figure(shot.to_beat + (table or OUR_MULTIPLES)[0] * recoil)}"
    whose = "your table" if table else "our unofficial table"
    return f"A second hit needs {beyond}. It and the rest go by Recoil {recoil} and {whose}."


def steps(state: AomState) -> Iterator[tuple[str, Node]]:
    action = state.result.action
    attack, shot, harm = state.result.volleys[state.view.active]
    yield "Action points", f"{working(state.result.fire.ap)}."
    defence = attack.defence.result
    higher = defence is not None and (
        f" The defence is {figure(defence)}, and the higher counts. ",
        OURS,
    )
    yield "Difficulty", (f"{working(shot.difficulty)}.", higher)
    yield "Attack", _attack(shot.roll)
    tie = f"A total of {figure(shot.to_beat)} or more is a hit. "
    yield "Hits", (tie, OURS, " ", _further_hits(action, shot))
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
