"""The part of a document about one target: the shot at it, its defence, and the rolls."""

from dataclasses import dataclass

from autofire.core import limits
from autofire.core.fields import Choice, Metres, Name, Rounds, Switch, Whole
from autofire.core.reading import by_page_mark, entry, group, groups, typed_mark, withheld_mark
from autofire.core.terms import Term
from autofire.games.cp2020.rules import options
from autofire.games.cp2020.rules.armour import ARMOUR, Armour, combine_layers, layering_ev
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.dice import Face, Faces


@dataclass(frozen=True)
class StoppingPower:
    head: int = entry(Whole("Head SP"), 0)
    torso: int = entry(Whole("Torso SP"), 0)
    right_arm: int = entry(Whole("Right arm SP"), 0)
    left_arm: int = entry(Whole("Left arm SP"), 0)
    right_leg: int = entry(Whole("Right leg SP"), 0)
    left_leg: int = entry(Whole("Left leg SP"), 0)


@dataclass(frozen=True)
class Wear:
    head: int = entry(Whole("Head wear"), 0)
    torso: int = entry(Whole("Torso wear"), 0)
    right_arm: int = entry(Whole("Right arm wear"), 0)
    left_arm: int = entry(Whole("Left arm wear"), 0)
    right_leg: int = entry(Whole("Right leg wear"), 0)
    left_leg: int = entry(Whole("Left leg wear"), 0)
    cover: int = entry(Whole("Cover wear"), 0)


@dataclass(frozen=True)
class Defence:
    bod: int = entry(Whole("BOD", hint="For BTM and saves."), 0)
    damage_taken: int = entry(
        Whole("Earlier damage", hint="Points on the wound track."), 0, until="healing"
    )
    sp: StoppingPower = group(StoppingPower)
    hard: bool = entry(Switch("Own SP is hard armour", hint="It matters to slugs."), False)
    wear: Wear = group(Wear, until="healing")  # lost in earlier turns
    inner: str = entry(Choice("Inner armour", options.PIECES), "none")
    middle: str = entry(Choice("Middle armour", options.PIECES), "none")
    outer: str = entry(Choice("Outer armour", options.PIECES), "none")
    cover: int = entry(Whole("Cover SP", hint="Car door 10, brick wall 25."), 0)
    covered: str = entry(Choice("Behind cover", options.COVERED), "all")
    ref: int = entry(Whole("REF"), 0)
    athletics: int = entry(Whole("Athletics"), 0)
    withheld: bool = withheld_mark()

    @property
    def is_withheld(self) -> bool:
        return self.withheld and not self.bod

    @property
    def pieces(self) -> list[Armour]:
        return [ARMOUR[key] for key in (self.inner, self.middle, self.outer) if key != "none"]

    @property
    def most_layers(self) -> int:
        return max(len(self.layers_at(location)) for location in LOCATIONS)

    @property
    def ev(self) -> int:
        return sum(piece.ev for piece in self.pieces) + layering_ev(self.most_layers)

    def layers_at(self, location: str) -> list[int]:
        """Return the SP of each layer worn at a location, from the inside out."""
        worn = (piece.sp for piece in self.pieces if location in piece.covers)
        return [sp for sp in (getattr(self.sp, location), *worn) if sp]

    @property
    def unworn(self) -> dict[str, int]:
        """The SP of all that can wear, by the names in `Wear`."""
        armour = {location: combine_layers(self.layers_at(location)) for location in LOCATIONS}
        return {**armour, "cover": self.cover}

    def is_hard(self, location: str) -> bool:
        """Say whether any layer worn at a location is hard."""
        worn = (piece.hard for piece in self.pieces if location in piece.covers)
        return any(worn) or (self.hard and getattr(self.sp, location) > 0)

    def is_covered(self, location: str) -> bool:
        return location in options.BEHIND_COVER[self.covered]


@dataclass(frozen=True)
class Impact:
    location: int | None = entry(Face("Location"), None)
    damage: int | None = entry(Whole("Damage"), None)
    stun_save: int | None = entry(Face("Stun save"), None)
    death_save: int | None = entry(Face("Death save", hint="For a lost limb."), None)
    typed: bool = typed_mark()
    by_page: tuple[str, ...] = by_page_mark()


@dataclass(frozen=True)
class Attack:
    target: str = entry(Name("Target"), "")
    range: options.Range = entry(Choice("Range", options.RANGES), "close", home="pair")
    metres: float | None = entry(
        Metres("Distance", hint="Metres. Sets the range band."), None, home="pair"
    )
    gap: float = entry(Metres("Metres from last target"), 0, home="board")
    caught: bool = entry(
        Switch("In the same pattern", hint="As the target before."), False, home="attack"
    )
    luck: int = entry(Whole("Luck", hint="Declared before the roll."), 0, home="attack")
    movement: str = entry(Choice("Movement", options.MOVEMENTS), "normal", home="target")
    size: str = entry(Choice("Size", options.SIZES), "normal", home="target")
    silhouetted: bool = entry(
        Switch("Silhouetted", term=Term(2, "silhouetted")), False, home="target"
    )
    ricochet: bool = entry(
        Switch("Ricochet or indirect", term=Term(-5, "ricochet")), False, home="attack"
    )
    called: str = entry(
        Choice("Called shot", options.CALLED, hint="The first hit."), "none", home="attack"
    )
    modifier: int = entry(
        Whole("Modifier", least=-limits.NUMBER, term="situation"), 0, home="board"
    )
    defence: Defence = group(Defence, home="target")
    dice: tuple[int, ...] = entry(Faces("Attack d10", hint="Such as 7, or 10+6."), (), lasts="roll")
    save_dice: tuple[int, ...] = entry(
        Faces("Save d10", hint="Against suppressive fire."), (), lasts="roll"
    )
    hits_die: int | None = entry(Face("Hits d6", 6), None, lasts="roll")
    hits: int | None = entry(Rounds("Hits", "In place of the roll."), None, lasts="roll")
    fumble_die: int | None = entry(Face("Fumble d10"), None, lasts="roll")
    jam_die: int | None = entry(Face("Reliability d10"), None, lasts="roll")
    jam_turns: int | None = entry(Face("Turns to clear", 6), None, lasts="roll")
    impacts: tuple[Impact, ...] = groups(
        Impact, limits.ROUNDS, limits.TOO_MANY_ROUNDS, lasts="roll"
    )
    death_save: int | None = entry(Face("Death save"), None, lasts="roll")
    typed: bool = typed_mark()
    by_page: tuple[str, ...] = by_page_mark()
