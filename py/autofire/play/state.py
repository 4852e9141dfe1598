"""The page's whole state, as one value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from autofire.core.dice import Roller, fair_roll
from autofire.core.document import Document
from autofire.core.problems import InputError, Problem
from autofire.core.rolls import Wanted
from autofire.store.fight import Fight
from autofire.store.records import Settings
from autofire.store.storage import Changes, Records, in_memory

if TYPE_CHECKING:
    from autofire.exchange.backup import Arrival
    from autofire.play.contract import Fighting

R = TypeVar("R")

# Takes the state and the words after the move's name, and returns the next state.
Move = Callable[..., "State[Any]"]


class Game(NamedTuple):
    """How one game is played on the page."""

    name: str
    record: type
    opening: Document
    on_board: tuple[str, ...]  # paths that start so are on the board, and not in the form
    # Each takes a state and a document, and returns the state that shows it or raises InputError.
    begin: Callable[["State[Any]", Document], "State[Any]"]
    settle: Callable[["State[Any]", Document], "State[Any]"]
    edited: Callable[["State[Any]", Document, str], "State[Any]"]
    arm: Callable[["State[Any]", Document], "State[Any]"]  # takes a weapon
    moves: Mapping[str, Move]
    fighting: "Fighting"
    wanted: Callable[[Any], list[Wanted]] = lambda _: []  # of a result: see play/asking.py
    remembered: tuple[str, ...] = ()  # fields whose edits are saved, for the next visit


class Notice(NamedTuple):
    title: str
    lines: tuple[str, ...] = ()


class Host(NamedTuple):
    """Where the page runs."""

    address: str = ""
    embedded: bool = False
    slim: bool = False  # in a frame too low for placing by hand
    tab: str = "only"  # names this tab's desks
    saving: bool = True
    heard: frozenset[str] = frozenset()  # warnings about storage that have been dismissed
    shares: bool = False  # there is a share sheet
    iphone: bool = False  # and not yet installed
    offline: str = "waiting"  # or "ready", "impossible", or "file" for the one-file build
    update: bool = False


class View(NamedTuple):
    """Where the player is in the page."""

    panel: str = ""  # "form" for the sheet on a phone, or the name of a dialog
    opened: frozenset[str] = frozenset()  # disclosures
    notice: Notice | None = None
    choices: Mapping[str, Any] = {}  # controls that are not part of the attack
    active: int = 0  # the attack that the buttons act on
    held: str = ""  # the id of the die in hand
    typing: str = ""  # the roll that the keypad is open for
    keys: tuple[int, ...] = ()  # pressed so far, for a roll that counts only once it is whole
    typed: tuple[Document, ...] = ()  # before each answer on the keypad, for Erase
    done: frozenset[int] = frozenset()  # attacks whose placing the player has settled for
    # A document places values. These are the dice they stand for, as id -> rung.
    seats: Mapping[str, int] = {}
    # Dice taken out of an attack's roll. Putting the pool back is no free reroll.
    spare: Mapping[int, tuple[int, ...]] = {}
    example: Document = {}  # see DESK in table/formats.py
    undo: bool = False  # offered, after a move that threw something away
    shooter: str = ""  # the fighter whose sheet is on the board
    choosing: str = ""  # "shooter" or "target", while the roster waits for that tap
    ticket: str = ""  # the attack's place in the log, from its first die on
    rolled: bool = False  # some of its dice are the page's own
    sheet: str = ""  # in the editor: a fighter, a saved thing's key, "new" or "scene"
    draft: Document = {}  # the sheet of somebody who has not yet joined
    typed_in: Mapping[str, object] = {}  # the editor's fields as typed, mistakes and all
    arrival: "Arrival | None" = None  # a file or a link, waiting for a yes


class Cue(NamedTuple):
    """What has just happened. It lasts for one drawing of the page."""

    say: str = ""
    refused: str = ""  # the id of what would not take the move
    focus: str = ""
    reveal: str = ""
    fresh: frozenset[str] = frozenset()  # dice that tumble in
    ripple: int | None = None  # the attack whose hits land one after another
    earlier: Any = None  # the result before this one, for what is on its way out
    step: str = ""  # what to call this move, if it can be undone
    entry: str = ""  # the key of the attack that it logged
    restored: bool = False  # it was an undo or a redo
    dressed: bool = False  # the board was filled from the sheets, and has nothing to tell them


class Forecast(NamedTuple):
    """Odds worked out in the background: see play/forecast.py."""

    question: object = None
    found: Mapping[str, Any] = {}
    finished: bool = False


@dataclass(frozen=True)
class State(Generic[R]):
    game: Game
    document: Document  # as typed, mistakes and all
    result: R  # of the last document that could be read
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    settings: Settings = Settings()
    host: Host = Host()
    view: View = View()
    cue: Cue = Cue()
    forecast: Forecast = Forecast()
    roller: Roller = fair_roll
    readable: Document = field(default_factory=dict)  # the last document that could be read
    records: Records = field(default_factory=in_memory)

    def viewing(self, **changes: Any) -> "State[R]":
        return replace(self, view=self.view._replace(**changes))

    def cued(self, **changes: Any) -> "State[R]":
        return replace(self, cue=self.cue._replace(**changes))

    def undoable(self, step: str) -> "State[R]":
        """Offer the way back until the attack next changes."""
        return self.viewing(undo=True).cued(step=step)

    def storing(self, changes: Changes) -> "State[R]":
        return replace(self, records=self.records.put(changes))

    @property
    def is_unsaved(self) -> bool:
        """Changes are written before each drawing, so any that are left were refused."""
        return bool(self.records.changes)

    @property
    def fight(self) -> Fight:
        return Fight(**self.records.get(f"fight.{self.game.name}") or {})

    def with_fight(self, fight: Fight) -> "State[R]":
        key = f"fight.{self.game.name}"
        return self if fight == self.fight else self.storing({key: fight._asdict()})

    @property
    def shooter(self) -> Document:
        """The sheet of the fighter who is on the board. A one-off attack has none."""
        return self.fight.fighters.get(self.view.shooter, {}) if self.view.shooter else {}

    @property
    def record(self) -> Any:
        """The last readable document, as the game has read it."""
        result: Any = self.result
        return result[0]

    def quiet(self) -> "State[R]":
        return replace(self, cue=Cue())

    def unprompted(self) -> "State[R]":
        """For a redraw that the player did not ask for: nothing is cut short, and nothing moves."""
        return self.cued(focus="", reveal="")

    def hosted(self, **changes: Any) -> "State[R]":
        return replace(self, host=self.host._replace(**changes))

    @property
    def places_itself(self) -> bool:
        game_masters = bool(self.shooter) and not self.shooter.get("player")
        return self.settings.auto_place or self.host.slim or game_masters

    def with_settings(self, **changes: Any) -> "State[R]":
        return replace(self, settings=self.settings._replace(**changes))

    def showing(self, document: Document, result: R, warnings: tuple[Problem, ...]) -> "State[R]":
        shown = replace(
            self, document=document, readable=document, result=result, errors=(), warnings=warnings
        )
        return shown.viewing(undo=False).cued(earlier=self.cue.earlier or self.result)

    def refusing(self, document: Document, error: InputError) -> "State[R]":
        """Keep what was typed, and the last good result."""
        errors = tuple(Problem(problem["path"], problem["message"]) for problem in error.problems)
        return replace(self, document=document, errors=errors)
