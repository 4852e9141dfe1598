"""Warnings: what the rules forbid, and what looks like a slip. The table decides."""

from collections.abc import Iterator, Sequence

from autofire.core.problems import Problem
from autofire.core.words import counted
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.hexes import why_no_arc
from autofire.games.aom.rules.shots import Fire, Shot

MOST_PULLS = 4


def most_dice(shot: Shot) -> int:
    """Return the most dice to risk. Ruling: a third of the basic value, as in the examples."""
    return max(0, int(shot.roll.value // 3))


def cautions(action: Action, fire: Fire, shots: Sequence[Shot]) -> Iterator[Problem]:
    if action.weapon.is_gun:
        yield from _about_the_gun(action, fire)
    elif not fire.spent:
        yield Problem("weapon.loaded", "None is left: nothing is thrown.")
    if action.sprays:
        yield from _about_the_spray(action, fire)
    for at, (attack, shot) in enumerate(zip(action.attacks, shots, strict=True)):
        if at and not action.sprays and action.weapon.is_gun:
            yield Problem(f"attacks.{at}.target", "Only a spray has more than one target.", True)
        elif action.sprays and shot.rounds < attack.shots:
            left = f"Only {counted(shot.rounds, 'shot')} can go to this target."
            why = left if action.is_in_arc(attack) else "This target is outside the arc."
            yield Problem(f"attacks.{at}.shots", why)
        is_rolled = shot.rounds and (shot.roll.left or shot.roll.faces)
        if action.rules.limit_risk and is_rolled and (shot.roll.risk or 0) > most_dice(shot):
            limit = f"By our ruling, risk at most a third of the basic value: {most_dice(shot)}."
            yield Problem(f"attacks.{at}.risk", limit)


def _about_the_gun(action: Action, fire: Fire) -> Iterator[Problem]:
    semi = action.mode == "semi-auto"
    if action.weapon.mechanism == ("full" if semi else "semi"):
        yield Problem("mode", f"This gun is not {'semi-' if semi else 'fully '}automatic.")
    if semi and action.shots > MOST_PULLS:
        yield Problem("shots", f"The rules allow at most {MOST_PULLS} trigger pulls.")
    if fire.spent < fire.asked:
        dry = f"The gun runs dry: it fires {fire.spent} of {fire.asked}."
        yield Problem("mode", dry if fire.spent else "The gun is empty: nothing is fired.")
    elif not fire.asked:
        why = "Pull the trigger at least once." if semi else "The gun has no Burst rating."
        yield Problem("shots" if semi else "mode", why)


def _about_the_spray(action: Action, fire: Fire) -> Iterator[Problem]:
    if action.action == "aimed":
        yield Problem("action", "The rules allow a spray only as a snapshot.")
    if not action.hexes_sprayed:
        yield Problem("hexes", "A spray covers at least one hex.")
    if why := why_no_arc(action.arc):
        yield Problem("hexes", f"This is not an arc: {why}.")
    if fire.unshared:
        # The page shows these shots in its tray.
        message = f"{counted(fire.unshared, 'shot')} not shared out, and spent all the same."
        yield Problem("hexes", message, minor=True)
