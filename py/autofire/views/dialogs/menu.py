"""On a phone, all that the bar has no room for."""

from autofire.play.history import next_step
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.bar import game_tabs
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.notices import small_print
from autofire.views.parts import dialog as frame
from autofire.views.parts import update_offer

_ITEMS: tuple[tuple[str, str, str, str], ...] = (
    ("people", "Fight", "show fight", "Keep rounds and wounds for everyone"),
    ("download", "Saved things", "show saved", "Guns, shooters, targets; the log and files"),
    ("share", "Share", "show share", "A link, a message, or a frame for a wiki"),
    ("chart", "Odds and advice", "show odds", "What to expect before you roll"),
    ("help", "Help", "show help", "The rules in short"),
)


def dialog(state: State) -> Node:
    # A frame saves nothing, so it has no fight.
    items = _ITEMS[2:] if state.host.embedded else _ITEMS
    # In a fight the bar has Undo. Otherwise the console offers it only until the next change.
    if not state.has_roster and (step := next_step(state, "undo")):
        items = (*items, ("undo", "Undo", "close then undo", f"The last step: {step['label']}"))
    return frame(
        "Autofire",
        update_offer(state),
        h.div(cls="menu")[
            [
                h.button(data_do=move)[icon(sign), h.strong[name], h.small[about]]
                for sign, name, move, about in items
            ]
        ],
        game_tabs(state.game.name, ".menu"),
        small_print(state),
    )
