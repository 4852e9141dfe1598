"""Drawing Shadowrun."""

from typing import TYPE_CHECKING

from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.views import board, console, dice, form
from autofire.views import html as h
from autofire.views.contract import Dialogs, Views

if TYPE_CHECKING:
    from autofire.views.card.facts import Facts


def _dialogs() -> Dialogs[Sr2State]:
    from autofire.games.sr2.views import guns, help, summary, working

    return Dialogs(
        guns=guns.dialog,
        help=help.dialog,
        working=working.steps,
        describe=summary.describe,
        tabulate=summary.tabulate,
        layout=summary.LAYOUT,
    )


def _odds(state: Sr2State) -> h.Node:
    from autofire.games.sr2.views.odds import odds

    return odds(state)


def _card(state: Sr2State) -> "Facts":
    from autofire.games.sr2.views.card import facts

    return facts(state)


VIEWS: Views[Sr2State] = Views(
    step=board.step,
    chip=form.chip,
    form=form.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    tray=dice.tray,
    status=console.status,
    sides=6,
    odds=_odds,
    spoken=console.spoken,
    dialogs=_dialogs,
    card=_card,
    next_turn="New phase",
    welcome=h.p[
        h.strong["Automatic fire, one bullet at a time. "],
        "By the book, more bullets can mean less damage. This house rule, by Richard Bukowski, "
        "makes only the later ones harder.",
    ],
)
