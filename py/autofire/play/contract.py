"""What a game gives the page to play it with. `S` is the state that holds that game's result.

views/contract.py has the other half, which draws it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from autofire.core.attributes import attribute_at
from autofire.core.document import Document
from autofire.core.fields import Loaded
from autofire.core.problems import Problem
from autofire.core.reading import Entry, entry_at
from autofire.core.rolls import CalledOut
from autofire.fight.contract import AnyRuleset
from autofire.games import weapons_of

S = TypeVar("S")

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
    @property
    def reported(self) -> CalledOut: ...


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


class Game(NamedTuple, Generic[S]):
    """How one game is played on the page."""

    rules: AnyRuleset
    on_board: tuple[str, ...]  # paths that start so are on the board, and not in the form
    edit: Callable[[S, Document, str], S]  # show one in which the player has changed a path
    findings: Callable[[S], Findings]  # the odds: see forecast.py
    guns: Sequence[Document]
    moves: Mapping[str, Callable[..., S]]
    blanks: Blanks
    # Each of these three takes the state before, too.
    on_show: Callable[[S, S], S] = lambda _, state: state  # the attack in play has changed
    on_answer: Callable[[S, S], S] = lambda _, state: state  # some of its dice have come
    on_change: Callable[[S, S], S] = lambda _, state: state  # a figure was changed by hand
    on_settings: Callable[[S], S] = lambda state: state
    roll_mates: Callable[[S, int], Sequence[int]] = lambda _, at: [at]  # who share its dice
    scroll_to: Callable[[S], str] = lambda _: "top"  # on taking aim
    painted: Callable[[S], frozenset[object]] = lambda _: frozenset()  # on a map, by hand
    sticky_fields: tuple[str, ...] = ()  # their edits are saved, for the next visit

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def record(self) -> type:
        return self.rules.record

    def listed_gun(self, number: int, held: Loaded) -> Document:
        """Return one of `guns`, or of the other weapons, whose numbers follow theirs."""
        if number >= len(self.guns):
            return weapons_of(self.name).WEAPONS[number - len(self.guns)]
        # Where the game gives no magazine, the table's own stands.
        own = {"magazine": held.magazine} if held.magazine and held.is_gun else {}
        return {**own, **self.guns[number]}

    def blank_at(self, record: Any, result: Any, path: str) -> Any:
        """Return what a field stands for while it is empty, or None if that is nothing."""
        if path == "weapon.loaded":
            return record.weapon.magazine
        keys, described = path.split("."), entry_at(self.record, path)
        if find := self.blanks.get(".".join(key for key in keys if not key.isdigit())):
            return find(record, result, *(int(key) for key in keys if key.isdigit()))
        owner = attribute_at(record, ".".join(keys[:-1])) if described.implied else None
        return getattr(owner, described.implied) if owner else described.default


class Form(Protocol):
    """Fields that controls can be drawn for: the board's, or the editor's."""

    @property
    def game(self) -> Game[Any]: ...
    @property
    def document(self) -> Document: ...
    @property
    def record(self) -> Record: ...
    @property
    def errors(self) -> tuple[Problem, ...]: ...
    @property
    def warnings(self) -> tuple[Problem, ...]: ...
    def entry(self, path: str) -> Entry: ...
    def blank(self, path: str) -> Any: ...
