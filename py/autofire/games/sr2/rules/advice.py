"""What other bursts would do: the chart, how many rounds to fire, and where the pool dice go.

Advice keeps within the book's limits, and leaves the settled attacks alone.
"""

from typing import NamedTuple

from autofire.core import limits
from autofire.core.attributes import Values, replace, with_attributes
from autofire.games.sr2.rules.ladder import Stretch, ladder, least_in_full_auto, most_in_full_auto
from autofire.games.sr2.rules.odds import Work
from autofire.games.sr2.rules.odds.attack import Odds, weigh
from autofire.games.sr2.rules.phase import Attack, Phase
from autofire.games.sr2.rules.resolution import Resolution

CURVES: dict[str, Values] = {
    "book": {"rules.autofire": "book", "rules.split_dice": False},
    "per-bullet": {"rules.autofire": "per-bullet", "rules.split_dice": False},
    "split-dice": {"rules.autofire": "per-bullet", "rules.split_dice": True},
}
MOST_CHARTED = 15

NEARLY_ALL = 0.95
BURST_AIM = f"the fewest bullets that do {NEARLY_ALL:.0%} of the most damage you can expect"
SPLIT_AIM = "the most boxes of damage you can expect in all, with every target fired at"

# A search that might weigh more ladders than this is not begun.
MOST_LADDERS = 5000
# A bullet or a pool die is kept back unless it adds this many boxes.
_WORTH_SPENDING = 0.001


class Burst(NamedTuple):
    attack: int
    bullets: int
    boxes: float
    most_boxes: float  # of the best burst, however long

    @property
    def fields(self) -> dict[str, int]:
        return {f"attacks.{self.attack}.bullets": self.bullets}


class Split(NamedTuple):
    first: int  # the first attack that is not settled
    bullets: tuple[int, ...]  # per attack, from that one on
    pool: tuple[int, ...]
    boxes: float
    boxes_now: float  # of the same attacks, as the document stands

    @property
    def fields(self) -> dict[str, int]:
        return {
            f"attacks.{at}.{name}": count
            for name, counts in (("bullets", self.bullets), ("pool", self.pool))
            for at, count in enumerate(counts, self.first)
        }


def curve(resolution: Resolution, index: int, name: str) -> Work[list[Odds]]:
    """Find an attack's odds with 1 bullet, 2 and so on, under one of CURVES."""
    phase = with_attributes(resolution.with_known_defences(), CURVES[name])
    most = max(most_in_full_auto(phase.weapon), phase.attacks[index].bullets)
    points = []
    for bullets in range(1, min(most, MOST_CHARTED) + 1):
        points.append((yield from weigh(phase, _stretch_with(phase, index, bullets))))
        yield
    return points


def _stretch_with(phase: Phase, index: int, bullets: int) -> Stretch:
    """Return an attack's stretch, were it to fire some other number of bullets."""
    attacks, lead = [*phase.attacks[: index + 1]], phase.lead_of(index)
    attacks[lead] = replace(attacks[lead], bullets=bullets)
    return [*ladder(replace(phase, attacks=tuple(attacks)))][index]


def shortest_burst(resolution: Resolution, index: int) -> Work[Burst | None]:
    """Find BURST_AIM for one attack, leaving the others their rounds.

    None where there is no choice: outside full auto, with a fixed rate, once the attack is
    settled, in another's cone, with too few rounds left, or if nothing can wound.
    """
    phase = resolution.with_known_defences()
    if phase.mode != "full-auto" or phase.weapon.always_fires or index < phase.settled:
        return None
    if phase.lead_of(index) != index:
        return None
    others = sum(it.bullets for at, it in enumerate(phase.attacks) if at != index)
    most = _bullets_to_share(phase) - others
    weighed = {}
    for bullets in range(least_in_full_auto(phase.weapon), most + 1):
        weighed[bullets] = yield from weigh(phase, _stretch_with(phase, index, bullets))
    best = max((odds.expected_boxes for odds in weighed.values()), default=0.0)
    for bullets, odds in weighed.items():
        if best and odds.expected_boxes >= NEARLY_ALL * best:
            return Burst(index, bullets, odds.expected_boxes, best)
    return None


