"""A Cyberpunk attack on the screen: its aim, its ladder, its dice and its outcome."""

from functools import partial

from autofire.core.rolls import is_rolled, is_typed
from autofire.core.terms import figure
from autofire.core.words import counted, sentence
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.shots import Shot
from autofire.games.cp2020.views.checks import checks_drawer
from autofire.games.cp2020.views.fire import fire
from autofire.games.cp2020.views.harm import target_card
from autofire.games.cp2020.views.recoil import penalty
from autofire.views import html as h
from autofire.views.aim import fields_drawer, is_aiming, target_buttons, target_cell
from autofire.views.contract import Aim, Cell, Drawer, Outcome
from autofire.views.controls import within
from autofire.views.html import Node
from autofire.views.ladder import grip
from autofire.views.parts import quiet
from autofire.views.steps import asked_step
from autofire.views.targets import targets
from autofire.views.totals import Totals, ladder, rungs_in, thrown


def aim(state: CpState) -> Aim:
    action, fired, at = state.result.action, state.result.fire, state.view.active
    path, anyone = f"attacks.{at}", bool(state.result.volleys)
    first = [*([target_cell(state)] if anyone else []), Cell("mode", "fire mode")]
    first += [Cell("rounds", "rounds", True)] if action.holds_trigger else []
    if fired.zone:
        second = [Cell("zone", "metres wide"), Cell("other_rounds", "other guns")]
        saving = [
            Cell(f"{path}.defence.ref", "their REF"),
            Cell(f"{path}.defence.athletics", "Athletics"),
        ]
        second += saving if anyone else []
    else:
        second = [
            Cell(f"{path}.range", "range"),
            Cell(f"{path}.defence.cover", "cover SP"),
            Cell(f"{path}.movement", "their pace"),
            Cell(f"{path}.gap", "metres gap")
            if at and fired.spread
            else Cell("shooter.running", "running"),
        ]
    shot = state.result.volleys[at].shot if anyone else None
    caught = Cell(f"{path}.caught", "same pattern")
    if shot and shot.is_caught:
        return Aim("in the same pattern", (first[:1], (*second[:2], caught)))
    if shot and shot.band and (action.attacks[at].caught or (at and shot.pattern)):
        second[2] = caught
    width = max(action.zone, NARROWEST_ZONE)
    where = f"{shot.band} range" if shot and shot.band else f"{width:g} m wide"
    return Aim(
        f"{counted(shot.rounds if shot else fired.spent, 'round')}, {where}",
        (first, second if anyone or fired.zone else ()),
        Cell(f"{path}.luck", "Luck", True) if shot and _can_declare_luck(state, shot) else None,
    )


def _can_declare_luck(state: CpState, shot: Shot) -> bool:
    shooter, attack = state.result.action.shooter, state.result.volleys[state.view.active].attack
    has_some = attack.luck > 0 or (shooter.luck or 0) > shooter.luck_spent
    return has_some and bool(shot.band) and not shot.shares_roll and not is_rolled(attack)


def drawers(state: CpState) -> dict[str, Drawer]:
    at, in_zone = state.view.active, state.result.action.fires_at_zone
    path, defence = f"attacks.{at}", f"attacks.{at}.defence"
    shot = state.result.volleys[at].shot if state.result.volleys else None
    # Where the pattern's switch has its place among the cells.
    moved = "movement" if shot and shot.pattern and at else ""
    groups = {
        "BOD and armour": within(defence, "bod damage_taken inner middle outer covered"),
        "The shot": (f"{defence}.cover",)
        if in_zone
        else within(path, f"metres {moved} size called modifier silhouetted ricochet"),
        "The roll": within(path, "save_dice hits" if in_zone else "dice hits"),
        "SP of your own, under any pieces above": (
            *within(f"{defence}.sp", " ".join(LOCATIONS)),
            f"{defence}.hard",
        ),
        "SP worn away in earlier turns": within(f"{defence}.wear", " ".join([*LOCATIONS, "cover"])),
    }
    if shot and shot.is_caught:
        groups["The shot"] = within(path, "metres")
    if shot and shot.shares_roll:
        del groups["The roll"]
    count = len(state.result.volleys)
    buttons = (*target_buttons(state, can_be_none=in_zone), quiet("COOL checks", "drawer checks"))
    title = state.target_name(at) if count else "The zone"
    return {
        "target": fields_drawer(state, title, groups if count else {}, *buttons),
        "checks": checks_drawer(state),
    }


