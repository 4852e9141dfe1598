"""What all the hits do to a target: armour wear, the wound track, lost limbs and saves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from autofire.core import parsing
from autofire.core.terms import Term
from autofire.core.words import listed
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.armour import combine_layers
from autofire.games.cp2020.rules.attack import Attack, Defence, Impact
from autofire.games.cp2020.rules.body import (
    LOCATIONS,
    TRACK_POINTS,
    WoundState,
    location_of,
    wound_state,
)
from autofire.games.cp2020.rules.fire import Fire
from autofire.games.cp2020.rules.shots import Shot, cross_zone, shot_at
from autofire.games.cp2020.rules.wounds import (
    Hit,
    Save,
    Struck,
    death_save,
    hit_on,
    sp_against,
    stun_save,
)

_UNROLLED = Impact()
_NOT_GIVEN = Defence()


class Harm(NamedTuple):
    """A target after one attack. Until every wound is known, the figures are those so far."""

    hits: tuple[Hit, ...]
    all_wounds_known: bool
    before: int  # points on the wound track before this attack
    points: int  # and after it
    sp_before: dict[str, int]
    sp_after: dict[str, int]
    wear: dict[str, int]  # all the SP lost so far, as a defence's `wear` has it
    destroyed: tuple[str, ...]
    stunned: bool
    death: Save | None  # at the turn's end, when Mortal
    dead: str  # the cause, or nothing

    @property
    def state(self) -> WoundState:
        return wound_state(self.points)

    @property
    def by_location(self) -> dict[str, int]:
        """The points that this attack put on each location."""
        return {
            location: sum(hit.wound or 0 for hit in self.hits if hit.location == location)
            for location in LOCATIONS
        }

    @property
    def awaits_stun_save(self) -> bool:
        saves = (hit.stun for hit in self.hits if hit.stun)
        return not (self.dead or self.stunned) and any(save.passed is None for save in saves)

    @property
    def awaits_death_save(self) -> bool:
        saves = (self.death, *(hit.death for hit in self.hits))
        return not self.dead and any(save.passed is None for save in saves if save)

    @property
    def dealt(self) -> str | None:
        """The verdict without the wounds from before, or a count that would give armour away."""
        if self.dead or not self.all_wounds_known:
            return "dead" if self.dead else None
        if self.points == self.before:
            return "nothing got through"
        state = wound_state(self.points - self.before)
        lost = listed([LOCATIONS[location] for location in self.destroyed])
        effects = (lost and f"{lost} destroyed", "stunned" if self.stunned else "")
        wound = f"{state.name if state.mortal is None else 'Mortal'} wound dealt"
        return ", ".join(filter(None, (wound, *effects)))

    @property
    def verdict(self) -> str | None:
        """The outcome in a few words, or None while a wound that could change it is missing."""
        if self.dead:
            return f"dead: {self.dead}"
        if not self.all_wounds_known:
            return None
        if not self.points:
            return "unhurt: nothing got through" if self.hits else "unhurt"
        lost = listed([LOCATIONS[location] for location in self.destroyed])
        effects = (lost and f"{lost} destroyed", "stunned" if self.stunned else "")
        more = ", ".join(filter(None, effects))
        state = self.state.name + (" wound" if self.state.mortal is None else "")
        if self.points == self.before:
            state = f"still {state}"
        return f"{state}: {more}" if more else state


class Victim:
    """One target through an action, in which several attacks may name it."""

    def __init__(self, action: Action, defence: Defence) -> None:
        self.defence = defence
        self._action = action
        self._points = self._at_first = defence.damage_taken
        self._wear = {**vars(defence.wear)}
        self._unworn: dict[str, int] = {}
        # Where a bullet that is not yet rolled may have worn the armour, or the cover.
        self._unsure: set[str] = set(self._wear) if defence.is_withheld else set()
        self._destroyed: list[str] = []
        self._stunned = False
        self._dead = "earlier wounds" if self._points > TRACK_POINTS else ""

    def suffer(self, attack: Attack, shot: Shot, *, last: bool) -> Harm | None:
        """Take an attack's hits. The `last` attack on a target carries its death save."""
        if shot.hits is None:
            self._unsure.update(self._wear)
            return None
        self._unworn = self.defence.unworn
        before, sp_before = self._points, self._sp_by_location()
        hits = []
        for at in range(shot.hits):
            impact = attack.impacts[at] if at < len(attack.impacts) else _UNROLLED
            called = attack.called if at == 0 and shot.band and not shot.is_caught else "none"
            hit = self._hit(impact, called, shot)
            self._wear_down(hit, shot.damage.least)
            hits.append(self._taken(hit, impact))
        death, mortal = None, wound_state(self._points).mortal
        if last and mortal is not None and self._points > self._at_first:
            death = self._death_save(mortal, attack.death_save)
        return Harm(
            hits=tuple(hits),
            all_wounds_known=not self._unsure,
            before=before,
            points=self._points,
            sp_before=sp_before,
            sp_after=self._sp_by_location(),
            wear={place: lost for place, lost in self._wear.items() if lost},
            destroyed=tuple(self._destroyed),
            stunned=self._stunned,
            death=death,
            dead=self._dead,
        )

    def _layers_at(self, location: str) -> dict[str, int]:
        """Return the SP left of the armour at a location, and then of the cover before it."""
        places = (location, "cover") if self.defence.is_covered(location) else (location,)
        return {it: sp for it in places if (sp := self._unworn[it] - self._wear[it]) > 0}

    def _sp_by_location(self) -> dict[str, int]:
        return {it: combine_layers(self._layers_at(it).values()) for it in LOCATIONS}

    def _hit(self, impact: Impact, called: str, shot: Shot) -> Hit:
        action, most = self._action, shot.damage.most
        damage, named = impact.damage, "damage"
        if shot.band == "point-blank":
            damage, named = most, "point-blank damage"
        if called != "none":
            location = called
        elif impact.location:
            location = location_of(impact.location, grazing=action.mode == "grazing")
        else:
            return Hit(None, damage, None, (), None)
        if self.defence.is_withheld and damage is not None:
            return Hit(location, damage, None, (Term(damage, named),), None)
        layers = self._layers_at(location)
        if action.rules.armour_wear and self._unsure & layers.keys():
            return Hit(location, damage, None, (), None)
        is_soft = location in layers and not self.defence.is_hard(location)
        struck = Struck(location, combine_layers(layers.values()), is_soft)
        return hit_on(action, self.defence.bod, struck, damage, most, named)

    def _wear_down(self, hit: Hit, least: int) -> None:
        """A hit that is stopped whatever it rolls needs no roll, and counts as the `least`."""
        layers = self._layers_at(hit.location) if hit.location else {}
        if hit.location is None or hit.wound is None:
            self._unsure.update([hit.location, *layers] if hit.location else self._wear)
        elif self._action.rules.armour_wear:
            if hit.location in layers and not hit.stopped:
                self._wear[hit.location] += 1
            damage = least if hit.damage is None else hit.damage
            if "cover" in layers and damage > sp_against(self._action, layers["cover"]):
                self._wear["cover"] += 1

    def _taken(self, hit: Hit, impact: Impact) -> Hit:
        """Mark a hit on the target, and return it with the saves that it calls for."""
        if hit.location is None or not hit.wound:
            return hit
        self._points += hit.wound
        lost = hit.destroys and hit.location not in self._destroyed
        if lost:
            self._destroyed.append(hit.location)
        # The plainest cause is the one to tell, even of somebody who was dying already.
        if lost and hit.location == "head":
            self._dead = "head hit"
        elif self._points > TRACK_POINTS and self._dead in ("", "failed death save"):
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
    return sum(
        attack.luck
        for attack, _, shot, _ in volleys
        if shot.band and shot.rounds and not shot.shares_roll
    )


