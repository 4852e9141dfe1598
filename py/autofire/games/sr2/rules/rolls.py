"""The rolls and choices that a Shadowrun document still lacks."""

from collections.abc import Iterator

from autofire.core import limits
from autofire.core.rolls import Ask, Count, Reported, Stage, is_rolled, is_typed
from autofire.core.words import band, counted
from autofire.games.sr2.rules.damage import LEVEL_NAMES, TRACK
from autofire.games.sr2.rules.dice import Rolls, faces_in_words, is_unfinished
from autofire.games.sr2.rules.outcome import reroll_matters
from autofire.games.sr2.rules.phase import Attack, Defence, Phase
from autofire.games.sr2.rules.resistance import Threat, is_being_typed, six_to_roll
from autofire.games.sr2.rules.resolution import Resolution, Volley

ROLLS = {
    "opposed_dice": "melee",
    "body_dice": "Body",
    "pool_dice": "pool",
    "knockdown_dice": "knockdown",
}
BEFORE_KARMA = {"body_dice": "body_before_karma", "pool_dice": "pool_before_karma"}


def missing_rolls(result: Resolution) -> list[Ask]:
    """Return all that each attack lacks, in the order that a table comes to it."""
    found: list[Ask] = []
    is_area = result.phase.weapon.has_area
    for at, volley in enumerate(result.volleys):
        lead = volley if is_area else result.volleys[result.phase.lead_of(at)]
        own = [*_to_hit(result.phase, at, lead)]
        # All in an area are rolled for together, so their one roll is asked for once.
        asked = {(it.path, it.stage) for it in found} if is_area else ()
        found += (it for it in own if (it.path, it.stage) not in asked)
        if all(it.stage != "attack" or it.is_optional for it in own):
            found += rolls_to_defend(at, volley)
    return found


