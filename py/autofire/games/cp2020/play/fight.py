"""What a Cyberpunk fight keeps: the wound track, worn armour, and actions taken this turn."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.terms import signed
from autofire.core.words import counted
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.attack import Defence
from autofire.games.cp2020.rules.body import TRACK_POINTS, wound_state, wounded_ref
from autofire.games.cp2020.rules.harm import Volley, luck_used
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.play.contract import FightSpec, Health, Values
from autofire.play.fight.characters import cap
from autofire.play.keypad import next_batch
from autofire.play.state import GameState
from autofire.store.characters import OUT

if TYPE_CHECKING:
    from autofire.play.fight.contract import Turns

# Where the Mortal states begin.
_FULL_BAR = 16


def _guns() -> Sequence[Document]:
    from autofire.games.cp2020.rules.guns import GUNS  # most visits never open the list

    return [gun.weapon for gun in GUNS]


def _turns() -> "Turns[GameState[Resolution]]":
    from autofire.games.cp2020.play.turns import TURNS

    return TURNS


def _health(character: Document) -> Health:
    points = character.get("defence", {}).get("damage_taken", 0)
    out = "dead" if points > TRACK_POINTS else character.get("out", "")
    wound = wound_state(points).name if points and out != "dead" else ""
    words = ", ".join(filter(None, (wound, out and OUT[out].label.lower())))
    return Health(words, points / _FULL_BAR, bool(out), counted(points, "point") if points else "")


def marks(volley: Volley) -> Values:
    if not volley.harm or not volley.harm.hits:
        return {}
    wear = volley.harm.wear
    return {"defence.damage_taken": cap(volley.harm.points) or None, "defence.wear": wear or None}


def _target_after(state: GameState[Resolution], attack: int, character: Document) -> Values:
    volley = state.result.volleys[attack]
    harm = volley.harm
    if not harm or character.get("out") == "dead" or not (harm.dead or harm.stunned):
        return marks(volley)
    return {**marks(volley), "out": "dead" if harm.dead else "stunned"}


def _shooter_after(state: GameState[Resolution]) -> Values:
    """Aim and an ambush are good for one attack. A gun that is too heavy hurts the arm."""
    shooter, to_the_arm = state.result.action.shooter, state.result.recoil.arm_damage or 0
    fired = state.result.action.fired_before + state.result.fire.spent
    return {
        "fired_before": min(limits.ROUNDS, fired),
        "shooter.extra_actions": cap(shooter.extra_actions + 1),
        "shooter.damage_taken": cap(shooter.damage_taken + to_the_arm),
        "shooter.luck_spent": cap(shooter.luck_spent + luck_used(state.result.volleys)),
        "shooter.aim": None,
        "shooter.ambush": None,
    }


def injury(state: GameState[Resolution]) -> str:
    """Say what a failed Strength Feat does to the shooter, or nothing."""
    shooter, points = state.result.action.shooter, state.result.recoil.arm_damage
    if not points:
        return ""
    ref = wounded_ref(shooter.ref - shooter.ev, shooter.damage_taken + points).value
    penalty = f", and is at {signed(ref)} REF" if ref else ""
    return f"The shooter takes {counted(points, 'point')} to the firing arm{penalty}."


def _setbacks(state: GameState[Resolution]) -> str:
    """With no roster there is no card to show a jam, so it is said once more."""
    mishaps = () if state.shooter else (it.shot.mishap for it in state.result.volleys)
    jam = next((it.text for it in mishaps if it and it.jammed), "")
    return f"{jam} {injury(state)}".strip()


def _with_own_armour(document: Document, character: Document) -> Document:
    """A fighter's armour hinders their shooting too. A higher EV that was typed stands."""
    worn = read(Defence, character.get("defence"), Report()).ev
    return (
        with_value(document, "shooter.ev", worn)
        if worn > (value_at(document, "shooter.ev") or 0)
        else document
    )


def with_few_shells(document: Document) -> Document:
    """An autoshotgun opens on two shells: at −2 for each further one, its whole ROF would miss."""
    action = read(Action, document, Report())
    is_unset = action.is_autoshotgun and action.rounds is None
    return {**document, "rounds": 2} if is_unset else document


FIGHT: FightSpec[GameState[Resolution]] = FightSpec(
    shooter_fields=("shooter", "weapon", "mode", "rounds", "zone", "other_rounds", "fired_before"),
    scene_fields=("scene_modifier", "rules"),
    shooter_attack_fields=(),
    target_fields=("movement", "size", "silhouetted"),
    range_fields=("range", "metres"),
    per_attack_defence=(),
    per_attack_fields=("ricochet", "called", "caught", "luck"),
    board_fields=("gap", "modifier", "leadership", "checks"),
    turn_word="turn",
    mirrored={f"shooter.{name}": f"defence.{name}" for name in ("ref", "bod", "damage_taken")},
    wound_fields=("defence.damage_taken", "defence.wear"),
    reset_each_turn=(
        "shooter.extra_actions",
        "shooter.fast_draw",
        "shooter.turning",
        "other_rounds",
        "fired_before",
    ),
    guns=_guns,
    turns=_turns,
    skill_field="shooter.skill",
    health=_health,
    is_over=lambda state: not next_batch(state),
    rounds_spent=lambda state: state.result.fire.spent,
    target_after=_target_after,
    recovered=lambda character: ("out",) if character.get("out") == "stunned" else (),
    saved_with_shooter=("rounds", "zone"),
    is_area_fire=lambda state: state.result.action.fires_at_zone,
    shooter_after=_shooter_after,
    setbacks=_setbacks,
    adjust_board=_with_own_armour,
    prepare_attack=with_few_shells,
)
