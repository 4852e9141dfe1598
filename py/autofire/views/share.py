"""The Share dialog: a link and its QR code, frame code, or a table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from autofire.play.opening import open_document
from autofire.play.sharing import KINDS, shared
from autofire.play.state import State
from autofire.table import wikis
from autofire.table.links import fragment_for
from autofire.views import html as h
from autofire.views.controls import choice_of, segmented, switch
from autofire.views.html import Html, Node, classes
from autofire.views.page import views_of
from autofire.views.parts import dialog

_FORMS = {
    "Link": "",
    "Frame": "Paste it into a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
}
_THEMES = ("system", "dark", "light")
# Past this many bytes a QR code is too fine for one phone to read from another.
_MOST_IN_QR = 900
_QUIET_ZONE = 4


def share_dialog(state: State[Any]) -> Node:
    kind, form = choice_of(state, "share.kind", KINDS), choice_of(state, "share.form", _FORMS)
    text, options = _text(state, kind, form)
    local = urlsplit(state.host.address).hostname in (None, "localhost", "127.0.0.1", "::1")
    return dialog(
        "Share",
        segmented("view.share.kind", "What", {name: name for name in KINDS}, kind),
        segmented("view.share.form", "As", {name: name for name in _FORMS}, form),
        options,
        h.div(cls="copyable")[
            h.tag("textarea")(
                id="shared", readonly=True, rows=3 if form == "Link" else 5, aria_label=form
            )[text],
            h.button(cls="action primary", data_copy="shared")["Copy"],
        ],
        h.p(id="copied", role="status", cls=classes("copied", wrong=state.cue.refused))[
            state.cue.say or _FORMS[form]
        ],
        form == "Link" and _qr_code(text),
        local and h.small["This address works on this device only. Host the page to share it."],
    )


def _text(state: State[Any], kind: str, form: str) -> tuple[str, Node]:
    document = shared(state, kind)
    address, fragment = state.host.address, fragment_for(document)
    if form == "Link":
        return address + fragment, None
    sheet = views_of(state).sheet(open_document(state, document))
    if form == "Table":
        markup = choice_of(state, "share.table", wikis.TABLES)
        options = h.div(cls="fields")[_select("table", "Written in", wikis.TABLES, markup)]
        return wikis.TABLES[markup](sheet, address + fragment), options
    wiki = choice_of(state, "share.wiki", wikis.FRAMES)
    theme = choice_of(state, "share.theme", _THEMES)
    on_tap = bool(state.view.choices.get("share.tap"))
    framed = wikis.frame_address(address, fragment, theme, sheet.caption if on_tap else "")
    return wikis.FRAMES[wiki](framed, sheet.caption), h.div(cls="fields")[
        _select("wiki", "Written in", wikis.FRAMES, wiki),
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


@lru_cache(maxsize=4)
def _qr_code(link: str) -> Html:
    if len(link) > _MOST_IN_QR:
        return h.small["This attack is too large for a QR code."]
    # The page ships segno's encoder alone: its writers need half of Python's library.
    from segno.encoder import encode

    matrix = encode(link, error="L", micro=False).matrix  # type: ignore[no-untyped-call]
    dark = (f"M{x} {y}h1v1h-1" for y, row in enumerate(matrix) for x, on in enumerate(row) if on)
    side = len(matrix) + 2 * _QUIET_ZONE
    box = f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}"
    return h.tag("svg")(cls="qr", viewBox=box, role="img", aria_label="QR code of the link")[
        h.tag("path")(d="".join(dark))
    ]
