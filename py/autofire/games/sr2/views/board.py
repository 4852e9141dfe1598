"""The step that an attack has reached, its aim, and its drawers."""

from autofire.core.document import value_at
from autofire.core.terms import signed
from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, asks_at, in_play, is_typing, stage
from autofire.games.sr2.rules.damage import LEVELS
from autofire.games.sr2.rules.ladder import is_walked
from autofire.games.sr2.rules.modifiers import goes_by_metres, range_of, widenings
from autofire.games.sr2.rules.outcome import called_hits
from autofire.games.sr2.rules.phase import Weapon, identity
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.ladder import ladder
from autofire.games.sr2.views.words import dice_sum, harm, verdict
from autofire.views.aim import called_out, fields_drawer, target_buttons, target_cell
from autofire.views.contract import Aim, AttackStep, Cell, Drawer, Outcome
from autofire.views.controls import within
from autofire.views.html import Node
from autofire.views.ladder import Rungs
from autofire.views.targets import targets


def step(state: Sr2State) -> AttackStep:
    active, volley, now = state.view.active, in_play(state), stage(state)
    if is_typing(state, active) or (now == "roll" and volley.outcome):
        return "roll"
    if now == "place":
        return "place"
    if now == "roll" or not volley.stretch.fired:
        return "aim"
    return "resist" if any(it.stage == "saves" for it in asks_at(state, active)) else "done"


def aim(state: Sr2State) -> Aim:
    path, volley, phase = f"attacks.{state.view.active}", in_play(state), state.result.phase
    target, bullets = target_cell(state), Cell(f"{path}.bullets", "bullets", True)
    metres, caught = Cell(f"{path}.metres", "metres"), Cell(f"{path}.caught", "same cone")
    if volley.stretch.is_shared:
        return Aim("in the same cone", ([target], [metres, caught]))
    second = [Cell(f"{path}.range", "range"), Cell(f"{path}.cover", "cover")]
    second.append(metres if phase.weapon.fires_shot else Cell(f"{path}.movement", "their pace"))
    if volley.attack.caught or (phase.weapon.fires_shot and state.view.active):
        second.append(caught)
    elif _has_gap(state):
        second.append(Cell(f"{path}.gap", "metres gap"))
    else:
        second.append(Cell("shooter.movement", "your pace"))
    fired = counted(volley.stretch.fired, "bullet")
    summary = f"{fired}, {range_of(phase.weapon, volley.attack)} range"
    is_fixed = phase.shooter.threat or (volley.outcome and volley.stretch.fired)
    pool = None if is_fixed else Cell(f"{path}.pool", "pool dice", True)
    return Aim(summary, ([target, Cell("mode", "fire mode"), bullets], second), pool)


def _has_gap(state: Sr2State) -> bool:
    phase, attack = state.result.phase, state.view.active
    *before, now = (*phase.earlier_targets, *(it.target for it in phase.attacks[: attack + 1]))
    same = bool(before) and identity(before[-1]) == identity(now)
    gap = value_at(state.document, f"attacks.{attack}.gap")
    return is_walked(phase, attack) and not (same and gap in (None, 0))


def drawers(state: Sr2State) -> dict[str, Drawer]:
    at, phase, cells = state.view.active, state.result.phase, aim(state)
    path = f"attacks.{at}"
    in_view = {cell.path for row in (*cells.rows, [cells.dice]) for cell in row if cell}
    gap = within(path, "gap") if _has_gap(state) else ()
    metres = "metres" if goes_by_metres(phase.weapon) or not state.shooter.is_listed else ""
    aiming = "aim aimed_before" if state.shooter.is_listed and phase.attacks[at].aim else "aim"
    own = within(path, f"{metres} movement {aiming} modifier called_shot")
    shot = (*own, *gap, "shooter.movement")
    roll = within(path, "dice" if phase.shooter.threat else "pool dice")
    is_own = not in_play(state).stretch.is_shared
    groups = {
        "": [it for it in shot if is_own and it not in in_view],
        **(called_out(state) if is_own else {}),
        "Their defence": within(f"{path}.defence", "body ballistic impact"),
        "The roll": [it for it in roll if is_own and it not in in_view],
    }
    target = fields_drawer(state, state.target_name(at), groups, *target_buttons(state))
    return {"target": target, "defence": _defence_drawer(state, at)}


def _defence_drawer(state: Sr2State, at: int) -> Drawer:
    path = f"attacks.{at}.defence"
    # A later burst at the same target finds the boxes as the earlier one left them.
    is_again = state.result.phase.attacks_on(at)[0] < at
    in_front = "in_front" if state.result.phase.weapon.fires_shot else ""
    boxes = "" if is_again else "physical stun"
    groups = {
        "": within(path, f"body ballistic impact dermal_rating {in_front} {boxes}"),
        "If Body includes cyberware": within(path, "natural_body dermal"),
        "Threat and Karma": within(path, "threat karma karma_spent"),
        "Their dice, as text": within(path, "body_dice pool_dice knockdown_dice"),
    }
    return fields_drawer(state, f"{state.target_name(at)}’s defence", groups)


def board(state: Sr2State) -> Node:
    def rungs(at: int) -> Rungs:
        volley = state.result.volleys[at]
        return zip(volley.stretch.tns, map(bool, volley.placed), strict=True)

    return targets(state, ladder(state), rungs)


def bullets(state: Sr2State) -> tuple[int, int]:
    stretch = in_play(state).stretch
    return called_hits(stretch) or 0, stretch.fired


def outcome(state: Sr2State, attack: int) -> Outcome:
    phase, volley = state.result.phase, state.result.volleys[attack]
    if not volley.outcome and (hits := volley.attack.reported.hits):
        return Outcome("", f"{hits} of {volley.stretch.fired} hit", "Successes to come")
    if not (rolled := volley.outcome):
        dice, left = counted(phase.dice_for(volley.attack), "die", "dice"), phase.pool_left
        how = dice_sum(phase, volley.attack) + ("" if left is None else f", {max(0, left)} left")
        return Outcome("", f"{dice} to roll", how)
    headline, rest = verdict(rolled, volley.stretch.fired)
    if not rolled.hits and (stage(state, attack) != "over" or is_typing(state, attack)):
        return Outcome("", f"{rest} so far")
    rest = f"all 1s: a disaster, {rest}" if volley.attack.is_disaster else rest
    rest = f"Stun, {rest}" if rolled.damage and phase.weapon.does_stun else rest
    return Outcome(headline, rest, _how(phase.weapon, volley), harm(volley), bool(rolled.damage))


def _how(weapon: Weapon, volley: Volley) -> str:
    """Say how the gun's code became the attack's: "8M, +5 Power, +2 Levels for 6 hits"."""
    base, rolled = weapon.damage, volley.outcome
    if not (rolled and (code := rolled.damage)):
        return ""
    power, levels = code.power - base.power, LEVELS.index(code.level) - LEVELS.index(base.level)
    more = [f"{signed(power)} Power"] if power else []
    more += [f"+{counted(levels, 'Level')}"] if levels else []
    if not more:
        counted_how = (
            f"Each {tn}+ is a success" if (tn := rolled.counted_against) else "As called out"
        )
        return f"The gun’s own code. {counted_how}"
    spread = " and the spread" if widenings(weapon, volley.attack) else ""
    return f"{base}, {', '.join(more)} for {counted(rolled.hits, 'hit')}{spread}"
