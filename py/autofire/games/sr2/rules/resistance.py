"""After the hit: the Damage Resistance Test, and knockdown."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core.terms import Term, total
from autofire.games.sr2.rules.damage import BOXES, LEVEL_NAMES, LEVELS, TRACK, DamageCode, Monitor
from autofire.games.sr2.rules.dice import LOWEST_TN, is_unfinished, successes
from autofire.games.sr2.rules.outcome import more_levels
from autofire.games.sr2.rules.phase import Attack, Defence, Dice, Weapon

KNOCKDOWN_THRESHOLDS = {"L": 1, "M": 2, "S": 3}


class Threat(NamedTuple):
    """What a target has to resist: "8S at TN 4, against 3 successes"."""

    damage: DamageCode
    stun: bool
    armour: Term
    against: int
    is_gel: bool = False
    can_be_dodged: bool = True  # by a clean miss
    attribute: str = "Body"  # that resists it
    is_spell: bool = False  # more successes than the caster's undo it
    knocks_down: int | None = None  # the TN against that, where Power does not give it. 0 is never

    @property
    def tn(self) -> int:
        return max(LOWEST_TN, self.damage.power - self.armour.value)

    @property
    def code(self) -> str:
        return f"{self.damage}{' Stun' if self.stun else ''}"

    def wound_after(self, resisted: int) -> str | None:
        """Return the wound. Each two whole net successes move the Level towards the winner."""
        if self.is_spell and resisted > self.against:
            return None
        level = LEVELS.index(self.damage.level) + int((self.against - resisted) / 2)
        return LEVELS[min(level, len(LEVELS) - 1)] if level >= 0 else None

    def wounds(self) -> Iterator[tuple[int, int | None, str | None]]:
        """Yield the least and most successes that leave each wound. The last has no most."""
        least, level = 0, LEVELS.index(self.damage.level)
        for at in reversed(range(level if self.is_spell else 0, len(LEVELS))):
            steps = at - level
            # A net of one success, either way, moves nothing.
            most = self.against - 2 * steps + (steps <= 0 and not self.is_spell)
            if most >= 0:
                yield least, most, LEVELS[at]
                least = most + 1
        yield least, None, None


class Parry(NamedTuple):
    """A defender's side of a melee."""

    tn: int
    dice: int
    successes: int | None  # None until their dice are in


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

    @property
    def in_words(self) -> str:
        return f"a {LEVEL_NAMES[self.wound]} wound" if self.wound else "no wound"


class Aftermath(NamedTuple):
    threat: Threat | None  # None without a hit
    resisted: Resisted | None  # None until the target's roll is in
    before: Monitor
    after: Monitor

    @property
    def knocked(self) -> str:
        """The effect of knockdown, or "" where there is none to roll, or none rolled yet."""
        knockdown = self.resisted and self.resisted.knockdown
        return (knockdown and knockdown.effect) or ""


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
    weapon: Weapon, attack: Attack, damage: DamageCode, hits: int, against: int
) -> Threat:
    """Return what some hits come to on the attack's target, with `against` successes."""
    defence, rounds = attack.defence, weapon.ammunition
    armoured = bool(defence.ballistic or defence.impact or defence.dermal or defence.dermal_rating)
    if rounds in ("flechette", "shot") and not armoured:
        damage = damage.raised(0, 1)
    elif rounds == "flechette-gun" and armoured:
        # Its code has the Level that only the unarmoured suffer. Ruling: armour takes it off.
        bonuses = LEVELS.index(weapon.damage.level) - 1 + total(more_levels(attack, hits))
        damage = DamageCode(damage.power, LEVELS[0]).raised(0, bonuses)
    armour = armour_against(weapon, defence)
    return Threat(damage, weapon.does_stun, armour, against, rounds == "gel")


def six_to_roll(dice: Dice, tn: int) -> int | None:
    """Return the place of the lowest 6 that is still short of a TN, and must be rolled again."""
    short = [(die, at) for at, die in enumerate(dice or ()) if is_unfinished(die) and die < tn]
    return min(short)[1] if short else None


def is_being_typed(defence: Defence, name: str, tn: int) -> bool:
    if defence.unfinished != name:
        return False
    return bool(defence.to_type) or six_to_roll(getattr(defence, name), tn) is not None


def count_of(defence: Defence, name: str, tn: int) -> int | None:
    dice = getattr(defence, name)
    return None if dice is None or is_being_typed(defence, name, tn) else successes(dice, tn)


def resist(threat: Threat, defence: Defence) -> Resisted | None:
    """Return how the target resisted, or None until their dice are in. A report overrides dice."""
    tn = threat.tn
    from_body, from_pool = count_of(defence, "body_dice", tn), count_of(defence, "pool_dice", tn)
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
    knockdown = _knockdown(threat, wound, defence) if wound and threat.knocks_down != 0 else None
    return Resisted(count, False, wound, knockdown)


def _knockdown(threat: Threat, wound: str, defence: Defence) -> Knockdown:
    # Ruling: the Power of all the hits together, before armour.
    power = threat.damage.power
    tn = max(LOWEST_TN, threat.knocks_down or (power if threat.is_gel else power // 2))
    reported = defence.knockdown_successes
    count = count_of(defence, "knockdown_dice", tn) if reported is None else reported
    return Knockdown(tn, KNOCKDOWN_THRESHOLDS.get(wound), count)


def aftermath_of(threat: Threat | None, defence: Defence, earlier: Monitor | None) -> Aftermath:
    """Resist a threat and fill the boxes. `earlier` is how an earlier attack left the target."""
    before = earlier or Monitor(defence.physical, defence.stun)
    resisted = resist(threat, defence) if threat else None
    after = before.after(resisted.boxes, stun=threat.stun) if threat and resisted else before
    if resisted and resisted.knockdown and max(after) >= TRACK:
        resisted = resisted._replace(knockdown=resisted.knockdown._replace(threshold=None))
    return Aftermath(threat, resisted, before, after)