def next_count(result: Resolution, at: int) -> Count | None:
    """Return what can be called out next, where the attack at an index is in view."""
    phase, volleys = result.phase, result.volleys
    if not volleys or phase.weapon.kind == "hazard":
        return None
    volley, place = volleys[lead := phase.lead_of(at)], f"attacks.{lead}"
    attack, stretch = volley.attack, volley.stretch
    if attack.dice is None and not volley.outcome:
        if attack.reported.hits is None and len(stretch.rungs) > 1:
            return Count(lead, "attack", f"{place}.reported.hits", "hits", stretch.fired)
        least = -(-(attack.reported.hits or 0) // phase.clump) if len(stretch.rungs) > 1 else 0
        path = f"{place}.reported.successes"
        return Count(lead, "attack", path, "successes", limits.DICE, min(least, limits.DICE))
    defence = attack.defence
    if volley.parry and not is_rolled(defence) and max(volley.aftermath.before) < TRACK:
        return Count(lead, "parry", f"{place}.defence.opposed", "successes", limits.DICE)
    return None


def dice_to_come(phase: Phase, attack: Attack) -> int:
    return max(0, phase.dice_for(attack) - len(attack.dice or ()) - attack.missed)


def _pool(at: int, stage: Stage, prompt: str, path: str, dice: tuple[int, ...], left: int) -> Ask:
    what = counted(left, "die", "dice")
    return Ask(at, stage, prompt, path, 6, before=dice, left=left, explodes=True, what=what)


def _reroll(at: int, stage: Stage, path: str, dice: tuple[int, ...], six: int) -> Ask:
    prompt = f"{dice[six]} so far: roll that 6 again."
    prompt = "Roll the 6 again. What came up?" if dice[six] == 6 else prompt
    return _pool(at, stage, prompt, path, dice, 1)._replace(adds_to=six, what="the 6 again")


def _to_hit(phase: Phase, at: int, lead: Volley) -> Iterator[Ask]:
    """Yield the shooter's part. All who are in one cone wait for the same dice."""
    attack, place = lead.attack, f"attacks.{phase.lead_of(at)}"
    dice, left, path = attack.dice or (), dice_to_come(phase, attack), f"{place}.dice"
    if attack.reported.is_given and not lead.outcome:
        name = "hits" if attack.reported.hits is None else "successes"
        yield Ask(at, "attack", "", lacks=f"{place}.reported.{name}")
    if attack.reported.is_given or phase.weapon.kind == "hazard":
        return
    if not lead.outcome or (attack.typed and left and lead.stretch.rungs):
        due = phase.dice_for(attack)
        prompt = f"Tap your dice: {due - left} of {due}. Rerolls come after."
        if attack.before_karma:
            prompt = f"Karma: reroll the failures. {counted(left, 'die', 'dice')} to tap."
        missed = {path: dice, f"{place}.missed": attack.missed + left, f"{place}.typed": True}
        rest, lacks = Reported("Rest missed", missed), "" if due else "shooter.skill"
        yield _pool(at, "attack", prompt, path, dice, left)._replace(rest=rest, lacks=lacks)
        return
    if sixes := [it for it, die in enumerate(dice) if is_unfinished(die) and die + 6 <= limits.DIE]:
        # A reroll is taken even where it cannot matter, since the book's rule may be shown too.
        matters = reroll_matters(phase, lead.stretch, dice)
        six = min(sixes, key=dice.__getitem__)
        ask = _reroll(at, "attack" if matters else "spare", path, dice, six)
        yield ask._replace(skip="No more rerolls", about=f"{path} {dice}", is_optional=True)
    if lead.could_be_better:
        best = Reported("Place best", {f"{place}.allocation": None})
        about = f"{place} {lead.outcome.allocation} {lead.best and lead.best.allocation}"
        yield Ask(at, "place", "", ways=(best,), skip="Done", about=about)


def _label(defence: Defence, name: str, attribute: str) -> str:
    if name == "body_dice":
        return attribute
    return "Threat" if name == "pool_dice" and defence.threat else ROLLS[name]


def _earlier(defence: Defence, name: str) -> Rolls:
    return getattr(defence, BEFORE_KARMA[name]) if name in BEFORE_KARMA else ()


def rolls_to_defend(at: int, volley: Volley) -> Iterator[Ask]:
    """Yield the target's part: their side of a melee, their resistance, and then knockdown."""
    defence, parry, (threat, resisted, *_) = volley.attack.defence, volley.parry, volley.aftermath
    place = f"attacks.{at}.defence"
    if parry and parry.successes is None:
        ask = _defend(at, defence, "opposed_dice", parry.dice or 1, parry.tn)
        yield from [ask._replace(stage="parry", title=f"defends at TN {parry.tn}")] if ask else ()
    elif threat and not resisted:
        body = _defend(at, defence, "body_dice", defence.resisting, threat.tn, threat.attribute)
        pool = _defend(at, defence, "pool_dice", defence.extra, threat.tn)
        asks = [it for it in (body, pool) if it]
        dice = counted(sum(it.left for it in asks), "die", "dice")
        for ask in asks or [Ask(at, "saves", "", lacks=f"{place}.{threat.attribute.lower()}")]:
            yield ask._replace(
                what=dice,
                title=f"resists {threat.code} at TN {threat.tn}",
                reports=_wounds(place, threat, defence),
                about=f"{place} {threat.code} {threat.against}",
            )
    elif resisted and (down := resisted.knockdown) and not down.effect:
        most, path = down.threshold or 0, f"{place}.knockdown_successes"
        reports = (
            Reported("0", {path: 0}, "prone"),
            Reported(band(1, most), {path: 1}, "back 1 m"),
            Reported(f"{most + 1}+", {path: most + 1}, "stands"),
        )
        rolled = _defend(at, defence, "knockdown_dice", defence.full_body, down.tn)
        yield (rolled or Ask(at, "saves", "", lacks=f"{place}.body"))._replace(
            # In melee it is offered, and not pressed.
            stage="check" if parry else "saves",
            what="knockdown",
            title=f"rolls Body against knockdown, at TN {down.tn}",
            reports=reports,
            about=f"{path} {down.tn} {most}",
            is_optional=True,
        )


def _defend(
    at: int, defence: Defence, name: str, count: int, tn: int, attribute: str = "Body"
) -> Ask | None:
    """Return the ask for one of a target's rolls, unless it has no dice or all are in."""
    dice, left = getattr(defence, name), defence.to_type
    if not count or (dice is not None and not is_being_typed(defence, name, tn)):
        return None
    if dice is None:
        # A Karma reroll leaves the successes on the table.
        dice = tuple(die for roll in _earlier(defence, name)[-1:] for die in roll if die >= tn)
        left = max(0, count - len(dice))
    place = f"attacks.{at}.defence"
    path, mark, to_type = f"{place}.{name}", f"{place}.unfinished", f"{place}.to_type"
    typing = {mark: name, to_type: max(0, left - 1)}
    if not left and (six := six_to_roll(dice, tn)) is not None:
        rest = Reported("No more rerolls", {mark: ""})
        return _reroll(at, "saves", path, dice, six)._replace(while_typed={mark: name}, rest=rest)
    so_far = f": {' '.join(map(str, dice))}" if dice else ""
    prompt = f"Their {_label(defence, name, attribute)} dice, {left} to go{so_far}"
    rest = Reported("Rest missed", {**typing, to_type: 0, path: dice})
    return _pool(at, "saves", prompt, path, dice, left)._replace(while_typed=typing, rest=rest)


def _wounds(place: str, threat: Threat, defence: Defence) -> tuple[Reported, ...]:
    """Return each count of successes that has a result of its own."""
    path = f"{place}.successes"
    reports = [
        Reported(band(least, most), {path: least}, LEVEL_NAMES[wound] if wound else "none")
        for least, most, wound in threat.wounds()
    ]
    pool, needed = defence.threat or defence.pool_left, threat.against + 1
    if threat.can_be_dodged and (pool is None or pool >= needed):
        values: dict[str, object] = {f"{place}.clean_miss": True}
        if pool is not None and not defence.threat:
            values[f"{place}.pool"] = max(defence.pool, needed)  # each success took a die
        reports.append(Reported(f"pool {needed}+", values, "clean miss"))
    return tuple(reports)


def dice_of(
    defence: Defence, attribute: str = "Body"
) -> Iterator[tuple[str, tuple[int, ...], bool]]:
    """Yield each of a target's rolls, Karma's too: its name, its dice, and whether it was typed."""
    for name in ROLLS:
        label, earlier = _label(defence, name, attribute), _earlier(defence, name)
        for at, dice in enumerate((*earlier, getattr(defence, name))):
            # A reported count leaves an empty roll behind.
            if dice or (dice is not None and at == len(earlier)):
                yield f"{label} with Karma" if at else label, dice, is_typed(defence, name)


def dice_in_words(defence: Defence, attribute: str = "Body") -> Iterator[str]:
    for name, dice, typed in dice_of(defence, attribute):
        yield f"{name} {'typed' if typed else 'rolled'} {faces_in_words(dice)}"
