"""An Age of Magic gun, for its card."""

from autofire.core.terms import figure
from autofire.core.words import counted
from autofire.games.aom.play.board import AomState, in_view
from autofire.games.aom.rules.action import MODES, Action
from autofire.games.aom.rules.resolution import Volley
from autofire.games.aom.rules.shots import RANGE_STEPS, metres_to, uses_our_bonus, uses_our_hits
from autofire.views.card.contents import Facts, Ladder, Pick, Picks, rungs_for_total


def facts(state: AomState) -> Facts:
    action, weapon = state.result.action, state.result.action.weapon
    burst = f"Burst {weapon.burst}" if weapon.burst else ""
    figures = f"{state.result.fire.total_ap} AP", f"Recoil {weapon.recoil}", burst
    code = "" if weapon.damage is None else f"{weapon.damage:g}"
    modes = [it for it in MODES if it != "spray" and weapon.can_fire(it)]
    ladders = [_ladder(action, volley) for volley in state.result.volleys]
    return Facts(code, figures, modes, _ranges(state), ladders)


def _ranges(state: AomState) -> Picks:
    """Offer the last metre of each step of difficulty, as far as the gun reaches."""
    at, reach = state.view.active, state.result.action.weapon.range
    metres = metres_to(in_view(state).attack) or 0
    ends = [*(it for it in RANGE_STEPS if not reach or it < reach), *([reach] if reach else [])]
    ends += [metres] if metres > ends[-1] else []
    picks = [Pick(f"{it:g}", f"{it:g} m", "Effective" if it == reach else "at most") for it in ends]
    chosen = next(end for end in ends if end >= metres)
    return Picks(f"attacks.{at}.metres", f"{chosen:g}", picks)


def _ladder(action: Action, volley: Volley) -> Ladder:
    shot, hits = volley.shot, volley.harm.hits if volley.harm else ()
    is_ours = uses_our_bonus(action) or uses_our_hits(action, shot)
    faces = ", ".join(map(str, shot.roll.faces))
    damage = ", ".join(figure(hit.damage) for hit in hits if hit.damage is not None)
    rolled = faces and f"{'Typed' if volley.attack.typed else 'Rolled'} {faces}"
    rolls = ". ".join(filter(None, (rolled, damage and f"Damage: {damage}")))
    base, rungs = shot.roll.before_dice, rungs_for_total(shot.needs, shot.rounds, shot.hits)
    heading = "Needs", f"Base {figure(base)}", "Dice (unofficial)" if is_ours else "Dice"
    return Ladder(heading, base, rungs, rolls, counted(shot.rounds, "bullet"))
