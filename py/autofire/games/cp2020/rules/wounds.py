"""What one bullet does: SP, AP rounds and slugs, BTM and a hit to the head."""

from typing import NamedTuple

from autofire.core.terms import Term, total, working
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.body import LOCATIONS, MOST_A_LIMB_TAKES, btm, wound_state


class Save(NamedTuple):
    """A stun or death save: a d10 at or under `needs`."""

    needs: int
    face: int | None

    @property
    def passed(self) -> bool | None:
        """None while the die is missing, unless every face would give the same."""
        if self.face is None:
            return True if self.needs >= 10 else False if self.needs < 1 else None
        return self.face <= self.needs


def stun_save(bod: int, points: int, face: int | None) -> Save:
    return Save(bod + wound_state(points).stun, face)


def death_save(bod: int, mortal: int, face: int | None) -> Save:
    return Save(bod - mortal, face)


class Hit(NamedTuple):
    """One bullet. What depends on a missing roll is None."""

    location: str | None
    damage: int | None
    sp: int | None  # armour and cover as this bullet met them, before AP halves it
    terms: tuple[Term, ...]  # from the damage down to the wound
    wound: int | None
    stopped: bool = False
    stun: Save | None = None
    death: Save | None = None  # for a lost limb

    @property
    def destroys(self) -> bool:
        return self.location != "torso" and (self.wound or 0) > MOST_A_LIMB_TAKES

    @property
    def as_rolled(self) -> str:
        """Where and how hard it lands, with nothing of what it meets there."""
        place = LOCATIONS[self.location or "torso"].capitalize()
        return place if self.damage is None else f"{place}: {self.damage} damage"

    @property
    def working(self) -> str:
        if self.location is None:
            return "Not rolled"
        place = LOCATIONS[self.location].capitalize()
        if self.wound is None and self.terms:
            return self.as_rolled  # against a defence that is withheld
        if self.wound is None:
            return f"{place}: {'damage not rolled' if self.damage is None else 'awaits a roll'}"
        if self.stopped:
            stops = "any roll" if self.damage is None else self.damage
            return f"{place}: SP {self.sp} stops {stops}"
        return f"{place}: {working(self.terms)}{'; destroyed' if self.destroys else ''}"


class Struck(NamedTuple):
    """Where a bullet lands, and what it meets there."""

    location: str
    sp: int
    is_soft: bool  # armour is worn there, and none of it is hard


def sp_against(action: Action, sp: int) -> int:
    return sp // 2 if action.weapon.armour_piercing or action.weapon.fires_slugs else sp


def hit_on(
    action: Action, bod: int, struck: Struck, damage: int | None, most: int, named: str
) -> Hit:
    """Take a bullet of at `most` so much `damage`, whose term is `named`, through to its wound."""
    (location, sp, is_soft), slug = struck, action.weapon.fires_slugs
    piercing = action.weapon.armour_piercing or slug
    stops = sp_against(action, sp)
    if (most if damage is None else damage) <= stops:
        stopped = (Term(damage, named), Term(-damage, f"stopped by SP {sp}")) if damage else ()
        return Hit(location, damage, sp, stopped, 0, stopped=True)
    if damage is None:
        return Hit(location, None, sp, (), None)
    through = damage - stops
    terms = [Term(damage, named), Term(-stops, f"half of SP {sp}" if piercing else "SP")]
    if is_soft if slug else piercing:
        terms.append(Term(through // 2 - through, f"halved by {'soft armour' if slug else 'AP'}"))
    head, doubles_first = location == "head", action.rules.double_before_btm
    if head and doubles_first:
        terms.append(Term(total(terms), "doubled"))
    so_far, modifier = total(terms), btm(bod)
    shrugged = max(modifier, min(0, 1 - so_far))
    terms.append(
        Term(
            shrugged,
            "BTM" if shrugged == modifier else f"of BTM {-modifier}, leaving the least wound",
        )
    )
    if head and not doubles_first:
        terms.append(Term(so_far + shrugged, "doubled"))
    return Hit(location, damage, sp, tuple([term for term in terms if term.value]), total(terms))
