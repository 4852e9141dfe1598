"""The gun and the shooter."""

from autofire.core.terms import total
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import AMMUNITION
from autofire.views import html as h
from autofire.views.controls import control, disclosure, switch, within
from autofire.views.html import Node
from autofire.views.parts import gun_chip

_DISCLOSURES = {
    "weapon": (
        "More about the gun",
        {
            "Sights and rounds": within("weapon", "sight magnification ammunition choke loaded"),
            "Added compensation": within("weapon", "gas_vent mount gyro shock_pad"),
            "The gun itself": within(
                "weapon", "name kind modes magazine hcr heavy stun burst always_fires"
            ),
        },
    ),
    "shooter": (
        "Karma, wounds and modifiers",
        {
            "": within("shooter", "wound stun modifier"),
            "Threat and Karma": within("shooter", "threat karma karma_spent"),
            "Light and weather": ("visibility", "shooter.vision", "scene_modifier"),
            "Hands full": within("shooter", "second_gun other_recoil melee"),
            "Earlier in this phase": ("fired_before", "earlier_targets", "shooter.pool_spent"),
        },
    ),
    "rules": ("House rules", {"": within("rules", "autofire split_dice successes_against")}),
}


def chip(state: Sr2State) -> Node:
    phase, weapon = state.result.phase, state.result.phase.weapon
    figures = (
        phase.by_the_book and "book",
        weapon.ammunition != "regular" and AMMUNITION[weapon.ammunition].label,
        weapon.does_stun and "Stun",
        "" if phase.shooter.is_withheld else f"skill {phase.shooter.skill}",
        f"comp {total(compensation(weapon))}",
    )
    return gun_chip(state, str(weapon.damage), " · ".join(it for it in figures if it))


def form(state: Sr2State) -> Node:
    paths = within("weapon", "damage recoil_compensation") + within("shooter", "skill combat_pool")
    return (
        h.div(cls="fields")[[control(state, path) for path in paths]],
        [disclosure(state, key, *contents) for key, contents in _DISCLOSURES.items()],
        switch("auto_place", "Place dice for me", state.settings.auto_place),
    )
