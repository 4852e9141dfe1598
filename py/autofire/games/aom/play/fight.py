"""What an Age of Magic fight keeps: each one's worst wound."""

from collections.abc import Sequence

from autofire.core.document import Document
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.games.aom.rules.action import WOUNDS, Action
from autofire.games.aom.rules.hexes import MAP, Hex
from autofire.games.aom.rules.resolution import Resolution, Volley
from autofire.games.aom.rules.shots import fire_of
from autofire.play.contract import Condition, Fighting, Values
from autofire.play.fight.characters import with_values
from autofire.play.keypad import next_batch
from autofire.play.state import State


def _guns() -> Sequence[Document]:
    from autofire.games.aom.rules.guns import GUNS  # most visits never open the list

    return GUNS


def _condition(sheet: Document) -> Condition:
    level = WOUNDS.index(sheet.get("defence", {}).get("wound", "none").title())
    worst = len(WOUNDS) - 1
    return Condition(WOUNDS[level] * bool(level), level / worst, level == worst)


def marks(volley: Volley) -> Values:
    if not volley.harm:
        return {}
    wounds = (volley.attack.defence.wound.title(), *(it.wound or "None" for it in volley.harm.hits))
    return {"defence.wound": max(wounds, key=WOUNDS.index).lower()}


def within_rounds(document: Document) -> Document:
    """Rub out an arc that the rounds left in the gun can no longer cover."""
    if document.get("mode") != "spray":
        return document
    action = read(Action, document, Report())
    if action.hexes_sprayed < fire_of(action).spent:
        return document
    return with_values(document, {"arc": None, "hexes": None})


def _spread_out(document: Document) -> Document:
    """Two targets may each be remembered on the same hex. The later one steps aside."""
    taken: list[Hex] = []
    for at, attack in enumerate(document.get("attacks", ())):
        if attack.get("hex") is None:
            continue
        if (place := Hex(*attack["hex"])) in taken:
            place = min((it for it in MAP if it not in taken), key=place.metres_to)
            document = with_values(document, {f"attacks.{at}.hex": list(place)})
        taken.append(place)
    return document


def _is_over(state: State[Resolution]) -> bool:
    fire = state.result.fire
    awaits_shares = state.result.action.sprays and fire.spent and not any(fire.shares)
    return not (next_batch(state) or awaits_shares)


FIGHTING = Fighting(
    own=("shooter", "weapon", "mode", "action", "shots", "hexes", "arc"),
    scene=("scene_modifier", "rules"),
    habits=("risk", "damage_risk", "location"),
    stance=("size",),
    pair=("metres", "hex"),
    momentary=("result",),
    turn="turn",
    same={"shooter.wound": "defence.wound"},
    hurt=("defence.wound",),
    passing=(),
    guns=_guns,
    condition=_condition,
    is_over=_is_over,
    starts_at=lambda state: "ground" if state.result.action.sprays else "top",
    covers_ground=lambda state: state.result.action.sprays,
    spent=lambda state: state.result.fire.spent,
    marks=lambda state, attack, _: marks(state.result.volleys[attack]),
    ready=lambda document, _: _spread_out(within_rounds(document)),
)
