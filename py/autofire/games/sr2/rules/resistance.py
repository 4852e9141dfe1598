"""After the hit: the Damage Resistance Test, the condition monitor, and knockdown."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core.terms import Term
from autofire.games.sr2.rules.damage import LEVELS, DamageCode
from autofire.games.sr2.rules.dice import LOWEST_TN, is_unfinished, successes
from autofire.games.sr2.rules.phase import Defence, Dice, Weapon

TRACK = 10
BOXES = {None: 0, "L": 1, "M": 3, "S": 6, "D": 10}
KNOCKDOWN_THRESHOLDS = {"L": 1, "M": 2, "S": 3}


class Threat(NamedTuple):
    """What a target has to resist: "8S at TN 4, against 3 successes"."""

    damage: DamageCode
    stun: bool
    armour: Term
    against: int
    is_gel: bool = False
    can_be_dodged: bool = True  # by a clean miss

    @property
    def tn(self) -> int:
        return max(LOWEST_TN, self.damage.power - self.armour.value)

    def wound_after(self, resisted: int) -> str | None:
        """Each two whole net successes move the Level one step towards the winner."""
        level = LEVELS.index(self.damage.level) + int((self.against - resisted) / 2)
        return LEVELS[min(level, len(LEVELS) - 1)] if level >= 0 else None

    def wounds(self) -> Iterator[tuple[int, int | None, str | None]]:
        """Yield the least and most successes that leave each wound. The last has no most."""
        least, level = 0, LEVELS.index(self.damage.level)
        for at in reversed(range(len(LEVELS))):
            steps = at - level
            # A net of one success, either way, moves nothing.
            most = self.against - 2 * steps + (steps <= 0)
            if most >= 0:
                yield least, most, LEVELS[at]
                least = most + 1
        yield least, None, None


def level_at(boxes: int) -> str:
    """Return the wound, short of Deadly, that some boxes on one track make, or ""."""
    return next((level for level in "SML" if boxes >= BOXES[level]), "")


class Monitor(NamedTuple):
    """Boxes filled. Physical boxes past the tenth are overflow."""

    physical: int = 0
    stun: int = 0

    def after(self, boxes: int, *, stun: bool) -> "Monitor":
        if not stun:
            return Monitor(self.physical + boxes, self.stun)
        spilled = max(0, self.stun + boxes - TRACK)
        return Monitor(self.physical + spilled, self.stun + boxes - spilled)

    @property
    def penalty(self) -> int:
        """What both tracks add to a TN, and take off Reaction."""
        return sum(boxes >= BOXES[level] for boxes in self for level in "LMS")

    @property
    def overflow(self) -> int:
        return max(0, self.physical - TRACK)

    def is_dead(self, body: int) -> bool:
        """A Body of 0 is one that nobody has told us."""
        return 0 < body < self.overflow


class Knockdown(NamedTuple):
    tn: int
    threshold: int | None  # None where a Deadly wound or a full track needs no roll
    successes: int | None

    @property
    def effect(self) -> str | None:
        if self.threshold is None or self.successes == 0:
            return "prone"
        if self.successes is None:
            return None
        return "none" if self.successes > self.threshold else "pushed-back"


class Resisted(NamedTuple):
    successes: int
    clean_miss: bool
    wound: str | None
    knockdown: Knockdown | None

    @property
    def boxes(self) -> int:
        return BOXES[self.wound]


class Aftermath(NamedTuple):
    threat: Threat | None  # None without a hit
    resisted: Resisted | None  # None until the target's roll is in
    before: Monitor
    after: Monitor


def armour_against(weapon: Weapon, defence: Defence) -> Term:
    ballistic, impact, rounds = defence.ballistic, defence.impact, weapon.ammunition
    if weapon.does_stun and weapon.kind == "taser":
        return Term(impact // 2, "half Impact")
    if weapon.does_stun or rounds == "gel":
        return Term(impact, "Impact")
    if rounds == "apds":
        return Term(ballistic // 2, "half Ballistic")
    if rounds in ("flechette", "flechette-gun", "shot") and 2 * impact > ballistic:
        return Term(2 * impact, "twice Impact")
    return Term(ballistic, "Ballistic")


def threat_of(
    damage: DamageCode, more_levels: int, against: int, weapon: Weapon, defence: Defence
) -> Threat:
    """`more_levels` is what hits and a called shot added, before the cap at Deadly."""
    rounds, armour = weapon.ammunition, armour_against(weapon, defence)
    armoured = bool(defence.ballistic or defence.impact or defence.dermal)
    if rounds in ("flechette", "shot") and not armoured:
        damage = damage.raised(0, 1)
    elif rounds == "flechette-gun" and armoured:
        # Ruling: its code has the Level that only the unarmoured suffer.
        bonuses = LEVELS.index(weapon.damage.level) - 1 + more_levels
        damage = DamageCode(damage.power, LEVELS[0]).raised(0, bonuses)
    return Threat(damage, weapon.does_stun, armour, against, rounds == "gel")


def six_to_roll(dice: Dice, tn: int) -> int | None:
    """Return the place of the lowest 6 that is still short of a TN, and must be rolled again."""
    short = [(die, at) for at, die in enumerate(dice or ()) if is_unfinished(die) and die < tn]
    return min(short)[1] if short else None


def is_being_typed(defence: Defence, name: str, tn: int) -> bool:
    if defence.unfinished != name:
        return False
    return bool(defence.to_type) or six_to_roll(getattr(defence, name), tn) is not None


def _count(defence: Defence, name: str, tn: int) -> int | None:
    dice = getattr(defence, name)
    return None if dice is None or is_being_typed(defence, name, tn) else successes(dice, tn)


def resist(threat: Threat, defence: Defence) -> Resisted | None:
    """Return None while a roll that matters is missing. A reported count stands over dice."""
    from_body, from_pool = (
        _count(defence, "body_dice", threat.tn),
        _count(defence, "pool_dice", threat.tn),
    )
    count = defence.successes
    is_dodged = threat.can_be_dodged and (from_pool or 0) > threat.against
    if defence.clean_miss or (count is None and is_dodged):
        return Resisted((from_body or 0) + (from_pool or 0), True, None, None)
    if count is None:
        waiting = (from_pool is None and defence.extra) or (from_body is None and defence.body)
        if waiting or from_body is from_pool is None:
            return None
        count = (from_body or 0) + (from_pool or 0)
    wound = threat.wound_after(count)
    return Resisted(count, False, wound, _knockdown(threat, wound, defence) if wound else None)


def _knockdown(threat: Threat, wound: str, defence: Defence) -> Knockdown:
    # Ruling: the Power of all the hits together, before armour.
    power = threat.damage.power
    tn = max(LOWEST_TN, power if threat.is_gel else power // 2)
    reported = defence.knockdown_successes
    count = _count(defence, "knockdown_dice", tn) if reported is None else reported
    return Knockdown(tn, KNOCKDOWN_THRESHOLDS.get(wound), count)


def aftermath_of(threat: Threat | None, defence: Defence, earlier: Monitor | None) -> Aftermath:
    """`earlier` is how an earlier attack in this phase left the same target."""
    before = earlier or Monitor(defence.physical, defence.stun)
    resisted = resist(threat, defence) if threat else None
    after = before.after(resisted.boxes, stun=threat.stun) if threat and resisted else before
    if resisted and resisted.knockdown and max(after) >= TRACK:
        resisted = resisted._replace(knockdown=resisted.knockdown._replace(threshold=None))
    return Aftermath(threat, resisted, before, after)
