"""Drawing Cyberpunk."""

from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views import board, console, form
from autofire.views.contract import Dialogs, Views


def _dialogs() -> Dialogs[CpState]:
    from autofire.games.cp2020.views import guns, help, outcome, summary

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        outcome=outcome.dialog,
        working=summary.steps,
        describe=summary.describe,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


VIEWS: Views[CpState] = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=board.extras,
    spoken=console.spoken,
    dialogs=_dialogs,
)
