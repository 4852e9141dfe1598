"""How many rounds hit a target: by the attack roll, or in a zone by the victim's save."""

from fractions import Fraction
from typing import NamedTuple

from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.attack import Attack, Defence
from autofire.games.cp2020.rules.damage import DamageDice
from autofire.games.cp2020.rules.dice import Throw, throw
from autofire.games.cp2020.rules.fire import Fire, Zone
from autofire.games.cp2020.rules.mishaps import Mishap, mishap_of
from autofire.games.cp2020.rules.modifiers import DIFFICULTIES, attack_terms, band_of, save_terms
from autofire.games.cp2020.rules.options import Range

_SHOT_DICE_LOST = {"medium": 1, "long": 2, "extreme": 2}
_PATTERNS = {"point-blank": 1, "close": 1, "medium": 2, "long": 3, "extreme": 3}


class Shot(NamedTuple):
    band: Range | None  # None in a zone, where range plays no part
    rounds: int
    throw: Throw  # the attack roll; in a zone, the victim's save
    needs: tuple[int, ...]  # in full auto, the total that each bullet needs
    hits: int | None
    damage: DamageDice  # what each hit rolls
    mishap: Mishap | None = None
    pattern: int | None = None  # the width of shot, in metres
    together: bool = False  # an autoshotgun's shells all hit, or none does
    is_caught: bool = False  # in the pattern of an earlier attack, and hit as that is
    shares_roll: bool = False  # the d10 is an earlier attack's

    @property
    def chance(self) -> Fraction:
        """The chance of at least one hit, before the die is rolled."""
        if not self.rounds:
            return Fraction(0)
        if self.band is None:
            return 1 - self.throw.chance
        return self.throw.chance_of(self.needs[0]) if self.needs else self.throw.chance


def shot_at(action: Action, index: int, fire: Fire, d_fac: int) -> Shot:
    """Whether it hits is settled at the target aimed at, and how hard at this one's own range."""
    lead, band = action.lead_of(index), band_of(action.attacks[index], action.weapon.range)
    attack, rounds, together = action.attacks[lead], fire.shares[index], action.is_autoshotgun
    aimed = band_of(attack, action.weapon.range)
    difficulty, roller = DIFFICULTIES[aimed], action.roller_of(index)
    needs = (
        _needs(action, difficulty, rounds) if action.mode == "full-auto" and not together else ()
    )
    terms = attack_terms(action, lead, aimed, fire.spent if together else rounds, d_fac)
    dice = action.attacks[roller].dice if attack.hits is None and rounds else ()
    roll = throw(terms, difficulty, dice, action.rules.most_faces, needs)
    hits: int | None
    if attack.hits is not None or not rounds:
        hits = min(attack.hits or 0, rounds)
    elif roll.total is None:
        hits = None
    elif not roll.passed:
        hits = 0
    elif needs:
        hits = sum(roll.total >= needed for needed in needs)
    elif rounds == 1 or together:
        hits = rounds
    else:
        hits = attack.hits_die and min(rounds, (attack.hits_die + 1) // 2)
    mishap = mishap_of(action, attack) if roll.fumbled and roller == index else None
    pattern = _PATTERNS[band] if action.makes_patterns else None
    shot = Shot(band, rounds, roll, needs, hits, _damage_at(action, band), mishap, pattern)
    return shot._replace(together=together, is_caught=lead != index, shares_roll=roller != index)


def cross_zone(action: Action, attack: Attack, defence: Defence, zone: Zone, left: int) -> Shot:
    """Somebody enters a zone, in which `left` rounds have not yet hit anyone."""
    dice = attack.save_dice if attack.hits is None and left else ()
    roll = throw(save_terms(defence), zone.save, dice, action.rules.most_faces)
    hits: int | None
    if attack.hits is not None or not left:
        hits = min(attack.hits or 0, left)
    elif roll.passed is None:
        hits = None
    else:
        hits = 0 if roll.passed else attack.hits_die and min(left, attack.hits_die)
    return Shot(None, zone.rounds, roll, (), hits, action.weapon.damage)


def _needs(action: Action, difficulty: int, rounds: int) -> tuple[int, ...]:
    first = difficulty if action.rules.tie_hits else difficulty + 1
    return (first, *range(difficulty + 2, difficulty + rounds + 1)) if rounds else ()


def _damage_at(action: Action, band: Range) -> DamageDice:
    damage = action.weapon.damage
    if not action.weapon.fires_shot:
        return damage
    return damage._replace(dice=max(1, damage.dice - _SHOT_DICE_LOST.get(band, 0)))
