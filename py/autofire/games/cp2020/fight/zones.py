"""Zones that overlap: their rounds are pooled, and each gun keeps its own damage."""

from collections.abc import Sequence

from autofire.core.attributes import replace
from autofire.games.cp2020.rules.action import Action, OtherGun


def pool_fire(zones: Sequence[Action]) -> Action:
    """Pool the rounds of overlapping zones. Those typed in as other guns' may be these."""
    first, *others = zones
    if not others:
        return first
    guns = [*map(_as_other_gun, others)]
    fullest = max(zones, key=lambda it: (it.rounds or 0) + it.other_rounds)
    unseen = (fullest.rounds or 0) + fullest.other_rounds - sum(it.rounds or 0 for it in zones)
    if unseen > 0:
        like = next((it for it in fullest.other_guns if it.damage), _as_other_gun(fullest))
        guns.append(replace(like, rounds=unseen))
    return replace(first, other_rounds=0, other_guns=tuple(guns))


def _as_other_gun(zone: Action) -> OtherGun:
    gun, is_grazing = zone.weapon, zone.mode == "grazing"
    return OtherGun(zone.rounds, gun.damage, gun.armour_piercing, gun.fires_slugs, is_grazing)


def guns_firing(rounds: int, zones: Sequence[Action]) -> list[OtherGun]:
    """Return whose some other rounds are: the zone's that has just so many, or else all theirs."""
    zones = [it for it in zones if it.rounds == rounds][:1] or zones
    every = max(1, sum(it.rounds or 0 for it in zones))
    *shared, last = map(_as_other_gun, zones)
    shares = (replace(it, rounds=rounds * (it.rounds or 0) // every) for it in shared)
    return [*shares, replace(last, rounds=None)]
