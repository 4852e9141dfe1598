"""What a fight needs to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from autofire.core.document import Document
from autofire.play.state import State

# New values by path. None takes a field out.
Values = Mapping[str, object]


class Condition(NamedTuple):
    words: str  # "3 boxes", or nothing while unhurt
    share: float  # of the way to being out
    is_out: bool
    more: str = ""  # what else is used up


class Fighting(NamedTuple):
    """The first six say where each field is kept between attacks. The rest stay on the board."""

    own: tuple[str, ...]  # on the shooter's sheet
    scene: tuple[str, ...]  # once, for everyone
    habits: tuple[str, ...]  # of an attack: how the shooter likes to fire
    stance: tuple[str, ...]  # of an attack: how its target stands
    pair: tuple[str, ...]  # of an attack: what lies between the two
    momentary: tuple[str, ...]  # of a defence, which is otherwise on the target's sheet

    turn: str  # the game's word for it
    same: Mapping[str, str]  # a shooter's field, and the field of a defence that is the same
    hurt: tuple[str, ...]  # what healing clears
    passing: tuple[str, ...]  # what the next turn clears
    guns: Callable[[], Sequence[Document]]
    condition: Callable[[Document], Condition]  # of a sheet
    is_over: Callable[[State[Any]], bool]  # nothing is left to roll
    spent: Callable[[State[Any]], int]
    marks: Callable[[State[Any], int, Document], Values]  # of an attack, on its target's sheet
    recovered: tuple[str, ...] = ()  # what a new fight clears, beside that
    usual: tuple[str, ...] = ()  # of a scene, and yet saved with a shooter
    carried: Callable[[State[Any]], Values] = lambda _: {}  # to the shooter's next action
    goes_on: Callable[[State[Any]], bool] = lambda _: False  # there is time for another target
    covers_ground: Callable[[State[Any]], bool] = lambda _: False  # a tap adds a target
    starts_at: Callable[[State[Any]], str] = lambda _: "top"  # what to scroll to, to take aim
    follows: Callable[[str, Any], Values] = lambda _path, _value: {}  # from a change to a sheet
    # Each takes a clean document and its shooter's sheet: at any time, and for a new attack.
    ready: Callable[[Document, Document], Document] = lambda document, _: document
    aimed: Callable[[Document, Document], Document] = lambda document, _: document
