"""What a game gives the page to draw it with."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from autofire.exchange.wiki import Sheet
from autofire.play.state import State
from autofire.views.html import Node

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


def views_of(state: State[Any]) -> Views:
    views: Views = import_module(f"autofire.games.{state.game.name}.views").VIEWS
    return views
