"""Drawing Age of Magic."""

from typing import TYPE_CHECKING

from autofire.games.aom.play.board import AomState
from autofire.games.aom.views import board, console, form, odds
from autofire.views.console import batch_keypad, batch_step
from autofire.views.contract import Dialogs, Views

if TYPE_CHECKING:
    from autofire.views.card.facts import Facts


def _dialogs() -> Dialogs[AomState]:
    from autofire.games.aom.play.secrets import withhold
    from autofire.games.aom.views import guns, help, summary

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        working=summary.steps,
        describe=summary.describe,
        withhold=withhold,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


def _card(state: AomState) -> "Facts":
    from autofire.games.aom.views.card import facts

    return facts(state)


VIEWS: Views[AomState] = Views(
    step=batch_step,
    chip=form.chip,
    form=form.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    tray=board.tray,
    console=console.console,
    keypad=batch_keypad,
    sides=6,
    odds=odds.odds,
    spoken=console.spoken,
    dialogs=_dialogs,
    card=_card,
)