def volleys_of(action: Action, fire: Fire, d_fac: int) -> Iterator[Volley]:
    # The same name is the same target; unnamed targets all differ.
    names = [parsing.plain(attack.target) or index for index, attack in enumerate(action.attacks)]
    victims: dict[str | int, Victim] = {}
    landed, is_jammed = 0, False
    for index, (name, attack) in enumerate(zip(names, action.attacks, strict=True)):
        if name not in victims:
            victims[name] = Victim(action, attack.defence)
        elif attack.defence != _NOT_GIVEN:
            victims[name].defence = attack.defence
        victim = victims[name]
        if fire.zone:
            shot = cross_zone(action, attack, victim.defence, fire.zone, fire.zone.rounds - landed)
        else:
            shot = shot_at(action, index, fire, d_fac)
            if is_jammed and not shot.is_caught:
                # One sweep of full auto is in the air already. Any other shot is never fired.
                fire = fire._replace(shares=(*fire.shares[:index], *[0] * len(names[index:])))
                shot = shot_at(action, index, fire, d_fac)
            is_jammed |= bool(shot.mishap and shot.mishap.jammed and not action.holds_trigger)
        landed += shot.hits or 0
        harm = victim.suffer(attack, shot, last=name not in names[index + 1 :])
        yield Volley(attack, victim.defence, shot, harm)
