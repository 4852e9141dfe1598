"""The "Paste or open" box, then what the text would change, or why it cannot be taken."""

import re
from collections.abc import Sequence

from autofire.exchange.backup import PendingImport
from autofire.exchange.merge import plan_import
from autofire.games.sheets import sheets_of
from autofire.play.paste import ENCODINGS
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.dialogs import preview
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.html import Node, aria
from autofire.views.icons import icon
from autofire.views.parts import disclosure_button

_MOST_NOTES = 500


def dialog(state: State) -> Node:
    pending = state.view.pending_import
    if not pending or (pending.problems and not pending.as_read):
        return _box(state, pending or PendingImport(""))
    body, buttons = (_good_rows if pending.as_read else _whole)(state, pending)
    body = _encodings(pending), body
    title = pending.title or "What we read"
    return within_tab(state, title, "", body, foot(state, buttons), back="paste back")


def _box(state: State, refused: PendingImport) -> Node:
    """What could not be read at all stays in the box, with the reasons."""
    pasted, opened = (
        ("A stat block, a list of guns or a link", "CSV, text, JSON from Foundry, or a backup")
        if sheets_of(state.game.name)
        else ("A table of guns under a header, or a link", "CSV, a JSON list of guns, or a backup")
    )
    body = (
        refused.problems
        and h.div(id="problems", role="alert")[
            h.strong[f"Nothing came in from {refused.title or 'this text'}."],
            _notes(refused.problems, "error"),
        ],
        h.label(for_="view.text")[pasted],
        h.tag("textarea")(
            id="view.text",
            name="view.text",
            placeholder="Paste here. Cells from a spreadsheet work too.",
            spellcheck="false",
            data_on_paste="paste read",
        )["\n", str(state.view.choices.get("text", ""))],  # HTML drops a first line break
        h.small[f"A file may be {opened}. You see it all first."],
    )
    file = h.label(cls="action file")[h.input_(type="file", id="file"), "Open a file"]
    buttons = foot(state, file, button("Read it", "paste read", primary=True))
    back = f"show {state.view.choices.get('from') or 'files'}"
    return within_tab(state, "Paste or open", "", body, buttons, back=back)


def _good_rows(state: State, pending: PendingImport) -> tuple[Node, Node]:
    clashes, buttons = preview.answers(state, pending)
    body = (
        _folded(state, "Skipped, and why", pending.problems),
        preview.things(state, pending),
        bool(clashes) and _lines(clashes),
        _folded(state, "Remarks", pending.remarks, "warning"),
    )
    return body, (button("Cancel", "close"), buttons)


def _folded(state: State, title: str, notes: Sequence[str], kind: str = "error") -> Node:
    """A few notes start open, and many start closed."""
    opened = (f"import-{kind}" in state.view.opened) != (len(notes) <= 3)
    title = f"{title} ({len(notes):,})"
    return (
        bool(notes)
        and h.section(id=f"import-{kind}", cls="disclosure")[
            disclosure_button(f"import-{kind}", title, None, opened), opened and _notes(notes, kind)
        ]
    )


def _notes(notes: Sequence[str], kind: str) -> Node:
    more = len(notes) - _MOST_NOTES
    shown = [h.p(cls=f"note {kind}")[icon(kind), h.span[it]] for it in notes[:_MOST_NOTES]]
    return shown, more > 0 and h.p[f"And {more:,} more."]


def _encodings(pending: PendingImport) -> Node:
    if len(pending.texts) < 2:
        return None
    # Each of these encodings has one byte to a letter, so a name is at one place in them all.
    text, names = pending.texts[pending.chosen], (it.get("name") for it in pending.records.values())
    affected = [name for name in names if name and not name.isascii()][:20]
    spans = [(at, at + len(name)) for name in affected if (at := text.find(name)) >= 0]
    spans += [it.span() for it in [re.search(r"\w{0,12}[^\0-\x7f]\w{0,12}", text)] if it]
    samples = ([it[start:end] for it in pending.texts] for start, end in spans)
    sample = max(samples, key=lambda it: len({*it}), default=[])
    return h.div(id="encodings", cls="encodings")[
        h.p["This file is not in UTF-8. Which reads right?"],
        [
            h.button(data_do=f"paste encoding {at}", aria_pressed=aria(at == pending.chosen))[
                h.strong[name], h.small[label]
            ]
            for at, (name, label) in enumerate(zip(sample, ENCODINGS.values(), strict=False))
        ],
    ]


def _whole(state: State, pending: PendingImport) -> tuple[Node, Node]:
    plan = plan_import(state.records, pending, replacing=False)
    replacing = plan.clashes and plan_import(state.records, pending, replacing=True)
    body = (
        h.h3["Keep mine" if replacing else "What will change"],
        _lines(plan.lines or ["Nothing: there is nothing new in it."]),
        replacing
        and (h.h3["Replace mine"], _lines([it for it in replacing.lines if it not in plan.lines])),
    )
    return body, (
        button("Cancel" if plan.changes or replacing else "Close", "close"),
        bool(replacing) and button("Replace mine", "import apply replacing"),
        bool(plan.changes)
        and button("Keep mine" if replacing else "Import", "import apply", primary=True),
    )


def _lines(lines: Sequence[str]) -> Node:
    return h.ul(cls="changes")[[h.li[line] for line in lines]]
