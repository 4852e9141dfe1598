"""What a game gives the page to draw it with. play/contract.py has the other half."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple

from autofire.core.rolls import Ask, Stage
from autofire.fight.events import Fact
from autofire.play.contract import S
from autofire.play.state import State
from autofire.views.html import Node

if TYPE_CHECKING:
    from autofire.exchange.wiki import TextTable
    from autofire.views.card.facts import Facts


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
    working: Callable[[S], Iterable[tuple[str, Node]]]  # the arithmetic of the attack in play
    describe: Callable[[S, int], tuple[Iterable[Fact], Iterable[Fact]]]  # an outcome, and details
    tabulate: "Callable[[S], TextTable]"
    layout: Layout


AttackStep = Literal["aim", "roll", "place", "resist", "done"]


class Cell(NamedTuple):
    """A field that every attack uses, drawn small with its caption inside."""

    path: str
    caption: str
    steps: bool = False  # between − and +
    blank: str = ""  # the name that stands in while it is empty


class Aim(NamedTuple):
    summary: str  # the line that the rows fold to
    rows: Sequence[Sequence[Cell]]
    dice: Cell | None = None  # how many to roll, which stands beside them


class Drawer(NamedTuple):
    """Fields that are seldom needed. One drawer at a time opens above the console."""

    title: str
    paths: Sequence[str]
    draw: Callable[[], Node]
    stage: Stage | None = None  # while it is open, the console offers these rolls first


class Outcome(NamedTuple):
    headline: str  # "13D", or nothing before the roll
    rest: str
    how: str = ""  # the headline came about
    harm: str = ""
    is_hit: bool = False


class Status(NamedTuple):
    """What a game says in the console. Its buttons follow from what the fight asks."""

    hint: Node
    aside: Node = None  # beside the hint
    first: Node = None  # a button in place of the usual first one, or empty markup for none


class Views(NamedTuple, Generic[S]):
    """How one game is drawn. All but `outcome` draw the attack in play."""

    step: Callable[[S], AttackStep]
    chip: Callable[[S], Node]  # the gun, in a line
    form: Callable[[S], Node]
    aim: Callable[[S], Aim]
    drawers: Callable[[S], Mapping[str, Drawer]]  # "target" opens from the aim
    board: Callable[[S], Node]
    outcome: Callable[[S, int], Outcome]
    tray: Callable[[S], Node]
    status: Callable[[S, Ask | None], Status]  # takes what the attack asks next
    sides: int  # of the largest die, which has a key for each
    odds: Callable[[S], Node]
    spoken: Callable[[S], str]  # for screen readers, after each move
    dialogs: Callable[[], Dialogs[S]]  # imports them, so that a start does not
    card: "Callable[[S], Facts]"  # imports its code too
    next_turn: str = "Next turn"  # after a one-off attack
    welcome: Node = None  # to a first visit


def views_of(state: State) -> Views[State]:
    return _views(state.game.name)


@cache
def _views(game: str) -> Views[State]:
    views: Views[State] = import_module(f"autofire.games.{game}.views").VIEWS
    return views


def layout_of(state: State) -> Layout:
    return views_of(state).dialogs().layout
