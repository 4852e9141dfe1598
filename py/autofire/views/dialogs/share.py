"""The Share dialog: a link and its QR code, a message, frame code, or a table."""

from collections.abc import Iterable
from typing import Any

from autofire.exchange import wiki
from autofire.exchange.links import fragment_for
from autofire.play.links import KINDS, shared
from autofire.play.log import entry_of
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import views_of
from autofire.views.controls import choice_of, segmented, switch
from autofire.views.dialogs.messages import copyable, entry_message, if_local, qr_code
from autofire.views.html import Html, Node
from autofire.views.parts import dialog

_FORMS = {
    "Link": "",
    "Result": "",
    "Frame": "Paste it into a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
}
_THEMES = ("system", "dark", "light")


def share_dialog(state: State[Any]) -> Node:
    kind, form = choice_of(state, "share.kind", KINDS), choice_of(state, "share.form", _FORMS)
    return dialog(
        "Share",
        segmented("view.share.form", "As", {name: name for name in _FORMS}, form),
        _result(state) if form == "Result" else _attack(state, kind, form),
        if_local(state),
    )


def _result(state: State[Any]) -> Node:
    """In a fight, Finish has put the next attack on the board, and the result is the last one."""
    keys = state.records.under(f"log.{state.game.name}.")
    is_finished = state.shooter and keys and not state.view.ticket
    return entry_message(state, state.records.get(keys[-1]) if is_finished else entry_of(state))


def _attack(state: State[Any], kind: str, form: str) -> Node:
    text, options = _text(state, kind, form)
    return (
        segmented("view.share.kind", "What", {name: name for name in KINDS}, kind),
        options,
        copyable(state, text, form, _FORMS[form], 3 if form == "Link" else 5),
        form == "Link" and qr_code(text, "attack"),
    )


def _text(state: State[Any], kind: str, form: str) -> tuple[str, Node]:
    document = shared(state, kind)
    address, fragment = state.host.address, fragment_for(document)
    if form == "Link":
        return address + fragment, None
    sheet = views_of(state).sheet(open_document(state, document))
    if form == "Table":
        markup = choice_of(state, "share.table", wiki.TABLES)
        options = h.div(cls="fields")[_select("table", "Written in", wiki.TABLES, markup)]
        return wiki.TABLES[markup](sheet, address + fragment), options
    markup = choice_of(state, "share.wiki", wiki.FRAMES)
    theme = choice_of(state, "share.theme", _THEMES)
    on_tap = bool(state.view.choices.get("share.tap"))
    framed = wiki.frame_address(address, fragment, theme, sheet.caption if on_tap else "")
    return wiki.FRAMES[markup](framed, sheet.caption), h.div(cls="fields")[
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
