"""Small pieces that every game's page is made of."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from autofire.play.state import State
from autofire.table.wikis import Sheet
from autofire.views import html as h
from autofire.views.dice import face
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon

Drawing = Callable[[State[Any]], Node]


class Views(NamedTuple):
    """How one game is drawn."""

    chip: Drawing  # the gun, in a line
    form: Drawing
    board: Drawing
    console: Drawing  # what to do next, and the buttons for it
    extras: Drawing
    sheet: Callable[[State[Any]], Sheet]
    spoken: Callable[[State[Any]], str]  # for screen readers, after each move


def action(
    text: Node, move: str, *, primary: bool = False, once: bool = False, name: str | None = None
) -> Html:
    """A button in the console. With `once`, the second tap of a double tap cannot land on it."""
    return h.button(
        id="primary" if primary else name,
        cls=classes("action", primary=primary),
        data_do=move,
        data_once=once,
    )[text]


@lru_cache(maxsize=128)
def icon_button(name: str, spoken: str, move: str, **more: str | None) -> Html:
    return h.button(cls="icon-button", data_do=move, aria_label=spoken, title=spoken, **more)[
        icon(name)
    ]


@lru_cache(maxsize=32)
def working_button(name: str, attack: int) -> Html:
    spoken = f"Working for {name}"
    return h.button(cls="icon-button", data_do=f"show working {attack}", aria_label=spoken)[
        icon("sum"), h.small["working"]
    ]


def keypad(sides: int, prompt: Node, extra: Node, *, wanting: bool) -> Html:
    """Keys for the faces of real dice. A keyboard's digits press them too."""
    keys = [
        h.button(
            id=f"key-{value}",
            cls="key",
            data_do=f"key {value}",
            data_key=value % 10,
            aria_label=str(value),
        )[face(value)]
        for value in range(1, sides + 1)
    ]
    return h.div(id="keypad", cls="keypad", role="group", aria_label="Type your dice")[
        h.p(cls="prompt")[prompt],
        h.div(cls="keys", data_arrows=True)[keys],
        h.div(cls="actions")[
            h.button(cls="action", data_do="erase", data_key="Backspace", aria_label="Erase")[
                icon("erase")
            ],
            extra,
            action("Close", "close") if wanting else action("Done", "close", primary=True),
        ],
    ]


def dialog(title: str, *body: Node) -> Node:
    return (
        h.header[h.h2(id="dialog-title")[title], icon_button("close", "Close", "close")],
        h.div(cls="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title")[body],
    )
