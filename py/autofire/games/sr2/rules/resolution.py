"""From a document to its result: read it, build the ladder, place the dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter, is_
from typing import Any, NamedTuple

from autofire.core import limits
from autofire.core.attributes import replace
from autofire.core.document import Document
from autofire.core.problems import Problem, Report
from autofire.core.reading import read
from autofire.core.rolls import AFTER_THE_HITS, Stage, too_many_hits
from autofire.core.words import counted
from autofire.games.sr2.rules.cautions import about_defence, cautions
from autofire.games.sr2.rules.damage import Monitor
from autofire.games.sr2.rules.dice import Die, dice_in_play
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.ladder import Stretch, ladder
from autofire.games.sr2.rules.modifiers import cone_width
from autofire.games.sr2.rules.outcome import (
    Outcome,
    best_outcome,
    faults,
    placed_outcome,
    reported_outcome,
)
from autofire.games.sr2.rules.phase import OF_THE_TARGET, Attack, Defence, Phase, identity
from autofire.games.sr2.rules.resistance import Aftermath, Parry, Threat, aftermath_of, threat_of

_ATTACK, _HITS = attrgetter("stretch.attack"), attrgetter("reported.hits")


class Volley(NamedTuple):
    """One attack, resolved. The outcomes are None until its dice are rolled."""

    stretch: Stretch
    is_split: bool  # its dice
    outcome: Outcome | None
    best: Outcome | None
    aftermath: Aftermath
    parry: Parry | None = None

    @property
    def attack(self) -> Attack:
        return self.stretch.attack

    @property
    def dice(self) -> tuple[Die, ...]:
        attack = self.stretch.attack
        return () if attack.reported.is_given else dice_in_play(attack.dice or (), self.is_split)

    @property
    def placed(self) -> tuple[int | None, ...]:
        return self.outcome.allocation if self.outcome else (None,) * len(self.stretch.tns)

    @property
    def empty_rungs(self) -> dict[int, int]:
        """The TN of each rung that has no die, lowest first."""
        return {rung: self.stretch.tns[rung] for rung, die in enumerate(self.placed) if die is None}

    @property
    def could_be_better(self) -> bool:
        return bool(self.outcome and self.best and self.outcome.is_worse_than(self.best))


class Resolution(NamedTuple):
    phase: Phase
    volleys: tuple[Volley, ...]
    warnings: tuple[Problem, ...] = ()

    @property
    def record(self) -> Phase:
        return self.phase

    @property
    def takes_attacks_as_given(self) -> bool:
        """Whether no attack has taken figures from another, as it does in a cone."""
        return all(map(is_, map(_ATTACK, self.volleys), self.phase.attacks))

    def rounds_spent(self) -> int:
        """Return the rounds fired. A blow counts as one."""
        if not self.phase.weapon.is_gun:
            return int(self.phase.weapon.rounds != 0)
        return sum([volley.stretch.spent for volley in self.volleys])

    def with_known_defences(self) -> Phase:
        """Return the phase with each target's Body and armour in every attack on them."""
        if not self.phase.weapon.is_gun:
            return self.phase
        pairs = zip(self.phase.attacks, self.volleys, strict=True)
        attacks = (_standing_as(attack, volley.attack.defence) for attack, volley in pairs)
        return replace(self.phase, attacks=tuple(attacks))


def _standing_as(attack: Attack, known: Defence) -> Attack:
    standing = {name: getattr(known, name) for name in OF_THE_TARGET}
    return replace(attack, defence=replace(attack.defence, **standing))


def resolve_phase(document: Document) -> Resolution:
    """Resolve a document. Raises InputError."""
    report = Report()
    phase = _with_shared_rolls(read(Phase, document, report))
    _check_together(phase, report)
    if phase.weapon.is_gun:
        phase, stretches = _as_placed(phase, _ladder_within_limit(phase, report), report)
        _check_allocations(phase, stretches, report)
    report.raise_errors()
    result = resolve_record(phase)
    return result._replace(warnings=(*report.warnings, *warnings_of(result)))


def resolve_record(
    phase: Phase, earlier: Resolution | None = None, stage: Stage = "aim"
) -> Resolution:
    """Resolve a phase that is read already, without warnings. A misplaced die is unplaced."""
    phase = _with_shared_rolls(phase)
    if not phase.weapon.is_gun:
        from autofire.games.sr2.rules import blows  # a start with a gun does not wait for it

        return Resolution(phase, _volleys(phase, blows.stretches(phase), blows.strike))
    if not (earlier and earlier.takes_attacks_as_given):
        return Resolution(phase, _volleys(phase, ladder(phase), _gunfire))
    # No die changes the ladder.
    stretches = []
    for at, volley in enumerate(earlier.volleys):
        stretches.append(Stretch(phase.attacks[at], *volley.stretch[1:]))
    fired = earlier.volleys if stage in AFTER_THE_HITS else ()
    return Resolution(phase, _volleys(phase, stretches, _gunfire, fired))


