"""The ladder: every bullet of a phase, with its own target number (TN)."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core import typed
from autofire.core.reading import terms_of
from autofire.core.terms import Term, total
from autofire.core.words import ordinal
from autofire.sr2.phase import Attack, Phase, Weapon

LOWEST_TN = 2


class Rung(NamedTuple):
    """A bullet, or a clump of them, that one die can make hit."""

    first: int  # its first bullet's number in the phase, from 1
    bullets: int
    base: tuple[Term, ...]
    earlier_targets: int
    recoil: int

    @property
    def further_target(self) -> int:
        return 2 * self.earlier_targets

    @property
    def base_tn(self) -> int:
        """The TN without recoil."""
        return max(LOWEST_TN, total(self.base) + self.further_target)

    @property
    def tn(self) -> int:
        return max(LOWEST_TN, total(self.base) + self.further_target + self.recoil)

    @property
    def terms(self) -> list[Term]:
        """The named terms that add up to the TN."""
        terms = [
            *self.base,
            Term(self.further_target, f"{ordinal(self.earlier_targets + 1)} target"),
            Term(self.recoil, "recoil"),
        ]
        terms.append(Term(self.tn - total(terms), f"to the lowest TN, {LOWEST_TN}"))
        return [term for term in terms if term.value]


class Stretch(NamedTuple):
    """One attack's part of the ladder, after the rounds wasted on the way to its target."""

    wasted: int
    rungs: tuple[Rung, ...]
    tns: tuple[int, ...]

    @property
    def fired(self) -> int:
        return sum(rung.bullets for rung in self.rungs)

    @property
    def spent(self) -> int:
        return self.wasted + self.fired


def recoil_modifier(fired_before: int, weapon: Weapon) -> int:
    """Return what the bullets already fired this phase add to the next bullet's TN."""
    uncompensated = max(0, fired_before - weapon.recoil_compensation)
    return uncompensated * (2 if weapon.heavy else 1)


def is_walked(phase: Phase, index: int) -> bool:
    """Say whether the gun goes on firing while it swings to the target of an attack."""
    follows = index > 0 or phase.fired_before > 0 or bool(phase.earlier_targets)
    return follows and phase.mode == "full-auto" and not phase.weapon.smart


def identity(name: str) -> object:
    """The same name is the same target; unnamed targets all differ."""
    return typed.plain(name) or object()


def ladder(phase: Phase) -> Iterator[Stretch]:
    """Yield each attack's stretch. A gun that runs dry fires what it has."""
    weapon = phase.weapon
    fired = phase.fired_before
    fired_at = {identity(name) for name in phase.earlier_targets}

    def available(wanted: int) -> int:
        spent = fired - phase.fired_before
        return wanted if weapon.loaded is None else min(wanted, weapon.loaded - spent)

    for index, attack in enumerate(phase.attacks):
        wasted = available(int(attack.gap) * weapon.hcr if is_walked(phase, index) else 0)
        fired += wasted
        bullets = available(attack.bullets)
        target = identity(attack.target)
        base, others = base_terms(phase, attack), len(fired_at - {target})
        rungs = tuple(
            Rung(
                first=before + 1,
                bullets=min(weapon.hcr, fired + bullets - before),
                base=base,
                earlier_targets=others,
                recoil=recoil_modifier(before, weapon),
            )
            for before in range(fired, fired + bullets, weapon.hcr)
        )
        yield Stretch(wasted, rungs, tuple(rung.tn for rung in rungs))
        fired += bullets
        if bullets:
            fired_at.add(target)


def base_terms(phase: Phase, attack: Attack) -> tuple[Term, ...]:
    return (*terms_of(attack), *terms_of(phase.weapon), *terms_of(phase.shooter))
