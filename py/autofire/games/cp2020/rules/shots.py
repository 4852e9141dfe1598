"""What a roll comes to: the hits or the mishap of an attack, or the hits on a zone's victim."""

from bisect import bisect
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from autofire.core.terms import Term
from autofire.core.words import counted, listed
from autofire.games.cp2020.rules.action import Action, Attack, Defence
from autofire.games.cp2020.rules.dice import DamageDice, Throw, throw
from autofire.games.cp2020.rules.fire import Fire, Source, Zone
from autofire.games.cp2020.rules.modifiers import DIFFICULTIES, attack_terms, band_of, save_terms
from autofire.games.cp2020.rules.options import Range

JAMS_UP_TO = {"VR": 3, "ST": 5, "UR": 8}

_DROP, _JAM = 5, 7
_FUMBLES = {
    _DROP: "the weapon is dropped",
    6: "the weapon goes off, or hits something harmless",
    8: "the shooter is wounded; roll a location",
    **dict.fromkeys((9, 10), "one of the shooter's party is wounded"),
}


class Mishap(NamedTuple):
    text: str
    jammed: bool | None = False
    dropped: bool = False
    awaits: str = ""  # the attack's field for the roll that is still to be made

    @property
    def stops_gun(self) -> bool:
        return bool(self.jammed or self.dropped)


def mishap_of(action: Action, attack: Attack) -> Mishap:
    """Return what follows a natural 1: the fumble table, or for an automatic a chance to jam."""
    if action.mode == "single" and not action.weapon.automatic:
        face = attack.fumble_die
        if face is None:
            return Mishap("Fumble: roll on the fumble table.", None, awaits="fumble_die")
        if face != _JAM:
            return Mishap(f"Fumble: {_FUMBLES.get(face, 'only a miss')}.", dropped=face == _DROP)
    most = JAMS_UP_TO[action.weapon.reliability]
    if attack.jam_die is None:
        return Mishap(f"Fumble: the gun jams on 1 to {most}.", None, awaits="jam_die")
    if attack.jam_die > most:
        return Mishap(f"Fumble, but no jam: {attack.jam_die} is above {most}.")
    if attack.jam_turns is None:
        return Mishap("Jammed: clearing it takes 1d6 turns.", True, awaits="jam_turns")
    return Mishap(f"Jammed: clearing it takes {counted(attack.jam_turns, 'turn')}.", True)


_SHOT_DICE_LOST = {"medium": 1, "long": 2, "extreme": 2}
_PATTERNS = {"point-blank": 1, "close": 1, "medium": 2, "long": 3, "extreme": 3}


class Shot(NamedTuple):
    band: Range | None  # None in a zone, where range plays no part
    rounds: int
    throw: Throw  # the attack roll; in a zone, the victim's save
    needs: tuple[int, ...]  # in full auto, the total that each bullet needs
    hits: int | None
    damage: DamageDice  # what a hit from the shooter's gun rolls
    mishap: Mishap | None = None
    pattern: int | None = None  # the width of shot, in metres
    together: bool = False  # an autoshotgun's shells all hit, or none does
    is_caught: bool = False  # in the pattern of an earlier attack, and hit as that is
    shares_roll: bool = False  # the d10 is an earlier attack's
    sources: tuple[Source, ...] = ()  # in a zone, the gun of each hit
    parry: Throw | None = None  # the defender's roll in melee
    more_damage: int = 0  # in melee, for the attacker's BOD

    def damage_of(self, hit: int) -> DamageDice:
        return self.sources[hit].weapon.damage if self.sources else self.damage

    @property
    def damages(self) -> str:
        """The dice of its hits, in words."""
        each = dict.fromkeys(str(it.weapon.damage) for it in self.sources)
        return listed([*each], "or") if each else str(self.damage)

    @property
    def dice_field(self) -> str:
        """The field of an attack that holds the faces of `throw`."""
        return "dice" if self.band else "save_dice"

    @property
    def chance(self) -> Fraction:
        """The chance of at least one hit, before the die is rolled."""
        if not self.rounds:
            return Fraction(0)
        if self.band is None:
            return 1 - self.throw.chance
        return self.throw.chance_of(self.needs[0]) if self.needs else self.throw.chance


def shot_at(
    action: Action, index: int, fire: Fire, d_fac: int, earlier: Shot | None = None
) -> Shot:
    """Resolve one attack's hits: whether by the target aimed at, and how hard by its own range."""
    lead, band = action.lead_of(index), band_of(action.attacks[index], action.weapon.range)
    attack, rounds, together = action.attacks[lead], fire.shares[index], action.is_autoshotgun
    aimed = band if lead == index else band_of(attack, action.weapon.range)
    difficulty, roller = DIFFICULTIES[aimed], action.roller_of(index)
    needs: tuple[int, ...] = ()
    if action.mode == "full-auto" and rounds and not together:
        first = difficulty if action.rules.tie_hits else difficulty + 1
        needs = (first, *range(difficulty + 2, difficulty + rounds + 1))
    terms: Sequence[Term] = earlier.throw.modifiers if earlier else ()
    terms = terms or attack_terms(action, lead, aimed, fire.spent if together else rounds, d_fac)
    dice = action.attacks[roller].dice if attack.given_hits is None and rounds else ()
    roll = throw(terms, difficulty, dice, action.rules.most_faces, needs)
    hits: int | None
    if attack.given_hits is not None or not rounds:
        hits = min(attack.given_hits or 0, rounds)
    elif roll.total is None:
        hits = None
    elif not roll.passed:
        hits = 0
    elif needs:
        hits = bisect(needs, roll.total)
    elif rounds == 1 or together:
        hits = rounds
    else:
        hits = attack.hits_die and min(rounds, (attack.hits_die + 1) // 2)
    mishap = mishap_of(action, attack) if roll.fumbled and roller == index else None
    pattern, damage = None, action.weapon.damage
    if action.weapon.fires_shot:
        pattern = _PATTERNS[band]
        damage = damage._replace(dice=max(1, damage.dice - _SHOT_DICE_LOST.get(band, 0)))
    caught, shares = lead != index, roller != index
    return Shot(band, rounds, roll, needs, hits, damage, mishap, pattern, together, caught, shares)


def cross_zone(action: Action, attack: Attack, defence: Defence, zone: Zone, left: int) -> Shot:
    """Resolve the save of somebody who enters a zone, where `left` rounds have hit nobody yet."""
    dice = attack.save_dice if attack.given_hits is None and left else ()
    roll = throw(
        save_terms(defence, Term(defence.athletics, "Athletics")),
        zone.save,
        dice,
        action.rules.most_faces,
    )
    hits: int | None
    if attack.given_hits is not None or not left:
        hits = min(attack.given_hits or 0, left)
    elif roll.passed is None:
        hits = None
    else:
        hits = 0 if roll.passed else attack.hits_die and min(left, attack.hits_die)
    return Shot(
        None, zone.rounds, roll, (), hits, action.weapon.damage, sources=zone.share(hits or 0)
    )
