"""Taking cover and leaving it. The state is the game's own figure, which `Ruleset.cover` names."""

from autofire.core.document import omitting
from autofire.fight import commands as do
from autofire.fight.board import is_rolled_yet
from autofire.fight.figures import entry_of, figure_at, with_figures
from autofire.fight.finishing import finish_first
from autofire.fight.order import cover_of
from autofire.fight.run import Run


def set_cover(run: Run, command: do.SetCover) -> None:
    game, who, (path, usual, ours, detail) = run.game, command.who, run.game.cover
    if bool(cover_of(game, run.fight.fighters[who])) == command.is_taken:
        return
    if is_rolled_yet(run.fight) and any(it.who == who for it in run.fight.attack.targets):
        finish_first(run)
    fight, fighter = run.fight, run.fight.fighters[who]
    if command.is_taken:
        value = fight.left_cover.get(who, {}).get(path, usual)
        said, more = "takes cover", ours if value == usual else detail(value)
    else:
        value, said, more = entry_of(game.record, path).default, "leaves cover", ""
        left = {path: figure_at(game, fighter, path)}
        run.fight = fight._replace(left_cover={**fight.left_cover, who: left})
    run.affect(game.follow_change(fighter, with_figures(game, fighter, {path: value})))
    # A second burst at them may have been given cover of its own.
    targets = (
        it._replace(own=omitting({**it.own}, path)) if it.who == who else it
        for it in fight.attack.targets
    )
    run.set_attack(fight.attack._replace(targets=tuple(targets)))
    run.tell_deed(run.fight.fighters[who], f"{said} ({more})" if more else said, said)
