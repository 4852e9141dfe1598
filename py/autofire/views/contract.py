"""What a game gives the page to draw it with. play/contract.py has the other half."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Generic, NamedTuple

from autofire.play.contract import S
from autofire.play.state import State
from autofire.views.html import Node

if TYPE_CHECKING:
    from autofire.exchange.wiki import TextTable


class Layout(NamedTuple):
    """The fields of a character that its editor shows first."""

    now: tuple[str, ...]  # wounds and ammunition
    shooter: tuple[str, ...]
    weapon: tuple[str, ...]
    defence: tuple[str, ...]
    scene: tuple[str, ...]
    refills: tuple[tuple[str, str], ...] = ()  # a button's words, and the field that it clears


class Dialogs(NamedTuple, Generic[S]):
    guns: Callable[[S], Node]
    help: Callable[[S], Node]
    outcome: Callable[[S], Node]  # held up, to be read across the table
    working: Callable[[S], Iterable[tuple[str, Node]]]  # the arithmetic of the attack in play
    describe: Callable[[S, int], Iterable[str]]  # an attack's outcome, then its details
    tabulate: "Callable[[S], TextTable]"
    layout: Layout


class Views(NamedTuple, Generic[S]):
    chip: Callable[[S], Node]  # the gun, in a line
    form: Callable[[S], Node]
    board: Callable[[S], Node]
    console: Callable[[S], Node]  # what to do next, and the buttons for it
    extras: Callable[[S], Node]
    spoken: Callable[[S], str]  # for screen readers, after each move
    dialogs: Callable[[], Dialogs[S]]  # imports them, so that a start does not


def views_of(state: State) -> Views[State]:
    views: Views[State] = import_module(f"autofire.games.{state.game.name}.views").VIEWS
    return views


def layout_of(state: State) -> Layout:
    return views_of(state).dialogs().layout
