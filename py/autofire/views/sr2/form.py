"""The gun and the shooter."""

from autofire.play.sr2.board import Board
from autofire.sr2.phase import MODES
from autofire.views import html as h
from autofire.views.controls import control, disclosure, segments, switch
from autofire.views.html import Node

_DISCLOSURES = {
    "weapon": (
        "More about the gun",
        ("weapon.sight", "weapon.heavy", "weapon.hcr", "weapon.loaded"),
    ),
    "shooter": (
        "Wounds and modifiers",
        ("shooter.wound", "shooter.modifier", "fired_before", "earlier_targets"),
    ),
    "rules": ("House rules", ("rules.successes_against",)),
}


def chip(state: Board) -> Node:
    phase = state.result.phase
    weapon = phase.weapon
    mode = MODES[phase.mode].label + " · heavy" * weapon.heavy
    figures = f"comp {weapon.recoil_compensation} · skill {phase.shooter.skill}"
    figures += f" · HCR {weapon.hcr}" * (weapon.hcr > 1)
    return (
        h.b[str(phase.weapon.damage)],
        h.span(cls="lines")[h.span[mode], h.small[figures]],
    )


def form(state: Board) -> Node:
    return (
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
