"""From a document to its result: read it, build the ladder, place the dice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read
from autofire.sr2.allocation import faults, refitted
from autofire.sr2.cautions import cautions, is_disaster
from autofire.sr2.dice import Die, dice_in_play
from autofire.sr2.ladder import Stretch, ladder
from autofire.sr2.outcome import Outcome, best_outcome, outcome_of
from autofire.sr2.phase import Attack, Phase


class Volley(NamedTuple):
    """One attack, resolved. The outcomes are None until its dice are rolled."""

    attack: Attack
    stretch: Stretch
    dice: tuple[Die, ...]
    outcome: Outcome | None
    best: Outcome | None

    @property
    def could_be_better(self) -> bool:
        return bool(self.outcome and self.best and self.outcome.is_worse_than(self.best))


class Resolution(NamedTuple):
    phase: Phase
    volleys: tuple[Volley, ...]
    warnings: tuple[Problem, ...]


def resolve_phase(document: Document, *, refit: bool = False) -> Resolution:
    """Raises InputError. With `refit`, a die that cannot be where it was put is unplaced."""
    report = Report()
    phase = read(Phase, document, report)
    _check_dice(phase, report)
    stretches = _ladder_within_limit(phase, report)
    if not refit:
        _check_allocations(phase, stretches, report)
    report.raise_errors()
    volleys = tuple(_volley(phase, *pair) for pair in zip(phase.attacks, stretches, strict=True))
    return Resolution(phase, volleys, (*report.warnings, *cautions(phase, stretches)))


def _volley(phase: Phase, attack: Attack, stretch: Stretch) -> Volley:
    if attack.dice is None and stretch.rungs:
        return Volley(attack, stretch, (), None, None)
    dice = dice_in_play(attack.dice or (), phase.rules.split_dice)
    values = [die.value for die in dice]
    outcome = best = best_outcome(phase, stretch, values)
    if attack.allocation is not None:
        placed = refitted(attack.allocation, stretch.tns, values)
        outcome = outcome_of(phase, stretch, values, placed)
    return Volley(attack, stretch, dice, outcome, best)


def _check_dice(phase: Phase, report: Report) -> None:
    for index, attack in enumerate(phase.attacks):
        if (count := phase.dice_for(attack)) > limits.DICE:
            message = f"Skill and pool make {count}. {limits.TOO_MANY_DICE}"
            report.error(f"attacks.{index}.pool", message)


def _ladder_within_limit(phase: Phase, report: Report) -> list[Stretch]:
    """Return the ladder, cut short at the attack that passes the limit on rounds."""
    stretches: list[Stretch] = []
    rounds = 0
    for index, stretch in enumerate(ladder(phase)):
        for field, more in (("gap", stretch.wasted), ("bullets", phase.attacks[index].bullets)):
            rounds += more
            if rounds > limits.ROUNDS:
                message = f"That makes {rounds:,} rounds. {limits.TOO_MANY_ROUNDS}"
                report.error(f"attacks.{index}.{field}", message)
                return stretches
        stretches.append(stretch)
    return stretches


_NOT_IN_TNS = ("damage", "skill", "pool", "dice", "missed", "typed", "allocation")


def _check_allocations(phase: Phase, stretches: Sequence[Stretch], report: Report) -> None:
    bad = {problem.path for problem in report.errors}
    # Against a ladder built from unreadable values, any complaint would mislead.
    if not all(path.endswith(_NOT_IN_TNS) for path in bad):
        return
    for index, (attack, stretch) in enumerate(zip(phase.attacks, stretches, strict=True)):
        if attack.allocation is not None and f"attacks.{index}.dice" not in bad:
            dice = [die.value for die in dice_in_play(attack.dice or (), phase.rules.split_dice)]
            if found := " ".join(faults(attack.allocation, stretch.tns, dice)):
                report.error(f"attacks.{index}.allocation", found)


def as_json(resolution: Resolution) -> dict[str, Any]:
    return {
        "attacks": [_volley_as_json(volley) for volley in resolution.volleys],
        "rounds_spent": sum(volley.stretch.spent for volley in resolution.volleys),
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }


def _volley_as_json(volley: Volley) -> dict[str, Any]:
    stretch, outcome = volley.stretch, volley.outcome
    return {
        "tns": list(stretch.tns),
        "terms": [[term._asdict() for term in rung.terms] for rung in stretch.rungs],
        "rounds": stretch.fired,
        "wasted": stretch.wasted,
        "allocation": list(outcome.allocation) if outcome else None,
        "hits": outcome.hits if outcome else None,
        "successes": outcome.successes if outcome else None,
        "damage": str(outcome.damage) if outcome and outcome.damage else None,
        "disaster": is_disaster(volley.attack) if outcome else None,
    }
