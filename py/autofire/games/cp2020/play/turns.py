"""Cyberpunk's turns: one go each, what a mishap or a zone leaves standing, and saves."""

from dataclasses import replace

from autofire.core.dice import Roller
from autofire.core.document import Document, value_at
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.terms import Term, signed
from autofire.games.cp2020.play.saves import DamageFigure, ask, lost_limbs, saves_at_go
from autofire.games.cp2020.rules.action import Shooter
from autofire.games.cp2020.rules.attack import Defence
from autofire.games.cp2020.rules.body import ARMS, LOCATIONS
from autofire.games.cp2020.rules.modifiers import initiative_of
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.play.fight.characters import name_of_gun
from autofire.play.fight.contract import Ruling, Turns, condition
from autofire.play.state import GameState


def _shooter(character: Document) -> Shooter:
    shooter = read(Shooter, character.get("shooter"), Report())
    return replace(
        shooter, ev=max(shooter.ev, read(Defence, character.get("defence"), Report()).ev)
    )


def _initiative(character: Document, roller: Roller) -> tuple[Term, ...]:
    return initiative_of(replace(_shooter(character), initiative_die=roller(10))).terms


def _left(character: Document) -> str:
    used = value_at(character, "shooter.extra_actions")
    return f"next action at {signed(-3 * used)}" if used else ""


def _on_shooter(state: GameState[Resolution]) -> Ruling:
    action, recoil, zone = state.result.action, state.result.recoil, state.result.fire.zone
    gun, found = name_of_gun(state.shooter["weapon"]), []
    mishaps = [(it.shot.mishap, it.attack) for it in state.result.volleys if it.shot.mishap]
    if turns := max((it.jam_turns or 1 for mishap, it in mishaps if mishap.jammed), default=0):
        found.append(condition("jammed", "Jammed", turns, gun=gun))
    if recoil.dropped or any(mishap.dropped for mishap, _ in mishaps):
        found.append(condition("dropped", "Gun dropped", gun=gun))
    if recoil.every_other_round:
        found.append(condition("resting", "Recovering from recoil", 1, gun=gun))
    if recoil.arm_damage:
        found.append(condition("tag", "Hurt arm"))
    if zone:
        option = " ".join([action.mode, *(["ap"] if action.weapon.armour_piercing else [])])
        rounds, text = state.result.fire.spent, f"Zone of {zone.width:g} m"
        figures = {"figure": str(action.weapon.damage), "amount": rounds, "metres": zone.width}
        found.append(condition("zone", text, 1, option=option, **figures))
    must_save = recoil.arm_damage and action.shooter.bod
    return Ruling(conditions=found, due=[{"kind": "stun"}] if must_save else [])


def _on_target(state: GameState[Resolution], attack: int, character: Document) -> Ruling:
    harm = state.result.volleys[attack].harm
    if not harm or harm.points == harm.before:
        return Ruling()
    is_shaken = not (character.get("player") or harm.dead or harm.stunned)
    return Ruling(conditions=lost_limbs(harm), due=[{"kind": "morale"}] if is_shaken else [])


def _warning(character: Document) -> str:
    arms = (it for it in character.get("conditions", ()) if it.get("option") in ARMS)
    has_one_arm = any(arms) and value_at(character, "weapon.grip") != "one-hand"
    return "With an arm lost, this grip needs a hand too many." if has_one_arm else ""


TURNS: Turns[GameState[Resolution]] = Turns(
    initiative=_initiative,
    initiative_field="shooter.ref",
    tie=lambda character: value_at(character, "shooter.ref") or 0,
    used_field="shooter.extra_actions",
    allowance=lambda _: None,
    left=_left,
    cost=lambda _character, _scene, deed: int(deed != "stand"),
    attack_cost=lambda _: 1,
    on_target=_on_target,
    ask=ask,
    damage=DamageFigure("Damage", hint="Dice such as 7d6, or a total."),
    damage_options={
        "any": "A random location",
        **{it: name.capitalize() for it, name in LOCATIONS.items()},
        "bare": "Torso, past any armour",
    },
    on_shooter=_on_shooter,
    on_go=saves_at_go,
    at_first=[{"kind": "seek-cover"}],
    warning=_warning,
    by_hand=(condition("prone", "Prone"), condition("stabilised", "Stabilised")),
)
