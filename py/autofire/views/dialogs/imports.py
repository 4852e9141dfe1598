"""What a file or a link would change, or why it cannot be taken."""

from collections.abc import Sequence

from autofire.core.words import counted
from autofire.exchange.merge import plan_import
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.html import Node
from autofire.views.icons import icon

_MOST_PROBLEMS = 500


def dialog(state: State) -> Node:
    pending = state.view.pending_import
    assert pending
    name, remarks = (
        h.p(cls="picked")[h.strong[pending.title]],
        [h.small[it] for it in pending.remarks],
    )
    if problems := pending.problems:
        more = len(problems) - _MOST_PROBLEMS
        body: Node = (
            name,
            h.p[f"Nothing was imported. Mend {counted(len(problems), 'problem')}, and try again."],
            h.div(id="problems")[
                [
                    h.p(cls="note error")[icon("error"), h.span[it]]
                    for it in problems[:_MOST_PROBLEMS]
                ]
            ],
            more > 0 and h.p[f"And {more:,} more."],
            remarks,
        )
        return within_tab(state, "Import", "files", body, foot(state, button("Close", "close")))
    plan = plan_import(state.records, pending, replacing=False)
    replacing = plan.clashes and plan_import(state.records, pending, replacing=True)
    body = (
        name,
        h.h3["Keep mine" if replacing else "What will change"],
        _lines(plan.lines or ["Nothing: there is nothing new in it."]),
        replacing
        and (h.h3["Replace mine"], _lines([it for it in replacing.lines if it not in plan.lines])),
        remarks,
    )
    buttons = (
        button("Cancel" if plan.changes or replacing else "Close", "close"),
        bool(replacing) and button("Replace mine", "import apply replacing"),
        bool(plan.changes)
        and button("Keep mine" if replacing else "Import", "import apply", primary=True),
    )
    return within_tab(state, "Import", "files", body, foot(state, *buttons))


def _lines(lines: Sequence[str]) -> Node:
    return h.ul(cls="changes")[[h.li[line] for line in lines]]
