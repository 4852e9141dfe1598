"""Drawing Age of Magic's melee weapons, grenades and hazards."""

from autofire.core.fields import Family
from autofire.core.terms import figure
from autofire.games.aom import views as guns
from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board
from autofire.games.aom.views.harm import hits_drawer
from autofire.views.aim import is_aiming
from autofire.views.blows import Fields, views_for_blows
from autofire.views.contract import Cell, Outcome
from autofire.views.controls import within

_DAMAGE = within("weapon", "damage damage_type")
_WIELDED = *_DAMAGE, "weapon.ap", "shooter.value"
_DEFENCE = {
    "Strength, armour and soak": within("defence", "st armour soak athletics pain risk wound")
}
_ROLLS = {
    "The rolls": (
        "attack.cover",
        "attack.modifier",
        "attack.dice",
        "attack.damage_risk",
        "attack.impacts.0.damage",
    )
}
FIELDS: dict[Family, Fields] = {
    "melee": Fields(
        (*_WIELDED, "weapon.at_hand"),
        {"attack.location": "location", "defence.result": "their defence"},
        {"": ("attack.difficulty",), **_DEFENCE, **_ROLLS},
    ),
    "grenade": Fields(
        (*_WIELDED, "weapon.magazine"), {"attack.difficulty": "difficulty"}, _DEFENCE | _ROLLS
    ),
    "hazard": Fields(
        _DAMAGE,
        {"weapon.damage": "damage", "weapon.damage_type": "type", "attack.location": "location"},
        {"The hazard": ("weapon.name",), **_DEFENCE},
    ),
}


def _chip(state: AomState) -> tuple[str, str]:
    weapon, ap = state.result.action.weapon, state.result.fire.total_ap
    return "?" if weapon.damage is None else figure(weapon.damage), f"{ap} AP" if ap else ""


def _risk(state: AomState) -> Cell | None:
    is_open = state.result.action.shooter.value and is_aiming(state)
    return Cell("attacks.0.risk", "dice risked", True) if is_open else None


def outcome(state: AomState, at: int) -> Outcome:
    shot, plain = state.result.volleys[at].shot, board.outcome(state, at)
    if not shot.rounds:
        return Outcome("", "None is left")
    if shot.hits is None:
        return plain if shot.roll.left else Outcome("", "Waiting for their roll")
    rest = "" if state.result.action.weapon.kind == "hazard" else plain.rest
    return plain._replace(headline="Hit" if shot.hits else "Miss", rest=rest)


VIEWS = views_for_blows(
    guns.VIEWS._replace(chip=_chip),
    FIELDS,
    modifiers=(*within("shooter", "wound modifier ap"), "scene_modifier"),
    dice=_risk,
    outcome=outcome,
    status=guns.VIEWS.status,
    drawers=hits_drawer,
)
