"""Expected damage against bullets fired, under each set of rules."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from autofire.games.sr2.rules.ladder import Stretch, ladder, most_in_full_auto
from autofire.games.sr2.rules.odds.attack import weigh
from autofire.games.sr2.rules.options import Autofire
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution

# Each curve's `rules.autofire` and `rules.split_dice`. The slow one comes last.
CURVES: dict[str, tuple[Autofire, bool]] = {
    "book": ("book", False),
    "per-bullet": ("per-bullet", False),
    "split-dice": ("per-bullet", True),
}


class Point(NamedTuple):
    curve: str
    bullets: int
    boxes: float
    estimated: bool


def chart_points(
    resolution: Resolution, index: int, most: int = 0, curves: Sequence[str] = tuple(CURVES)
) -> Generator[Point | None, None, None]:
    """Yield each curve's points for one attack, and None wherever a ladder can pause.

    They run from 1 bullet to `most`: by default what full auto allows, or the attack's if more.
    """
    phase = with_known_defences(resolution)
    most = most or max(most_in_full_auto(phase.weapon), phase.attacks[index].bullets)
    for curve in curves:
        autofire, split_dice = CURVES[curve]
        ruled = replace(phase, rules=replace(phase.rules, autofire=autofire, split_dice=split_dice))
        for bullets in range(1, most + 1):
            odds = yield from weigh(ruled, stretch_with(ruled, index, bullets))
            yield Point(curve, bullets, odds.expected_boxes, odds.estimated)


def with_known_defences(resolution: Resolution) -> Phase:
    """Return the phase with each target's Body and armour in every attack on it."""
    pairs = zip(resolution.phase.attacks, resolution.volleys, strict=True)
    attacks = (replace(attack, defence=volley.attack.defence) for attack, volley in pairs)
    return replace(resolution.phase, attacks=tuple(attacks))


def stretch_with(phase: Phase, index: int, bullets: int) -> Stretch:
    """Return an attack's stretch, were it to fire some other number of bullets."""
    attacks, lead = [*phase.attacks[: index + 1]], phase.lead_of(index)
    attacks[lead] = replace(attacks[lead], bullets=bullets)
    return next(islice(ladder(replace(phase, attacks=tuple(attacks))), index, None))
