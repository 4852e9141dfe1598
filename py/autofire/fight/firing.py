"""Whether somebody may fire. That is decided here, and nowhere else."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from autofire.core.attributes import remembered_by_identity
from autofire.fight import commands as do
from autofire.fight.board import as_acting, board_of
from autofire.fight.contract import Deed
from autofire.fight.guns import can_reload, has_rounds
from autofire.fight.model import Fight, Refused
from autofire.fight.order import actions_left, health_of, in_words, is_out, standing_foe


class Bar(NamedTuple):
    """Why the shooter should not fire."""

    why: str
    cause: Literal["owed", "order", "out", "won", "stopped", "empty", "spent", "limit"]
    remedy: do.Command | None = None

    @property
    def can_be_overruled(self) -> bool:
        """Whether the table may fire anyway: not if something comes first, or it is impossible."""
        return self.cause not in ("owed", "order", "empty", "limit")


@remembered_by_identity
def why_not_fire(fight: Fight) -> Bar | None:
    """Return what stands in the way of the attack's first die, if anything."""
    for bar in _bars(fight):
        if not (fight.attack.is_forced and bar.can_be_overruled):
            return bar
    return None


def _bars(fight: Fight) -> Iterator[Bar]:
    game, attack, fighter = fight.game, fight.attack, fight.shooter
    name, listed = fighter.name or "The shooter", fight.listed
    if attack.interrupted:
        yield from (Bar(it.message, "limit") for it in game.errors(board_of(fight).record))
        return
    for owed in fight.owed:
        if not owed.kind.is_offer:
            yield Bar(f"{fight.fighters[owed.who].name or name} has a roll to make first.", "owed")
    if not fight.acting and fight.has_order:
        yield Bar("Roll initiative first, or choose who acts.", "order")
    if is_out(game, fighter):
        yield Bar(f"{name} is out of the fight: {health_of(game, fighter).words}.", "out")
    if has_won(fight):
        yield Bar(f"Nobody is left standing against {name}.", "won")
    for it in fighter.conditions:
        if it.kind.stops == "gun" and it.gun == fighter.gun.id:
            remedy = do.Recover(attack.id, it.id) if it.kind.remedy else None
            when = f" This is turn {fight.turn}." if it.until and not listed else ""
            yield Bar(f"{name}: {in_words(it)}.{when}", "stopped", remedy)
    left = actions_left(fight) if len(listed) > 1 else None
    if fighter.gun.weapon.rounds == 0:
        whose = f"{fighter.name}’s" if fighter.name else "The"
        more = "" if can_reload(fighter) else ", with no spare"
        why = f"{whose} gun is empty{more}." if fight.weapon.is_gun else f"{name} has none left."
        yield Bar(why, "empty", _way_to_rounds(fight, left))
    board = board_of(fight)
    if errors := game.errors(board.record):
        yield Bar(errors[0].message, "limit")
    if left is None or not (acting := as_acting(game, fighter)).turn.used:
        return
    if (cost := game.attack_cost(board.result)) > max(0, left):
        short = f" This takes {cost}." if left > 0 else ""
        yield Bar(f"{name} has {game.actions_in_words(acting)}.{short}", "spent")


def _way_to_rounds(fight: Fight, left: int | None) -> do.Command | None:
    """Return the reload or the change of gun that an empty gun calls for, if there is time."""
    game, fighter = fight.game, fight.shooter
    deed: Deed = "reload" if can_reload(fighter) else "change"
    is_whole_go = not as_acting(game, fighter).turn.used
    if left is not None and left < max(
        1, 0 if is_whole_go else game.cost(fighter, fight.scene, deed)
    ):
        return None
    if deed == "reload":
        return do.Reload(fight.attack.id)
    stopped = {it.gun for it in fighter.conditions}
    guns = filter(has_rounds, fighter.put_away)
    best = min(guns, key=lambda it: (it.id in stopped, it.weapon.rounds == 0), default=None)
    return best and do.TakeUp(fighter.id, best.id)


def has_won(fight: Fight) -> bool:
    """Say whether all the shooter's foes are out. An unlisted target is still there to shoot at."""
    fighter, targets = fight.shooter, fight.attack.targets
    if standing_foe(fight, fighter, targets[0].who if targets else ""):
        return False
    return bool(fight.foes_of(fighter)) and all(it.is_listed for it in fight.targets)


def has_room_for_more(fight: Fight) -> bool:
    """Say whether the go will still have room for the attack in play, once it is finished."""
    if waiting := fight.attack.interrupted:
        is_spent = (actions_left(fight._replace(attack=waiting)) or 0) <= 0
        return fight.weapon.kind == "hazard" or waiting.shooter != fight.acting or not is_spent
    if (left := actions_left(fight)) is None:
        return False
    cost = fight.game.attack_cost(result := board_of(fight).result)
    return left - cost >= max(1, cost) and fight.game.can_go_on(result)


def check_fire(fight: Fight) -> None:
    """Raise Refused if the attack in play may not have its first die."""
    if bar := why_not_fire(fight):
        raise Refused(bar.why)
