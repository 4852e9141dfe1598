"""Drawing Age of Magic."""

from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board, console, side
from autofire.views.aim import asked_step
from autofire.views.contract import Views

VIEWS: Views[AomState] = Views(
    step=asked_step,
    chip=side.chip,
    form=side.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    bullets=board.bullets,
    tray=board.tray,
    status=console.status,
    sides=6,
    odds=side.odds,
    spoken=console.spoken,
)
