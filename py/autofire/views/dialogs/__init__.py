"""The dialogs. Each is imported when it is first opened."""

from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import views_of
from autofire.views.html import Node
from autofire.views.parts import dialog, working_list
from autofire.views.targets import held_up


def draw_dialog(state: State) -> Node:
    own = views_of(state).dialogs
    match state.view.panel:
        case "" | "form" | "odds":
            return None
        case "guns":
            return own().guns(state)
        case "help":
            return own().help(state)
        case "outcome":
            return held_up(state, views_of(state).outcome(state, state.view.active))
        case "working":
            return _why(state)
        case "menu":
            from .menu import dialog as draw
        case "share":
            from .share import share_dialog as draw
        case "fight":
            from .fight import dialog as draw
        case "saved":
            from .saved import dialog as draw
        case "log":
            from .log import dialog as draw
        case "result":
            from .log import result_dialog as draw
        case "report":
            from .report import dialog as draw
        case "files":
            from .files import dialog as draw
        case "editor":
            from .editor import dialog as draw
        case "damage":
            from .fight import damage_dialog as draw
        case "ending":
            from .fight import ending_dialog as draw
        case "hand_out":
            from .hand_out import dialog as draw
        case "import":
            from .imports import dialog as draw
    return draw(state)


def _why(state: State) -> Node:
    views, at = views_of(state), state.view.active
    headline = views.outcome(state, at).headline
    return dialog(
        f"{state.target_name(at)}: {headline or 'the sums'}",
        headline and h.button(cls="action", data_do="show outcome")["Show it large, for the table"],
        working_list(views.dialogs().working(state)),
    )
