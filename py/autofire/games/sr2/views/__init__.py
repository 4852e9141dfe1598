"""Drawing Shadowrun."""

from autofire.games.sr2.views import board, console, form, help, summary
from autofire.views.contract import Views

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=help.extras,
    sheet=summary.sheet,
    spoken=console.spoken,
)
