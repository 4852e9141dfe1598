"""Drawing Cyberpunk."""

from typing import TYPE_CHECKING

from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views import board, console, form, odds
from autofire.views.contract import Dialogs, Views
from autofire.views.steps import asked_step

if TYPE_CHECKING:
    from autofire.views.card.facts import Facts


def _dialogs() -> Dialogs[CpState]:
    from autofire.games.cp2020.views.dialogs import DIALOGS

    return DIALOGS


def _card(state: CpState) -> "Facts":
    from autofire.games.cp2020.views.card import facts

    return facts(state)


VIEWS: Views[CpState] = Views(
    step=asked_step,
    chip=form.chip,
    form=form.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    tray=board.tray,
    status=console.status,
    sides=10,
    odds=odds.odds,
    spoken=console.spoken,
    dialogs=_dialogs,
    card=_card,
)
