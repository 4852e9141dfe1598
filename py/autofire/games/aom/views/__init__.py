"""Drawing Age of Magic."""

from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board, console, form
from autofire.views.contract import Dialogs, Views


def _dialogs() -> Dialogs[AomState]:
    from autofire.games.aom.views import guns, harm, help, summary

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        outcome=harm.dialog,
        working=summary.steps,
        describe=summary.describe,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


VIEWS: Views[AomState] = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=board.extras,
    spoken=console.spoken,
    dialogs=_dialogs,
)
