"""The dialogs. Each is imported when it is first opened."""

from autofire.play.state import State
from autofire.views.contract import views_of
from autofire.views.html import Node
from autofire.views.parts import dialog, working_list


def draw_dialog(state: State) -> Node:
    own = views_of(state).dialogs
    match state.view.panel:
        case "" | "form":
            return None
        case "guns":
            return own().guns(state)
        case "help":
            return own().help(state)
        case "outcome":
            return own().outcome(state)
        case "working":
            title = f"Working: {state.target_name(state.view.active)}"
            return dialog(title, working_list(own().working(state)))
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
        case "files":
            from .files import dialog as draw
        case "editor":
            from .editor import dialog as draw
        case "hand_out":
            from .hand_out import dialog as draw
        case "import":
            from .imports import dialog as draw
    return draw(state)
