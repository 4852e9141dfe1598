"""Age of Magic's turns: one go each, paid for in AP, as are soaks and knockback."""

from dataclasses import replace

from autofire.core.dice import Roller
from autofire.core.document import Document, value_at
from autofire.core.fields import Halves
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.games.aom.rules.action import (
    WOUNDS,
    Action,
    Attack,
    Defence,
    HouseRules,
    Impact,
    Shooter,
)
from autofire.games.aom.rules.dice import Faces
from autofire.games.aom.rules.harm import KNOCKBACK, Harm, harm_of
from autofire.games.aom.rules.resolution import Resolution
from autofire.play.fight.characters import cap
from autofire.play.fight.contract import Question, Ruling, Turns, condition
from autofire.play.state import GameState

# The AP that each effect of a knockback takes.
_AP_LOST = {"off-balance": 1, "pushed-back": 2, "falls": 2}


def _ap(character: Document) -> int:
    return read(Shooter, character.get("shooter"), Report()).ap


def _used(character: Document) -> int:
    return int(value_at(character, "turn.used") or 0)


def _knocked(character: Document, effect: str | None, soaks: int = 0) -> Ruling:
    """Somebody who lacks the AP that a knockback takes falls."""
    used, lost = _used(character) + soaks, _AP_LOST.get(effect or "", 0)
    falls = effect == "falls" or (lost and used + lost > _ap(character))
    conditions = [condition("prone", "Prone")] if falls else []
    conditions += [condition("tag", "Pushed back", 0)] if lost > 1 else []
    return Ruling(KNOCKBACK.get(effect or "", ""), {"turn.used": cap(used + lost)}, conditions)


def _on_target(state: GameState[Resolution], attack: int, character: Document) -> Ruling:
    if not (harm := state.result.volleys[attack].harm):
        return Ruling()
    soaks = sum(hit.soak_result is not None for hit in harm.hits)
    return _knocked(character, harm.knockback and harm.knockback.effect, soaks)


def _ask(character: Document, note: Document, scene: Document) -> Question:
    defence, damage = (
        read(Defence, character.get("defence"), Report()),
        float(note.get("figure", 0)),
    )
    action = Action(rules=read(HouseRules, scene.get("rules"), Report()))

    def harm(impact: Impact, dice: Faces = None) -> Harm:
        return harm_of(
            action, Attack(defence=replace(defence, knockback_dice=dice), impacts=(impact,)), 1
        )

    def risked(roller: Roller) -> tuple[int, ...]:
        return tuple(roller(6) for _ in range(defence.risk))

    def wounded(impact: Impact) -> Ruling:
        taken, soaks = harm(impact), bool(impact.soaks)
        worst = max(defence.wound, taken.worst or "none", key=WOUNDS.index)
        soak = f", soaks {taken.hits[0].soak_result or 0:g}" if soaks else ""
        values = {"defence.wound": worst, "turn.used": cap(_used(character) + soaks)}
        said = (
            f"takes {damage:g}{soak}, and is at {worst.title() if worst != 'none' else 'no wound'}"
        )
        dealt = taken.worst or "none"
        seen = f"takes {damage:g}: {dealt.title() if dealt != 'none' else 'no wound'}"
        return Ruling(said, values, due=[{**note, "kind": "knockback"}], seen=seen)

    def knockback(roller: Roller) -> Ruling:
        rolled = harm(Impact(damage), risked(roller)).knockback
        assert rolled
        ruling = _knocked(character, rolled.effect)
        said = f"has {rolled.result:g} against {damage:g}: {ruling.said}"
        return ruling._replace(said=said, seen=ruling.said)

    if note.get("kind") == "knockback":
        labels = ("Holds", "Off balance", "Pushed", "Falls")
        answers = [
            (label, _knocked(character, it)) for label, it in zip(labels, KNOCKBACK, strict=True)
        ]
        return Question(f"rolls against a knockback of {damage:g}", answers, knockback)
    return Question(
        f"takes {damage:g} damage, and may roll to soak it for 1 AP",
        [("No soak", wounded(Impact(damage)))],
        lambda roller: wounded(Impact(damage, soaks=True, soak_dice=risked(roller))),
    )


TURNS: Turns[GameState[Resolution]] = Turns(
    initiative=lambda it, _: [(value_at(it, "shooter.initiative") or 0, "Tactics + PE")],
    initiative_field="shooter.initiative",
    tie=None,
    used_field="turn.used",
    allowance=_ap,
    left=lambda character: f"{max(0, _ap(character) - _used(character))} AP left",
    cost=lambda _, scene, deed: (value_at(scene, "rules.reload_ap") or 0) if deed != "stand" else 0,
    attack_cost=lambda state: state.result.fire.total_ap,
    on_target=_on_target,
    ask=_ask,
    damage=Halves("Damage", least=0, hint="A figure, such as 12."),
    damage_options={},
    asks_again=True,
    allowance_field="shooter.ap",
)
