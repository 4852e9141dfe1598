"""The named modifiers that make up a base TN, and those that make up recoil compensation."""

from bisect import bisect_left
from math import ceil

from autofire.core.reading import terms_of
from autofire.core.terms import Term, total
from autofire.games.sr2.rules import options
from autofire.games.sr2.rules.phase import Attack, Phase, Weapon

LASER_METRES = 50

_BANDS = list(options.RANGES)
_RANGE_TERMS = [option.term for option in options.RANGES.values() if option.term]
_COMPENSATING = ("gas_vent", "shock_pad", "mount", "gyro")


def range_of(weapon: Weapon, attack: Attack) -> options.Range:
    """Return the range, by metres where the gun's class is known. Past extreme is extreme."""
    if attack.metres is None or weapon.kind not in options.REACH:
        return attack.range
    return _BANDS[min(bisect_left(options.REACH[weapon.kind], attack.metres), len(_BANDS) - 1)]


def goes_by_metres(weapon: Weapon) -> bool:
    return weapon.kind in options.REACH or weapon.fires_shot


def compensation(weapon: Weapon) -> list[Term]:
    built_in = [Term(weapon.recoil_compensation, "built in")] if weapon.recoil_compensation else []
    return [*built_in, *terms_of(weapon, only=_COMPENSATING)]


def why_sight_is_useless(phase: Phase, attack: Attack) -> str:
    """Return why the sight gives no bonus, or "" if it does."""
    sight = phase.weapon.sight
    if sight != "none" and phase.shooter.second_gun:
        return "a second gun cancels the bonus of any sight"
    if sight in ("laser", "goggles") and phase.weapon.fires_shot:
        return "only a smartlink helps with shot"
    if sight == "laser" and phase.visibility.endswith(("mist", "smoke")):
        return "a laser sight is useless in mist, smoke, fog or rain"
    if sight == "laser" and least_metres(phase.weapon, attack) > LASER_METRES:
        return f"a laser sight reaches {LASER_METRES} m"
    return ""


def least_metres(weapon: Weapon, attack: Attack) -> float:
    """Return the distance, or where none is given the first metre of the range."""
    if attack.metres is not None:
        return attack.metres
    nearer = _BANDS.index(attack.range) - 1
    reach = options.REACH.get(weapon.kind, options.REACH["shotgun"] if weapon.fires_shot else None)
    return reach[nearer] + 1 if reach and nearer >= 0 else 0


def widenings(weapon: Weapon, attack: Attack) -> int:
    """Return how often shot has widened on its way. Each time costs 1 Power and 1 TN."""
    return max(0, ceil(least_metres(weapon, attack) / weapon.choke) - 1) if weapon.fires_shot else 0


def cone_width(weapon: Weapon, attack: Attack) -> int | None:
    """Return how wide shot has spread: 1, 2, 4, 6… metres."""
    return max(1, 2 * widenings(weapon, attack)) if weapon.fires_shot else None


def is_shot_spent(weapon: Weapon, attack: Attack) -> bool:
    return widenings(weapon, attack) >= weapon.damage.power


def _scope_terms(weapon: Weapon, band: int) -> list[Term]:
    gain = _RANGE_TERMS[max(0, band - weapon.magnification)].value - _RANGE_TERMS[band].value
    return [Term(gain, "magnification")] if gain else []


def _sight_terms(phase: Phase, attack: Attack) -> list[Term]:
    weapon, sight = phase.weapon, options.SIGHTS[phase.weapon.sight].term
    if not sight or why_sight_is_useless(phase, attack):
        return []
    terms = [Term(-1, f"{sight.name} with shot") if weapon.fires_shot else sight]
    is_called = attack.called_shot and weapon.sight == "smartlink-2"
    return [*terms, Term(-2, "smartlink II on a called shot")] if is_called else terms


def is_scope_at_odds(phase: Phase, attack: Attack) -> bool:
    """Say whether a scope and a smartlink would both help. They cannot be used together."""
    weapon = phase.weapon
    if not (weapon.magnification and weapon.has_smartlink and _sight_terms(phase, attack)):
        return False
    return range_of(weapon, attack) != "short"


def base_terms(phase: Phase, attack: Attack, bullets: int) -> tuple[Term, ...]:
    """Return what is the same for every bullet at one target. The range comes first."""
    weapon, shooter = phase.weapon, phase.shooter
    band = _BANDS.index(range_of(weapon, attack))
    scope = _scope_terms(weapon, band) if weapon.magnification else []
    sight = _sight_terms(phase, attack)
    # Ruling: of two that do not combine, the better counts.
    aids = min(sight, scope, key=total) if is_scope_at_odds(phase, attack) else scope + sight
    terms = [_RANGE_TERMS[band], *aids]
    if weapon.fires_shot:
        terms.append(Term(-widenings(weapon, attack), "spread"))
    if phase.visibility in options.CONDITIONS:
        name, by_vision = options.CONDITIONS[phase.visibility]
        terms.append(Term(by_vision[list(options.VISION).index(shooter.vision)], name.lower()))
    terms += terms_of(weapon, but=("sight", *_COMPENSATING))
    terms += terms_of(phase) + terms_of(attack, but=("range",))
    # Ruling: the whole burst gains, so that one more bullet still never hurts.
    if phase.fires_tracers and _BANDS[band] != "short" and not weapon.smart:
        terms.append(Term(-(bullets // 3), "tracers"))
    return tuple([term for term in (*terms, *terms_of(shooter), *shooter.conditions) if term.value])


def most_gyro_relief(phase: Phase) -> int:
    """Return how much movement a gyro cancels, while recoil leaves enough of it."""
    moving = options.SHOOTER_MOVEMENT[phase.shooter.movement].term
    return min(moving.value, phase.weapon.gyro) if moving else 0
