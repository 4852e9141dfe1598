"""The whole page, as the contents of the regions in index.html."""

from collections.abc import Callable, Collection
from functools import cache

from autofire.games import GAMES
from autofire.play.links import link
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import Views, views_of
from autofire.views.controls import field_at, radio_row
from autofire.views.html import Html, Node, aria, classes, pieces
from autofire.views.icons import icon
from autofire.views.notices import notices, small_print
from autofire.views.parts import action, icon_button, update_offer
from autofire.views.roster import new_fight, roster

REGIONS = ("bar", "notice", "roster", "form", "board", "extras", "console", "dialog")

_FIGHT_BUTTON = h.button(
    id="fight-button",
    cls="icon-button",
    data_do="show fight",
    aria_label="Fight, saved things and log",
)[icon("people"), h.small["Fight"]]
_SAVING = h.div(cls="row saving")[
    h.button(cls="quiet", data_do="saved save weapons")["Save gun"],
    h.button(cls="quiet", data_do="saved save shooters")["Save shooter"],
    h.button(cls="quiet", data_do="show saved")["Saved things", icon("next")],
]


def regions(state: State, only: Collection[str] = REGIONS) -> dict[str, list[str]]:
    """Return the elements inside each region, or `only` some, by the region's id."""
    views = views_of(state)
    drawings: dict[str, Callable[[], Node]] = {
        "bar": lambda: _bar(state, views),
        "notice": lambda: notices(state),
        "roster": lambda: roster(state),
        "form": lambda: (_form_head(state), views.form(state), not state.host.embedded and _SAVING),
        "board": lambda: views.board(state),
        "extras": lambda: (
            update_offer(state),
            new_fight(state),
            views.extras(state),
            small_print(state),
        ),
        "console": lambda: _mend(state) if state.errors else views.console(state),
        "dialog": lambda: _dialog(state),
    }
    return {region: list(pieces(drawings[region]())) for region in only}


def spoken(state: State) -> str:
    """Return what a screen reader should say about the last move."""
    if state.errors:
        return f"{_first_error(state)}: {state.errors[0].message}"
    return views_of(state).spoken(state)


def _dialog(state: State) -> Node:
    if state.view.panel in ("", "form"):
        return None
    from autofire.views.dialogs import draw_dialog  # a one-off attack never needs it

    return draw_dialog(state)


def _full_page(state: State) -> Node:
    return h.a(
        cls="icon-button",
        href=state.host.address if state.errors else link(state),
        target="_blank",
        rel="noopener",
        aria_label="Open the full page",
        title="Open the full page",
    )[icon("open")]


def _bar(state: State, views: Views[State]) -> Node:
    in_form = any(not error.path.startswith(state.game.on_board) for error in state.errors)
    return (
        h.tag("h1")[h.i(cls="mark"), h.span["Autofire"]],
        _games(state.game.name),
        h.button(
            id="gun",
            cls=classes("chip", invalid=in_form),
            data_do="show form",
            aria_expanded=aria(state.view.panel == "form"),
            aria_controls="form",
        )[h.span(cls="unseen")["Gun and shooter: "], views.chip(state), icon("down")],
        _full_page(state) if state.host.embedded else _FIGHT_BUTTON,
        icon_button("share", "Share", "show share", id="share"),
        h.button(
            id="help",
            cls=classes("icon-button help", news=state.host.update),
            data_do="show help",
            aria_label="Help",
        )["?"],
    )


@cache
def _games(chosen: str) -> Html:
    """Tabs where there is room, and a menu on a phone."""
    names = {name: game.label for name, game in GAMES.items()}
    menu = [h.option(value=name, selected=name == chosen)[text] for name, text in names.items()]
    return h.div(cls="games")[
        radio_row("game", "Game", names, chosen),
        h.label(cls="menu")[
            h.span(aria_hidden="true")[GAMES[chosen].aliases[0], icon("down")],
            h.select(id="game", name="game", aria_label="Game")[menu],
        ],
    ]


def _form_head(state: State) -> Node:
    return h.header(cls="form-head")[
        h.h2[state.shooter.get("name", "Gun and shooter")],
        h.button(cls="quiet", data_do="show guns")[icon("search"), "Pick a gun"],
        h.button(id="form-close", cls="action", data_do="close")["Close"],
    ]


def _first_error(state: State) -> str:
    path = state.errors[0].path
    return field_at(state, path).label if path else "The attack"


def _mend(state: State) -> Node:
    return (
        h.div(cls="status")[h.p(id="hint", cls="wrong")[state.errors[0].message]],
        h.div(cls="actions")[action(f"Mend “{_first_error(state)}”", "mend", primary=True)],
    )