def errors_in(phase: Phase) -> list[Problem]:
    """Return the limits that sound fields pass together."""
    report = Report()
    _check_together(phase, report)
    if not _is_short(phase):
        _ladder_within_limit(_with_shared_rolls(phase), report)
    return report.errors


def _is_short(phase: Phase) -> bool:
    """Say whether a phase is surely within the limit on rounds."""
    rounds = sum([it.bullets + it.gap * phase.clump for it in phase.attacks])
    return rounds <= limits.ROUNDS or not phase.weapon.is_gun


def warnings_of(result: Resolution) -> Iterator[Problem]:
    if not result.phase.weapon.is_gun:
        from autofire.games.sr2.rules import blows

        yield from blows.cautions(result.phase)
    yield from cautions(result.phase, [volley.stretch for volley in result.volleys])
    for at, volley in enumerate(result.volleys):
        yield from about_defence(f"attacks.{at}.defence", volley.attack.defence, volley.aftermath)


def _with_shared_rolls(phase: Phase) -> Phase:
    """Take their own bullets, pool dice and roll from those who are in another's cone."""
    if not phase.weapon.fires_shot:
        return phase
    attacks = [*phase.attacks]
    for at, it in enumerate(attacks):
        if phase.lead_of(at) != at:
            attacks[at] = Attack(it.target, it.range, it.metres, caught=True, defence=it.defence)
    return replace(phase, attacks=tuple(attacks))


_Struck = tuple[Stretch, Outcome | None, Parry | None, Threat | None]


def _gunfire(phase: Phase, stretch: Stretch) -> _Struck:
    attack, outcome = stretch.attack, None
    if attack.reported.is_given:
        outcome = reported_outcome(phase, stretch)
    elif attack.dice is not None or not stretch.rungs:
        values, placed = _values(phase, attack), attack.allocation
        if placed is None:
            outcome = best_outcome(phase, stretch, values)
        else:
            outcome = placed_outcome(phase, stretch, values, placed)
    if not (outcome and outcome.damage) or attack.defence.is_withheld:
        return stretch, outcome, None, None
    threat = threat_of(phase.weapon, attack, outcome.damage, outcome.hits, outcome.successes)
    return stretch, outcome, None, threat


def _values(phase: Phase, attack: Attack) -> Sequence[int]:
    roll = attack.dice or ()
    return [die.value for die in dice_in_play(roll, True)] if phase.splits_dice else roll


def _volleys(
    phase: Phase,
    stretches: Iterable[Stretch],
    strike: Callable[[Phase, Stretch], _Struck],
    fired: Sequence[Volley] = (),
) -> tuple[Volley, ...]:
    """Follow each attack to its end. Those `fired` already have only their aftermath to come."""
    volleys, is_split = [], phase.splits_dice
    monitors: dict[object, Monitor] = {}
    known: dict[object, Defence] = {}
    spent: dict[object, int] = {}
    for at, stretch in enumerate(stretches):
        attack, target = stretch.attack, identity(stretch.attack.target)
        if earlier := known.get(target):
            if attack.defence.says_nothing_of_the_target:
                attack = _standing_as(attack, earlier)
            # Pool dice that resisted an earlier attack are gone.
            if attack.defence.pool_spent < spent[target]:
                attack = replace(attack, defence=replace(attack.defence, pool_spent=spent[target]))
            stretch = stretch._replace(attack=attack)
        known[target] = attack.defence
        if fired:
            _, _, outcome, best, (threat, _, _, _), parry = fired[at]
        else:
            stretch, outcome, parry, threat = strike(phase, stretch)
            best, is_placed = outcome, attack.allocation is not None and phase.weapon.is_gun
            if outcome and is_placed and not attack.reported.is_given:
                best = best_outcome(phase, stretch, _values(phase, attack))
        aftermath = aftermath_of(threat, stretch.attack.defence, monitors.get(target))
        monitors[target] = aftermath.after
        spent[target] = attack.defence.pool_spent + (attack.defence.pool if threat else 0)
        volleys.append(Volley(stretch, is_split, outcome, best, aftermath, parry))
    return tuple(volleys)


