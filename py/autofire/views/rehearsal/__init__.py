"""The rehearsal's part of the side column. What it has found is imported when it is asked for."""

from autofire.fight.order import both_sides_stand
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.parts import icon


def rehearse_button(state: State, text: h.Node, cls: str = "action") -> h.Node:
    button = h.button(cls=cls, data_do="rehearsal open", data_rehearse=True)
    return state.has_roster and both_sides_stand(state.fight) and button[text]


def draw_rehearsal(state: State) -> h.Node:
    if state.is_rehearsing:
        from autofire.views.rehearsal.sheet import sheet

        return sheet(state)
    words = icon("chart"), h.span[h.strong["Rehearse"], h.small["How will this fight go?"]]
    return state.host.wide and rehearse_button(state, words, "rehearse")
