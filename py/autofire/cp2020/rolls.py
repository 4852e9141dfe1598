"""The rolls that a document still lacks. Rolled or typed, an answer goes in the same way."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from autofire.core.dice import Roller
from autofire.core.document import Document
from autofire.core.typed import slug
from autofire.cp2020.dice import Throw
from autofire.cp2020.harm import Harm
from autofire.cp2020.options import CHECKS
from autofire.cp2020.resolution import Resolution, resolve_action
from autofire.cp2020.volleys import Volley

Group = int | Literal["shooter", "checks"]
Stage = Literal["attack", "damage", "saves", "check"]

_MISHAPS = {
    "fumble_die": ("Fumble table", 10),
    "jam_die": ("Reliability", 10),
    "jam_turns": ("Turns to clear the jam", 6),
}


class Wanted(NamedTuple):
    """A missing roll. Its answer is a number from `least` to `most`."""

    group: Group  # an attack's index, or whose roll it is
    stage: Stage
    prompt: str
    path: str
    sides: int = 10
    count: int = 1  # type: ignore[assignment]  # the dice; nobody needs tuple.count here
    plus: int = 0
    is_total: bool = False  # damage, as against one face
    before: tuple[int, ...] | None = None  # of a d10 that can roll again, its faces so far

    @property
    def least(self) -> int:
        return max(0, self.count + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.count * self.sides + self.plus)

    def roll(self, roller: Roller) -> int:
        return max(0, sum(roller(self.sides) for _ in range(self.count)) + self.plus)


def wanted(resolution: Resolution) -> list[Wanted]:
    """Return every roll that is missing and can matter, in the order a table makes them.

    An answer can call for more rolls, or make listed ones needless: ask again after each.
    """
    found = list(_by_shooter(resolution))
    for index, volley in enumerate(resolution.volleys):
        found += _to_hit(index, volley)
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


def _d10(throw: Throw, group: Group, stage: Stage, prompt: str, path: str) -> Iterator[Wanted]:
    if throw.total is None:
        again = ", again after the 10" if throw.faces else ""
        yield Wanted(group, stage, prompt + again, path, before=throw.faces)


def _by_shooter(resolution: Resolution) -> Iterator[Wanted]:
    # Initiative is the table's own business, unless the document does something to it.
    shooter = resolution.action.shooter
    if (shooter.ambush != "none" or shooter.fast_draw) and not shooter.initiative_die:
        yield Wanted("shooter", "attack", "Initiative", "shooter.initiative_die")


def _to_hit(index: int, volley: Volley) -> Iterator[Wanted]:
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
            prompt = f"{name}: damage"
            yield Wanted(index, "damage", prompt, f"{path}.damage", sides, count, plus, True)


def _to_save(index: int, harm: Harm) -> Iterator[Wanted]:
    if not harm.settled:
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


def answered(document: Document, wanted: Wanted, value: int, *, typed: bool = False) -> Document:
    """Return a copy with the answer in it. With `typed`, its owner's rolls are marked so."""
    copy = _unshared(document)
    _answer(copy, wanted, value)
    if typed:
        owner = wanted.path.split(".")[: 1 if wanted.group == "shooter" else 2]
        _put(copy, [*owner, "typed"], True)
    return copy


def roll_all(
    document: Document, roller: Roller, keep: Callable[[Wanted], bool] = lambda _: True
) -> Document:
    """Return a copy with every wanted roll that `keep` accepts made. Raises InputError."""
    copy = _unshared(document)
    while due := [roll for roll in wanted(resolve_action(copy)) if keep(roll)]:
        for roll in due:
            _answer(copy, roll, roll.roll(roller))
    return copy


def _unshared(document: Document) -> Document:
    """Copy deeply. A deepcopy would keep an attack that is listed twice as one object."""

    def copied(node: Any) -> Any:
        if isinstance(node, dict):
            return {key: copied(value) for key, value in node.items()}
        return [copied(item) for item in node] if isinstance(node, list | tuple) else node

    return {key: copied(value) for key, value in document.items()}


def _answer(document: Document, roll: Wanted, value: int) -> None:
    _put(document, roll.path.split("."), value if roll.before is None else [*roll.before, value])


def _put(node: Any, keys: list[str], value: object) -> Any:
    """Set a value in place, making the groups and list items on the way to it."""
    if not keys:
        return value
    if keys[0].isdigit():
        items, at = node if isinstance(node, list) else [], int(keys[0])
        items.extend({} for _ in range(len(items), at + 1))
        items[at] = _put(items[at], keys[1:], value)
        return items
    fields = node if isinstance(node, dict) else {}
    key = _key(fields, keys[0])
    fields[key] = _put(fields.get(key), keys[1:], value)
    return fields


def _key(fields: Document, name: str) -> str:
    """Return a field's name as the document spells it."""
    if name in fields:
        return name
    return next((key for key in fields if slug(str(key)) == slug(name)), name)
