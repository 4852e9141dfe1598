"""Range bands, and the named terms of an attack, of a save against a zone and of initiative."""

from functools import lru_cache

from autofire.core.reading import terms_of
from autofire.core.terms import Term, that_count
from autofire.games.cp2020.rules.action import Action, Attack, Defence, Shooter, Weapon
from autofire.games.cp2020.rules.body import wounded_ref
from autofire.games.cp2020.rules.options import RANGES, Range

DIFFICULTIES: dict[Range, int] = dict(zip(RANGES, (10, 15, 20, 25, 30), strict=True))
MOST_AIM = 3


def reaches(listed: float) -> dict[Range, float]:
    """Return the metres at which each band ends, for a gun of some listed range."""
    ends = (1, listed / 4, listed / 2, listed, 2 * listed)
    return dict(zip(RANGES, ends, strict=True))


def band_of(attack: Attack, listed: float) -> Range:
    """Return an attack's band: by its metres where the gun's range is known, or else as named."""
    if attack.metres is None or not listed:
        return attack.range
    return next((band for band, end in reaches(listed).items() if attack.metres <= end), "extreme")


def barred_aids(action: Action) -> tuple[str, ...]:
    """Return the paths of the aids to aiming that this attack gets nothing from."""
    steady = ("shooter.aim", "weapon.scope", "weapon.telescopic")
    if action.shooter.fast_draw or not action.weapon.is_gun:
        return *steady, "weapon.laser", "weapon.smartgun", "weapon.smartgoggles"
    return steady if action.mode == "full-auto" else ()


def attack_terms(action: Action, index: int, band: Range, rounds: int, d_fac: int) -> list[Term]:
    # An ambush covers one attack, and a sweep of full auto is one.
    spent = ("shooter.ambush",) if index and not action.holds_trigger else ()
    barred, mode = barred_aids(action) + spent, _mode_term(action, band, rounds)
    return [
        *_shooters_terms(action.shooter, action.weapon, barred, band, mode, d_fac),
        *terms_of(action),
        *terms_of(action.attacks[index]),
        Term(action.attacks[action.roller_of(index)].luck, "Luck"),
    ]


def _shooters_terms(
    shooter: Shooter, weapon: Weapon, aids: tuple[str, ...], band: Range, mode: Term, d_fac: int
) -> tuple[Term, ...]:
    """Return what the shooter and their gun add, without some barred `aids`."""
    barred = [path.split(".")[1] for path in aids]
    sighted = weapon.telescopic and "telescopic" not in barred
    return that_count(
        *_ref_terms(shooter.ref, shooter.damage_taken, shooter.ev),
        (shooter.skill, "skill"),
        *terms_of(weapon, but=barred),
        ({"medium": 1, "extreme": 2}.get(band, 0) if sighted else 0, "telescopic sight"),
        (-2 * d_fac, f"D-fac {d_fac}"),
        mode,
        (0 if "aim" in barred else min(shooter.aim, MOST_AIM), "aim"),
        (-3 * shooter.extra_actions, "earlier actions"),
        *terms_of(shooter, but=barred),
        *shooter.conditions,
    )


def _mode_term(action: Action, band: Range, rounds: int) -> Term:
    if not action.weapon.is_gun:
        return Term(0, "")
    if action.is_autoshotgun:
        return Term(-2 * max(0, rounds - 1), f"for {rounds} shells")
    if action.mode != "full-auto":
        return Term(3 if action.mode == "burst" and band in ("close", "medium") else 0, "burst")
    per_ten = {"point-blank": int(action.rules.point_blank_bonus), "close": 1}.get(band, -1)
    return Term(per_ten * (rounds // 10), f"for {rounds} rounds")


def save_terms(defence: Defence, skill: Term) -> list[Term]:
    return [*_ref_terms(defence.ref, defence.damage_taken, defence.armour.ev), skill]


def initiative_terms(shooter: Shooter) -> tuple[Term, ...]:
    """Return the terms of a shooter's initiative, with the d10 once it is rolled."""
    return that_count(
        *_ref_terms(shooter.ref, shooter.damage_taken, shooter.ev),
        (shooter.combat_sense, "Combat Sense"),
        (shooter.initiative_bonus, "booster"),
        (10 if shooter.ambush == "corridor" else 0, "fire corridor"),
        (3 if shooter.fast_draw else 0, "fast draw"),
        (shooter.initiative_die or 0, "d10"),
    )


@lru_cache(maxsize=64)
def _ref_terms(ref: int, damage_taken: int, ev: int) -> tuple[Term, ...]:
    return Term(ref, "REF"), Term(-ev, "EV"), wounded_ref(ref, ev, damage_taken)
