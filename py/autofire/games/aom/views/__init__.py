"""Drawing Age of Magic."""

from typing import TYPE_CHECKING

from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board, console, form, odds
from autofire.views.contract import Dialogs, Views
from autofire.views.steps import asked_step

if TYPE_CHECKING:
    from autofire.views.card.facts import Facts


def _dialogs() -> Dialogs[AomState]:
    from autofire.games.aom.views import guns, help, summary

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        working=summary.steps,
        describe=summary.describe,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


def _card(state: AomState) -> "Facts":
    from autofire.games.aom.views.card import facts

    return facts(state)


VIEWS: Views[AomState] = Views(
    step=asked_step,
    chip=form.chip,
    form=form.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    tray=board.tray,
    status=console.status,
    sides=6,
    odds=odds.odds,
    spoken=console.spoken,
    dialogs=_dialogs,
    card=_card,
)
