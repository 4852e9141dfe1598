"""What a go is spent on besides firing: reloading, changing guns, and ending a condition."""

from autofire.core.attributes import Values, replace
from autofire.core.words import counted
from autofire.fight import commands as do
from autofire.fight.aiming import follow_weapon, prepare
from autofire.fight.board import as_acting, is_under_way
from autofire.fight.contract import AnyRuleset, Deed
from autofire.fight.events import value_in_words
from autofire.fight.fighter import Fighter, Gun, Owed, name_of_gun
from autofire.fight.figures import entry_of, figure_at, is_given, with_figures
from autofire.fight.finishing import UNFINISHED, finish_first
from autofire.fight.guns import (
    can_reload,
    is_free_to_take_up,
    reloaded,
    same_gun,
    with_in_hand,
    with_new_gun,
    without_gun,
)
from autofire.fight.keeping import fit
from autofire.fight.lacking import FIGURE
from autofire.fight.model import LATE, Fight, Refused
from autofire.fight.order import actions_left
from autofire.fight.run import Run
from autofire.fight.turns import end_go


def _is_charged(fight: Fight) -> bool:
    return fight.has_begun and fight.shooter.is_listed


def _spend(run: Run, cost: int, said: str, secret: str = "") -> None:
    """Charge the shooter for a deed, and tell of it. With nothing left, their go ends."""
    fight = run.fight
    is_charged = _is_charged(fight)
    if is_charged:
        run.put(as_acting(run.game, fight.shooter).after_spending(cost))
    run.tell_deed(fight.shooter, said + secret, said)
    run.set_attack(run.fight.attack._replace(id=run.new_id()))
    left = actions_left(run.fight) if is_charged and len(fight.listed) > 1 else None
    if left is not None and left < 0:
        run.say("That is more than a go allows.")
    if left is not None and left <= 0 and fight.has_order and fight.acting:
        end_go(run)
    else:
        prepare(run)


def _spend_on_gun(run: Run, deed: Deed, said: str, secret: str = "") -> None:
    fight = run.fight
    cost = run.game.cost(fight.shooter, fight.scene, deed)
    _spend(run, cost, said, secret)
    if not cost and fight.has_order and fight.has_begun:
        run.say("It is free until the scene sets its cost.")


def reload(run: Run, rounds: Values) -> None:
    """Load the shooter's gun, perhaps with other `rounds`. Those fired came from the old load."""
    finish_first(run)
    game, fighter = run.game, run.fight.shooter
    if not (can_reload(fighter) or fighter.gun.weapon.is_gun):
        raise Refused("Only a gun is reloaded.")
    if not can_reload(fighter):
        raise Refused(f"{fighter.name} has no spare for this gun. The pencil can give them some.")
    loading = game.loading(fighter) if _is_charged(run.fight) else None
    if loading and loading.needs and not is_given(game, fighter, loading.needs):
        if all(it.kind is not FIGURE for it in run.fight.owed):
            run.owe(fighter, [Owed(FIGURE, option=loading.needs)])
        return
    if rounds:
        fighter = with_figures(game, fighter._replace(gun=_unloaded(game, fighter)), rounds)
    if not fighter.is_listed:
        fighter = fighter._replace(gun=fighter.gun._replace(spares=None))
    gun = reloaded(game, fighter, wholly=not loading)
    run.put(fighter._replace(gun=gun))
    to = "" if gun.weapon.loaded is None else f" to {counted(gun.weapon.loaded, 'round')}"
    left = "" if gun.spares is None else f", and has {gun.spares} spare"
    left += f" and {counted(gun.loose, 'loose round')}" if left and gun.loose else ""
    loads = "".join(
        f" ({value_in_words(entry_of(game.record, at), it, named=True)})"
        for at, it in rounds.items()
    )
    _spend_on_gun(run, "reload", "reloads" + loads, to + left)


def _unloaded(game: AnyRuleset, fighter: Fighter) -> Gun:
    """Return the gun in hand, empty if it takes loose rounds. Those go back with the rest."""
    gun = fighter.gun
    if not (game.loading(fighter) and gun.weapon.magazine):
        return gun
    loose = 0 if gun.spares is None else gun.loose + gun.weapon.rounds
    return gun._replace(weapon=replace(gun.weapon, loaded=0), loose=loose)


def change_mode(run: Run, was: str) -> None:
    """Charge the shooter for leaving a mode, once. To go back to it at once is to take that back.

    Ruling: until a gun is fired, nobody has said what mode it was in.
    """
    fight, cost = run.fight, run.game.mode_cost(run.fight.shooter)
    if not (cost and fight.has_order and fight.acting and fight.shooter.gun.is_fired):
        return
    fighter = as_acting(run.game, fight.shooter)
    if not fighter.turn.mode_was:
        charged = fighter.after_spending(cost)
        run.put(charged.with_turn(charged.turn._replace(mode_was=was)))
        run.say("Changing mode takes an action.")
    elif fighter.turn.mode_was == figure_at(run.game, fighter, "mode"):
        run.put(fighter.after_spending(-cost))


def recover(run: Run, command: do.Recover) -> None:
    finish_first(run)
    fighter = run.fight.shooter
    ended = next((it for it in fighter.conditions if it.id == command.condition), None)
    if not (ended and ended.kind.remedy):
        raise Refused(LATE)
    run.put(fighter._replace(conditions=tuple(it for it in fighter.conditions if it is not ended)))
    _spend(run, ended.kind.remedy.cost, ended.kind.remedy.said)


def change_gun(run: Run, command: do.TakeUp | do.Draw) -> None:
    game, fighter = run.game, run.fight.fighters[command.who]
    if fighter.id == run.fight.attack.shooter and run.fight.attack.interrupted:
        raise Refused(UNFINISHED)
    if isinstance(command, do.TakeUp):
        if not (own := next((it for it in fighter.put_away if it.id == command.gun), None)):
            raise Refused(LATE)
    elif (own := same_gun(fighter, command.weapon, by_name=command.by_name)) is fighter.gun:
        run.say(f"The {name_of_gun(fighter.gun.weapon)} is in hand already.")
        return
    is_shooter = fighter.id == (run.fight.attack.interrupted or run.fight.attack).shooter
    if is_shooter:
        finish_first(run)
    before = run.fight
    fighter = was = before.fighters[fighter.id]
    if own:
        fighter = with_in_hand(fighter, own)
    elif isinstance(command, do.Draw):
        fighter = with_new_gun(game, fighter, command.weapon, run.new_id(), keeps=fighter.is_listed)
    run.put(fighter)
    said = f"changes to the {name_of_gun(fighter.gun.weapon)}"
    if not is_shooter:
        run.tell_deed(fighter, said, said)
        return
    follow_weapon(run, before)
    if len(run.fight.attack.targets) > 1 and fighter.gun.weapon.is_gun:
        fit(run, game.fit_rounds)
    if is_free_to_take_up(was, fighter.gun):
        _spend(run, 0, said)
    else:
        _spend_on_gun(run, "change", said)


def discard(run: Run, command: do.Discard) -> None:
    if command.who in run.fight.on_board:
        finish_first(run)
    before, fighter = run.fight, run.fight.fighters[command.who]
    gone = next((it for it in (fighter.gun, *fighter.put_away) if it.id == command.gun), None)
    if not gone:
        raise Refused(LATE)
    run.put(without_gun(run.game, fighter, gone.id, run.new_id()))
    said = f"no longer has the {name_of_gun(gone.weapon)}"
    run.tell_deed(run.fight.fighters[fighter.id], said, "")
    follow_weapon(run, before)
    if not is_under_way(run.fight):
        prepare(run)
