"""From a document to its result: read it, share the shots, follow each hit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read
from autofire.core.rolls import AFTER_THE_HITS, Ask, Count, Stage, is_rolled, too_many_hits
from autofire.core.words import counted
from autofire.games.aom.rules.action import Action, Attack
from autofire.games.aom.rules.cautions import cautions
from autofire.games.aom.rules.dice import Roll
from autofire.games.aom.rules.harm import Harm, harm_of, hits_of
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


def resolve_action(document: Document) -> Resolution:
    """Read a document and resolve it. Raises InputError."""
    report = Report()
    action = read(Action, document, report)
    unreadable = {error.path.split(".")[-1] for error in report.errors}
    if action.sprays and not unreadable & {"burst", "loaded", "magazine", "hexes", "arc", "weapon"}:
        report.errors += _too_many_hexes(action) or _too_many_shared(action)
    report.errors += [] if report.errors else errors_in(action)
    report.raise_errors()
    result = resolve_record(action)
    return result._replace(warnings=(*report.warnings, *warnings_of(result)))


def resolve_record(
    action: Action, earlier: Resolution | None = None, stage: Stage = "aim"
) -> Resolution:
    """Resolve an action, less its warnings. Shots that a spray does not have are not fired."""
    # In an area, the dice say whose roll serves whom.
    earlier = earlier if action.weapon.is_gun else None
    fire, volleys = earlier.fire if earlier else fire_of(action), []
    for at, attack in enumerate(action.attacks):
        was, hits = earlier.volleys[at] if earlier else None, None
        if was and stage in AFTER_THE_HITS:
            shot = was.shot
            hits = was.harm.hits if was.harm and was.attack.impacts is attack.impacts else None
        else:
            lead = attack if attack.reported.is_given else action.attacks[action.lead_of(at)]
            shot = shot_at(action, lead, fire.shares[at], was.shot if was else None)
        harm = None
        if shot.hits:
            harm = harm_of(action, attack, hits or hits_of(action, attack, shot.hits))
        volleys.append(Volley(attack, shot, harm))
    return Resolution(action, fire, tuple(volleys))


def errors_in(action: Action) -> list[Problem]:
    """Return what sound fields make impossible together."""
    if (errors := _too_many_hexes(action)) or not any(it.reported.hits for it in action.attacks):
        return errors
    for at, most in enumerate(fire_of(action).shares):
        what = counted(most, "shot") if action.weapon.is_gun else "on one target, this"
        errors += too_many_hits(at, action.attacks[at].reported.hits, most, what)
    return errors


def _too_many_hexes(action: Action) -> list[Problem]:
    hexes = action.hexes_sprayed
    if not hexes or hexes < (spent := fire_of(action).spent):
        return []
    leave = "1 hex leaves" if hexes == 1 else f"{hexes} hexes leave"
    return [Problem("hexes", f"Each hex wastes a shot, so {leave} no shots of the {spent} fired.")]


def _too_many_shared(action: Action) -> list[Problem]:
    most = action.weapon.burst - action.hexes_sprayed
    message = f"The spray leaves {counted(most, 'shot')} to share."
    shared = enumerate(accumulate(attack.shots for attack in action.attacks))
    return [Problem(f"attacks.{at}.shots", message) for at, so_far in shared if so_far > most][:1]


def warnings_of(result: Resolution) -> Iterator[Problem]:
    return cautions(result.action, result.fire, [volley.shot for volley in result.volleys])


def missing_rolls(resolution: Resolution) -> list[Ask]:
    """Return the next die of every roll that is unfinished and can matter."""
    found: list[Ask] = []
    action = resolution.action
    for at, (_, shot, harm) in enumerate(resolution.volleys):
        if shot.hits is None and shot.rounds and action.lead_of(at) == at:
            if shot.roll.left:
                found.append(_next_die(at, "attack", "Attack", "to hit", "dice", shot.roll))
            elif not action.weapon.is_gun:
                found.append(Ask(at, "attack", "", lacks="shooter.value"))
        if harm and _lacks_damage(action, harm):
            found.append(Ask(at, "damage", "", lacks=f"attacks.{at}.impacts.0.damage"))
        found += rolls_to_harm(at, harm) if harm else ()
    return found


def _lacks_damage(action: Action, harm: Harm | None) -> bool:
    """Say whether a blow has landed whose damage only the table can give."""
    is_unrated = action.weapon.damage is None and not action.weapon.is_gun
    return is_unrated and harm is not None and harm.hits[0].damage is None


def next_count(resolution: Resolution, _at: int) -> Count | None:
    """Return the hits that can be called out next, or else a blow's damage."""
    action = resolution.action
    for at, (attack, shot, harm) in enumerate(resolution.volleys):
        is_own = shot.rounds and action.lead_of(at) == at and action.weapon.kind != "hazard"
        if is_own and not is_rolled(attack):
            most, path = len(shot.needs), f"attacks.{at}.reported.hits"
            return Count(at, "attack", path, "hits", most, 0, ("Missed", "Hit") * (most == 1))
        if _lacks_damage(action, harm):
            return Count(at, "damage", f"attacks.{at}.impacts.0.damage", "damage", limits.NUMBER, 1)
    return None


