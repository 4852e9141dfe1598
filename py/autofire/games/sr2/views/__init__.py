"""Drawing Shadowrun."""

from autofire.games.sr2.views import board, console, form, help, sheet
from autofire.views.parts import Views

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=help.extras,
    sheet=sheet.sheet,
    spoken=console.spoken,
)
