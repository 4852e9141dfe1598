"""The chance of each wound, once the target has rolled to resist."""

from collections import defaultdict
from collections.abc import Sequence

from autofire.core.terms import total
from autofire.games.sr2.rules.odds import Work
from autofire.games.sr2.rules.odds.dice import Tally, binomial, reach
from autofire.games.sr2.rules.outcome import damage_for, more_levels
from autofire.games.sr2.rules.phase import Attack, Phase
from autofire.games.sr2.rules.resistance import BOXES, threat_of

# By Damage Level. None is no wound: a miss, a clean miss, or damage resisted away.
Wounds = dict[str | None, float]


def expected_boxes(wounds: Wounds) -> float:
    return sum(BOXES[wound] * chance for wound, chance in wounds.items())


def wounds_of(phase: Phase, attack: Attack, bullets: Sequence[int], tally: Tally) -> Work[Wounds]:
    """`bullets[n]` is how many bullets hit when `n` rungs do."""
    by_hits: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for (rungs, successes), chance in sorted(tally.chances.items()):
        by_hits[bullets[rungs]].append((successes, chance))
    defence = attack.defence
    wounds: Wounds = dict.fromkeys(BOXES, 0.0)
    spans: dict[tuple[str, int], list[tuple[int, int | None, str | None]]] = {}
    for hits, rolls in by_hits.items():
        if not (damage := damage_for(phase, attack, hits)):
            continue
        threat = threat_of(damage, total(more_levels(attack, hits)), 0, phase.weapon, defence)
        body, pool = (binomial(dice, reach(threat.tn)) for dice in (defence.body, defence.extra))
        # Pool successes above the attacker's are a clean miss, so they join in as those rise.
        resisted = [0.0] * (len(body) + len(pool))
        joined = 0
        for against, chance in rolls:
            while joined <= min(against, defence.extra):
                for count, from_body in enumerate(body, joined):
                    resisted[count] += pool[joined] * from_body
                joined += 1
            if (key := (threat.damage.level, against)) not in spans:
                spans[key] = [*threat._replace(against=against).wounds()]
            for least, most, wound in spans[key]:
                if most is not None:
                    wounds[wound] += chance * sum(resisted[least : most + 1])
        yield
    wounds[None] = max(0.0, 1 - sum(wounds.values()))
    return {wound: min(1.0, chance) for wound, chance in wounds.items()}