class _Plan(NamedTuple):
    attacks: tuple[Attack, ...] = ()
    boxes: float = 0.0


# The best plan for each number of bullets and of pool dice spent.
_Plans = dict[tuple[int, int], _Plan]


def best_split(resolution: Resolution) -> Work[Split | None]:
    """Find SPLIT_AIM, keeping the targets' order. Outside full auto only pool dice move.

    Shares what is left of the Combat Pool, or without one the pool dice now in use. None with
    every attack settled, with too few rounds to go round, with anyone in another's cone, or past
    MOST_LADDERS.
    """
    if any(volley.stretch.is_shared for volley in resolution.volleys):
        return None
    phase = resolution.with_known_defences()
    first = phase.settled
    rounds = _bullets_to_share(phase) - sum(it.bullets for it in phase.attacks[:first])
    pool = max(0, sum(it.pool for it in phase.attacks[first:]) + (phase.pool_left or 0))
    pools = range(min(pool, phase.shooter.skill, limits.DICE - phase.shooter.skill) + 1)
    choices = _choices(phase, rounds)
    if not choices or sum(map(len, choices)) * len(pools) > MOST_LADDERS:
        return None
    # Earlier attacks matter to a ladder only by the bullets they fire, so for each number of
    # bullets and pool dice spent, the best plan so far is the only one worth going on with.
    plans = {(0, 0): _Plan(phase.attacks[:first])}
    for index, choice in enumerate(choices, first):
        plans = yield from _extend(phase, index, plans, choice, pools, pool)
    ends = [key for key in plans if key[0] == rounds or not phase.weapon.always_fires] or [*plans]
    best = plans[max(ends, key=lambda key: plans[key].boxes - _WORTH_SPENDING * sum(key))]
    now = 0.0
    for volley in resolution.volleys[first:]:
        now += (yield from weigh(phase, volley.stretch)).expected_boxes
    bullets, dice = zip(*((it.bullets, it.pool) for it in best.attacks[first:]), strict=True)
    return Split(first, bullets, dice, best.boxes, now)


def _bullets_to_share(phase: Phase) -> int:
    """Return what the book and the gun leave for all the attacks, after the gaps."""
    allowed = most_in_full_auto(phase.weapon) - phase.fired_before
    if phase.weapon.rounds is not None:
        allowed = min(allowed, phase.weapon.rounds)
    # A gun that runs dry now would waste more once it is spared.
    endless = replace(phase, weapon=replace(phase.weapon, loaded=None, magazine=None))
    return allowed - sum(it.wasted for it in ladder(endless))


def _choices(phase: Phase, rounds: int) -> list[list[tuple[int, int]]]:
    """Return for each open attack the pairs of bullets before it and of its own to try."""
    asked = [attack.bullets for attack in phase.attacks[phase.settled :]]
    targets = len(asked)
    if phase.mode != "full-auto":
        return [[(sum(asked[:at]), bullets)] for at, bullets in enumerate(asked)]
    least = least_in_full_auto(phase.weapon)
    spare = rounds - least * targets
    if spare < 0 or (targets - 1) * spare**2 / 2 > MOST_LADDERS:
        return []
    return [
        [
            (least * at + taken, least + more)
            for taken in range(spare + 1 if at else 1)
            for more in range(spare - taken + 1)
        ]
        for at in range(targets)
    ]


def _extend(
    phase: Phase, index: int, plans: _Plans, choice: list[tuple[int, int]], pools: range, pool: int
) -> Work[_Plans]:
    """Add one attack to the plans."""
    longer: _Plans = {}
    for before, bullets in choice:
        earlier = {used: plan for (fired, used), plan in plans.items() if fired == before}
        so_far = replace(phase, attacks=(*earlier[0].attacks, phase.attacks[index]))
        stretch = _stretch_with(so_far, index, bullets)
        for dice in pools:
            attack = replace(stretch.attack, pool=dice)
            odds = yield from weigh(phase, stretch._replace(attack=attack))
            gain = odds.expected_boxes
            for used, (attacks, boxes) in earlier.items():
                key = before + bullets, used + dice
                if used + dice <= pool and (key not in longer or boxes + gain > longer[key].boxes):
                    longer[key] = _Plan((*attacks, attack), boxes + gain)
    return longer
