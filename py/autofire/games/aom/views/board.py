"""An Age of Magic attack on the screen: its aim, its map and ladder, its dice and its outcome."""

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.aom.play.board import AomState, in_view
from autofire.games.aom.rules.odds import rung_chances
from autofire.games.aom.rules.shots import Shot, metres_to, uses_our_bonus, uses_our_hits
from autofire.games.aom.views.harm import hits_drawer, target_card, verdict
from autofire.games.aom.views.hexmap import hexmap, shots_to_share
from autofire.views import html as h
from autofire.views.aim import called_out, fields_drawer, is_aiming, target_buttons, target_cell
from autofire.views.contract import Aim, Cell, Drawer, Outcome
from autofire.views.controls import within
from autofire.views.targets import targets
from autofire.views.totals import Totals, ladder, rungs_in, thrown

_STAND_IN = "†"
_FOOTNOTE = h.small(cls="footnote")["† unofficial"]
_ONE_TARGET = h.small(cls="one-target")["Only a spray has more than one target."]


def aim(state: AomState) -> Aim:
    action, fire, at = state.result.action, state.result.fire, state.view.active
    path, metres = f"attacks.{at}", metres_to(in_view(state).attack) or 0
    first = [target_cell(state), Cell("mode", "fire mode")]
    if action.mode == "semi-auto":
        first.append(Cell("shots", "shots", True))
    elif action.sprays:
        first.append(Cell("hexes", "hexes", True))
    name, caption = ("shots", "shots at them") if action.sprays else ("difficulty", "+ difficulty")
    own = Cell(f"{path}.metres", "metres"), Cell(f"{path}.size", "size")
    second = *own, Cell(f"{path}.{name}", caption), Cell("action", "action")
    summary = f"{fire.total_ap} AP, {counted(fire.spent, 'round')}, {metres:g} m"
    risk = Cell(f"{path}.risk", "dice risked", True)
    return Aim(summary, (first, second), risk if is_aiming(state) else None)


def drawers(state: AomState) -> dict[str, Drawer]:
    at, sprays = state.view.active, state.result.action.sprays
    path, other = f"attacks.{at}", "difficulty" if sprays else ""
    defence = within(f"{path}.defence", "st armour soak athletics pain risk wound")
    groups = {
        "": within(path, f"{other} defence.result modifier location cover"),
        **called_out(state),
        "Strength, armour and soak": defence,
        "The rolls": within(path, "dice damage_risk"),
    }
    buttons = *target_buttons(state, can_add=sprays), not sprays and _ONE_TARGET
    target = fields_drawer(state, state.target_name(at), groups, *buttons)
    return {"target": target, **hits_drawer(state)}


def _totals(shot: Shot) -> Totals:
    chances = rung_chances(shot) if shot.hits is None else []
    return Totals(shot.needs, shot.roll.before_dice, shot.rounds, shot.hits, chances.__getitem__)


def _shows_map(state: AomState) -> bool:
    """Say whether the map is drawn. Once the dice are out, a stray finger must not paint."""
    return state.result.action.sprays and is_aiming(state)


def board(state: AomState) -> h.Node:
    ground, volleys = _shows_map(state) and h.div(id="ground")[hexmap(state)], state.result.volleys
    return ground, targets(state, _ladder(state), lambda at: rungs_in(_totals(volleys[at].shot)))


def _ladder(state: AomState) -> h.Node:
    action, fire, volley = state.result.action, state.result.fire, in_view(state)
    needs = "Needs", uses_our_hits(action, volley.shot) and _STAND_IN
    has = f"Shooter’s bonus {figure(volley.shot.roll.before_dice)}"
    bonus = has, uses_our_bonus(action) and _STAND_IN
    spent = f"{fire.total_ap} AP · {counted(fire.spent, 'round')}"
    if action.hexes_sprayed:
        spent += f" · {fire.wasted} wasted, −{action.hexes_sprayed} to hit"
    terms = is_aiming(state) and h.p(id="spent", cls="terms")[spent]
    foot = (needs[1] or bonus[1]) and _FOOTNOTE, terms
    return ladder(state, _totals(volley.shot), needs, bonus, target_card(state, volley), foot)


def bullets(state: AomState) -> tuple[int, int]:
    shot = state.result.volleys[state.view.active].shot
    return shot.hits or 0, shot.rounds


def outcome(state: AomState, attack: int) -> Outcome:
    volley = state.result.volleys[attack]
    shot, roll, sprays = volley.shot, volley.shot.roll, state.result.action.sprays
    if not shot.rounds:
        return Outcome("", "No shots: 0 hits")
    if roll.total is None and shot.hits is not None:
        headline = counted(shot.hits, "hit") if shot.hits else "Miss"
        harm = verdict(volley.harm) if volley.harm else ""
        return Outcome(headline, "as called out", "", harm, bool(shot.hits))
    if roll.total is None:
        dice = counted(roll.left, "die", "dice")
        sum_ = f"{figure(roll.before_dice)} + {roll.risk}d6 needs {figure(shot.needs[0])}"
        return Outcome("", f"{dice} to roll", sum_ + (", for 1 hit" if sprays else ""))
    rest = f"total {figure(roll.total)} against {figure(shot.to_beat)}"
    if not volley.harm or not shot.hits:
        return Outcome("Miss", rest)
    recoil = state.result.action.weapon.recoil
    how = f"More hits in steps of Recoil {recoil}" if shot.hits > 1 else ""
    how = "A spray hits each target once" if sprays else how
    return Outcome(counted(shot.hits, "hit"), rest, how, verdict(volley.harm), True)


def tray(state: AomState) -> h.Node:
    if _shows_map(state) and state.result.fire.unshared:
        return shots_to_share(state)
    attack, shot, _ = in_view(state)
    roll, dice = shot.roll, [(6, it) for it in shot.roll.faces]
    end = "" if roll.total is None else f"= {figure(roll.total)}"
    items: list[str | tuple[int, int]] = [f"{figure(roll.before_dice)} +", *dice, end]
    return bool(dice and shot.rounds) and thrown(state.view.active, items, attack.typed)
