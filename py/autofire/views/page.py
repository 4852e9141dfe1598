"""The whole page, as the contents of the regions in index.html."""

from importlib import import_module
from typing import Any

from autofire.games import GAMES
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import described
from autofire.views.html import Node, aria, classes, pieces
from autofire.views.icons import icon
from autofire.views.parts import Views, action, icon_button


def views_of(state: State[Any]) -> Views:
    views: Views = import_module(f"autofire.views.{state.game.name}").VIEWS
    return views


def regions(state: State[Any]) -> dict[str, list[str]]:
    """Return the elements inside each region, by the region's id."""
    views = views_of(state)
    dialog = views.dialogs.get(state.view.panel)
    drawn = {
        "bar": _bar(state, views),
        "notice": _notice(state),
        "form": (_sheet_head(), views.form(state)),
        "board": views.board(state),
        "extras": views.extras(state),
        "console": _mend(state) if state.errors else views.console(state),
        "dialog": dialog(state) if dialog else None,
    }
    return {region: list(pieces(node)) for region, node in drawn.items()}


def spoken(state: State[Any]) -> str:
    """Return what a screen reader should say about the last move."""
    if state.errors:
        return f"{_first_error(state)}: {state.errors[0].message}"
    return views_of(state).spoken(state)


def _bar(state: State[Any], views: Views) -> Node:
    in_form = any(not error.path.startswith("attacks.") for error in state.errors)
    return (
        h.tag("h1")[h.i(cls="mark"), h.span["Autofire"]],
        h.span(cls="game")[GAMES[state.game.name].label],
        h.button(
            id="gun",
            cls=classes("chip", invalid=in_form),
            data_do="show form",
            aria_expanded=aria(state.view.panel == "form"),
            aria_controls="form",
        )[h.span(cls="unseen")["Gun and shooter: "], views.chip(state), icon("down")],
        h.button(id="help", cls="icon-button help", data_do="show help", aria_label="Help")["?"],
    )


def _sheet_head() -> Node:
    return h.header(cls="sheet-head")[
        h.h2["Gun and shooter"], h.button(id="sheet-close", cls="action", data_do="close")["Close"]
    ]


def _notice(state: State[Any]) -> Node:
    notice = state.view.notice
    return (
        notice
        and h.div(cls="notice", role="alert")[
            icon("warning"),
            h.div[h.strong[notice.title], [h.p[line] for line in notice.lines]],
            icon_button("close", "Dismiss", "dismiss"),
        ]
    )


def _first_error(state: State[Any]) -> str:
    path = state.errors[0].path
    return described(state, path).label if path else "The attack"


def _mend(state: State[Any]) -> Node:
    return (
        h.div(cls="status")[
            h.p(id="hint", cls="wrong")["This is the last ladder that made sense."]
        ],
        h.div(cls="actions")[action(f"Mend “{_first_error(state)}”", "mend", primary=True)],
    )
