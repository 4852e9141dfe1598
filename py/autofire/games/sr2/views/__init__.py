"""Drawing Shadowrun."""

from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.views import board, console, dice, form
from autofire.views import html as h
from autofire.views.contract import Views


def _odds(state: Sr2State) -> h.Node:
    from autofire.games.sr2.views.odds import odds

    return odds(state)


VIEWS: Views[Sr2State] = Views(
    step=board.step,
    chip=form.chip,
    form=form.form,
    aim=board.aim,
    drawers=board.drawers,
    board=board.board,
    outcome=board.outcome,
    bullets=board.bullets,
    tray=dice.tray,
    status=console.status,
    sides=6,
    odds=_odds,
    spoken=console.spoken,
    next_turn="New phase",
    welcome=h.p[
        h.strong["Automatic fire, one bullet at a time. "],
        "By the book, more bullets can mean less damage. This house rule, by Richard Bukowski, "
        "makes only the later ones harder.",
    ],
)
