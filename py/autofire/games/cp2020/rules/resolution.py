"""From a document to its result: read it, weigh the recoil, share the rounds, follow each hit."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read
from autofire.core.rolls import AFTER_THE_HITS, Stage, too_many_hits
from autofire.core.terms import total
from autofire.core.words import counted
from autofire.games.cp2020.rules.action import Action, Defence
from autofire.games.cp2020.rules.cautions import cautions
from autofire.games.cp2020.rules.dice import Throw
from autofire.games.cp2020.rules.fire import Fire, fire_of
from autofire.games.cp2020.rules.grace import Nerve, nerve_of
from autofire.games.cp2020.rules.harm import Harm, Hit, Save, Volley, luck_used, volleys_of
from autofire.games.cp2020.rules.modifiers import initiative_terms
from autofire.games.cp2020.rules.recoil import Recoil, recoil_of

_MISHAP = attrgetter("mishap")


class Resolution(NamedTuple):
    action: Action
    recoil: Recoil
    fire: Fire
    volleys: tuple[Volley, ...]
    nerves: tuple[Nerve, ...]
    warnings: tuple[Problem, ...] = ()

    @property
    def record(self) -> Action:
        return self.action


def resolve_action(document: Document) -> Resolution:
    """Resolve a document. Raises InputError."""
    report = Report()
    action = read(Action, document, report)
    if all(error.path != "rounds" for error in report.errors):
        report.errors += _too_many_rounds(action) if report.errors else errors_in(action)
    report.raise_errors()
    result = resolve_record(action)
    return result._replace(warnings=(*report.warnings, *warnings_of(result)))


def resolve_record(
    action: Action, earlier: Resolution | None = None, stage: Stage = "aim"
) -> Resolution:
    """Resolve an action that is read already, and leave the warnings out."""
    shots = [it.shot for it in earlier.volleys] if earlier and action.weapon.is_gun else []
    # A mishap changes what is fired, and the shooter's own dice what the recoil does.
    is_same = earlier and shots and action.shooter is earlier.action.shooter
    if earlier and is_same and not any(map(_MISHAP, shots)):
        recoil, fire = earlier.recoil, earlier.fire
    else:
        recoil, shots = recoil_of(action), []
        fire = fire_of(action, recoil.rate)
    if not fire.spent:
        # A gun that does not fire does not kick.
        recoil = recoil._replace(feat=None)
    volleys = volleys_of(action, fire, recoil.d_fac, shots, are_rolled=stage in AFTER_THE_HITS)
    shares = fire.shares if action.holds_trigger else tuple([it.shot.rounds for it in volleys])
    if shares != fire.shares:
        # A jam, or a dropped gun, has left some rounds in the gun.
        spent = sum(it.shot.rounds for it in volleys if not it.shot.is_caught)
        fire = fire._replace(asked=spent, spent=spent, shares=shares)
    nerves = tuple([nerve_of(action, it) for it in action.checks]) if action.checks else ()
    return Resolution(action, recoil, fire, volleys, nerves)


def errors_in(action: Action) -> list[Problem]:
    """Return what fields make impossible together, though each is sound."""
    if (errors := _too_many_rounds(action)) or not any(it.reported.hits for it in action.attacks):
        return errors
    for at, most in enumerate(fire_of(action, recoil_of(action).rate).shares):
        what = counted(most, "round") if action.weapon.is_gun else "on one target, this"
        errors += too_many_hits(at, action.attacks[at].reported.hits, most, what)
    return errors


def _too_many_rounds(action: Action) -> list[Problem]:
    if action.weapon.rof <= limits.ROUNDS:
        return []
    spent = fire_of(action, recoil_of(action).rate).spent
    why = f"That makes {spent:,} rounds. {limits.TOO_MANY_ROUNDS}"
    return [Problem("weapon.rof", why)] if spent > limits.ROUNDS else []


def warnings_of(result: Resolution) -> Iterator[Problem]:
    return cautions(result.action, result.recoil, result.fire, result.volleys, result.nerves)


def resolve(document: Document) -> dict[str, Any]:
    resolution = resolve_action(document)
    recoil, fire, shooter = resolution.recoil, resolution.fire, resolution.action.shooter
    initiative = initiative_terms(shooter)
    score = total(initiative) if shooter.initiative_die else None
    return {
        "bod_min": recoil.minimum.value,
        "d_fac": recoil.d_fac,
        "recoil": _recoil(recoil),
        "initiative": {"terms": [it._asdict() for it in initiative], "total": score},
        "save": fire.zone.save if fire.zone else None,
        "rounds_spent": fire.spent * resolution.action.weapon.is_used_up,
        "luck_spent": luck_used(resolution.volleys),
        "rounds_lost": fire.spread.lost if fire.spread else 0,
        "attacks": [_volley(volley) for volley in resolution.volleys],
        "checks": [_nerve(nerve) for nerve in resolution.nerves],
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }


def _throw(throw: Throw) -> dict[str, Any]:
    terms = [it._asdict() for it in throw.terms]
    return {"difficulty": throw.difficulty, "terms": terms, "total": throw.total}


def _recoil(recoil: Recoil) -> dict[str, Any]:
    feat = recoil.feat
    return {
        "working": recoil.minimum.working,
        "bod": recoil.bod.value,
        "rate": recoil.rate,
        "every_other_round": recoil.every_other_round,
        "better_grip": recoil.better_grip,
        "feat": {**_throw(feat), "passed": feat.passed} if feat else None,
        "arm_damage": recoil.arm_damage,
        "dropped": recoil.dropped,
    }


def _volley(volley: Volley) -> dict[str, Any]:
    shot, harm = volley.shot, volley.harm
    return {
        "range": shot.band,
        "rounds": shot.rounds,
        **_throw(shot.throw),
        "needs": list(shot.needs),
        "hits": shot.hits,
        "pattern": shot.pattern,
        "fumble": shot.mishap.text if shot.mishap else None,
        "jammed": shot.mishap.jammed if shot.mishap else None if shot.hits is None else False,
        "wounds": [hit.wound for hit in harm.hits] if harm else None,
        "impacts": [_hit(hit) for hit in harm.hits] if harm else None,
        "verdict": harm.verdict if harm else None,
        "body": _body(volley.defence, harm) if harm and harm.verdict else None,
    }


def _hit(hit: Hit) -> dict[str, Any]:
    return {
        "location": hit.location,
        "sp": hit.sp,
        "working": hit.working,
        "stun_save": _save(hit.stun),
        "death_save": _save(hit.death),
    }


def _body(defence: Defence, harm: Harm) -> dict[str, Any]:
    return {
        "damage_taken": harm.points,
        "state": harm.state,
        "sp": defence.sp_after(harm.wear),
        "destroyed": list(harm.destroyed),
        "stunned": None if harm.awaits_stun_save else harm.stunned,
        "death_save": _save(harm.death),
        "dead": None if harm.awaits_death_save else bool(harm.dead),
    }


def _save(save: Save | None) -> dict[str, Any] | None:
    return {"needs": save.needs, "passed": save.passed} if save else None


def _nerve(nerve: Nerve) -> dict[str, Any]:
    outcome = {"passed": nerve.passed, "consequence": nerve.consequence}
    return {**_throw(nerve.throw), "chance": float(nerve.chance), **outcome}
