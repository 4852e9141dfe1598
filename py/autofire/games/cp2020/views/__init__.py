"""Drawing Cyberpunk."""

from autofire.games.cp2020.views import board, console, form, summary
from autofire.views.contract import Views

VIEWS = Views(
    chip=form.chip,
    form=form.form,
    board=board.board,
    console=console.console,
    extras=board.extras,
    sheet=summary.sheet,
    spoken=console.spoken,
)
