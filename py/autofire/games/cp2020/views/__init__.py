"""Drawing Cyberpunk."""

from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views import board, console, side
from autofire.views.aim import asked_step
from autofire.views.contract import Views

VIEWS: Views[CpState] = Views(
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
    sides=10,
    struck=board.struck,
    odds=side.odds,
    spoken=console.spoken,
)
