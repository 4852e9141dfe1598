"""Setting up an attack: who fires, at whom, and with what opening figures."""

from collections.abc import Sequence
from typing import Any

from autofire.core import limits
from autofire.core.names import next_name
from autofire.core.words import listed
from autofire.fight import commands as do
from autofire.fight.board import board_of, is_rolled_yet, is_under_way
from autofire.fight.fighter import Fighter
from autofire.fight.figures import afresh, only_as_target, paths_at, roll_paths
from autofire.fight.guns import with_in_hand
from autofire.fight.keeping import add_unlisted, fields_at, find, fit, opening_fight, refit
from autofire.fight.model import LATE, Fight, InPlay, Refused, Target, pair_key
from autofire.fight.order import has_goes, is_out, standing_foe, standing_foes
from autofire.fight.run import Run

_OF_A_ROLL = "reported dice typed missed before_karma averted pool luck"
_SHARED = {f"attack.{it}" for it in _OF_A_ROLL.split()}


def take_aim(run: Run, shooter: Fighter, *targets: Target) -> None:
    """Put a new attack in play. With no targets, it is at the last ones, or else the next foe."""
    if run.fight.attack.interrupted:
        is_theirs = shooter.id == run.fight.attack.shooter
        go_back(run)
        if is_theirs:
            return
    last = run.fight
    chosen = targets or _staying(run, shooter)
    if chosen is None:
        # Nobody is caught in an area until the table says so.
        is_open = shooter.gun.weapon.has_area and last.foes_of(shooter)
        chosen = () if is_open else (Target(_usual_target(run, shooter).id),)
    placed = tuple([_at_a_range(last, shooter, it) for it in chosen])
    run.set_attack(InPlay(run.new_id(), shooter.id, placed))
    prepare(run)


def go_back(run: Run) -> None:
    """Give the board back to the attack that was interrupted."""
    attack, fighter = run.fight.attack, run.fight.shooter
    if held := next((it for it in fighter.put_away if it.id == attack.held), None):
        run.put(with_in_hand(fighter, held))
    if attack.interrupted:
        run.set_attack(attack.interrupted._replace(id=run.new_id()))
        prepare(run)


def follow_weapon(run: Run, before: Fight) -> None:
    """Aim afresh if the shooter's weapon is now of another family. Raises Refused once rolled."""
    fight = run.fight
    if fight.attack.shooter != before.attack.shooter or fight.weapon.family == before.weapon.family:
        return
    if fight.attack.interrupted or (is_rolled_yet(fight) and is_rolled_yet(before)):
        raise Refused("These dice are for another kind of weapon. Finish the attack, or undo it.")
    is_single = not (fight.weapon.has_area or before.weapon.has_area)
    kept = [it.id for it in fight.targets[:1] if is_single or not it.is_listed]
    run.set_attack(fight.attack._replace(targets=()))
    take_aim(run, fight.shooter, *map(Target, kept))


def prepare(run: Run) -> None:
    """Have the game choose the opening figures of an attack that is not rolled."""
    attack, record = run.fight.attack, run.game.record
    if attack.targets and (own := attack.targets[0].own):
        habits = paths_at(record, "shooter", "gun")
        first = attack.targets[0]._replace(own={at: own[at] for at in own if at not in habits})
        run.set_attack(attack._replace(targets=(first, *attack.targets[1:])))
    if attack.targets:
        fit(run, run.game.prepare)


def _at_a_range(last: Fight, shooter: Fighter, target: Target) -> Target:
    """Place two who have not yet met as far apart as the last two."""
    if pair_key(shooter.id, target.who) in last.ranges or not shooter.gun.weapon.is_ranged:
        return target
    if not (last.attack.targets and last.weapon.is_ranged):
        return target._replace(own={**next(reversed([{}, *last.ranges.values()])), **target.own})
    same = [it for it in last.attack.targets if it.who == target.who] or last.attack.targets[-1:]
    known = range_to(last, same[0])
    return target._replace(own={**known, **target.own}) if known else target


def range_to(fight: Fight, target: Target) -> dict[str, Any]:
    """Return the fields that say how far a target on the board is from the shooter."""
    own = target.own if fight.weapon.is_ranged else {}
    known = {**fight.ranges.get(pair_key(fight.attack.shooter, target.who), {}), **own}
    return {it: known[it] for it in paths_at(fight.game.record, "pair") if it in known}


