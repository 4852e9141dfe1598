"""What a Cyberpunk fight keeps: the wound track, worn armour, and actions taken this turn."""

from collections.abc import Sequence

from autofire.core.document import Document
from autofire.games.cp2020.rules.body import TRACK_POINTS, wound_state
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.games.cp2020.rules.volleys import Volley
from autofire.play.contract import Condition, Fighting, Values
from autofire.play.fight.characters import capped
from autofire.play.keypad import next_batch
from autofire.play.state import State

# Where the Mortal states begin.
_FULL_BAR = 16


def _guns() -> Sequence[Document]:
    from autofire.games.cp2020.rules.guns import GUNS  # most visits never open the list

    return [gun.document["weapon"] for gun in GUNS]


def _condition(sheet: Document) -> Condition:
    points = sheet.get("defence", {}).get("damage_taken", 0)
    out = "dead" if points > TRACK_POINTS else sheet.get("out", "")
    return Condition(out or wound_state(points).name * bool(points), points / _FULL_BAR, bool(out))


def marks(volley: Volley) -> Values:
    if not volley.harm or not volley.harm.hits:
        return {}
    worn = ((place, volley.defence.sp_at(place) - sp) for place, sp in volley.harm.sp_after.items())
    wear = {place: lost for place, lost in worn if lost}
    return {
        "defence.damage_taken": capped(volley.harm.points) or None,
        "defence.wear": wear or None,
    }


def _marks(state: State[Resolution], attack: int, sheet: Document) -> Values:
    volley = state.result.volleys[attack]
    harm = volley.harm
    if not harm or sheet.get("out") == "dead" or not (harm.dead or harm.stunned):
        return marks(volley)
    return {**marks(volley), "out": "dead" if harm.dead else "stunned"}


def _carried(state: State[Resolution]) -> Values:
    """Aim and an ambush are good for one attack. A gun that is too heavy hurts the arm."""
    shooter, to_the_arm = state.result.action.shooter, state.result.recoil.arm_damage or 0
    return {
        "shooter.extra_actions": capped(shooter.extra_actions + 1),
        "shooter.damage_taken": capped(shooter.damage_taken + to_the_arm),
        "shooter.aim": None,
        "shooter.ambush": None,
    }


FIGHTING = Fighting(
    own=("shooter", "weapon", "mode", "rounds", "zone", "other_rounds"),
    scene=("scene_modifier", "rules"),
    habits=(),
    stance=("movement", "size", "silhouetted"),
    pair=("range", "metres"),
    momentary=(),
    turn="turn",
    same={f"shooter.{name}": f"defence.{name}" for name in ("ref", "bod", "damage_taken")},
    hurt=("defence.damage_taken", "defence.wear"),
    passing=("shooter.extra_actions", "shooter.fast_draw", "shooter.turning", "other_rounds"),
    guns=_guns,
    condition=_condition,
    is_over=lambda state: not next_batch(state),
    spent=lambda state: state.result.fire.spent,
    marks=_marks,
    usual=("rounds", "zone"),
    covers_ground=lambda state: state.result.action.fires_at_zone,
    carried=_carried,
)
