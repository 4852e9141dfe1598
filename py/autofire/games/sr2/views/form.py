"""The gun and the shooter."""

from autofire.core.terms import total
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import AMMUNITION, MODES
from autofire.views import html as h
from autofire.views.controls import control, disclosure, segments, switch, within
from autofire.views.html import Node
from autofire.views.parts import gun_chip

_DISCLOSURES = {
    "weapon": (
        "More about the gun",
        {
            "Sights and rounds": within("weapon", "sight magnification ammunition loaded"),
            "Added compensation": within("weapon", "gas_vent mount gyro shock_pad"),
            "The gun itself": within(
                "weapon", "name kind modes magazine hcr heavy stun burst always_fires"
            ),
        },
    ),
    "shooter": (
        "Wounds and modifiers",
        {
            "": within("shooter", "wound stun movement modifier"),
            "Light and weather": ("visibility", "shooter.vision", "scene_modifier"),
            "Hands full": within("shooter", "second_gun other_recoil melee"),
            "Earlier in this phase": ("fired_before", "earlier_targets", "shooter.pool_spent"),
        },
    ),
    "rules": ("House rules", {"": within("rules", "autofire successes_against")}),
}


def chip(state: Sr2State) -> Node:
    phase, weapon = state.result.phase, state.result.phase.weapon
    title = [
        weapon.name,
        MODES[phase.mode].label,
        "heavy" if weapon.is_heavy and not weapon.name else "",
    ]
    title.append(AMMUNITION[weapon.ammunition].label if weapon.ammunition != "regular" else "")
    figures = f"comp {total(compensation(weapon))} · skill {phase.shooter.skill}"
    figures = (
        ("book · " if phase.by_the_book else "")
        + figures
        + (f" · HCR {phase.clump}" if phase.clump > 1 else "")
    )
    return gun_chip(str(weapon.damage), " · ".join(filter(None, title)), figures)


def _gun_name(name: str) -> Node:
    from autofire.games.sr2.views.guns import doubts_about  # an unnamed gun never needs the list

    return h.p(cls="picked")[h.strong[name], doubts_about(name)]


def form(state: Sr2State) -> Node:
    name = state.result.phase.weapon.name
    return (
        name and _gun_name(name),
        h.div(cls="fields")[
            control(state, "weapon.damage"),
            control(state, "weapon.recoil_compensation"),
            segments(state, "mode"),
            control(state, "shooter.skill"),
            control(state, "shooter.combat_pool"),
        ],
        [disclosure(state, key, *contents) for key, contents in _DISCLOSURES.items()],
        switch("auto_place", "Place dice for me", state.settings.auto_place),
    )