def totals(shot: Shot) -> Totals:
    """Outside full auto there is one number: the difficulty, or a zone's save."""
    needs = (shot.needs or (shot.throw.difficulty,)) if shot.rounds else ()

    def chance_at(at: int) -> float:
        return float(shot.throw.chance_of(needs[at]) if shot.band else shot.chance)

    return Totals(
        needs, shot.throw.bonus, shot.rounds if shot.band else shot.hits or 1, shot.hits, chance_at
    )


def board(state: CpState) -> Node:
    volleys = state.result.volleys
    return (
        fire(state, is_aiming(state, asked_step(state))),
        penalty(state),
        targets(
            state,
            lambda: _ladder(state),
            partial(outcome, state),
            lambda at: rungs_in(totals(volleys[at].shot)),
        ),
    )


def _ladder(state: CpState) -> Node:
    volley = state.result.volleys[state.view.active]
    shot, is_alone = volley.shot, len(state.result.volleys) == 1
    is_pulled = state.result.action.mode == "full-auto" and is_alone and not is_rolled(state.record)
    foot = (
        is_pulled and grip("rounds", state.result.fire.asked, 1),
        shot.pattern and h.p(cls="terms")[f"A pattern {shot.pattern} m wide, of {shot.damage}"],
    )
    bonus = f"{'Shooter' if shot.band else 'Target'} has {figure(shot.throw.bonus)}"
    bonus = "Withheld" if volley.defence.is_withheld and not shot.band else bonus
    return ladder(
        state,
        totals(shot),
        "Needs" if shot.band else "Save",
        bonus,
        target_card(state, volley),
        foot,
    )


def outcome(state: CpState, attack: int) -> Outcome:
    volley = state.result.volleys[attack]
    shot, roll, harm = volley.shot, volley.shot.throw, volley.harm
    if not shot.rounds:
        return Outcome("", "No rounds: 0 hits")
    if shot.hits is None and roll.total is None:
        first, whose = totals(shot).needs[0], "" if shot.band else "Their save: "
        how = f"{whose}{figure(roll.bonus)} + d10 needs {first}"
        is_sure = shot.band and roll.bonus + 1 >= first
        return Outcome("", "One d10 to roll", how + ("; a natural 1 misses" if is_sure else ""))
    if shot.hits is None:
        return Outcome("", "Hits to roll")
    headline = counted(shot.hits, "hit") if shot.hits else "Miss" if shot.band else "Safe"
    rest = f"{'total' if shot.band else 'save'} {roll.total} against {roll.difficulty}"
    how = "One hit for each point over" if shot.needs and not roll.fumbled else ""
    how = "Every shell lands" if shot.together and shot.hits else how
    if roll.total is None:
        rest, how = f"of {counted(shot.rounds, 'round')}", ""
    verdict = sentence(harm.verdict or "") if harm and harm.hits else ""
    return Outcome(headline, "a natural 1" if roll.fumbled else rest, how, verdict, bool(shot.hits))


def tray(state: CpState) -> Node:
    volley = state.result.volleys[state.view.active] if state.result.volleys else None
    if not volley or not (roll := volley.shot.throw).faces:
        return None
    action = state.result.action
    shot, rolled = volley.shot, action.attacks[action.roller_of(state.view.active)]
    d6 = not shot.together and rolled.hits_die
    dice = [(10, it) for it in roll.faces]
    end = "" if roll.total is None else f"= {roll.total}"
    counts = [(6, d6)] if d6 and shot.hits and not shot.needs and shot.rounds > 1 else []
    return thrown(
        state.view.active,
        (f"{figure(roll.bonus)} +", *dice, end, "hits:" if counts else "", *counts),
        is_typed(rolled, "dice"),
    )
