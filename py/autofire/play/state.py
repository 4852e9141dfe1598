"""The page's whole state, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypedDict,
    TypeVar,
    Unpack,
    get_args,
)

from autofire.core.dice import Roller, fair_roll
from autofire.core.document import Document, Key
from autofire.core.problems import InputError, Problem
from autofire.play.contract import Game, Record, Result
from autofire.store.fight import Fight
from autofire.store.records import Settings, fight_key
from autofire.store.storage import Changes, Records, in_memory

if TYPE_CHECKING:
    from autofire.exchange.backup import PendingImport

T = TypeVar("T")
R = TypeVar("R", bound=Result)
R_co = TypeVar("R_co", bound=Result, covariant=True)

# The side column's parts, which on a narrow screen rise over the board one at a time.
Sheet = Literal["form", "odds"]
# The tabs behind the Fight button, and their pages.
SharedDialog = Literal[
    "fight", "saved", "log", "files", "editor", "damage", "hand_out", "result", "report", "import"
]
Panel = Literal[
    "", SharedDialog, Sheet, "menu", "share", "guns", "help", "outcome", "working", "ending"
]
SHEETS = get_args(Sheet)
Offline = Literal["waiting", "ready", "impossible", "file"]
BROKEN_LINK = "That link could not be opened."


class Notice(NamedTuple):
    title: str
    lines: tuple[str, ...] = ()


class Host(NamedTuple):
    """Where the page runs."""

    address: str = ""
    embedded: bool = False
    wide: bool = False  # the side column is in view
    slim: bool = False  # in a frame too low for placing by hand
    card: bool = False  # the frame shows only the gun card
    owner: str = ""  # of the gun on that card
    tab: str = "only"  # names this tab's stored boards
    saving: bool = True
    dismissed: frozenset[str] = frozenset()  # the titles of warnings about storage
    shares: bool = False  # there is a share sheet
    ios: Literal["", "browser", "installed"] = ""  # on an iPhone or an iPad
    offline: Offline = "waiting"
    update: bool = False


class HostChanges(TypedDict, total=False):
    wide: bool
    slim: bool
    dismissed: frozenset[str]
    offline: Offline
    update: bool


class View(NamedTuple):
    """Where the player is in the page."""

    panel: Panel = ""
    drawer: str = ""  # the seldom-used fields that are open above the console
    opened: frozenset[str] = frozenset()  # disclosures
    modes_used: frozenset[str] = frozenset()  # on a gun card, which keeps them on offer
    teaching: bool = False  # through the first attack of a first visit
    notice: Notice | None = None
    choices: Mapping[str, Any] = {}  # controls that are not part of the attack
    active: int = 0  # the attack that the buttons act on
    held: str = ""  # the id of the die in hand
    keypad: str = ""  # the roll that the keypad is open for
    finished_keypad: str = ""  # it has all its dice, and stays until the next move
    keypad_text: str = ""  # a roll that is being typed or pasted
    before_text: "tuple[Document, View] | None" = None  # each change of the text starts from this
    keys: tuple[int, ...] = ()  # pressed so far, for a roll that counts only once it is whole
    keypad_history: tuple[Document, ...] = ()  # the document before each answer, for Erase
    done: frozenset[int] = frozenset()  # attacks whose placing the player has settled for
    places: Mapping[str, int] = {}  # a document places values: these are the dice, id -> rung
    spare: Mapping[int, tuple[int, ...]] = {}  # dice taken out of a roll, to come back as they were
    set_aside: Any = None  # what the game keeps of this attack while other rules are tried on it
    borrowed: frozenset[str] = frozenset()  # sticky fields that hold somebody else's value
    example: Document = {}  # see SavedBoard
    undo: bool = False  # offered, after a move that threw something away
    shooter: str = ""  # the id of the fighter who is on the board
    log_id: str = ""  # the attack's place in the log, from its first die on
    rolled: bool = False  # some of its dice are the page's own
    editing: str = ""  # a fighter's id, a saved thing's key, "new" or "scene"
    draft: Document = {}  # the character of somebody who has not yet joined
    editor_input: Mapping[str, object] = {}  # the editor's fields as typed, mistakes and all
    editor_before: Mapping[str, object] = {}  # what each of those held before the typing began
    pending_import: "PendingImport | None" = None  # a file or a link, waiting for a yes


class ViewChanges(TypedDict, total=False):
    panel: Panel
    drawer: str
    opened: frozenset[str]
    modes_used: frozenset[str]
    teaching: bool
    notice: Notice | None
    choices: Mapping[str, Any]
    active: int
    held: str
    keypad: str
    finished_keypad: str
    keypad_text: str
    before_text: tuple[Document, View] | None
    keys: tuple[int, ...]
    keypad_history: tuple[Document, ...]
    done: frozenset[int]
    places: Mapping[str, int]
    spare: Mapping[int, tuple[int, ...]]
    set_aside: Any
    borrowed: frozenset[str]
    example: Document
    undo: bool
    shooter: str
    log_id: str
    rolled: bool
    editing: str
    draft: Document
    editor_input: Mapping[str, object]
    editor_before: Mapping[str, object]
    pending_import: "PendingImport | None"


class Cue(NamedTuple):
    """What the last move asks of the drawing that follows it, and of dispatch.py."""

    say: str = ""
    say_unseen: str = ""  # for screen readers alone, since the page shows it elsewhere
    refused: str = ""  # the id of what would not take the move
    focus: str = ""
    reveal: str = ""
    fresh: frozenset[str] = frozenset()  # dice that tumble in
    ripple: int | None = None  # the attack whose hits land one after another
    step: str = ""  # what to call this move, if it can be undone
    log_key: str = ""  # of what it logged, with spaces between several
    is_undo: bool = False  # or a redo
    skip_write_back: bool = False  # do not copy this change of the board to the fight


class CueChanges(TypedDict, total=False):
    say: str
    say_unseen: str
    refused: str
    focus: str
    reveal: str
    fresh: frozenset[str]
    ripple: int | None
    step: str
    log_key: str
    is_undo: bool
    skip_write_back: bool


class Forecast(NamedTuple):
    """Odds worked out in the background: see forecast.py."""

    question: object = None
    found: Mapping[str, Any] = {}
    finished: bool = False

    def get(self, topic: Key[T]) -> T | None:
        return self.found.get(topic)


class _NoResult(NamedTuple):
    volleys: tuple[()] = ()


# Stands in until a game has begun on a document.
NO_RESULT: Any = _NoResult()


@dataclass(frozen=True)
class GameState(Generic[R_co]):
    game: "Game[GameState[R_co]]"
    document: Document = field(default_factory=dict)  # as typed, mistakes and all
    readable: Document = field(default_factory=dict)  # the last document that could be read
    result: R_co = NO_RESULT  # of that one
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    settings: Settings = Settings()
    host: Host = Host()
    view: View = View()
    cue: Cue = Cue()
    forecast: Forecast = Forecast()
    roller: Roller = fair_roll
    records: Records = field(default_factory=in_memory)

    @property
    def record(self) -> Record:
        return self.result.record

    @property
    def fight(self) -> Fight:
        return Fight.from_stored(self.records.get(fight_key(self.game.name)))

    @property
    def shooter(self) -> Document:
        """The character of the fighter who is on the board. A one-off attack has none."""
        return self.fight.fighters.get(self.view.shooter, {}) if self.view.shooter else {}

    @property
    def is_unsaved(self) -> bool:
        """Changes are written before each drawing, so any that are left were refused."""
        return bool(self.records.changes)

    @property
    def places_itself(self) -> bool:
        game_masters = bool(self.shooter) and not self.shooter.get("player")
        return self.settings.auto_place or self.host.slim or game_masters

    @property
    def is_card_without_gun(self) -> bool:
        """The board then holds the opening gun, which must not pass for the link's."""
        return self.host.card and bool(self.view.notice and self.view.notice.title == BROKEN_LINK)

    def target_name(self, attack: int) -> str:
        return self.result.volleys[attack].attack.target or f"Target {attack + 1}"

    def _with(self, **changes: object) -> Self:
        """A move makes a dozen copies, and dataclasses.replace takes ten times as long."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def with_view(self, **changes: Unpack[ViewChanges]) -> Self:
        return self._with(view=self.view._replace(**changes))

    def with_cue(self, **changes: Unpack[CueChanges]) -> Self:
        return self._with(cue=self.cue._replace(**changes))

    def with_host(self, **changes: Unpack[HostChanges]) -> Self:
        return self._with(host=self.host._replace(**changes))

    def with_settings(self, settings: Settings) -> Self:
        return self._with(settings=settings)

    def with_roller(self, roller: Roller) -> Self:
        return self._with(roller=roller)

    def with_records(self, changes: Changes) -> Self:
        return self._with(records=self.records.put(changes))

    def with_fight(self, fight: Fight) -> Self:
        key = fight_key(self.game.name)
        return self if fight == self.fight else self.with_records({key: fight.as_stored()})

    def with_result(self: "GameState[R]", document: Document, result: R) -> "GameState[R]":
        """Show a document that could be read. Any offer of Undo ends here."""
        return self._with(
            document=document,
            readable=document,
            result=result,
            errors=(),
            warnings=result.warnings,
            view=self.view._replace(undo=False),
        )

    def with_errors(self, document: Document, error: InputError) -> Self:
        """Keep what was typed, and the last good result."""
        errors = tuple(Problem(problem["path"], problem["message"]) for problem in error.problems)
        return self._with(document=document, errors=errors)

    @property
    def has_mistake_on_board(self) -> bool:
        return any(it.path.startswith(self.game.on_board) for it in self.errors)

    def offer_undo(self, step: str) -> Self:
        """Name this move, and offer the way back until the attack next changes."""
        return self.with_view(undo=True).with_cue(step=step)

    def without_cue(self) -> Self:
        return self._with(cue=Cue())

    def without_scroll(self) -> Self:
        """Keep the focus and the scroll still, in a redraw that the player did not ask for."""
        return self.with_cue(focus="", reveal="")

    def without_attack(self) -> Self:
        """Return a state for a game to begin on."""
        return self._with(result=NO_RESULT, view=View())


# Of any game. Shared code that hands a game its own state back takes GameState[R].
State = GameState[Result]
