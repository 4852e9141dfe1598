"""An Age of Magic attack on the screen: its aim, its map and ladder, its dice and its outcome."""

from collections.abc import Sequence
from functools import partial

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.odds import rung_chances
from autofire.games.aom.rules.resolution import Volley
from autofire.games.aom.rules.shots import metres_to, uses_our_bonus
from autofire.games.aom.views.harm import hits_drawer, target_card, verdict
from autofire.games.aom.views.hexmap import hexmap, shots_to_share
from autofire.views import html as h
from autofire.views.aim import fields_drawer, is_aiming, target_buttons, target_cell
from autofire.views.contract import Aim, Cell, Drawer, Outcome
from autofire.views.controls import within
from autofire.views.html import Node
from autofire.views.steps import asked_step
from autofire.views.targets import targets
from autofire.views.totals import Totals, ladder, rungs_in, thrown

STAND_IN = "†"
_FOOTNOTE = h.small(cls="footnote")["† unofficial"]
_ONE_TARGET = h.small(cls="one-target")["Only a spray has more than one target."]


def aim(state: AomState) -> Aim:
    action, fire, at = state.result.action, state.result.fire, state.view.active
    path, metres = f"attacks.{at}", metres_to(state.result.volleys[at].attack) or 0
    first = [target_cell(state), Cell("mode", "fire mode")]
    if action.mode == "semi-auto":
        first.append(Cell("shots", "shots", True))
    elif action.sprays:
        first.append(Cell("hexes", "hexes", True))
    second = (
        Cell(f"{path}.metres", "metres"),
        Cell(f"{path}.size", "size"),
        Cell(f"{path}.shots", "shots at them")
        if action.sprays
        else Cell(f"{path}.difficulty", "+ difficulty"),
        Cell("action", "action"),
    )
    summary = f"{fire.total_ap} AP, {counted(fire.spent, 'round')}, {metres:g} m"
    risk = Cell(f"{path}.risk", "dice risked", True)
    return Aim(summary, (first, second), risk if is_aiming(state, asked_step(state)) else None)


def drawers(state: AomState) -> dict[str, Drawer]:
    at = state.view.active
    path, other = f"attacks.{at}", "difficulty" if state.result.action.sprays else ""
    groups = {
        "": within(path, f"{other} defence.result modifier location"),
        "Strength, armour and soak": within(
            f"{path}.defence", "st armour soak athletics risk wound"
        ),
        "The rolls": within(path, "dice damage_risk"),
    }
    sprays = state.result.action.sprays
    buttons = *target_buttons(state, can_add=sprays), not sprays and _ONE_TARGET
    return {
        "target": fields_drawer(state, state.target_name(at), groups, *buttons),
        **hits_drawer(state),
    }


def totals(volley: Volley) -> Totals:
    shot = volley.shot
    chances = rung_chances(shot, shot.roll.risk or 0) if shot.hits is None else []
    return Totals(shot.needs, shot.roll.before_dice, shot.rounds, shot.hits, chances.__getitem__)


def _shows_map(state: AomState) -> bool:
    """Once the dice are out, a stray finger must not paint another arc."""
    return state.result.action.sprays and is_aiming(state, asked_step(state))


def board(state: AomState) -> Node:
    volleys = state.result.volleys
    return (
        _shows_map(state) and h.div(id="ground")[hexmap(state)],
        targets(
            state,
            lambda: _ladder(state),
            partial(outcome, state),
            lambda at: rungs_in(totals(volleys[at])),
        ),
    )


def _ladder(state: AomState) -> Node:
    action, fire, volley = (
        state.result.action,
        state.result.fire,
        state.result.volleys[state.view.active],
    )
    needs = "Needs", len(volley.shot.needs) > 1 and action.rules.hits_table is None and STAND_IN
    bonus = (
        f"Shooter has {figure(volley.shot.roll.before_dice)}",
        uses_our_bonus(action) and STAND_IN,
    )
    spent = f"{fire.total_ap} AP · {counted(fire.spent, 'round')}"
    spent += (
        f" · {fire.wasted} wasted, −{action.hexes_sprayed} to hit" if action.hexes_sprayed else ""
    )
    foot = is_aiming(state, asked_step(state)) and h.p(id="spent", cls="terms")[spent]
    note = (needs[1] or bonus[1]) and _FOOTNOTE
    return ladder(state, totals(volley), needs, bonus, target_card(state, volley), (note, foot))


def outcome(state: AomState, attack: int) -> Outcome:
    volley = state.result.volleys[attack]
    shot, roll, sprays = volley.shot, volley.shot.roll, state.result.action.sprays
    if not shot.rounds:
        return Outcome("", "No shots: 0 hits")
    if roll.total is None:
        dice = counted((roll.risk or 0) - len(roll.faces), "die", "dice")
        sum_ = f"{figure(roll.before_dice)} + {roll.risk}d6 needs {figure(shot.needs[0])}"
        return Outcome("", f"{dice} to roll", sum_ + (", for 1 hit" if sprays else ""))
    rest = f"total {figure(roll.total)} against {figure(shot.to_beat)}"
    if not volley.harm or not shot.hits:
        return Outcome("Miss", rest)
    recoil = state.result.action.weapon.recoil
    how = f"More hits in steps of Recoil {recoil}" if shot.hits > 1 else ""
    how = "A spray hits each target once" if sprays else how
    return Outcome(counted(shot.hits, "hit"), rest, how, verdict(volley.harm), True)


def tray(state: AomState) -> Node:
    volley = state.result.volleys[state.view.active]
    roll = volley.shot.roll
    if _shows_map(state) and state.result.fire.unshared:
        return shots_to_share(state)
    dice = [(6, it) for it in roll.faces]
    end = "" if roll.total is None else f"= {figure(roll.total)}"
    items: Sequence[str | tuple[int, int]] = (f"{figure(roll.before_dice)} +", *dice, end)
    return bool(dice and volley.shot.rounds) and thrown(
        state.view.active, items, volley.attack.typed
    )
