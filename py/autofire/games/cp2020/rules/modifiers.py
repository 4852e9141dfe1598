"""Range bands, and the named terms of an attack, of a save against a zone and of initiative."""

from typing import NamedTuple

from autofire.core.reading import terms_of
from autofire.core.terms import Term, total
from autofire.games.cp2020.rules.action import Action, Shooter
from autofire.games.cp2020.rules.attack import Attack, Defence
from autofire.games.cp2020.rules.body import wounded_ref

DIFFICULTIES = {"point-blank": 10, "close": 15, "medium": 20, "long": 25, "extreme": 30}
MOST_AIM = 3

# Each aid to aiming, by the name of its term, with the path of its field.
AIDS = {
    "aim": "shooter.aim",
    "scope": "weapon.scope",
    "telescopic sight": "weapon.telescopic",
    "laser": "weapon.laser",
    "smartgun": "weapon.smartgun",
    "smartgoggles": "weapon.smartgoggles",
}


class Initiative(NamedTuple):
    modifiers: tuple[Term, ...]
    face: int | None

    @property
    def terms(self) -> tuple[Term, ...]:
        return (*self.modifiers, Term(self.face, "d10")) if self.face else self.modifiers

    @property
    def total(self) -> int | None:
        return total(self.terms) if self.face else None


def reaches(listed: float) -> dict[str, float]:
    """Return the metres at which each band ends, for a gun of some listed range."""
    ends = (1, listed / 4, listed / 2, listed, 2 * listed)
    return dict(zip(DIFFICULTIES, ends, strict=True))


def band_of(attack: Attack, listed: float) -> str:
    """A distance stands over a named band, where the gun's range is known."""
    if attack.metres is None or not listed:
        return attack.range
    return next((band for band, end in reaches(listed).items() if attack.metres <= end), "extreme")


def barred_aids(action: Action) -> tuple[str, ...]:
    if action.shooter.fast_draw:
        return tuple(AIDS)
    return ("aim", "scope", "telescopic sight") if action.mode == "full-auto" else ()


def attack_terms(action: Action, index: int, band: str, rounds: int, d_fac: int) -> list[Term]:
    shooter, weapon = action.shooter, action.weapon
    telescopic = {"medium": 1, "extreme": 2}.get(band, 0) if weapon.telescopic else 0
    terms = (
        *_ref_terms(shooter.ref, shooter.damage_taken, shooter.ev),
        Term(shooter.skill, "skill"),
        *terms_of(weapon),
        Term(telescopic, "telescopic sight"),
        Term(-2 * d_fac, f"D-fac {d_fac}"),
        _mode_term(action, band, rounds),
        Term(min(shooter.aim, MOST_AIM), "aim"),
        Term(-3 * shooter.extra_actions, "earlier actions"),
        *terms_of(shooter),
        Term(action.scene_modifier, "scene"),
        *terms_of(action.attacks[index]),
    )
    barred = barred_aids(action)
    # An ambush covers one attack, and a sweep of full auto is one.
    if index and not action.holds_trigger:
        barred += ("ambush",)
    return [term for term in terms if term.name not in barred]


def _mode_term(action: Action, band: str, rounds: int) -> Term:
    if action.mode != "full-auto":
        return Term(3 if action.mode == "burst" and band in ("close", "medium") else 0, "burst")
    per_ten = {"point-blank": int(action.rules.point_blank_bonus), "close": 1}.get(band, -1)
    return Term(per_ten * (rounds // 10), f"for {rounds} rounds")


def save_terms(defence: Defence) -> list[Term]:
    ref = _ref_terms(defence.ref, defence.damage_taken, defence.ev)
    return [*ref, Term(defence.athletics, "Athletics")]


def initiative_of(shooter: Shooter) -> Initiative:
    terms = (
        *_ref_terms(shooter.ref, shooter.damage_taken, shooter.ev),
        Term(shooter.combat_sense, "Combat Sense"),
        Term(10 if shooter.ambush == "corridor" else 0, "fire corridor"),
        Term(3 if shooter.fast_draw else 0, "fast draw"),
    )
    return Initiative(tuple(term for term in terms if term.value), shooter.initiative_die)


def _ref_terms(ref: int, damage_taken: int, ev: int) -> tuple[Term, ...]:
    return Term(ref, "REF"), wounded_ref(ref, damage_taken), Term(-ev, "EV")
