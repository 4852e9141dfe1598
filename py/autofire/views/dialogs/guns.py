"""A searchable list of guns."""

from collections.abc import Iterable
from typing import NamedTuple

from autofire.core import parsing
from autofire.play.saved import search_saved
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import search_field
from autofire.views.dialogs.frame import PASTE, foot
from autofire.views.dialogs.saved import in_brief
from autofire.views.html import Html, Node
from autofire.views.icons import icon
from autofire.views.parts import dialog

_MOST_SAVED = 20


class GunRow(NamedTuple):
    name: str
    headline: str
    figures: str
    doubts: str = ""
    keywords: str = ""


def doubt(text: str) -> Node:
    return text and h.span(cls="note")[icon("warning"), h.span[text]]


def picker(state: State, guns: Iterable[GunRow], about: str) -> Node:
    words = [parsing.slug(word) for word in str(state.view.choices.get("search", "")).split()]
    own = search_saved(state, "weapons")
    rows = [
        _row(key, f"saved use {key}", GunRow(it["name"], "saved", in_brief(state, "weapons", it)))
        for key, it in own[:_MOST_SAVED]
    ]
    if more := own[_MOST_SAVED:]:
        rows.append(h.li[h.small[f"And {len(more)} more of your own: search for them."]])
    for number, gun in enumerate(guns):
        text = f"{gun.name}|{gun.headline}|{gun.figures}|{gun.keywords}"
        if all(word in parsing.slug(text) for word in words):
            rows.append(_row(f"gun-{number}", f"pick-gun {number}", gun))
    picking = dialog(
        "Pick a gun",
        search_field(state, "Search by name, class or damage", "Search the guns", focused=True),
        h.ul(cls="guns")[rows] if rows else h.p["No gun matches. You can type its figures in."],
        h.fine[about],
    )
    return picking, foot(state, not state.host.embedded and PASTE)


def _row(name: str, move: str, gun: GunRow) -> Html:
    words = h.strong[gun.name], h.b[gun.headline], h.small[gun.figures], doubt(gun.doubts)
    return h.li(id=name)[h.button(data_do=move)[words]]
