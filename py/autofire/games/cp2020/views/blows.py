"""Drawing Cyberpunk's blades, grenades and hazards."""

from autofire.core.fields import Family
from autofire.core.rolls import Ask, is_rolled
from autofire.core.terms import figure, signed
from autofire.games.cp2020 import views as guns
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views import board
from autofire.views import html as h
from autofire.views.blows import Fields, views_for_blows
from autofire.views.contract import Cell, Outcome, Status
from autofire.views.controls import within

_ARMOUR = {"BOD and armour": within("defence", "bod damage_taken inner middle outer hard covered")}
_ROLLED = within("attack.impacts.0", "location damage")
_HIT = within("shooter", "ref skill")
_COVER = {"defence.cover": "cover SP"}
FIELDS: dict[Family, Fields] = {
    "melee": Fields(
        (*within("weapon", "damage wa"), *_HIT, "shooter.bod", *within("weapon", "edged at_hand")),
        {"attack.called": "called shot", **_COVER},
        {
            "Their defence": ("defence.ref", "defence.melee_skill", "attack.opposed"),
            **_ARMOUR,
            "The rolls": ("attack.modifier", "attack.dice", "attack.opposed_dice", *_ROLLED),
        },
    ),
    "grenade": Fields(
        (*within("weapon", "damage wa"), *_HIT, "weapon.magazine"),
        {"attack.range": "range", **_COVER},
        {**_ARMOUR, "The rolls": ("attack.modifier", "attack.dice", *_ROLLED)},
    ),
    "hazard": Fields(
        within("weapon", "damage past_armour"),
        {
            "weapon.damage": "dice",
            "attack.impacts.0.damage": "or a total",
            "attack.called": "location",
            "weapon.past_armour": "Past any armour",
        },
        {"The hazard": ("weapon.name",), **_ARMOUR},
    ),
}


def _chip(state: CpState) -> tuple[str, str]:
    weapon, shooter = state.result.action.weapon, state.result.action.shooter
    return str(weapon.damage), f"REF {shooter.ref} · skill {shooter.skill}" * bool(shooter.skill)


def _luck(state: CpState) -> Cell | None:
    shooter = state.result.action.shooter
    has_luck = shooter.skill and (shooter.luck or 0) > shooter.luck_spent
    return (
        Cell("attacks.0.luck", "Luck", True) if has_luck and not is_rolled(state.record) else None
    )


def outcome(state: CpState, at: int) -> Outcome:
    shot, weapon = state.result.volleys[at].shot, state.result.action.weapon
    roll, parry = shot.throw, shot.parry
    if not shot.rounds:
        return Outcome("", "None is left")
    if shot.hits is None and not state.result.action.shooter.skill and not roll.faces:
        return Outcome("", "Waiting for their roll")
    if shot.hits is None and parry:
        if roll.total is None:
            return Outcome("", "One d10 to roll", f"{figure(roll.bonus)} + d10, against theirs")
        return Outcome("", f"Total {roll.total}", "The defender’s is to come")
    plain = board.outcome(state, at)
    if shot.hits is None:
        return plain
    rest = plain.rest if roll.faces else "as called out" * (weapon.kind == "melee")
    if parry and parry.total is not None and roll.faces and not roll.fumbled:
        # The table may have said only which was higher.
        called = "less" if shot.hits else "as much or more"
        is_called = state.result.volleys[at].attack.opposed is not None
        rest = f"total {roll.total} against {called if is_called else parry.total}"
    more = f" {signed(shot.more_damage)} for BOD" if shot.more_damage else ""
    how = f"{weapon.damage}{more}{', edged' * weapon.edged}" * shot.hits
    return plain._replace(headline="Hit" if shot.hits else "Miss", rest=rest, how=how)


def _status(state: CpState, ask: Ask | None) -> Status:
    if ask and ask.stage == "parry":
        return Status(h.b[f"{state.target_name(ask.attack or 0)} {ask.title}"])
    return guns.VIEWS.status(state, ask)


VIEWS = views_for_blows(
    guns.VIEWS._replace(chip=_chip),
    FIELDS,
    modifiers=(
        *within("shooter", "damage_taken ev extra_actions modifier luck luck_spent"),
        "scene_modifier",
    ),
    dice=_luck,
    outcome=outcome,
    status=_status,
)
