"""Drawing Shadowrun."""

from autofire.views.parts import Views
from autofire.views.sr2 import board, console, form, help, outcome, sheet, working

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=help.extras,
    dialogs={"help": help.help_dialog, "working": working.dialog, "outcome": outcome.held_up},
    sheet=sheet.sheet,
    spoken=console.spoken,
)