def _staying(run: Run, shooter: Fighter) -> tuple[Target, ...] | None:
    """Return the unlisted targets who stay on the board, since it alone shows them.

    Each stays once. The fallen go, and the last to fall is followed by another alike.
    """
    fight, game = run.fight, run.game
    if not fight.attack.targets:
        return () if shooter.id == fight.attack.shooter and not fight.foes_of(shooter) else None
    if not fight.has_unlisted:
        return None
    unlisted = {it.id: at for at, it in [*enumerate(fight.targets)][::-1] if it.place == "unlisted"}
    if not unlisted or (shooter.id != fight.attack.shooter and fight.foes_of(shooter)):
        return None
    indices = sorted(unlisted.values())
    fallen = [at for at in indices if not has_goes(game, fight.targets[at])]
    lasting = paths_at(game.record, "board", "shooter", "gun")
    staying = tuple(
        Target(it.who, {path: value for path, value in it.own.items() if path in lasting})
        for it in only(fight.attack.targets, [at for at in indices if at not in fallen])
    )
    if names := [fight.targets[at].name for at in fallen]:
        run.say(f"{listed(names)} {'are' if names[1:] else 'is'} out.")
    if staying or fight.foes_of(shooter):
        return staying or None
    run.say("Another like them steps up.")
    return (Target(another(run, fight.targets[fallen[-1]]).id),)


def only(targets: Sequence[Target], indices: Sequence[int]) -> list[Target]:
    """Return some of the targets. They stay where they stand, so the gaps between them add up."""
    kept, metres = {}, 0
    for at, target in enumerate(targets):
        gap = min(limits.METRES, round(metres + target.own.get("attack.gap", 0), 2))
        kept[at] = target._replace(own={**target.own, "attack.gap": gap}) if metres else target
        metres = 0 if at in indices else gap
    return [kept[at] for at in indices]


def leave_the_fallen(run: Run, before: Fight) -> None:
    """Turn an attack that is not rolled away from those who have just gone out of the fight."""
    fight, game = run.fight, run.game
    if is_under_way(fight):
        return
    was, targets = before.fighters, fight.targets
    staying = [
        at
        for at, it in enumerate(targets)
        if not (is_out(game, it) and it.is_listed) or is_out(game, was.get(it.id, it))
    ]
    if len(staying) < len(targets) and standing_foes(fight, fight.shooter):
        take_aim(run, fight.shooter, *only(fight.attack.targets, staying))


def _usual_target(run: Run, shooter: Fighter) -> Fighter:
    if foe := standing_foe(run.fight, shooter, shooter.aim):
        others = standing_foes(run.fight, shooter) if foe.is_hidden else ()
        return next((it for it in others if not it.is_hidden), foe)
    foes = run.fight.foes_of(shooter)
    return min(foes, key=lambda it: it.id != shooter.aim) if foes else another(run)


def another(run: Run, like: Fighter | None = None) -> Fighter:
    """Add an unhurt target who is not listed, built `like` somebody or as the opening one."""
    fight, plain = run.fight, opening_fight(run.game).targets[0]
    last, like = fight.targets[-1] if fight.attack.targets else plain, like or plain
    # The series goes on from the last, so that a fallen target's name does not come back.
    is_same = last.name.rstrip("0123456789") == like.name.rstrip("0123456789")
    name = next_name((last if is_same else like).name, (it.name for it in fight.fighters.values()))
    return add_unlisted(run, _as_target(run, like), name)


def _as_target(run: Run, like: Fighter) -> Fighter:
    return only_as_target(run.game, afresh(run.game, like))


def name_the_unnamed(run: Run) -> None:
    """Give each target a name, since only by that can a document say that it is the same again."""
    for at, target in enumerate(run.fight.targets, 1):
        if not target.name:
            taken = (it.name for it in run.fight.fighters.values())
            run.put(target._replace(name=next_name(f"Target {at}", taken)))


def add_target(run: Run, command: do.AddTarget) -> None:
    game, attack = run.game, run.fight.attack
    if len(attack.targets) >= limits.ATTACKS:
        raise Refused(limits.TOO_MANY_ATTACKS)
    if any(it.who == command.who for it in attack.targets):
        name_the_unnamed(run)
    fight, was = run.fight, board_of(run.fight)
    target = fight.fighters[command.who] if command.who else _next_target(run, alike=command.alike)
    if any(it.id != target.id and it.name == target.name for it in fight.targets):
        raise Refused(f"Finish the attack on the other {target.name} first.")
    if not fight.weapon.is_gun:
        _add_to_area(run, target)
        return
    last = (was.record if attack.targets else board_of(opening_fight(game)).record).attacks[-1]
    habits = fields_at(game.record, last, "shooter", "gun")
    added = _at_a_range(fight, fight.shooter, Target(target.id, habits))
    run.set_attack(attack._replace(targets=(*attack.targets, added)))
    fit(run, lambda record: game.add_target(was.result, record))


