"""A searchable list of guns."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from autofire.core import typed
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.parts import dialog


class Listed(NamedTuple):
    name: str
    headline: str
    figures: str
    doubts: str
    keywords: str = ""


def doubt(text: str) -> Node:
    return text and h.span(cls="note")[icon("warning"), h.span[text]]


def picker(state: State[Any], guns: Iterable[Listed], about: str) -> Node:
    search = str(state.view.choices.get("search", ""))
    words = [typed.slug(word) for word in search.split()]
    rows = [
        h.li(id=f"gun-{number}")[
            h.button(data_do=f"pick-gun {number}")[
                h.strong[gun.name], h.b[gun.headline], h.small[gun.figures], doubt(gun.doubts)
            ]
        ]
        for number, gun in enumerate(guns)
        if all(
            word in typed.slug(f"{gun.name}|{gun.headline}|{gun.figures}|{gun.keywords}")
            for word in words
        )
    ]
    return dialog(
        "Pick a gun",
        h.input_(
            type="text",
            id="view.search",
            name="view.search",
            value=search,
            placeholder="Search by name, class or damage",
            aria_label="Search the guns",
            autocomplete="off",
            spellcheck="false",
            autofocus=True,
        ),
        h.ul(cls="guns")[rows] if rows else h.p["No gun matches. You can type its figures in."],
        h.p(cls="fine")[about],
    )
