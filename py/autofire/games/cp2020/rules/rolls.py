"""The rolls that a Cyberpunk document still lacks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from autofire.core.rolls import Ask, Count, Stage, is_typed
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.dice import DamageDice, Throw
from autofire.games.cp2020.rules.harm import Harm, Save, Volley
from autofire.games.cp2020.rules.options import CHECKS
from autofire.games.cp2020.rules.resolution import Resolution

_MISHAPS = {
    "fumble_die": ("Fumble table", 10),
    "jam_die": ("Reliability", 10),
    "jam_turns": ("Turns to clear the jam", 6),
}


def missing_rolls(resolution: Resolution) -> list[Ask]:
    """Return every roll that is missing and can matter, in the order a table makes them.

    An answer can call for more rolls, or make listed ones needless: ask again after each.
    """
    shooter, found = resolution.action.shooter, []
    # Initiative is the table's own business, unless the document does something to it.
    if (shooter.ambush != "none" or shooter.fast_draw) and not shooter.initiative_die:
        found.append(Ask(None, "attack", "Initiative", "shooter.initiative_die"))
    found += rolls_to_hit(resolution.action, resolution.volleys)
    if feat := resolution.recoil.feat:
        found += d10_for(feat, "attack", "Strength Feat", "shooter.feat_dice", typed=shooter.typed)
    found += rolls_to_harm(resolution.volleys)
    for index, nerve in enumerate(resolution.nerves):
        if not nerve.exempt:
            who, what = nerve.check.name or f"Check {index + 1}", CHECKS[nerve.check.kind].label
            prompt = f"{who}: {what.lower()}"
            found += d10_for(
                nerve.throw, "check", prompt, f"checks.{index}.dice", typed=nerve.check.typed
            )
    return found


def next_count(resolution: Resolution, _at: int) -> Count | None:
    """Return the hits that can be called out next, or else a defender's total."""
    for at, (attack, _, shot, _) in enumerate(resolution.volleys):
        if shot.hits is not None or shot.is_caught or not shot.band:
            continue
        if not shot.throw.faces:
            names = ("Missed", "Hit") if shot.rounds == 1 else ()
            return Count(at, "attack", f"attacks.{at}.reported.hits", "hits", shot.rounds, 0, names)
        if shot.parry and (total := shot.throw.total or 0) > 0 and not attack.opposed_dice:
            # Only whether they match the attack matters.
            names = f"Under {total}", f"{total} or more"
            return Count(at, "parry", f"attacks.{at}.opposed", "total", total, total - 1, names)
    return None


def rolls_to_hit(action: Action, volleys: Sequence[Volley]) -> Iterable[Ask]:
    # Several targets may wait for one die.
    found: dict[str, Ask] = {}
    for index, volley in enumerate(volleys):
        for ask in _to_hit(action, index, volley):
            if ask.path not in found or found[ask.path].is_optional:
                found[ask.path] = ask
    return found.values()


def rolls_to_harm(volleys: Sequence[Volley]) -> Iterator[Ask]:
    for index, volley in enumerate(volleys):
        if volley.harm and not volley.harm.dead:
            for at, hit in enumerate(volley.harm.hits):
                if hit.wound is None:
                    dice = volley.shot.damage_of(at) if hit.damage is None else None
                    yield from _to_wound(index, at, hit.location, dice)
            if volley.harm.all_wounds_known:
                yield from _to_save(index, volley.harm)


def d10_for(throw: Throw, stage: Stage, prompt: str, path: str, *, typed: bool) -> Iterator[Ask]:
    """Yield the ask for a throw's next face, if it lacks one.

    A table rolls a 10 again even where that cannot matter, and the face is no other roll's.
    """
    if throw.total is None or (typed and throw.rolls_again):
        prompt += ", again after the 10" if throw.faces else ""
        yield Ask(
            None, stage, prompt, path, before=throw.faces, is_optional=throw.total is not None
        )


@lru_cache(maxsize=64)
def _count(index: int, rounds: int) -> Ask:
    """Ask for the hits in place of the roll, as one "die" that shows 0 to the rounds fired."""
    return Ask(index, "attack", "How many hits", f"attacks.{index}.hits", rounds + 1, 1, -1, True)


def _to_hit(action: Action, index: int, volley: Volley) -> Iterator[Ask]:
    shot = volley.shot
    # As a rule, the hits are the end of it.
    if shot.hits is not None and not (shot.mishap or shot.throw.rolls_again):
        return
    index = action.roller_of(index)
    at = f"attacks.{index}"
    prompt, what = ("Attack", "to hit") if shot.band else ("Save", "saves")
    name = shot.dice_field
    d10 = d10_for(
        shot.throw, "attack", prompt, f"{at}.{name}", typed=is_typed(action.attacks[index], name)
    )
    if shot.throw.total is not None:
        yield from d10
    if shot.parry and shot.throw.total is not None and shot.hits is None:
        typed = is_typed(action.attacks[index], "opposed_dice")
        for ask in d10_for(shot.parry, "parry", "Defence", f"{at}.opposed_dice", typed=typed):
            yield ask._replace(attack=index, what="defence", title="defends with REF + skill + d10")
    elif shot.hits is None and shot.throw.total is None:
        (ask,) = d10
        yield ask._replace(
            attack=index, what=what, instead=None if ask.before else _count(index, shot.rounds)
        )
    elif shot.hits is None:
        prompt = "Bullets that hit, half of your roll" if shot.band else "Bullets that hit"
        yield Ask(index, "attack", prompt, f"{at}.hits_die", 6)
    elif shot.mishap and shot.mishap.awaits:
        prompt, sides = _MISHAPS[shot.mishap.awaits]
        yield Ask(index, "attack", prompt, f"{at}.{shot.mishap.awaits}", sides)


@lru_cache(maxsize=256)
def _to_wound(index: int, at: int, location: str | None, dice: DamageDice | None) -> Sequence[Ask]:
    """Return the asks for one hit: its location, and its damage if that has `dice` to roll."""
    name, path, asks = f"Hit {at + 1}", f"attacks.{index}.impacts.{at}", []
    if location is None:
        asks.append(Ask(index, "damage", f"{name}: location", f"{path}.location"))
    if dice:
        prompt = f"{name}{f', {LOCATIONS[location]}' if location else ''}: damage"
        count, sides, plus = dice
        asks.append(Ask(index, "damage", prompt, f"{path}.damage", sides, count, plus, True))
    return asks


def _to_save(index: int, harm: Harm) -> Iterator[Ask]:
    for at, hit in enumerate(harm.hits):
        if hit.stun or hit.death:
            name, path = f"Hit {at + 1}", f"attacks.{index}.impacts.{at}"
            if hit.stun and hit.stun.passed is None and not harm.stunned:
                yield _save(index, f"{name}: stun", hit.stun, f"{path}.stun_save")
            if hit.death and hit.death.passed is None:
                yield _save(index, f"{name}: death", hit.death, f"{path}.death_save")
    if harm.death and harm.death.passed is None:
        yield _save(index, "Death", harm.death, f"attacks.{index}.death_save")


@lru_cache(maxsize=256)
def _save(index: int, name: str, save: Save, path: str) -> Ask:
    return Ask(index, "saves", f"{name} save at {save.needs} or under", path)
