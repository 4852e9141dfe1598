"""The rolls that a Cyberpunk document still lacks."""

from collections.abc import Iterator

from autofire.core.rolls import Stage, Wanted
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.dice import Throw
from autofire.games.cp2020.rules.harm import Harm, Volley
from autofire.games.cp2020.rules.options import CHECKS
from autofire.games.cp2020.rules.resolution import Resolution

_MISHAPS = {
    "fumble_die": ("Fumble table", 10),
    "jam_die": ("Reliability", 10),
    "jam_turns": ("Turns to clear the jam", 6),
}


def missing_rolls(resolution: Resolution) -> list[Wanted]:
    """Return every roll that is missing and can matter, in the order a table makes them.

    An answer can call for more rolls, or make listed ones needless: ask again after each.
    """
    found = list(_by_shooter(resolution))
    for index, volley in enumerate(resolution.volleys):
        # Several targets may wait for one die.
        wanted = _to_hit(resolution.action, index, volley)
        found += [roll for roll in wanted if all(roll.path != it.path for it in found)]
    if feat := resolution.recoil.feat:
        found += _d10(feat, "shooter", "attack", "Strength Feat", "shooter.feat_dice")
    for index, volley in enumerate(resolution.volleys):
        if volley.harm and not volley.harm.dead:
            found += _to_wound(index, volley, volley.harm)
            found += _to_save(index, volley.harm)
    for index, nerve in enumerate(resolution.nerves):
        if not nerve.exempt:
            who, what = nerve.check.name or f"Check {index + 1}", CHECKS[nerve.check.kind].label
            prompt = f"{who}: {what.lower()}"
            found += _d10(nerve.throw, "checks", "check", prompt, f"checks.{index}.dice")
    return found


def _d10(throw: Throw, group: int | str, stage: Stage, prompt: str, path: str) -> Iterator[Wanted]:
    if throw.total is None:
        again = ", again after the 10" if throw.faces else ""
        yield Wanted(group, stage, prompt + again, path, before=throw.faces)


def _by_shooter(resolution: Resolution) -> Iterator[Wanted]:
    # Initiative is the table's own business, unless the document does something to it.
    shooter = resolution.action.shooter
    if (shooter.ambush != "none" or shooter.fast_draw) and not shooter.initiative_die:
        yield Wanted("shooter", "attack", "Initiative", "shooter.initiative_die")


def _to_hit(action: Action, index: int, volley: Volley) -> Iterator[Wanted]:
    index = action.roller_of(index)
    shot, at = volley.shot, f"attacks.{index}"
    if shot.hits is None and shot.throw.total is None:
        prompt, field = ("Attack", "dice") if shot.band else ("Save", "save_dice")
        yield from _d10(shot.throw, index, "attack", prompt, f"{at}.{field}")
    elif shot.hits is None:
        prompt = "Hits (the d6 is halved)" if shot.band else "Hits"
        yield Wanted(index, "attack", prompt, f"{at}.hits_die", 6)
    elif shot.mishap and shot.mishap.awaits:
        prompt, sides = _MISHAPS[shot.mishap.awaits]
        yield Wanted(index, "attack", prompt, f"{at}.{shot.mishap.awaits}", sides)


def _to_wound(index: int, volley: Volley, harm: Harm) -> Iterator[Wanted]:
    count, sides, plus = volley.shot.damage
    for at, hit in enumerate(harm.hits):
        if hit.wound is not None:
            continue
        name, path = f"Hit {at + 1}", f"attacks.{index}.impacts.{at}"
        if hit.location is None:
            yield Wanted(index, "damage", f"{name}: location", f"{path}.location")
        if hit.damage is None:
            where = f", {LOCATIONS[hit.location]}" if hit.location else ""
            prompt = f"{name}{where}: damage"
            yield Wanted(index, "damage", prompt, f"{path}.damage", sides, count, plus, True)


def _to_save(index: int, harm: Harm) -> Iterator[Wanted]:
    if not harm.all_wounds_known:
        return
    for at, hit in enumerate(harm.hits):
        if hit.stun or hit.death:
            name, path = f"Hit {at + 1}", f"attacks.{index}.impacts.{at}"
            if hit.stun and hit.stun.passed is None and not harm.stunned:
                yield Wanted(index, "saves", f"{name}: stun save", f"{path}.stun_save")
            if hit.death and hit.death.passed is None:
                yield Wanted(index, "saves", f"{name}: death save", f"{path}.death_save")
    if harm.death and harm.death.passed is None:
        yield Wanted(index, "saves", "Death save", f"attacks.{index}.death_save")
