"""A Cyberpunk gun, for its card."""

from autofire.core.rolls import is_typed
from autofire.core.terms import figure, signed
from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.fire import BURST
from autofire.games.cp2020.rules.harm import Volley
from autofire.games.cp2020.rules.modifiers import reaches
from autofire.games.cp2020.rules.options import RANGES
from autofire.games.cp2020.views.board import totals
from autofire.views.card.contents import Facts, Ladder, Pick, Picks, rungs_for_total


def facts(state: CpState) -> Facts:
    action, weapon = state.result.action, state.result.action.weapon
    figures = (
        "AP" if weapon.armour_piercing else "",
        f"ROF {weapon.rof}",
        f"WA {signed(weapon.wa)}" if weapon.wa else "",
        f"skill {action.shooter.skill}" if action.shooter.skill else "",
    )
    has = {"single": True, "burst": weapon.rof >= BURST, "full-auto": weapon.automatic}
    modes = [mode for mode, is_offered in has.items() if is_offered]
    ladders = [*map(_ladder, state.result.volleys)]
    return Facts(str(weapon.damage), figures, modes, _ranges(state), ladders)


def _ranges(state: CpState) -> Picks | None:
    """Return the range bands to pick from. Fire at a zone has none."""
    at, listed = state.view.active, state.result.action.weapon.range
    if not state.result.volleys or not (chosen := state.result.volleys[at].shot.band):
        return None
    options = [
        Pick(band, f"{end:g} m", RANGES[band].label) if listed else Pick(band, RANGES[band].label)
        for band, end in reaches(listed).items()
    ]
    return Picks(f"attacks.{at}.range", chosen, options)


def _ladder(volley: Volley) -> Ladder:
    shot, needed = volley.shot, totals(volley.shot)
    faces = " + ".join(map(str, shot.throw.faces))
    hits = ", ".join(
        f"{LOCATIONS[hit.location]} {hit.damage}"
        for hit in (volley.harm.hits if volley.harm else ())
        if hit.location and hit.damage is not None
    )
    rolls = (
        shot.mishap.text.rstrip(".") if shot.mishap else "",
        faces and f"{'Typed' if is_typed(volley.attack, shot.dice_field) else 'Rolled'} {faces}",
        "As called out" * volley.attack.reported.is_given,
        hits and f"Damage: {hits}",
    )
    heading = "Needs" if shot.band else "Save", f"Base {figure(needed.bonus)}", "d10"
    rungs = rungs_for_total(needed.needs, needed.bullets, needed.hits)
    fired = counted(shot.rounds, "bullet") + ("" if shot.band else " into their zone")
    return Ladder(heading, needed.bonus, rungs, ". ".join(filter(None, rolls)), fired)
