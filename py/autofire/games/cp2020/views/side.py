"""The side column: the form for the gun and the shooter, and the odds."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.play.odds import ODDS
from autofire.games.cp2020.views.recoil import gauge
from autofire.play.forecast import Alternative, alternatives_for
from autofire.views import html as h
from autofire.views.controls import disclosure, fields, within
from autofire.views.odds import alternatives, percent
from autofire.views.parts import icon, quiet

_GUN = {
    "": within("weapon", "name magazine loaded range reliability kind armour_piercing slugs"),
    "Sights": within("weapon", "laser smartgun smartgoggles scope telescopic"),
    "Grenade launchers": within("weapon", "calibre high_pressure"),
}
_MODIFIERS = within("shooter", "ambush aim damage_taken ev extra_actions modifier mount")
_SHOOTER = {
    "": (*_MODIFIERS, "scene_modifier", "fired_before"),
    "Luck": within("shooter", "luck luck_spent"),
    "Hurried or hampered": within("shooter", "fast_draw turning blinded two_weapons from_hip"),
    "Recoil and initiative": within(
        "shooter", "support strength_feat combat_sense initiative_bonus"
    ),
}
_RULES = (
    *within("rules", "bod_min_all_weapons tie_hits point_blank_bonus tens_keep_rolling"),
    *within("rules", "double_before_btm armour_wear reduced_rate"),
)


def chip(state: CpState) -> tuple[str, str]:
    weapon, shooter = state.result.action.weapon, state.result.action.shooter
    # A phone has room for these or for the rounds left.
    figures = f"REF {shooter.ref} · skill {shooter.skill}" if weapon.rounds is None else ""
    return str(weapon.damage), figures


def form(state: CpState) -> h.Node:
    paths = (*within("weapon", "damage rof wa"), *within("shooter", "ref skill bod"))
    return (
        fields(state, {"": paths}),
        gauge(state),
        disclosure(state, "weapon", "More about the gun", _GUN),
        disclosure(state, "shooter", "Luck, wounds and modifiers", _SHOOTER),
        disclosure(state, "rules", "House rules", {"": _RULES}),
        quiet(("COOL checks and morale", icon("next")), "drawer checks"),
    )


def odds(state: CpState) -> Iterator[h.Node]:
    """Draw the hits by mode and rounds, and the chance of a mishap."""
    now, active = state.forecast.get(ODDS), state.view.active
    if not now or active >= min(len(now.attacks), len(state.result.volleys)):
        return
    if is_rolled(state.result.volleys[active].attack):
        return
    shot = now.attacks[active]
    fails = shot.failed_save
    risk = f"Jam {percent(now.jam)}" if fails is None else f"Fails the save {percent(fails)}"
    arm = f"arm damage {percent(now.arm_damage)}"
    yield h.p(cls="terms")[f"At {state.target_name(active)}. {risk} · {arm}"]
    yield alternatives([Alternative("As set", shot.hits, {}), *alternatives_for(state)])
