"""What hits do to a target: each bullet's wound, armour wear, lost limbs and saves."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from autofire.core import parsing
from autofire.core.attributes import often_copied, replace
from autofire.core.terms import Term, figure, that_count, total, working
from autofire.core.words import listed
from autofire.games.cp2020.rules import body
from autofire.games.cp2020.rules.action import Action, Attack, Defence, Impact, Weapon, Wear
from autofire.games.cp2020.rules.dice import DamageDice
from autofire.games.cp2020.rules.fire import Fire, Source
from autofire.games.cp2020.rules.shots import Shot, cross_zone, shot_at
from autofire.games.cp2020.rules.wear import with_wear_of

_UNROLLED = Impact()
_NOT_GIVEN = Defence()


class Save(NamedTuple):
    """A stun or death save: a d10 at or under `needs`."""

    needs: int
    face: int | None

    @property
    def passed(self) -> bool | None:
        """Whether it is made. None while the die is missing, if its face could matter."""
        if self.face is None:
            return True if self.needs >= 10 else False if self.needs < 1 else None
        return self.face <= self.needs

    def in_words(self, kind: str) -> str:
        result = {True: "passed", False: "failed", None: "not rolled"}[self.passed]
        rolled = f", rolled {self.face}" if self.face else ""
        return f"{kind} save at {figure(self.needs)}{rolled}: {result}"


def stun_save(bod: int, points: int, face: int | None = None) -> Save:
    return Save(bod + body.wound_state(points).stun, face)


def death_save(bod: int, mortal: int, face: int | None = None) -> Save:
    return Save(bod - mortal, face)


@often_copied
class Hit(NamedTuple):
    """One bullet. What depends on a missing roll is None."""

    location: str | None
    damage: int | None
    sp: int | None = None  # armour and cover as this bullet met them, before AP halves it
    terms: tuple[Term, ...] = ()  # from the damage down to the wound
    wound: int | None = None
    stopped: bool = False
    stun: Save | None = None
    death: Save | None = None  # for a lost limb
    gun: str = ""  # its dice, where several guns fire

    @property
    def destroys(self) -> bool:
        return self.location != "torso" and (self.wound or 0) > body.MOST_A_LIMB_TAKES

    @property
    def as_rolled(self) -> str:
        """Where and how hard it lands, with nothing of what it meets there."""
        return self._place if self.damage is None else f"{self._place}: {self.damage} damage"

    @property
    def _place(self) -> str:
        place = body.LOCATIONS[self.location or "torso"].capitalize()
        return f"{place}, by {self.gun}" if self.gun else place

    @property
    def working(self) -> str:
        if self.location is None:
            return "Not rolled"
        place = self._place
        if self.wound is None and self.terms:
            return self.as_rolled  # against a defence that is withheld
        if self.wound is None:
            return f"{place}: {'damage not rolled' if self.damage is None else 'awaits a roll'}"
        if self.stopped:
            stops = "any roll" if self.damage is None else self.damage
            return f"{place}: SP {self.sp} stops {stops}"
        return f"{place}: {working(self.terms)}{'; destroyed' if self.destroys else ''}"


class Harm(NamedTuple):
    """A target after one attack. Until every wound is known, the figures are those so far."""

    hits: tuple[Hit, ...]
    all_wounds_known: bool
    before: int  # points on the wound track before this attack
    points: int  # and after it
    wear_before: dict[str, int]  # all the SP lost, by the names in a defence's `wear`
    wear: dict[str, int]
    destroyed: tuple[str, ...]
    stunned: bool
    death: Save | None  # at the turn's end, when Mortal
    dead: str  # the cause, or nothing

    @property
    def state(self) -> str:
        return body.wound_state(self.points).name

    def points_at(self, location: str) -> int:
        """Return the points that this attack put on a location."""
        return sum(hit.wound or 0 for hit in self.hits if hit.location == location)

    @property
    def awaits_stun_save(self) -> bool:
        saves = (hit.stun for hit in self.hits if hit.stun)
        return not (self.dead or self.stunned) and any(save.passed is None for save in saves)

    @property
    def awaits_death_save(self) -> bool:
        saves = (self.death, *(hit.death for hit in self.hits))
        return not self.dead and any(save.passed is None for save in saves if save)

    @property
    def effects(self) -> list[str]:
        """What the target suffers besides points, in words."""
        lost = listed([body.LOCATIONS[location] for location in self.destroyed])
        return [f"{lost} destroyed"] * bool(lost) + ["stunned"] * self.stunned

    @property
    def dealt(self) -> str | None:
        """The verdict without the wounds from before, or a count that would give armour away."""
        if self.dead or not self.all_wounds_known:
            return "dead" if self.dead else None
        if self.points == self.before:
            return "nothing got through"
        state = body.wound_state(self.points - self.before)
        wound = f"{state.name if state.mortal is None else 'Mortal'} wound dealt"
        return ", ".join((wound, *self.effects))

    @property
    def verdict(self) -> str | None:
        """The outcome in a few words, or None while a wound that could change it is missing."""
        if self.dead:
            return f"dead: {self.dead}"
        if not self.all_wounds_known:
            return None
        if not self.points:
            return "unhurt: nothing got through" if self.hits else "unhurt"
        state = self.state + (" wound" if body.wound_state(self.points).mortal is None else "")
        if self.points == self.before:
            state = f"still {state}"
        return f"{state}: {', '.join(effects)}" if (effects := self.effects) else state


# An attack is resolved again after each batch of its rolls.
@lru_cache(maxsize=512)
def _wound_terms(
    damage: tuple[Term, ...], sp: int, stops: int, halved_by: str, bod: int, doubles: str
) -> tuple[Term, ...]:
    """Return the sum of a wound that gets through. It `doubles` "before" or "after" BTM, or not."""
    name = "SP" if stops == sp else f"half of SP {sp}" if stops == sp // 2 else f"of SP {sp}"
    terms = [*damage, Term(-stops, name)]
    if halved_by:
        terms.append(Term(total(terms) // 2 - total(terms), f"halved by {halved_by}"))
    if doubles == "before":
        terms.append(Term(total(terms), "doubled"))
    modifier = body.btm(bod)
    shrugged = max(modifier, min(0, 1 - total(terms)))
    name = "BTM" if shrugged == modifier else f"of BTM {-modifier}, leaving the least wound"
    terms.append(Term(shrugged, name))
    if doubles == "after":
        terms.append(Term(total(terms), "doubled"))
    return tuple([it for it in terms if it.value])


class Victim:
    """One target through an action, in which several attacks may name it."""

    def __init__(self, action: Action, defence: Defence) -> None:
        self.defence = defence
        self._action = action
        self._points = self._at_first = defence.damage_taken
        self._wear = {**vars(defence.wear)}
        # Where a bullet that is not yet rolled may have worn the armour, or the cover.
        self._unsure: set[str] = set(self._wear) if defence.is_withheld else set()
        self._destroyed: list[str] = []
        self._stunned = False
        self._dead = "earlier wounds" if self._points > body.TRACK_POINTS else ""

    def change_to(self, defence: Defence) -> None:
        self.defence = with_wear_of(replace(self.defence, wear=Wear(**self._wear)), defence)
        self._wear = {**vars(self.defence.wear)}

    def suffer(self, attack: Attack, shot: Shot, *, last: bool) -> Harm | None:
        """Take an attack's hits. The `last` attack on a target carries its death save."""
        if shot.hits is None:
            self._unsure.update(self._wear)
            return None
        before, wear_before, hits = self._points, {**self._wear}, []
        called = attack.called if shot.band and not shot.is_caught else "none"
        own = Source(self._action.weapon, shot.rounds, is_grazing=False)
        for at in range(shot.hits):
            impact = attack.impacts[at] if at < len(attack.impacts) else _UNROLLED
            source, dice = shot.sources[at] if shot.sources else own, shot.damage_of(at)
            hit = self._hit(impact, "none" if at else called, shot, source, dice)
            if shot.sources and self._action.other_guns:
                hit = hit._replace(gun=f"{dice}{' AP' * source.weapon.armour_piercing}")
            hits.append(self._taken(hit, impact))
        death, mortal = None, body.wound_state(self._points).mortal
        if last and mortal is not None and self._points > self._at_first:
            death = self._death_save(mortal, attack.death_save)
        return Harm(
            hits=tuple(hits),
            all_wounds_known=not self._unsure,
            before=before,
            points=self._points,
            wear_before=wear_before,
            wear={**self._wear},
            destroyed=tuple(self._destroyed),
            stunned=self._stunned,
            death=death,
            dead=self._dead,
        )

    def _hit(
        self, impact: Impact, called: str, shot: Shot, source: Source, dice: DamageDice
    ) -> Hit:
        """Follow one bullet to its wound, and wear down what it goes through."""
        is_point_blank = shot.band == "point-blank" and source.weapon.is_gun
        damage = dice.most if is_point_blank else impact.damage
        if called != "none":
            location = called
        elif impact.location:
            location = body.location_of(impact.location, grazing=source.is_grazing)
        else:
            self._unsure.update(self._wear)
            return Hit(None, damage)
        layers = {} if source.weapon.past_armour else self.defence.layers_at(location, self._wear)
        named = "point-blank damage" if is_point_blank else "damage"
        hit = self._wound(source.weapon, dice, named, location, damage, shot.more_damage, layers)
        if hit.wound is None:
            self._unsure.update([location, *layers])
        elif layers and self._action.rules.armour_wear:
            if location in layers and not hit.stopped:
                self._wear[location] += 1
            # A hit that is stopped whatever it rolls needs no roll, and counts as the least.
            damage = (dice.least if damage is None else damage) + shot.more_damage
            if "cover" in layers and damage > source.weapon.sp_against(layers["cover"]):
                self._wear["cover"] += 1
        return hit

    def _wound(
        self,
        weapon: Weapon,
        dice: DamageDice,
        named: str,
        location: str,
        damage: int | None,
        more: int,
        layers: dict[str, int],
    ) -> Hit:
        """Take a bullet through some `layers` of SP, then BTM, as far as the rolls allow."""
        defence, rules = self.defence, self._action.rules
        if defence.is_withheld and damage is not None:
            return Hit(location, damage, terms=(Term(damage, named),))
        if rules.armour_wear and not self._unsure.isdisjoint(layers):
            return Hit(location, damage)
        sp = body.combine_layers(layers.values())
        stops = weapon.sp_against(sp)
        if weapon.edged and location in layers and location not in defence.armour.hard:
            stops = body.combine_layers({**layers, location: layers[location] // 2}.values())
        dealt = that_count((damage or 0, named), (more, "for BOD"))
        if (dice.most if damage is None else damage) + more <= stops:
            stopped = (*dealt, Term(-total(dealt), f"stopped by SP {sp}")) if damage else ()
            return Hit(location, damage, sp, stopped, 0, stopped=True)
        if damage is None:
            return Hit(location, None, sp)
        halved_by = "AP" if weapon.armour_piercing else ""
        if weapon.fires_slugs:
            is_soft = location in layers and location not in defence.armour.hard
            halved_by = "soft armour" if is_soft else ""
        doubles = "" if location != "head" else "before" if rules.double_before_btm else "after"
        terms = _wound_terms(dealt, sp, stops, halved_by, defence.bod, doubles)
        return Hit(location, damage, sp, terms, total(terms))

    def _taken(self, hit: Hit, impact: Impact) -> Hit:
        """Mark a hit on the target, and return it with the saves that it calls for."""
        if not (hit.location and hit.wound):
            return hit
        self._points += hit.wound
        lost = hit.destroys and hit.location not in self._destroyed
        if lost:
            self._destroyed.append(hit.location)
        # The plainest cause is the one to tell, even of somebody who was dying already.
        if lost and hit.location == "head":
            self._dead = "head hit"
        elif self._points > body.TRACK_POINTS and self._dead in ("", "failed death save"):
            self._dead = "past Mortal 6"
        stun = None
        if self._can_save and not self._stunned:
            stun = stun_save(self.defence.bod, self._points, impact.stun_save)
            self._stunned = stun.passed is False
        death = self._death_save(0, impact.death_save) if lost else None
        return hit._replace(stun=stun, death=death) if stun or death else hit

    @property
    def _can_save(self) -> bool:
        # Without a BOD every save would fail, and a blank form would kill.
        return bool(self.defence.bod) and not self._dead and not self._unsure

    def _death_save(self, mortal: int, face: int | None) -> Save | None:
        if not self._can_save:
            return None
        save = death_save(self.defence.bod, mortal, face)
        if save.passed is False:
            self._dead = "failed death save"
        return save


class Volley(NamedTuple):
    attack: Attack
    defence: Defence  # its own, or else that of an earlier attack on the same target
    shot: Shot
    harm: Harm | None  # None until the hits are known


def luck_used(volleys: Iterable[Volley]) -> int:
    """Return the Luck declared for the attack rolls that are made."""
    made = (it for it in volleys if it.shot.band and it.shot.rounds and not it.shot.shares_roll)
    return sum(it.attack.luck for it in made)


def volleys_of(
    action: Action,
    fire: Fire,
    d_fac: int,
    earlier: Sequence[Shot] = (),
    *,
    are_rolled: bool = False,
) -> tuple[Volley, ...]:
    """Follow each attack to its end. Of a gun's `earlier` shots, only the dice may differ."""
    # The same name is the same target; unnamed targets all differ.
    names = [parsing.plain(attack.target) or index for index, attack in enumerate(action.attacks)]
    victims: dict[str | int, Victim] = {}
    volleys, landed, is_stopped = [], 0, False
    for index, attack in enumerate(action.attacks):
        if (name := names[index]) not in victims:
            victims[name] = Victim(action, attack.defence)
        elif attack.defence != _NOT_GIVEN:
            victims[name].change_to(attack.defence)
        victim = victims[name]
        if earlier and are_rolled:
            shot = earlier[index]
        elif not action.weapon.is_gun:
            from autofire.games.cp2020.rules.blows import blow_at  # a gun never needs it

            shot = blow_at(action, index, fire, victim.defence)
        elif fire.zone:
            shot = cross_zone(action, attack, victim.defence, fire.zone, fire.zone.rounds - landed)
        else:
            shot = shot_at(action, index, fire, d_fac, earlier[index] if earlier else None)
            if is_stopped and not shot.is_caught:
                # One sweep of full auto is in the air already. Any other shot is never fired.
                fire = fire._replace(shares=(*fire.shares[:index], *[0] * len(names[index:])))
                shot = shot_at(action, index, fire, d_fac)
            is_stopped |= bool(shot.mishap and shot.mishap.stops_gun and not action.holds_trigger)
        landed += shot.hits or 0
        harm = victim.suffer(attack, shot, last=name not in names[index + 1 :])
        volleys.append(Volley(attack, victim.defence, shot, harm))
    return tuple(volleys)
