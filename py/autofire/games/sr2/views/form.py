"""The gun and the shooter."""

from autofire.core.terms import total
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import AMMUNITION
from autofire.views.controls import disclosure, fields, switch, within
from autofire.views.html import Node
from autofire.views.parts import dotted

_ITSELF = within(
    "weapon", "name kind modes magazine feed hcr heavy stun burst slow_burst always_fires"
)
_GUN = {
    "Sights and rounds": within("weapon", "sight magnification ammunition choke loaded"),
    "Added compensation": within("weapon", "gas_vent mount gyro shock_pad"),
    "The gun itself": _ITSELF,
}
_SHOOTER = {
    "": within("shooter", "wound stun modifier"),
    "Threat and Karma": within("shooter", "threat karma karma_spent"),
    "Light and weather": ("visibility", "shooter.vision", "scene_modifier"),
    "Hands full": within("shooter", "second_gun other_recoil melee"),
    "Earlier in this phase": ("fired_before", "earlier_targets", "shooter.pool_spent"),
}
_RULES = within("rules", "autofire split_dice successes_against")


def chip(state: Sr2State) -> tuple[str, str]:
    phase, weapon = state.result.phase, state.result.phase.weapon
    return str(weapon.damage), dotted(
        "book" if phase.by_the_book else "",
        AMMUNITION[weapon.ammunition].label if weapon.ammunition != "regular" else "",
        "Stun" if weapon.does_stun else "",
        "" if phase.shooter.is_withheld else f"skill {phase.shooter.skill}",
        f"comp {total(compensation(weapon))}",
    )


def form(state: Sr2State) -> Node:
    paths = within("weapon", "damage recoil_compensation") + within("shooter", "skill combat_pool")
    return (
        fields(state, {"": paths}),
        disclosure(state, "weapon", "More about the gun", _GUN),
        disclosure(state, "shooter", "Karma, wounds and modifiers", _SHOOTER),
        disclosure(state, "rules", "House rules", {"": _RULES}),
        switch("auto_place", "Place dice for me", state.settings.auto_place),
    )
