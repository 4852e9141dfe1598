"""What a go is spent on besides firing: reloading, changing guns, and ending a condition."""

from autofire.core.attributes import Values
from autofire.fight import commands as do
from autofire.fight.aiming import prepare
from autofire.fight.board import as_acting
from autofire.fight.contract import Deed
from autofire.fight.events import value_in_words
from autofire.fight.fighter import name_of_gun
from autofire.fight.figures import entry_of, with_figures
from autofire.fight.finishing import finish_first
from autofire.fight.guns import same_gun, with_in_hand, with_new_gun
from autofire.fight.keeping import fit
from autofire.fight.model import LATE, Refused
from autofire.fight.order import actions_left
from autofire.fight.run import Run
from autofire.fight.turns import end_go


def _spend(run: Run, cost: int, said: str, secret: str = "") -> None:
    """Charge the shooter for a deed, and tell of it. With nothing left, their go ends."""
    fight = run.fight
    is_charged = fight.has_begun and fight.shooter.is_listed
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
    """Fill the shooter's gun, perhaps with other `rounds`. Those fired came from the old load."""
    finish_first(run)
    game = run.game
    fighter, left = with_figures(game, run.fight.shooter, {**rounds, "weapon.loaded": None}), ""
    if (spares := fighter.gun.spares) is not None:
        left = f", and has {spares - 1} spare" if spares else ", though no spare magazine was left"
        fighter = fighter._replace(gun=fighter.gun._replace(spares=max(0, spares - 1)))
    run.put(fighter)
    loads = "".join(
        f" ({value_in_words(entry_of(game.record, at), it, named=True)})"
        for at, it in rounds.items()
    )
    _spend_on_gun(run, "reload", "reloads" + loads, left)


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
    if isinstance(command, do.TakeUp):
        if not (own := next((it for it in fighter.put_away if it.id == command.gun), None)):
            raise Refused(LATE)
    elif (own := same_gun(fighter, command.weapon, by_name=command.by_name)) is fighter.gun:
        run.say(f"The {name_of_gun(fighter.gun.weapon)} is in hand already.")
        return
    is_shooter = fighter.id == run.fight.attack.shooter
    if is_shooter:
        finish_first(run)
    fighter = run.fight.fighters[fighter.id]
    if own:
        fighter = with_in_hand(fighter, own)
    elif isinstance(command, do.Draw):
        fighter = with_new_gun(game, fighter, command.weapon, run.new_id(), keeps=fighter.is_listed)
    run.put(fighter)
    said = f"changes to the {name_of_gun(fighter.gun.weapon)}"
    if not is_shooter:
        run.tell_deed(fighter, said, said)
        return
    if len(run.fight.attack.targets) > 1:
        fit(run, game.fit_rounds)
    _spend_on_gun(run, "change", said)
