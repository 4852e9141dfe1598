"""Where the rounds go: to each target, into the gaps between them, or over a zone."""

from typing import NamedTuple

from autofire.games.cp2020.rules.action import Action

BURST = 3
NARROWEST_ZONE = 2


class Spread(NamedTuple):
    """Full auto, shared among its targets and the metres between them."""

    targets: int
    metres: float
    share: int
    lost: int  # to the gaps, and to rounding down

    @property
    def divisor(self) -> float:
        return round(self.targets + self.metres, 2)


class Zone(NamedTuple):
    width: float
    rounds: int  # of all the guns that cover it
    save: int


class Fire(NamedTuple):
    asked: int
    spent: int
    shares: tuple[int, ...]  # per attack; under a zone, all the rounds in it
    spread: Spread | None = None
    zone: Zone | None = None


def fire_of(action: Action, rate: int) -> Fire:
    """Share out the rounds of a gun that allows `rate`. One that runs dry fires what it has."""
    leads = [action.lead_of(at) for at in range(len(action.attacks))]
    aimed_at = sorted(set(leads))
    targets, loaded = len(aimed_at), action.weapon.rounds
    size = BURST if action.mode == "burst" else 1
    asked = size * targets
    if action.holds_trigger:
        asked = rate if action.rounds is None else action.rounds
    spent = asked if loaded is None else min(asked, loaded)
    if action.fires_at_zone:
        width, pooled = max(action.zone, NARROWEST_ZONE), spent + action.other_rounds
        zone = Zone(width, pooled, 100 * pooled // _centimetres(width))
        return Fire(asked, spent, (pooled,) * targets, zone=zone)
    if action.holds_trigger and targets:
        gaps = sum([_centimetres(action.attacks[at].gap) for at in aimed_at[1:]])
        share = 100 * spent // (100 * targets + gaps)
        metres = gaps / 100 if gaps % 100 else gaps // 100
        spread = Spread(targets, metres, share, spent - share * targets)
        return Fire(asked, spent, (share,) * len(leads), spread)
    shares = (max(0, min(size, spent - size * aimed_at.index(lead))) for lead in leads)
    return Fire(asked, spent, tuple(shares))


def _centimetres(metres: float) -> int:
    # Whole numbers divide exactly, where 33 // 2.2 is 14.
    return round(100 * metres)
