"""The form for the gun and the shooter."""

from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views.recoil import gauge
from autofire.views import html as h
from autofire.views.controls import control, disclosure, within
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.parts import gun_chip, quiet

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
    "Recoil and initiative": within("shooter", "support strength_feat combat_sense"),
}
_RULES = (
    *within("rules", "bod_min_all_weapons tie_hits point_blank_bonus tens_keep_rolling"),
    *within("rules", "double_before_btm armour_wear reduced_rate"),
)


def chip(state: CpState) -> Node:
    weapon, shooter = state.result.action.weapon, state.result.action.shooter
    # A phone has room for these or for the rounds left.
    figures = f"REF {shooter.ref} · skill {shooter.skill}" if weapon.rounds is None else ""
    return gun_chip(state, str(weapon.damage), figures)


def form(state: CpState) -> Node:
    paths = (*within("weapon", "damage rof wa"), *within("shooter", "ref skill bod"))
    return (
        h.div(cls="fields")[[control(state, path) for path in paths]],
        gauge(state),
        disclosure(state, "weapon", "More about the gun", _GUN),
        disclosure(state, "shooter", "Luck, wounds and modifiers", _SHOOTER),
        disclosure(state, "rules", "House rules", {"": _RULES}),
        quiet(("COOL checks and morale", icon("next")), "drawer checks"),
    )
