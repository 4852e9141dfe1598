"""Drawing Age of Magic."""

from typing import TYPE_CHECKING

from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board, console, side
from autofire.views.contract import Dialogs, Views
from autofire.views.steps import asked_step

if TYPE_CHECKING:
    from autofire.views.card.facts import Facts


def _dialogs() -> Dialogs[AomState]:
    from autofire.games.aom.views.dialogs import DIALOGS

    return DIALOGS


def _card(state: AomState) -> "Facts":
    from autofire.games.aom.views.card import facts

    return facts(state)


VIEWS: Views[AomState] = Views(
    step=asked_step,
    chip=side.chip,
    form=side.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    tray=board.tray,
    status=console.status,
    sides=6,
    odds=side.odds,
    spoken=console.spoken,
    dialogs=_dialogs,
    card=_card,
)