def _check_together(phase: Phase, report: Report) -> None:
    weapon, is_sound = phase.weapon, not report.errors
    if weapon.is_gun and weapon.damage.plus:
        why = f"{weapon.damage} is no gun’s code. Set the Class to Melee or a spell, or give 8M."
        report.error("weapon.damage", why)
    if is_sound and any(map(_HITS, phase.attacks)) and _is_short(phase):
        fired = [it.fired for it in ladder(phase)] if weapon.is_gun else [1] * len(phase.attacks)
        for at, (attack, most) in enumerate(zip(phase.attacks, fired, strict=True)):
            what = counted(most, "bullet") if weapon.is_gun else "on one target, this"
            report.errors += too_many_hits(at, attack.reported.hits, most, what)
    for index, attack in enumerate(phase.attacks):
        if (count := phase.dice_for(attack)) > limits.DICE:
            message = f"Skill and pool make {count}. {limits.TOO_MANY_DICE}"
            report.error(f"attacks.{index}.pool", message)
        if (count := attack.defence.resisting + attack.defence.extra) > limits.DICE:
            message = f"Body and pool make {count}. {limits.TOO_MANY_DICE}"
            report.error(f"attacks.{index}.defence.pool", message)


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


def _as_placed(
    phase: Phase, stretches: list[Stretch], report: Report
) -> tuple[Phase, list[Stretch]]:
    """Count a gun as light if only then its dice fit: its kind did not always make it heavy."""
    if phase.weapon.heavy is not None or not phase.weapon.is_heavy or report.errors:
        return phase, stretches
    light = replace(phase, weapon=replace(phase.weapon, heavy=False))
    lower = list(ladder(light))
    if _all_fit(phase, stretches) or not _all_fit(light, lower):
        return phase, stretches
    report.warn("weapon.heavy", "These dice were placed without doubled recoil, and count so.")
    return light, lower


def _all_fit(phase: Phase, stretches: Sequence[Stretch]) -> bool:
    return not any(fault for it in stretches for fault in faults(phase, it))


_NOT_IN_TNS = ("damage", "skill", "pool", "dice", "missed", "typed", "allocation")


def _check_allocations(phase: Phase, stretches: Sequence[Stretch], report: Report) -> None:
    bad = {problem.path for problem in report.errors}
    # Against a ladder built from unreadable values, any complaint would mislead.
    if not all(path.endswith(_NOT_IN_TNS) or ".defence" in path for path in bad):
        return
    for index, stretch in enumerate(stretches):
        if f"attacks.{index}.dice" not in bad and (found := " ".join(faults(phase, stretch))):
            report.error(f"attacks.{index}.allocation", found)


def resolve(document: Document) -> dict[str, Any]:
    resolution = resolve_phase(document)
    return {
        "attacks": [_volley_as_json(resolution.phase, volley) for volley in resolution.volleys],
        "rounds_spent": resolution.rounds_spent() * resolution.phase.weapon.is_used_up,
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }


def _volley_as_json(phase: Phase, volley: Volley) -> dict[str, Any]:
    stretch, outcome, defence = volley.stretch, volley.outcome, volley.attack.defence
    threat, resisted, _, after = volley.aftermath
    is_parrying = volley.parry and volley.parry.successes is None
    is_known = resisted or (outcome and not (threat or defence.is_withheld or is_parrying))
    knockdown = resisted and resisted.knockdown
    own_karma = 0 if stretch.is_shared else karma_for(volley.attack)
    return {
        "tns": list(stretch.tns),
        "terms": [[term._asdict() for term in rung.terms] for rung in stretch.rungs],
        "rounds": stretch.fired * phase.weapon.is_gun,
        "wasted": stretch.wasted,
        "allocation": list(outcome.allocation) if outcome else None,
        "hits": None if is_parrying else outcome.hits if outcome else volley.attack.reported.hits,
        "opposed": volley.parry and volley.parry.successes,
        "successes": outcome.successes if outcome else None,
        "damage": str(outcome.damage) if outcome and outcome.damage else None,
        "disaster": volley.attack.is_disaster if outcome else None,
        "cone": cone_width(phase.weapon, volley.attack),
        "karma": {"shooter": own_karma, "target": karma_for(defence)},
        "resist": threat and _threat_as_json(threat),
        "clean_miss": resisted and resisted.clean_miss,
        "wound": resisted and resisted.wound,
        "boxes": (resisted.boxes if resisted else 0) if is_known else None,
        "monitor": {**after._asdict(), "dead": after.is_dead(defence.most_overflow)}
        if is_known
        else None,
        "knockdown": knockdown and {"tn": knockdown.tn, "effect": knockdown.effect},
    }


def _threat_as_json(it: Threat) -> dict[str, Any]:
    return {"damage": str(it.damage), "stun": it.stun, "tn": it.tn, "against": it.against}
