"""The ladder: every bullet of a phase, with its own target number (TN)."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core.attributes import replace
from autofire.core.terms import Term, total
from autofire.core.words import ordinal
from autofire.games.sr2.rules.dice import LOWEST_TN
from autofire.games.sr2.rules.modifiers import base_terms, compensation, gyro_relief, least_metres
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
    fired_at = {identity(name) for name in phase.earlier_targets}

    def available(wanted: int) -> int:
        return wanted if loaded is None else min(wanted, loaded - (fired - phase.fired_before))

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
        rungs = tuple(_rungs(phase, attack, fired, bullets, len(fired_at - {target})))
        own[index] = Stretch(attack, wasted, bullets, rungs, tuple([it.tn for it in rungs]))
        yield own[index]
        fired += bullets
        if bullets:
            fired_at.add(target)


def _rungs(phase: Phase, attack: Attack, fired: int, bullets: int, others: int) -> Iterator[Rung]:
    base, compensated = base_terms(phase, attack, bullets), total(compensation(phase.weapon))
    is_burst, end = phase.by_the_book and bullets > 1, fired + bullets
    size, steady = bullets if is_burst else phase.clump, total(base) + FURTHER_TARGET * others
    per_round = 2 if phase.weapon.is_heavy else 1
    for before in range(fired, end, size):
        # By the book a burst suffers its own recoil, and a single shot does not.
        spare = compensated - (end if is_burst else before)
        recoil = -spare * per_round if spare < 0 else 0
        relief = gyro_relief(phase, spare) if phase.weapon.gyro else 0
        tn = max(LOWEST_TN, steady + recoil - relief)
        yield Rung(before + 1, min(size, end - before), base, others, recoil, relief, tn)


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
