"""An ambush: one go for each of a side, before the first initiative.

It bears the first turn's number, and `turns.end_turn` ends it.
"""

from autofire.fight import commands as do
from autofire.fight.aiming import is_rolled_at
from autofire.fight.board import is_under_way
from autofire.fight.events import Event
from autofire.fight.fighter import Turn
from autofire.fight.figures import entry_of, figure_at, with_figures
from autofire.fight.finishing import finish_first
from autofire.fight.model import LATE, SIDES, Refused
from autofire.fight.order import can_act, can_ambush
from autofire.fight.run import Run
from autofire.fight.turns import end_turn, next_go


def spring(run: Run, command: do.Ambush) -> None:
    if command.side not in SIDES:
        raise Refused("An ambush is the players’ or the foes’.")
    if not can_ambush(run.fight):
        raise Refused("An ambush opens a fight, and needs somebody standing on each side.")
    finish_first(run)
    run.fight = run.fight._replace(ambush=command.side, has_begun=True, now=0)
    said = f"The {command.side} spring an ambush."
    run.tell(Event("deed", run.fight.turn, said, said))
    follow_roster(run)
    next_go(run)


def end(run: Run, _: do.EndAmbush) -> None:
    if not run.fight.ambush:
        raise Refused(LATE)
    finish_first(run)
    end_turn(run)


def follow_roster(run: Run) -> None:
    """Give whoever is new to the ambush their part in it. With nobody to ambush, it ends."""
    fight, game = run.fight, run.game
    if not fight.ambush:
        return
    for it in (it for it in fight.listed if it.turn.initiative is None):
        has_go = not fight.is_surprised(it) and can_act(game, it)
        # Saves fall due once a turn, and this is none.
        turn = Turn(it.turn.declared, it.turn.allowance, 0, 0 if has_go else None, has_saved=True)
        unset = {
            path: value
            for path, value in game.ambushing.items()
            if has_go and figure_at(game, it, path) == entry_of(game.record, path).default
        }
        run.put(with_figures(game, it, unset)._replace(turn=turn))
    if not (fight.has_order or is_under_way(fight)):
        end_turn(run)


def follow_attack(run: Run) -> None:
    """Have the surprised meet the attack in play as such. Their own figures stay as they are."""
    fight = run.fight
    targets = [
        it._replace(own={**it.own, **run.game.surprised})
        if fight.is_surprised(fight.fighters[it.who]) and not is_rolled_at(fight, at)
        else it
        for at, it in enumerate(fight.attack.targets)
    ]
    run.set_attack(fight.attack._replace(targets=tuple(targets)))


def clear_away(run: Run) -> None:
    """Take back what an ambush gave and nobody used, however it has ended."""
    game = run.game
    for path, value in game.ambushing.items():
        for it in run.fight.listed:
            if figure_at(game, it, path) == value:
                run.put(with_figures(game, it, {path: entry_of(game.record, path).default}))
