"""What a game gives the page to play it with. `S` is the state that holds that game's result.

views/contract.py has the other half, which draws it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from autofire.core.document import Document
from autofire.core.fields import Loaded
from autofire.core.problems import Problem
from autofire.core.rolls import Wanted

if TYPE_CHECKING:
    from autofire.play.fight.contract import Turns

S = TypeVar("S")

# New values by path. None takes a field out.
Values = Mapping[str, object]
# Takes the state and the words after the move's name, and returns the next state.
Move = Callable[..., Any]
# What an empty number stands for, by its path without the indices. Each takes the record that
# the form shows (the attack's, or a character's), the board's result, and those indices.
Blanks = Mapping[str, Callable[..., float | None]]
# Yields None wherever it can pause, and a name with its value as each becomes known.
Findings = Iterator[tuple[str, Any] | None]


class Attack(Protocol):
    @property
    def target(self) -> str: ...
    @property
    def typed(self) -> bool: ...


class Volley(Protocol):
    @property
    def attack(self) -> Attack: ...


class Record(Protocol):
    """A document, as read. Paths also reach `rules` and each attack's `defence`."""

    @property
    def mode(self) -> str: ...
    @property
    def weapon(self) -> Loaded: ...


class Result(Protocol):
    @property
    def record(self) -> Record: ...
    @property
    def volleys(self) -> Sequence[Volley]: ...
    @property
    def warnings(self) -> tuple[Problem, ...]: ...


def full_magazine(record: Record, _result: Result) -> int | None:
    return record.weapon.magazine


class Health(NamedTuple):
    words: str  # the wound and its penalty, such as "M +2", or nothing while unhurt
    share: float  # of the way to being out
    is_out: bool
    more: str = ""  # what else is used up


class FightSpec(NamedTuple, Generic[S]):
    """Where a fight keeps each field between attacks, and what an attack leaves behind."""

    shooter_fields: tuple[str, ...]  # on the shooter's character
    scene_fields: tuple[str, ...]  # once, for everyone
    shooter_attack_fields: tuple[str, ...]  # of an attack: how the shooter likes to fire
    target_fields: tuple[str, ...]  # of an attack: how its target stands
    range_fields: tuple[str, ...]  # of an attack: what lies between the two
    per_attack_defence: tuple[str, ...]  # the rest of a defence is on the target's character
    per_attack_fields: tuple[str, ...]  # of an attack: choices that are good for it alone
    board_fields: tuple[str, ...]  # of the document or an attack: no character keeps these

    turn_word: str
    mirrored: Mapping[str, str]  # a shooter's field, and the field of a defence that is the same
    wound_fields: tuple[str, ...]  # what healing clears
    reset_each_turn: tuple[str, ...]
    guns: Callable[[], Sequence[Document]]
    turns: "Callable[[], Turns[S]]"  # imports them, since a one-off attack has none
    skill_field: str  # which differs from gun to gun
    health: Callable[[Document], Health]  # of a character
    is_over: Callable[[S], bool]  # nothing is left to roll
    rounds_spent: Callable[[S], int]
    # What the attack at an index changes on its target's character, and all on the shooter's.
    target_after: Callable[[S, int, Document], Values]
    shooter_after: Callable[[S], Values] = lambda _: {}
    setbacks: Callable[[S], str] = lambda _: ""  # what firing did to the shooter and the gun
    recovered: Callable[[Document], tuple[str, ...]] = lambda _: ()  # cleared between fights
    saved_with_shooter: tuple[str, ...] = ()  # fields that last a scene, and are saved anyway
    can_go_on: Callable[[S], bool] = lambda _: False  # there is time for another target
    is_area_fire: Callable[[S], bool] = lambda _: False  # a tap on a foe adds a target
    scroll_to: Callable[[S], str] = lambda _: "top"  # on taking aim
    # The other fields of a character that must change when the one at a path does.
    derive: Callable[[str, Any], Values] = lambda _path, _value: {}
    # Make a clean document fit to show, each time that it is filled from the shooter's character.
    adjust_board: Callable[[Document, Document], Document] = lambda document, _: document
    # Choose the opening figures of a new attack, in a clean document.
    prepare_attack: Callable[[Document], Document] = lambda document: document
    # Pass on the fire that was meant for the fallen, in the next turn's document.
    redirect_fire: Callable[[S, Document], Document] = lambda _, document: document

    @property
    def spent_by_attack(self) -> tuple[str, ...]:
        """The paths in an attack that the next one does not take over."""
        return *self.per_attack_fields, *(f"defence.{name}" for name in self.per_attack_defence)


class Game(NamedTuple, Generic[S]):
    """How one game is played. Each of the first four functions raises InputError."""

    name: str
    record: type
    opening: Document
    on_board: tuple[str, ...]  # paths that start so are on the board, and not in the form
    begin: Callable[[S, Document], S]  # show a document from outside
    show: Callable[[S, Document], S]  # resolve a changed document, and mend what no longer fits
    edit: Callable[[S, Document, str], S]  # show one in which the player has changed a path
    arm: Callable[[S, Document], S]  # put a weapon in the shooter's hands
    add_target: Callable[[S, Document], S]  # put one more on the board, and in its place
    findings: Callable[[S], Findings]  # the odds: see forecast.py
    type_roll: Callable[[S, str], S]  # give the open keypad dice as text. Raises Unreadable
    roll_all: Callable[[S], S]  # the shooter's dice for every attack, in one press
    moves: Mapping[str, Callable[..., S]]
    fight: FightSpec[S]
    blanks: Blanks
    missing_rolls: Callable[[S], list[Wanted]] = lambda _: []  # see keypad.py
    total_instead: Callable[[S], Wanted] | None = None  # a count that can replace an attack's roll
    on_settings: Callable[[S], S] = lambda state: state
    painted: Callable[[S], frozenset[object]] = lambda _: frozenset()  # on a map, by hand
    sticky_fields: tuple[str, ...] = ()  # their edits are saved, for the next visit
