"""What lasts on a Cyberpunk fighter."""

from functools import partial
from operator import attrgetter

from autofire.core.attributes import Values
from autofire.core.words import counted, sentence
from autofire.fight.contract import Health, Track
from autofire.fight.fighter import ConditionKind, Effect, FighterOf, Remedy
from autofire.games.cp2020.rules import wear
from autofire.games.cp2020.rules.action import Defence, Shooter, Weapon
from autofire.games.cp2020.rules.body import (
    ARMS,
    LEGS,
    LOCATIONS,
    POINTS_PER_STATE,
    TRACK_POINTS,
    wound_state,
)

CpFighter = FighterOf[Shooter, Defence, Weapon]
# Where the Mortal states begin.
_FULL_BAR = 16
_wear = attrgetter("wear", "layer_wear", "taken_off")

_seen = partial(ConditionKind, is_public=True)
PRONE = _seen("prone", "Prone", remedy=Remedy("Stand up", "stands up", 0), by_hand=True)
JAMMED = _seen("jammed", "Jammed", stops="gun")
DROPPED = _seen(
    "dropped", "Gun dropped", stops="gun", remedy=Remedy("Pick it up", "picks up the gun", 1)
)
RESTING = _seen("resting", "Recovering from recoil", stops="gun", turns=1)
HURT_ARM = _seen("hurt-arm", "Hurt arm", ends=("healing",))
SEEKING_COVER = _seen("seeking-cover", "Seeking cover", turns=0)
STABILISED = _seen("stabilised", "Stabilised", ends=("wound", "healing"), by_hand=True)
STUNNED = _seen("stunned", "Stunned", stops="fighter", ends=("fight", "healing"), by_hand=True)
DEAD = _seen("dead", "Dead", stops="fighter", ends=("healing",), by_hand=True)
GAVE_UP = _seen("quit", "Gave up", stops="fighter", ends=("fight", "healing"), by_hand=True)
LOST = {it: _seen(f"lost-{it}", sentence(f"{LOCATIONS[it]} lost"), ends=()) for it in ARMS + LEGS}
CONDITIONS = (
    *(PRONE, JAMMED, DROPPED, RESTING, HURT_ARM, SEEKING_COVER),
    *(STABILISED, STUNNED, DEAD, GAVE_UP, *LOST.values()),
)


def is_dead(fighter: CpFighter) -> bool:
    return fighter.defence.damage_taken > TRACK_POINTS or fighter.has(DEAD)


def health(fighter: CpFighter) -> Health:
    points, fate = fighter.defence.damage_taken, "dead" if is_dead(fighter) else ""
    words = fate or (wound_state(points).name if points else "")
    own = fighter.shooter
    luck = f"Luck {max(0, own.luck - own.luck_spent)}" if own.luck else ""
    left = " · ".join(filter(None, (luck, worn(fighter.defence))))
    track = Track("wounds", -(-points // POINTS_PER_STATE), TRACK_POINTS // POINTS_PER_STATE)
    taken = counted(points, "point") if points else ""
    return Health(words, points / _FULL_BAR, taken, fate, left, (track,))


def worn(defence: Defence) -> str:
    left = any(vars(defence.wear).values()) and wear.in_words(defence)
    return f"Worn SP: {left}" if left else ""


def follow_change(before: CpFighter, after: CpFighter) -> Effect:
    """Leave wear with the pieces that have it, unless the change gives the wear too."""
    old, new = before.defence, after.defence
    if old is new or _wear(old) != _wear(new):
        return Effect(after)
    new = wear.with_wear_of(old, new)
    said = f"leaves wear with the piece that has it. {worn(new) or 'What they have now is whole'}"
    return Effect(after._replace(defence=new), said if new.wear != old.wear else "")


def healed(fighter: CpFighter) -> Values:
    """Take the wound track down to the end of the next lighter state."""
    states = max(0, min(fighter.defence.damage_taken, TRACK_POINTS + 1) - 1) // POINTS_PER_STATE
    return {"defence.damage_taken": states * POINTS_PER_STATE}
