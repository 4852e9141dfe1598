"""The step that an attack has reached, its aim, and its drawers."""

from collections.abc import Iterator
from functools import partial

from autofire.core.document import value_at
from autofire.core.terms import signed
from autofire.core.words import counted
from autofire.games.sr2.play.board import (
    Sr2State,
    dice_on_rungs,
    in_play,
    is_resisting,
    is_typing,
    stage,
    verdict,
)
from autofire.games.sr2.rules.damage import LEVELS
from autofire.games.sr2.rules.ladder import identity, is_walked
from autofire.games.sr2.rules.modifiers import goes_by_metres, range_of, widenings
from autofire.games.sr2.rules.outcome import damage_for, is_disaster
from autofire.games.sr2.rules.phase import Attack, Phase
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.ladder import ladder
from autofire.games.sr2.views.resistance import challenge, defence_drawer, wound_of
from autofire.views.aim import fields_drawer, target_buttons, target_cell
from autofire.views.contract import Aim, AttackStep, Cell, Drawer, Outcome
from autofire.views.controls import within
from autofire.views.html import Node
from autofire.views.targets import targets


def step(state: Sr2State) -> AttackStep:
    active = state.view.active
    if is_typing(state, active):
        return "roll"
    match stage(state, active):
        case "roll":
            return "roll" if in_play(state).outcome else "aim"
        case "place":
            return "place"
    if not in_play(state).stretch.fired:
        return "aim"
    return "resist" if is_resisting(state, active) else "done"


def aim(state: Sr2State) -> Aim:
    path, volley, phase = f"attacks.{state.view.active}", in_play(state), state.result.phase
    last = (
        Cell(f"{path}.gap", "metres gap")
        if _has_gap(state)
        else Cell("shooter.movement", "your pace")
    )
    first = [
        target_cell(state),
        Cell("mode", "fire mode"),
        Cell(f"{path}.bullets", "bullets", True),
    ]
    second = [
        Cell(f"{path}.range", "range"),
        Cell(f"{path}.cover", "cover"),
        Cell(f"{path}.movement", "their pace"),
        last,
    ]
    metres, caught = Cell(f"{path}.metres", "metres"), Cell(f"{path}.caught", "same cone")
    if volley.stretch.is_shared:
        return Aim("in the same cone", (first[:1], (metres, caught)))
    if phase.weapon.fires_shot:
        second[2] = metres
    if volley.attack.caught or (phase.weapon.fires_shot and state.view.active):
        second[3] = caught
    fired = counted(volley.stretch.fired, "bullet")
    summary = f"{fired}, {range_of(phase.weapon, volley.attack)} range"
    is_fixed = phase.shooter.threat or (volley.outcome and volley.stretch.fired)
    return Aim(
        summary, (first, second), None if is_fixed else Cell(f"{path}.pool", "pool dice", True)
    )


def _has_gap(state: Sr2State) -> bool:
    phase, attack = state.result.phase, state.view.active
    *before, now = (*phase.earlier_targets, *(it.target for it in phase.attacks[: attack + 1]))
    same = bool(before) and identity(before[-1]) == identity(now)
    gap = value_at(state.document, f"attacks.{attack}.gap")
    return is_walked(phase, attack) and not (same and gap in (None, 0))


def drawers(state: Sr2State) -> dict[str, Drawer]:
    at = state.view.active
    path = f"attacks.{at}"
    phase, cells = state.result.phase, aim(state)
    in_view = {cell.path for row in (*cells.rows, [cells.dice]) for cell in row if cell}
    gap = within(path, "gap") if _has_gap(state) else ()
    metres = "metres" if goes_by_metres(phase.weapon) or not state.shooter.is_listed else ""
    shot = (*within(path, f"{metres} movement aim modifier called_shot"), *gap, "shooter.movement")
    roll = within(path, "dice" if phase.shooter.threat else "pool dice")
    is_own = not in_play(state).stretch.is_shared
    lists = {
        "": [it for it in shot if is_own and it not in in_view],
        "Their defence": within(f"{path}.defence", "body ballistic impact"),
        "The roll": [it for it in roll if is_own and it not in in_view],
    }
    groups = {title: paths for title, paths in lists.items() if paths}
    buttons = target_buttons(state)
    target = fields_drawer(state, state.target_name(at), groups, *buttons)
    return {"target": target, "defence": defence_drawer(state)}


def board(state: Sr2State) -> Node:
    def rungs(at: int) -> Iterator[tuple[float, bool]]:
        taken = dice_on_rungs(state, at)
        return ((tn, it in taken) for it, tn in enumerate(state.result.volleys[at].stretch.tns))

    return targets(state, lambda: ladder(state), partial(outcome, state), rungs)


def outcome(state: Sr2State, attack: int) -> Outcome:
    phase, volley = state.result.phase, state.result.volleys[attack]
    if not volley.outcome:
        dice, left = phase.dice_for(volley.attack), phase.pool_left
        how = dice_sum(phase, volley.attack)
        return Outcome(
            "",
            f"{counted(dice, 'die', 'dice')} to roll",
            how if left is None else f"{how}, {max(0, left)} left",
        )
    headline, rest = verdict(volley.outcome, volley.stretch.fired)
    is_open = stage(state, attack) != "over" or is_typing(state, attack)
    if not volley.outcome.hits and is_open:
        return Outcome("", f"{rest} so far")
    rest = f"all 1s: a disaster, {rest}" if is_disaster(volley.attack) else rest
    rest = f"Stun, {rest}" if volley.outcome.damage and phase.weapon.does_stun else rest
    threat, resisted, *_ = volley.aftermath
    harm = (wound_of(threat, resisted) if resisted else challenge(threat)) if threat else ""
    is_hit = bool(volley.outcome.damage)
    return Outcome(
        headline,
        rest,
        _how(phase, volley, volley.outcome.hits, volley.outcome.counted_against),
        harm,
        is_hit,
    )


def dice_sum(phase: Phase, attack: Attack) -> str:
    if phase.shooter.is_withheld:
        return "the shooter’s, in all"
    threat = phase.shooter.threat
    return (
        f"{phase.shooter.skill} skill + {f'{threat} Threat' if threat else f'{attack.pool} pool'}"
    )


def _how(phase: Phase, volley: Volley, hits: int, tn: int | None) -> str:
    """Say how the gun's code became the attack's: "8M + 5 Power + 2 Levels, for 6 hits"."""
    base, code = phase.weapon.damage, damage_for(phase, volley.attack, hits)
    if not code:
        return ""
    power, levels = code.power - base.power, LEVELS.index(code.level) - LEVELS.index(base.level)
    more = [f"{signed(power)} Power"] if power else []
    more += [f"+{counted(levels, 'Level')}"] if levels else []
    why = counted(hits, "hit") + (
        " and the spread" if widenings(phase.weapon, volley.attack) else ""
    )
    if more:
        return f"{base}, {', '.join(more)} for {why}"
    return f"The gun’s own code. Each {tn}+ is a success"
