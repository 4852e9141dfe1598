"""The Share dialog: a link and its QR code, a message, frame code, or a table."""

from collections.abc import Iterable

from autofire.core.document import Document, Key
from autofire.exchange import wiki
from autofire.exchange.links import fragment_for
from autofire.play.history import next_step
from autofire.play.links import KINDS, document_for_link
from autofire.play.log import entry_of, last_standing
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views import html as h
from autofire.views.contract import views_of
from autofire.views.controls import choice_of, radio_row, switch
from autofire.views.dialogs.messages import copyable, entry_message, if_local, qr_code, replay
from autofire.views.html import Html, Node
from autofire.views.parts import dialog

_FORMS = {
    "Link": "",
    "Result": "",
    "Frame": "Paste it into a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
}
_THEMES = ("system", "dark", "light")


def share_dialog(state: State) -> Node:
    kind, form = choice_of(state, "share.kind", KINDS), choice_of(state, "share.form", _FORMS)
    return dialog(
        "Share",
        radio_row("view.share.form", "As", {name: name for name in _FORMS}, form),
        _result(state) if form == "Result" else _attack(state, kind, form),
        if_local(state),
    )


def _result(state: State) -> Node:
    """In a fight, Finish has put the next attack on the board, and the result is the last one."""
    is_finished = state.shooter and not state.view.log_id
    return entry_message(state, (is_finished and last_standing(state)) or entry_of(state))


def _just_made(state: State) -> State | None:
    """Return the attack that the last move took off the board, if it did."""
    step = next_step(state, "undo") if state.shooter and not state.view.log_id else None
    keys = step["entry"].split() if step else []
    entry = state.records.get(Key[LogEntry](keys[0])) if keys else None
    return replay(state, entry) if entry and not entry["note"] else None


def _attack(state: State, kind: str, form: str) -> Node:
    made = _just_made(state) if kind == "rolled" else None
    text, options = _text(state, document_for_link(made or state, kind), form)
    return (
        radio_row("view.share.kind", "What", {name: it.label for name, it in KINDS.items()}, kind),
        bool(made) and h.small["This is the attack just finished."],
        options,
        copyable(state, text, form, _FORMS[form], 3 if form == "Link" else 5),
        form == "Link" and qr_code(text, "attack"),
    )


def _text(state: State, document: Document, form: str) -> tuple[str, Node]:
    address, fragment = state.host.address, fragment_for(document)
    if form == "Link":
        return address + fragment, None
    table = views_of(state).dialogs().tabulate(open_document(state, document))
    if form == "Table":
        markup = choice_of(state, "share.table", wiki.TABLES)
        options = h.div(cls="fields")[_select("table", "Written in", wiki.TABLES, markup)]
        return wiki.TABLES[markup](table, address + fragment), options
    markup = choice_of(state, "share.wiki", wiki.FRAMES)
    theme = choice_of(state, "share.theme", _THEMES)
    on_tap = bool(state.view.choices.get("share.tap"))
    framed = wiki.frame_address(address, fragment, theme, table.caption if on_tap else "")
    return wiki.FRAMES[markup](framed, table.caption), h.div(cls="fields")[
        _select("wiki", "Written in", wiki.FRAMES, markup),
        _select("theme", "Theme", _THEMES, theme),
        h.div(cls="wide")[switch("view.share.tap", "Start only when tapped", on_tap)],
    ]


def _select(name: str, label: str, options: Iterable[str], chosen: str) -> Html:
    name = f"view.share.{name}"
    return h.div(id=f"{name}.field", cls="field")[
        h.label(for_=name)[label],
        h.select(id=name, name=name)[
            [h.option(value=option, selected=option == chosen)[option] for option in options]
        ],
    ]
