"""From a document to its result: read it, share the shots, follow each hit."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from autofire.core.document import Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read
from autofire.core.rolls import Ask, Stage
from autofire.core.terms import Part
from autofire.core.words import counted
from autofire.games.aom.rules.action import Action, Attack
from autofire.games.aom.rules.cautions import cautions
from autofire.games.aom.rules.dice import Roll
from autofire.games.aom.rules.harm import Harm, harm_of
from autofire.games.aom.rules.shots import Fire, Shot, fire_of, shot_at


class Volley(NamedTuple):
    attack: Attack
    shot: Shot
    harm: Harm | None  # None without a hit


class Resolution(NamedTuple):
    action: Action
    fire: Fire
    volleys: tuple[Volley, ...]
    warnings: tuple[Problem, ...] = ()

    @property
    def record(self) -> Action:
        return self.action


def resolve_action(document: Document, *, refit: bool = False) -> Resolution:
    """Resolve a document. Raises InputError.

    With `refit`, shots that the spray no longer has are just not fired.
    """
    report = Report()
    action = read(Action, document, report)
    fire = fire_of(action)
    unreadable = {error.path.split(".")[-1] for error in report.errors}
    if action.sprays and not unreadable & {"burst", "loaded", "magazine", "hexes", "arc", "weapon"}:
        _check_spray(action, fire, report, refit)
    report.raise_errors()
    result = resolve_record(action)
    return result._replace(warnings=(*report.warnings, *warnings_of(result)))


def resolve_record(action: Action) -> Resolution:
    """Resolve an action that is read already, as with `refit`, and leave the warnings out."""
    fire = fire_of(action)
    pairs = zip(action.attacks, fire.shares, strict=True)
    return Resolution(action, fire, tuple([_volley(action, *pair) for pair in pairs]))


def errors_in(action: Action) -> list[Problem]:
    """Return what sound fields make impossible together."""
    report = Report()
    if action.sprays:
        _check_spray(action, fire_of(action), report, refit=True)
    return report.errors


def warnings_of(result: Resolution) -> Iterator[Problem]:
    return cautions(result.action, result.fire, [volley.shot for volley in result.volleys])


def _check_spray(action: Action, fire: Fire, report: Report, refit: bool) -> None:
    hexes = action.hexes_sprayed
    if hexes and hexes >= fire.spent:
        wasted = f"Each hex wastes a shot, so {counted(hexes, 'hex', 'hexes')} leave"
        report.error(
            "hexes", f"{wasted}{'s' if hexes == 1 else ''} no shots of the {fire.spent} fired."
        )
        return
    left = most = action.weapon.burst - hexes
    for at, attack in enumerate(action.attacks):
        left -= attack.shots
        if left < 0 and not refit:
            report.error(
                f"attacks.{at}.shots", f"The spray leaves {counted(most, 'shot')} to share."
            )
            return


def _volley(action: Action, attack: Attack, rounds: int) -> Volley:
    shot = shot_at(action, attack, rounds)
    return Volley(attack, shot, harm_of(action, attack, shot.hits) if shot.hits else None)


def missing_rolls(resolution: Resolution) -> list[Ask]:
    """Return the next die of every roll that is unfinished and can matter."""
    found: list[Ask] = []
    for at, volley in enumerate(resolution.volleys):
        if volley.shot.rounds:
            found += _wanted(at, "attack", "Attack", "to hit", "dice", volley.shot.roll)
        found += rolls_to_harm(at, volley.harm) if volley.harm else ()
    return found


def rolls_to_harm(at: int, harm: Harm) -> Iterator[Ask]:
    for place, hit in enumerate(harm.hits):
        name, path = f"Hit {place + 1}", f"impacts.{place}"
        yield from _wanted(at, "damage", f"{name}, damage", "damage", f"{path}.dice", hit.roll)
        if hit.level:
            yield from _wanted(at, "saves", f"{name}, soak", "soak", f"{path}.soak_dice", hit.soak)
    if (knockback := harm.knockback) and knockback.result is None:
        path = "defence.knockback_dice"
        yield from _wanted(at, "saves", "Knockback", "knockback", path, knockback.roll)


def _wanted(at: int, stage: Stage, name: str, what: str, path: str, roll: Roll | None) -> list[Ask]:
    if not (roll and roll.risk and roll.total is None):
        return []
    prompt, left = f"{name}: die {len(roll.faces) + 1} of {roll.risk}", roll.risk - len(roll.faces)
    return [
        Ask(at, stage, prompt, f"attacks.{at}.{path}", 6, before=roll.faces, left=left, what=what)
    ]


def as_json(resolution: Resolution) -> dict[str, Any]:
    fire = resolution.fire
    return {
        "ap": fire.total_ap,
        "rounds_spent": fire.spent,
        "wasted": fire.wasted,
        "attacks": [_volley_as_json(volley) for volley in resolution.volleys],
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }


def _number(value: float | None) -> float | None:
    return int(value) if value is not None and value == int(value) else value


def _terms(terms: Iterable[Part]) -> list[dict[str, Any]]:
    return [{"value": _number(value), "name": name} for value, name in terms]


def _volley_as_json(volley: Volley) -> dict[str, Any]:
    shot, harm = volley.shot, volley.harm
    hits, knockback = (harm.hits, harm.knockback) if harm else ((), None)
    return {
        "shots": shot.rounds,
        "difficulty": _number(shot.to_beat),
        "needs": [_number(need) for need in shot.needs],
        "terms": _terms(shot.roll.terms),
        "total": _number(shot.roll.total),
        "hits": shot.hits,
        "impacts": [
            {"damage": _number(hit.damage), "wound": hit.wound and hit.wound.title()}
            for hit in hits
        ],
        "knockback": _number(knockback.against) if knockback else None,
        "knockback_effect": knockback.effect if knockback else None,
    }
