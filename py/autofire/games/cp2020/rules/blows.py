"""Blades, grenades and hazards: whether they land. What they then do is as for a bullet."""

from bisect import bisect

from autofire.core.terms import Term
from autofire.games.cp2020.rules.action import Action, Defence
from autofire.games.cp2020.rules.dice import MOST_FACES, Throw, throw
from autofire.games.cp2020.rules.fire import Fire
from autofire.games.cp2020.rules.modifiers import DIFFICULTIES, attack_terms, band_of, save_terms
from autofire.games.cp2020.rules.shots import Shot


def damage_modifier(bod: int) -> int:
    """Return what a BOD adds to a blow. One that is not given adds nothing.

    >>> [damage_modifier(bod) for bod in (2, 4, 7, 9, 10, 12, 14, 15)]
    [-2, -1, 0, 1, 2, 4, 6, 8]
    """
    return bod and (-2, -1, 0, 1, 2, 4, 6, 8)[bisect((3, 5, 8, 10, 11, 13, 15), bod)]


def _open_throw(action: Action, terms: list[Term], faces: tuple[int, ...], against: int) -> Throw:
    """Add up one side of a melee. Every point may count, so a 10 is always rolled again."""
    bonus = sum([it.value for it in terms])
    needs = tuple(range(bonus + 11, bonus + 10 * MOST_FACES, 10))
    return throw(terms, against, faces, action.rules.most_faces, needs)


def blow_at(action: Action, index: int, fire: Fire, defence: Defence) -> Shot:
    """Resolve whether a blow lands. A hazard does, and so does a grenade that nobody rolls for."""
    weapon, lead, made = action.weapon, action.lead_of(index), fire.shares[index]
    own, attack = action.attacks[index], action.attacks[lead]
    given = attack.given_hits if own.given_hits is None else own.given_hits
    band = band_of(attack, weapon.range) if weapon.is_ranged else "close"
    terms, parry = attack_terms(action, lead, band, 1, 0), None
    faces = attack.dice if given is None else ()
    roll = throw(terms, DIFFICULTIES[band], faces, action.rules.most_faces)
    passed = roll.passed
    if weapon.kind == "melee":
        skill = Term(defence.melee_skill, "skill")
        parry = _open_throw(action, save_terms(defence, skill), attack.opposed_dice, 0)
        parry = parry if attack.opposed is None else parry._replace(total=attack.opposed)
        # Ruling: a tie misses.
        roll = _open_throw(action, terms, faces, (parry.total or 0) + 1)
        passed = roll.passed if roll.fumbled or parry.total is not None else None
    elif weapon.kind == "hazard" or not (faces or action.shooter.skill):
        passed = True
    elif not faces and any(it.impacts for it in action.attacks):
        passed = True  # whoever is given damage was in the area
    hits = min(made, given) if given is not None else None if passed is None else made * passed
    more = damage_modifier(action.shooter.bod) if parry else 0
    shared = lead != index
    shot = Shot(band, made, roll, (), hits if made else 0, weapon.damage)
    return shot._replace(is_caught=shared, shares_roll=shared, parry=parry, more_damage=more)
