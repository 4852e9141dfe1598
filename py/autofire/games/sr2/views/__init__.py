"""Drawing Shadowrun."""

from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.views import board, console, form, help
from autofire.views.contract import Dialogs, Views


def _dialogs() -> Dialogs[Sr2State]:
    from autofire.games.sr2.views import guns, outcome, summary, working

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        outcome=outcome.dialog,
        working=working.steps,
        describe=summary.describe,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


VIEWS: Views[Sr2State] = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=help.extras,
    spoken=console.spoken,
    dialogs=_dialogs,
)
