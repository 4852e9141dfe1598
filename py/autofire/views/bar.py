"""The bar at the top: the name, the game, the gun, and the way to everything else."""

from functools import cache, lru_cache
from typing import get_args

from autofire.games import GAMES
from autofire.play.history import next_step
from autofire.play.links import link
from autofire.play.state import State
from autofire.store.records import Way
from autofire.views import html as h
from autofire.views.contract import Views
from autofire.views.controls import radio_row
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon


def _named(sign: str, name: str, move: str, key: str, *, news: bool = False) -> Html:
    cls = classes("icon-button", news=news)
    return h.button(id=key, cls=cls, data_do=move)[icon(sign), h.small[name]]


def bar(state: State, views: Views[State]) -> Node:
    in_form = any(not error.path.startswith(state.game.on_board) for error in state.errors)
    in_fight, news = state.has_roster, state.host.update
    return (
        _name(state.game.name, in_fight),
        h.button(
            id="gun",
            cls=classes("chip", invalid=in_form),
            data_do="show form",
            aria_expanded=aria(state.view.panel == "form"),
            aria_controls="form",
        )[h.span(cls="unseen")["Gun and shooter: "], views.chip(state), icon("down")],
        in_fight and history_buttons(state, "bar"),
        full_page(state)
        if state.host.embedded
        else _named("people", "Fight", "show fight", "fight-button"),
        _named("share", "Share", "show share", "share"),
        _named("help", "Help", "show help", "help", news=news),
        _named("menu", "Menu", "show menu", "menu", news=news),
    )


@cache
def _name(chosen: str, in_fight: bool) -> Html:
    """The games are tabs where there is room, and a menu under the name on a phone."""
    menu = [h.option(value=name, selected=name == chosen)[it.label] for name, it in GAMES.items()]
    return h.div(id="name", cls=classes(in_fight=in_fight))[
        h.tag("h1")[h.i(cls="mark"), "Autofire"],
        game_tabs(chosen),
        h.span(cls="game", aria_hidden="true")[GAMES[chosen].label, icon("down")],
        h.select(id="game", name="game", aria_label="Game")[menu],
    ]


def game_tabs(chosen: str, at: str = "") -> Html:
    return radio_row("game", "Game", {name: it.label for name, it in GAMES.items()}, chosen, at)


def full_page(state: State) -> Node:
    return h.a(
        cls="icon-button",
        href=state.host.address if state.errors else link(state),
        target="_blank",
        rel="noopener",
        aria_label="Open the full page",
        title="Open the full page",
    )[icon("open")]


def history_buttons(state: State, where: str) -> Node:
    return [
        _history_button(way, where, step["label"] if (step := next_step(state, way)) else "")
        for way in get_args(Way)
    ]


@lru_cache(maxsize=64)
def _history_button(way: Way, where: str, label: str) -> Html:
    spoken = f"{way.capitalize()} {label}".strip()
    return h.button(
        id=f"{way}-{where}",
        cls="icon-button",
        data_do=way,
        aria_label=spoken,
        title=spoken,
        aria_disabled=None if label else "true",
    )[icon(way)]
