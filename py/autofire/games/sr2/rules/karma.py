"""What Karma costs, and how much is left. A reroll takes every failed die of one test."""

from autofire.games.sr2.rules.phase import Attack, Defence, Phase


def rerolls_of(test: Attack | Defence) -> int:
    if isinstance(test, Attack):
        return len(test.before_karma)
    return max(len(test.body_before_karma), len(test.pool_before_karma))


def karma_for(test: Attack | Defence) -> int:
    """Return all that a test has cost: 1, then 2, then 3 for rerolls, and 1 to avert a disaster."""
    return sum(range(rerolls_of(test) + 1)) + (isinstance(test, Attack) and test.averted)


def shooters_karma(phase: Phase) -> int | None:
    """Return the Karma left after all the attacks, where the document gives the pool."""
    pool, spent = phase.shooter.karma, phase.shooter.karma_spent
    return None if pool is None else pool - spent - sum(map(karma_for, phase.attacks))


def targets_karma(phase: Phase, index: int) -> int | None:
    """Return the Karma left to the target of one attack, after all the attacks on them."""
    tests = [phase.attacks[at].defence for at in phase.attacks_on(index)]
    pools = [it.karma - it.karma_spent for it in tests if it.karma is not None]
    return pools[0] - sum(map(karma_for, tests)) if pools else None
