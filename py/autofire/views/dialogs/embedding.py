"""The Share dialog's forms for a wiki: a frame's code, or a table."""

from collections.abc import Iterable

from autofire.core.document import Document
from autofire.exchange import wiki
from autofire.exchange.links import fragment_for
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import views_of
from autofire.views.controls import choice_of, switch
from autofire.views.dialogs.messages import copyable
from autofire.views.html import Html, Node

FORMS = {
    "Frame": "Paste it into a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
}
_THEMES = ("system", "dark", "light")


def draw_form(state: State, document: Document, form: str) -> Node:
    """`document` holds only what may be shown."""
    text, options = _text(state, document, form)
    return options, copyable(state, text, form, FORMS[form], 5)


def _text(state: State, document: Document, form: str) -> tuple[str, Node]:
    address, fragment = state.host.address, fragment_for(document)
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
