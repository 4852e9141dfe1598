"""The exact odds of an action before its dice are rolled: hits, jams, saves and the arm."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.core.reading import without
from autofire.games import ONLY_GUNS
from autofire.games.cp2020.rules.action import Action, Attack
from autofire.games.cp2020.rules.resolution import Resolution, resolve_action
from autofire.games.cp2020.rules.shots import JAMS_UP_TO, Shot, mishap_of

_D6, _D10 = range(1, 7), range(1, 11)


class ShotOdds(NamedTuple):
    hits: list[float]  # the chance of each number, from 0 to the rounds at this target
    jam: float
    failed_save: float | None  # None outside a zone

    def as_json(self) -> dict[str, Any]:
        expected = sum(hits * chance for hits, chance in enumerate(self.hits))
        any_hit = min(1.0, sum(self.hits[1:], 0.0))
        return {**self._asdict(), "any_hit": any_hit, "expected_hits": expected}


class Odds(NamedTuple):
    attacks: list[ShotOdds]
    jam: float  # in any attack
    arm_damage: float


def action_odds(resolution: Resolution) -> Odds:
    """Return the odds of an action, whatever has been rolled in it so far."""
    shots = [volley.shot for volley in resolution.volleys]
    feat = resolution.recoil.feat
    arm_damage = float(1 - feat.chance) if feat else 0.0
    if zone := resolution.fire.zone:
        # Nobody rolls to attack a zone, so there is no natural 1 to jam the gun.
        return Odds([*_crossings(shots, zone.rounds)], 0.0, arm_damage)
    action, attacks = resolution.action, []
    jam, drop = _mishaps(action)
    # The chances that the gun still fires, that it fired the shot in hand, and that it has jammed.
    works, fired, jammed = Fraction(1), Fraction(1), Fraction(0)
    for shot in shots:
        fired = fired if shot.is_caught else works
        rolls = shot.rounds > 0 and not shot.shares_roll
        attacks.append(ShotOdds(_hits(shot, fired), float(fired * jam * rolls), None))
        if rolls and action.holds_trigger:
            jammed += (1 - jammed) * jam
        elif rolls:
            jammed, works = jammed + works * jam, works * (1 - jam - drop)
    return Odds(attacks, float(jammed), arm_damage)


def _hits(shot: Shot, fired: Fraction) -> list[float]:
    if shot.needs:
        at_least = [shot.throw.chance_of(needed) for needed in shot.needs]
    elif shot.together:
        at_least = [shot.throw.chance] * shot.rounds
    else:
        # A burst lands half a d6, and a single shot is the first bullet of that.
        at_least = [shot.throw.chance * Fraction(3 - before, 3) for before in range(shot.rounds)]
    at_least = [fired * it for it in at_least]
    return [float(these - more) for these, more in pairwise([Fraction(1), *at_least, Fraction(0)])]


def _mishaps(action: Action) -> tuple[Fraction, Fraction]:
    """Return the chances that one attack roll is a natural 1 that jams the gun, or drops it."""
    # Where the fumble table is rolled, only some of its faces lead on to the reliability roll.
    table = [mishap_of(action, Attack(fumble_die=it)) for it in _D10]
    tested, dropped = sum(it.awaits == "jam_die" for it in table), sum(it.dropped for it in table)
    return Fraction(tested * JAMS_UP_TO[action.weapon.reliability], 1000), Fraction(dropped, 100)


def _crossings(shots: Sequence[Shot], rounds: int) -> Iterator[ShotOdds]:
    """Yield the odds for each one in a zone, whose hits come out of the rounds that are left."""
    left = {rounds: 1.0}
    for shot in shots:
        fails = float(shot.chance)
        costs = [(0, 1 - fails), *((face, fails / 6) for face in _D6)]
        hits = [0.0] * (rounds + 1)
        after: dict[int, float] = defaultdict(float)
        for flying, weight in left.items():
            for face, chance in costs:
                hits[min(face, flying)] += weight * chance
                after[max(0, flying - face)] += weight * chance
        left = after
        yield ShotOdds(hits, 0.0, fails)


def odds_of(document: Document) -> dict[str, Any]:
    """Return the odds of a document, with its rolls left out. Raises InputError."""
    resolution = resolve_action(without(Action, document, ["roll"]))
    if not resolution.action.weapon.is_gun:
        raise InputError([ONLY_GUNS])
    odds = action_odds(resolution)
    return {
        "attacks": [it.as_json() for it in odds.attacks],
        "jam": odds.jam,
        "arm_damage": odds.arm_damage,
        "rounds_spent": resolution.fire.spent,
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }
