"""Warnings: what the book forbids, and what looks like a slip. The table decides."""

from collections.abc import Iterator, Sequence

from autofire.core.problems import Problem
from autofire.core.words import counted
from autofire.sr2.dice import is_unfinished
from autofire.sr2.ladder import Stretch, identity
from autofire.sr2.outcome import die_to_roll_again
from autofire.sr2.phase import Attack, Phase

BURST = 3
HIGH_RATE_BURST = 6
FULL_AUTO = 10
HIGH_RATE_FULL_AUTO = 15


def cautions(phase: Phase, stretches: Sequence[Stretch]) -> Iterator[Problem]:
    rounds = phase.fired_before
    pool = 0
    for index, (attack, stretch) in enumerate(zip(phase.attacks, stretches, strict=True)):
        rounds += stretch.spent
        pool += attack.pool
        found = (
            *_about_rounds(phase, index, stretch, rounds),
            *_about_pool(phase, attack, pool),
            *_about_dice(phase, attack, stretch),
        )
        for problem in found:
            yield problem._replace(path=f"attacks.{index}.{problem.path}")


def _about_rounds(phase: Phase, index: int, stretch: Stretch, rounds: int) -> Iterator[Problem]:
    attack = phase.attacks[index]
    if stretch.fired < attack.bullets:
        dry = f"The gun runs dry: it fires {stretch.fired} of the {attack.bullets} asked for."
        yield Problem("bullets", dry if stretch.fired else "The gun is empty: nothing is fired.")
    elif not attack.bullets:
        yield Problem("bullets", "No bullets are fired at this target.")
    if stretch.fired and (limit := _limit_broken(phase, index, rounds)):
        yield Problem("bullets", f"By the book, {limit}.")
    previous = phase.attacks[index - 1].target if index else ""
    if stretch.wasted and identity(previous) == identity(attack.target):
        yield Problem("gap", "This is the same target as before, so there should be no gap.")


def _limit_broken(phase: Phase, index: int, rounds: int) -> str:
    bullets = phase.attacks[index].bullets
    high_rate = phase.weapon.hcr > 1
    if phase.mode == "full-auto":
        most = HIGH_RATE_FULL_AUTO if high_rate else FULL_AUTO
        if rounds > most:
            return f"full auto fires at most {most} rounds in a phase, not {rounds}"
        return f"full auto fires at least {BURST} rounds at a target" if bullets < BURST else ""
    shot, size = ("burst", BURST) if phase.mode == "burst" else ("semi-auto shot", 1)
    if phase.mode == "burst" and high_rate and bullets > BURST:
        size = HIGH_RATE_BURST
    if bullets != size:
        return f"a {shot} is {counted(size, 'round')}"
    earlier = -(-phase.fired_before // size)
    return f"a phase has room for two {shot}s" if earlier + index >= 2 else ""


def _about_pool(phase: Phase, attack: Attack, used: int) -> Iterator[Problem]:
    skill, pool = phase.shooter.skill, phase.shooter.combat_pool
    if attack.pool > skill:
        yield Problem("pool", f"By the book, pool dice cannot outnumber the skill of {skill}.")
    if attack.pool and pool is not None and used > pool:
        yield Problem("pool", f"That makes {used} pool dice, from a Combat Pool of {pool}.")


def _about_dice(phase: Phase, attack: Attack, stretch: Stretch) -> Iterator[Problem]:
    if attack.dice is None:
        return
    given, due = len(attack.dice) + attack.missed, phase.dice_for(attack)
    if given != due:
        yield Problem("dice", f"{counted(given, 'die', 'dice')} given; skill and pool make {due}.")
    if is_disaster(attack):
        yield Problem("dice", "All 1s: a disaster. The game master says what goes wrong.")
    if unfinished := [value for value in attack.dice if is_unfinished(value)]:
        matters = die_to_roll_again(phase, stretch, attack.dice) is not None
        message = f"The {min(unfinished)} is unfinished, and counts as it stands. "
        message += "Roll it again and add." if matters else "Its next face would change nothing."
        yield Problem("dice", message, minor=not matters)


def is_disaster(attack: Attack) -> bool:
    return set(attack.dice or ()) == {1} and not attack.missed
