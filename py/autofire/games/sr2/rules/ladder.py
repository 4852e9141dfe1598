"""The ladder: every bullet of a phase, with its own target number (TN)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from autofire.core.attributes import replace
from autofire.core.terms import Term, total
from autofire.core.words import ordinal
from autofire.games.sr2.rules.dice import LOWEST_TN
from autofire.games.sr2.rules.modifiers import (
    base_terms,
    compensation,
    least_metres,
    most_gyro_relief,
)
from autofire.games.sr2.rules.phase import Attack, Phase, Weapon, identity

FURTHER_TARGET = 2
BURST = 3
HIGH_RATE_BURST = 6
FULL_AUTO = 10
HIGH_RATE_FULL_AUTO = 15


class Rung(NamedTuple):
    """What one die can make hit: a bullet, a clump, or by the book the whole burst."""

    first: int  # its first bullet's number in the phase, from 1
    bullets: int
    base: tuple[Term, ...]
    earlier_targets: int
    recoil: int
    gyro_relief: int  # movement that a gyro cancels
    tn: int

    @property
    def further_target(self) -> int:
        return FURTHER_TARGET * self.earlier_targets

    @property
    def base_tn(self) -> int:
        """The TN without recoil."""
        return max(LOWEST_TN, total(self.base) + self.further_target - self.gyro_relief)

    @property
    def base_terms(self) -> list[Term]:
        return [*self.base, *([Term(-self.gyro_relief, "gyro")] if self.gyro_relief else [])]

    @property
    def terms(self) -> list[Term]:
        """The named terms that add up to the TN."""
        further = Term(self.further_target, f"{ordinal(self.earlier_targets + 1)} target")
        terms = [*self.base_terms, further, Term(self.recoil, "recoil")]
        terms.append(Term(self.tn - total(terms), f"to the lowest TN, {LOWEST_TN}"))
        return [term for term in terms if term.value]


class Stretch(NamedTuple):
    """One attack's part of the ladder, after the rounds wasted on the way to its target."""

    attack: Attack
    wasted: int
    fired: int
    rungs: tuple[Rung, ...]
    tns: tuple[int, ...]
    is_shared: bool = False  # these are the shells of an earlier attack, whose cone this is in

    @property
    def spent(self) -> int:
        return 0 if self.is_shared else self.wasted + self.fired


def is_walked(phase: Phase, index: int) -> bool:
    """Say whether the gun goes on firing while it swings to the target of an attack."""
    follows = index > 0 or phase.fired_before > 0 or bool(phase.earlier_targets)
    return follows and phase.mode == "full-auto" and not phase.weapon.smart


def ladder(phase: Phase) -> Iterator[Stretch]:
    """Yield each attack's stretch. A gun that runs dry fires what it has."""
    loaded = phase.weapon.rounds
    fired = phase.fired_before
    fired_at = {*map(identity, phase.earlier_targets)}

    def available(wanted: int) -> int:
        return wanted if loaded is None else min(wanted, loaded - (fired - phase.fired_before))

    kick = total(compensation(phase.weapon)), phase.weapon.is_heavy, most_gyro_relief(phase)
    own: dict[int, Stretch] = {}
    for index, attack in enumerate(phase.attacks):
        if phase.weapon.fires_shot or attack.defence.in_front:
            attack = _behind_others(phase, index)
        if (lead := phase.lead_of(index)) != index:
            yield _in_cone(own[lead], attack)
            continue
        wasted = available(int(attack.gap) * phase.clump if is_walked(phase, index) else 0)
        fired += wasted
        bullets = available(attack.bullets)
        target = identity(attack.target)
        base, others = base_terms(phase, attack, bullets), len(fired_at - {target})
        is_burst = phase.by_the_book and bullets > 1
        rungs, tns = _rungs(base, others, fired, bullets, 0 if is_burst else phase.clump, *kick)
        own[index] = Stretch(attack, wasted, bullets, rungs, tns)
        yield own[index]
        fired += bullets
        if bullets:
            fired_at.add(target)


@lru_cache(maxsize=256)
def _rungs(
    base: tuple[Term, ...],
    others: int,
    fired: int,
    bullets: int,
    clump: int,
    compensated: int,
    is_heavy: bool,
    most_relief: int,
) -> tuple[tuple[Rung, ...], tuple[int, ...]]:
    """Return some bullets' rungs, and their TNs. With no `clump`, they are the book's one burst."""
    size, end, steady = clump or bullets, fired + bullets, total(base) + FURTHER_TARGET * others
    rungs = []
    for before in range(fired, end, size):
        # By the book a burst suffers its own recoil, and a single shot does not.
        spare = compensated - (before if clump else end)
        recoil = max(0, -spare) * (2 if is_heavy else 1)
        # Ruling: a gyro is spent on recoil first.
        relief = max(0, min(most_relief, spare))
        tn = max(LOWEST_TN, steady + recoil - relief)
        rungs.append(Rung(before + 1, min(size, end - before), base, others, recoil, relief, tn))
    return tuple(rungs), tuple([it.tn for it in rungs])


def _behind_others(phase: Phase, index: int) -> Attack:
    """Return an attack with the bodies that are in front of its target, which only shot has."""
    attack, lead = phase.attacks[index], phase.attacks[phase.lead_of(index)]
    count = attack.defence.in_front if phase.weapon.fires_shot else 0

    def metres(it: Attack) -> float:
        return least_metres(phase.weapon, lead if it.metres is None else it)

    if count is None:
        count = sum(metres(phase.attacks[at]) < metres(attack) for at in phase.cone_of(index))
    return replace(attack, defence=replace(attack.defence, in_front=count or None))


def _in_cone(lead: Stretch, own: Attack) -> Stretch:
    """Share a stretch with somebody in its cone, who brings a name, a distance and a defence."""
    metres = lead.attack.metres if own.metres is None else own.metres
    shared = replace(lead.attack, target=own.target, defence=own.defence, metres=metres)
    return lead._replace(attack=replace(shared, called_shot=False), wasted=0, is_shared=True)


def least_in_full_auto(weapon: Weapon) -> int:
    """Return the fewest rounds at one target, which for a high-rate gun is its burst of six."""
    return max(BURST, weapon.burst or 0)


def most_in_full_auto(weapon: Weapon) -> int:
    return weapon.always_fires or (HIGH_RATE_FULL_AUTO if weapon.hcr > 1 else FULL_AUTO)
