"""Drawing Cyberpunk."""

from autofire.games.cp2020.views import board, console, form, sheet
from autofire.views.parts import Views

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=board.extras,
    sheet=sheet.sheet,
    spoken=console.spoken,
)
