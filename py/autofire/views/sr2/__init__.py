"""Drawing Shadowrun."""

from autofire.views.parts import Views
from autofire.views.sr2 import board, console, form, help, sheet

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=help.extras,
    sheet=sheet.sheet,
    spoken=console.spoken,
)