def _add_to_area(run: Run, target: Fighter) -> None:
    fight, attack = run.fight, run.fight.attack
    if attack.targets and not fight.weapon.has_area:
        raise Refused("An attack in melee has one target.")
    if any(it.who == target.id for it in attack.targets):
        raise Refused(f"{target.name} is caught in it already.")
    added = _at_a_range(fight, fight.shooter, Target(target.id))
    run.set_attack(attack._replace(targets=(*attack.targets, added)))
    if not attack.targets:
        prepare(run)


def _next_target(run: Run, *, alike: bool) -> Fighter:
    fight = run.fight
    if fight.attack.interrupted:
        raise Refused("Tap whoever is hurt.")
    if not fight.foes_of(fight.shooter):
        return another(run, fight.targets[-1] if alike and fight.attack.targets else None)
    aimed_at = {it.who for it in fight.attack.targets}
    for foe in standing_foes(fight, fight.shooter):
        if foe.id not in aimed_at:
            return foe
    raise Refused("Nobody else is standing.")


def keep_targets(run: Run, command: do.KeepTargets) -> None:
    attack = run.fight.attack
    if not {*command.indices} <= {*range(len(attack.targets))}:
        raise Refused(LATE)
    if not (command.indices or run.game.is_area_fire(board_of(run.fight).record)):
        raise Refused("An attack needs a target.")
    was = board_of(run.fight).result
    targets = only(attack.targets, command.indices)
    if targets and run.fight.weapon.has_area:
        # The roll that serves them all stays, whoever goes.
        gone = (it.own for at, it in enumerate(attack.targets) if at not in command.indices)
        shared = {path: it for own in gone for path, it in own.items() if path in _SHARED}
        targets[0] = targets[0]._replace(own={**shared, **targets[0].own})
    run.set_attack(attack._replace(id=run.new_id(), targets=tuple(targets)))
    fit(run, run.game.share_rounds)
    refit(run, was._replace(volleys=[was.volleys[at] for at in command.indices]))


def is_rolled_at(fight: Fight, at: int) -> bool:
    return not roll_paths(fight.game.record).isdisjoint(fight.attack.targets[at].own)


def retarget(run: Run, at: int, who: str, aside: str = "") -> None:
    """Turn one of the attacks on somebody else, who brings their own figures."""
    fight, targets = run.fight, [*run.fight.attack.targets]
    theirs = paths_at(run.game.record, "target", "pair")
    own = {path: it for path, it in targets[at].own.items() if path not in theirs}
    alone = fight._replace(attack=fight.attack._replace(targets=(targets[at],)))
    targets[at] = _at_a_range(alone, fight.shooter, Target(who, own, aside))
    run.set_attack(fight.attack._replace(targets=tuple(targets)))


def name_target(run: Run, command: do.NameTarget) -> None:
    """Rename a target who is still being set up. Over anyone else, a name means another fighter."""
    fight, at, name = run.fight, command.at, command.name
    target, aside = fight.targets[at], fight.attack.targets[at].aside
    named, is_rolled = find(fight, name), is_rolled_at(fight, at)
    is_theirs = named is not None and named.id == target.id
    is_shared = sum(it.id == target.id for it in fight.targets) > 1
    is_own = target.place == "unlisted" and not (is_shared or aside)
    is_new = is_own and not target.is_met
    if is_theirs or (not named and (is_new or (is_own and is_rolled))):
        if target.place == "unlisted":
            run.put(target._replace(name=name))
    elif is_rolled and (target.place != "unlisted" or (named and named.is_listed)):
        raise Refused(f"These dice are at {target.name}. Finish the attack, or undo its roll.")
    elif named:
        retarget(run, at, named.id, target.id if is_new else "" if named.id == aside else aside)
    elif aside:
        run.put(fight.fighters[aside]._replace(name=name))
        retarget(run, at, aside)
    else:
        # Somebody on the roster keeps their figures to themselves.
        like = target if target.place == "unlisted" else opening_fight(run.game).targets[0]
        retarget(run, at, add_unlisted(run, _as_target(run, like), name).id)
