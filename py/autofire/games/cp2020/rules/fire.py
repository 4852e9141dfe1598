"""Where the rounds go: to each target, into the gaps between them, or over a zone."""

from typing import NamedTuple

from autofire.core import limits
from autofire.core.attributes import blank
from autofire.games.cp2020.rules.action import Action, OtherGun, Weapon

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


class Source(NamedTuple):
    """One of the guns that cover a zone."""

    weapon: Weapon
    rounds: int
    is_grazing: bool


class Zone(NamedTuple):
    width: float
    rounds: int  # of all the guns that cover it
    save: int
    sources: tuple[Source, ...]

    def share(self, hits: int) -> tuple[Source, ...]:
        """Return whose each hit is: the gun's that is furthest short of its share by rounds."""
        found: list[int] = []
        for _ in range(hits):
            claims = [it.rounds / (2 * found.count(at) + 1) for at, it in enumerate(self.sources)]
            found.append(claims.index(max(claims)))
        return tuple([self.sources[at] for at in found])


class Fire(NamedTuple):
    asked: int
    spent: int
    shares: tuple[int, ...]  # per attack; under a zone, all the rounds in it
    spread: Spread | None = None
    zone: Zone | None = None


def fire_of(action: Action, rate: int) -> Fire:
    """Share out the rounds of a gun that allows `rate`. One that runs dry fires what it has."""
    if not action.weapon.is_gun:
        made = int(action.weapon.rounds != 0)  # a blow counts as one round
        return Fire(1, made, (made,) * len(action.attacks))
    leads = [action.lead_of(at) for at in range(len(action.attacks))]
    aimed_at = sorted(set(leads))
    targets, loaded = len(aimed_at), action.weapon.rounds
    size = BURST if action.mode == "burst" else 1
    asked = size * targets
    if action.holds_trigger:
        asked = rate if action.rounds is None else action.rounds
    spent = asked if loaded is None else min(asked, loaded)
    if action.fires_at_zone:
        width, sources = max(action.zone, NARROWEST_ZONE), _sources(action, spent)
        pooled = sum([it.rounds for it in sources])
        zone = Zone(width, pooled, 100 * pooled // _centimetres(width), sources)
        return Fire(asked, spent, (pooled,) * targets, zone=zone)
    if action.holds_trigger and targets:
        gaps = sum([_centimetres(action.attacks[at].gap) for at in aimed_at[1:]])
        share = 100 * spent // (100 * targets + gaps)
        metres = gaps / 100 if gaps % 100 else gaps // 100
        spread = Spread(targets, metres, share, spent - share * targets)
        return Fire(asked, spent, (share,) * len(leads), spread)
    shares = (max(0, min(size, spent - size * aimed_at.index(lead))) for lead in leads)
    return Fire(asked, spent, tuple(shares))


def _sources(action: Action, spent: int) -> tuple[Source, ...]:
    """Return this gun, and the others. Rounds whose gun is not given count as this one's."""
    guns, others = [it for it in action.other_guns if it != blank(OtherGun)], []
    rest = max(0, action.other_rounds - sum([it.rounds or 0 for it in guns]))
    room = limits.ROUNDS - rest
    for gun in guns:
        rounds = rest if gun.rounds is None else min(room, gun.rounds)
        rest, room = (0, room) if gun.rounds is None else (rest, room - rounds)
        weapon = Weapon(
            damage=gun.damage or action.weapon.damage,
            armour_piercing=gun.armour_piercing,
            slugs=gun.slugs,
            kind="shotgun" if gun.slugs else "gun",
        )
        others.append(Source(weapon, rounds, gun.grazing))
    return Source(action.weapon, spent + rest, action.mode == "grazing"), *others


def _centimetres(metres: float) -> int:
    # Whole numbers divide exactly, where 33 // 2.2 is 14.
    return round(100 * metres)