def rolls_to_harm(at: int, harm: Harm) -> Iterator[Ask]:
    for place, hit in enumerate(harm.hits):
        if hit.roll and hit.roll.left:
            name, path = f"Hit {place + 1}, damage", f"impacts.{place}.dice"
            yield _next_die(at, "damage", name, "damage", path, hit.roll)
        if hit.level and hit.soak and hit.soak.left:
            name, path = f"Hit {place + 1}, soak", f"impacts.{place}.soak_dice"
            yield _next_die(at, "saves", name, "soak", path, hit.soak)
    if (knockback := harm.knockback) and knockback.result is None:
        path = "defence.knockback_dice"
        name = f"Knockback against {knockback.against:g}"
        yield _next_die(at, "saves", name, "knockback", path, knockback.roll)
    if harm.pain and harm.pain.result is None:
        yield _next_die(at, "saves", "Pain", "pain", "defence.pain_dice", harm.pain.roll)


@lru_cache(maxsize=256)
def _next_die(at: int, stage: Stage, name: str, what: str, path: str, roll: Roll) -> Ask:
    prompt, path = f"{name}: die {len(roll.faces) + 1} of {roll.risk}", f"attacks.{at}.{path}"
    return Ask(at, stage, prompt, path, 6, before=roll.faces, left=roll.left, what=what)


def resolve(document: Document) -> dict[str, Any]:
    action, fire, volleys, warnings = resolve_action(document)
    return {
        "ap": fire.total_ap,
        "rounds_spent": fire.spent * action.weapon.is_used_up,
        "wasted": fire.wasted,
        "attacks": [_as_json(volley) for volley in volleys],
        "warnings": [warning.as_json() for warning in warnings],
    }


def _number(value: float | None) -> float | None:
    return int(value) if value is not None and value == int(value) else value


def _as_json(volley: Volley) -> dict[str, Any]:
    shot, harm = volley.shot, volley.harm
    hits, knockback = (harm.hits, harm.knockback) if harm else ((), None)
    taken = [{"damage": _number(it.damage), "wound": it.wound and it.wound.title()} for it in hits]
    return {
        "shots": shot.rounds,
        "difficulty": _number(shot.to_beat),
        "needs": [_number(need) for need in shot.needs],
        "terms": [{"value": _number(value), "name": name} for value, name in shot.roll.terms],
        "total": _number(shot.roll.total),
        "hits": shot.hits,
        "impacts": taken,
        "knockback": _number(knockback.against) if knockback else None,
        "knockback_effect": knockback.effect if knockback else None,
        "pain_effect": harm.pain.effect if harm and harm.pain else None,
    }
