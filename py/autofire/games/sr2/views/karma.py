"""The button that spends Karma, for whoever has some left and a roll to mend."""

from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.play.karma import attack_price, defence_price
from autofire.games.sr2.rules.outcome import is_disaster
from autofire.views import html as h
from autofire.views.html import Html


def karma_button(state: Sr2State) -> Html | None:
    """It is the shooter's until the target has resisted, and then the target's."""
    if price := attack_price(state):
        words = "Plain miss" if is_disaster(in_play(state).attack) else "Reroll attack"
        move = "karma"
    elif price := defence_price(state):
        words, move = "Resist again", "karma-defence"
    else:
        return None
    return h.button(cls="figures", data_do=move, data_once=True)[
        h.span[words], " ", h.span[f"{price} Karma"]
    ]
