"""What an Age of Magic fight keeps: each one's worst wound."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from autofire.core.document import Document, with_values
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.terms import signed
from autofire.games.aom.play.pattern import ready_to_spray, share_the_rest
from autofire.games.aom.rules.action import PENALTIES, WOUNDS, Action
from autofire.games.aom.rules.hexes import MAP, Hex
from autofire.games.aom.rules.resolution import Resolution, Volley
from autofire.games.aom.rules.shots import fire_of
from autofire.play.contract import FightSpec, Health, Values
from autofire.play.keypad import next_batch
from autofire.play.state import GameState

if TYPE_CHECKING:
    from autofire.play.fight.contract import Turns


def _guns() -> Sequence[Document]:
    from autofire.games.aom.rules.guns import GUNS  # most visits never open the list

    return GUNS


def _turns() -> "Turns[GameState[Resolution]]":
    from autofire.games.aom.play.turns import TURNS

    return TURNS


def _health(character: Document) -> Health:
    level = WOUNDS.index(character.get("defence", {}).get("wound", "none"))
    worst = len(WOUNDS) - 1
    penalty = PENALTIES.get(WOUNDS[level])
    words = f"{WOUNDS[level].title()} {signed(penalty) if penalty else ''}".strip() if level else ""
    return Health(words, level / worst, level == worst or "out" in character)


def marks(volley: Volley) -> Values:
    if not volley.harm:
        return {}
    wounds = [volley.attack.defence.wound, *(it.wound for it in volley.harm.hits if it.wound)]
    return {"defence.wound": max(wounds, key=WOUNDS.index)}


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
    outside = {*MAP} - {Hex(*it) for it in document.get("arc", ())}
    taken: list[Hex] = []
    for at, attack in enumerate(document.get("attacks", ())):
        if attack.get("hex") is None:
            continue
        if (place := Hex(*attack["hex"])) in taken:
            free = sorted((it for it in MAP if it not in taken), key=outside.__contains__)
            place = min(free, key=place.metres_to)
            document = with_values(document, {f"attacks.{at}.hex": list(place)})
        taken.append(place)
    return document


def _is_over(state: GameState[Resolution]) -> bool:
    fire = state.result.fire
    awaits_shares = state.result.action.sprays and fire.spent and not any(fire.shares)
    return not (next_batch(state) or awaits_shares)


FIGHT: FightSpec[GameState[Resolution]] = FightSpec(
    shooter_fields=("shooter", "weapon", "mode", "action", "shots", "hexes", "arc"),
    scene_fields=("scene_modifier", "rules"),
    shooter_attack_fields=("risk", "damage_risk", "location"),
    target_fields=("size",),
    range_fields=("metres", "hex"),
    per_attack_defence=("result",),
    per_attack_fields=(),
    board_fields=("difficulty", "modifier", "shots"),
    turn_word="turn",
    mirrored={"shooter.wound": "defence.wound"},
    wound_fields=("defence.wound",),
    reset_each_turn=(),
    guns=_guns,
    turns=_turns,
    skill_field="shooter.value",
    health=_health,
    is_over=_is_over,
    scroll_to=lambda state: "ground" if state.result.action.sprays else "top",
    is_area_fire=lambda state: state.result.action.sprays,
    rounds_spent=lambda state: state.result.fire.spent,
    target_after=lambda state, attack, _: marks(state.result.volleys[attack]),
    adjust_board=lambda document, _: _spread_out(within_rounds(document)),
    prepare_attack=ready_to_spray,
    redirect_fire=lambda state, it: share_the_rest(it) if state.result.action.sprays else it,
)
