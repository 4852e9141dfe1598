"""What a game gives a fight. `R` is its record, `X` its result, and `F` its fighter."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from autofire.core.attributes import Values
from autofire.core.dice import Roller
from autofire.core.document import Document
from autofire.core.problems import Problem
from autofire.core.rolls import Ask, Count, Stage
from autofire.core.terms import Part
from autofire.fight.fighter import ConditionKind, Effect, RollKind

R = TypeVar("R")
X = TypeVar("X")
F = TypeVar("F")
_Read = TypeVar("_Read", contravariant=True)
# Figures that an attack uses from some stage on: of the target at an index, or else the shooter.
Need = tuple[Stage, int | None, Sequence[str]]
Deed = Literal["reload", "change"]
# Whose figure something is. What belongs to both is kept back if either is a foe.
Owner = Literal["anyone", "shooter", "target", "both"]


class Resolver(Protocol[_Read, X]):
    def __call__(self, record: _Read, earlier: X | None = None, stage: Stage = "aim", /) -> X:
        """Return a record's result.

        `earlier` is its result from before some answers at a `stage` past "aim". It only saves
        time: what those answers cannot have changed may be taken from it.
        """


class Track(NamedTuple):
    """A row of boxes that harm fills."""

    name: str
    filled: int
    boxes: int


class Health(NamedTuple):
    words: str  # the wound and its penalty, such as "Moderate +2", or nothing while unhurt
    share: float  # of the way to being out
    more: str = ""  # what else is used up
    fate: str = ""  # what anyone can see, once their wounds have put them out
    left: str = ""  # to spend
    tracks: tuple[Track, ...] = ()


class Loading(NamedTuple):
    """How a gun takes loose rounds."""

    rounds: int  # in one reload
    needs: str = ""  # the figure that this comes from


class Cover(NamedTuple):
    """The figure of a fighter that says what they are behind. Its default is nothing."""

    path: str
    usual: Any  # until the table has set another
    ours: str = ""  # says that this is not the book's
    detail: Callable[[Any], str] = lambda _: ""  # of a value, for those who may know it


class Secrets(NamedTuple):
    """Whose figures in an attack are kept back. By default, nobody's."""

    shooter: bool = False
    targets: frozenset[int] = frozenset()  # by the attack's index

    def hide(self, owner: Owner, attack: int | None = None) -> bool:
        target = bool(self.targets) if attack is None else attack in self.targets
        hidden = {"shooter": self.shooter, "target": target, "both": self.shooter or target}
        return hidden.get(owner, False)


class Ruleset(NamedTuple, Generic[R, X, F]):
    name: str
    record: type
    opening: Document  # a first visit's attack, whose figures are also a newcomer's

    # An attack.
    read: Callable[[Document], R]  # a document from outside. Raises InputError
    resolve: Resolver[R, X]
    errors: Callable[[R], Sequence[Problem]]  # of sound fields, taken together
    warnings: Callable[[X], Iterable[Problem]]
    asks: Callable[[X, Sequence[bool]], Sequence[Ask]]  # also takes whether each target is listed
    needs: Callable[[X], Iterable[Need]]
    next_count: Callable[[X, int], Count | None]  # takes the index of the attack in view
    rounds_spent: Callable[[X], int]  # a blow counts as one
    verdict: Callable[[X, int], str]  # of the attack at an index, in a few words
    # But for the rounds and the actions. It also takes the targets' ids.
    on_shooter: Callable[[X, F, Sequence[str]], Effect]
    on_target: Callable[[X, int, F], Effect]
    owners: Mapping[str, Owner]  # of each field or group, by its path in a fighter's figures
    conceal: Callable[[X, R, Secrets], R | str]  # mend a copy that lacks its secrets, or refuse it

    # A fighter.
    is_down: Callable[[F], bool]  # by their wounds
    health: Callable[[F], Health]
    healed: Callable[[F], Values]  # their figures, with their wounds one level lighter
    conditions: Sequence[ConditionKind]
    rolls: Sequence[RollKind]
    cover: Cover
    fit_mode: Callable[[R], R]  # give a shooter's first attack a mode that a new gun has

    # A turn.
    initiative: Callable[[F, Roller], Sequence[Part]]
    initiative_needs: Sequence[str]  # the figures that it starts from
    tie: Callable[[F], float] | None  # the higher goes first. With None, chance decides
    allowance: Callable[[F], int | None]  # of actions. None where there is no limit
    actions_in_words: Callable[[F], str]
    cost: Callable[[F, R, Deed], int]  # also takes the scene
    attack_cost: Callable[[X], int]

    turn_word: str = "turn"  # where the page keeps no order
    countdown: int = 0  # between one fighter's goes in a turn, or 0 for one go each
    asks_again: bool = False  # those who wait are offered each later go
    carries_wait: bool = False  # whoever is last may wait on, into the next turn
    breaks_wait: Callable[[F, F], bool] = lambda _was, _now: False  # and the go is lost
    why_no_go: Callable[[F], str] = lambda _: ""  # in the turn that is being rolled for
    loading: Callable[[F], Loading | None] = lambda _: None  # with None, a reload fills the gun
    mode_cost: Callable[[F], int] = lambda _: 0  # of changing the gun's mode
    allowance_field: str = ""  # can be given anew with each turn's initiative
    rolls_apart: bool = False  # see Fight.rolls_apart
    ammunition: tuple[str, ...] = ()  # the fields that only a reload changes
    ambushing: Values = {}  # the figures that an ambush gives to those who spring it
    surprised: Values = {}  # and those that the other side meet each attack with
    ambush_rule: str = ""  # both, in words
    owed_at_first: Sequence[RollKind] = ()  # by each foe, as a fight starts
    owed_at_go: Callable[[F], Sequence[RollKind]] = lambda _: ()
    warning: Callable[[F], str] = lambda _: ""  # to somebody about to shoot
    is_answered: Callable[[F, str], bool] = lambda _fighter, _path: False  # by other figures
    is_zone_fire: Callable[[R], bool] = lambda _: False  # a gun covers ground
    # The rolls with which the defender at an index strikes back, if they have won a melee.
    counterblow: Callable[[X, int], Values] = lambda _result, _at: {}
    can_go_on: Callable[[X], bool] = lambda _: True  # there is time to fire again
    # A shooter's derived fields, by name, and the figures that change when one is typed.
    derive: Callable[[F], Values] = lambda _: {}
    underive: Callable[[F, str, Any], F] = lambda fighter, _name, _value: fighter
    # What follows from a change by hand. It takes the fighter before and after.
    follow_change: Callable[[F, Any], Effect] = lambda _, fighter: Effect(fighter)
    adjust: Callable[[R, F], R] = lambda record, _: record  # each time that it is put together
    fit_rounds: Callable[[R], R] = lambda record: record  # to a new mode or gun
    prepare: Callable[[R], R] = lambda record: record  # choose a new attack's opening figures
    add_target: Callable[[X, R], R] = lambda _, record: record  # or its last target's
    share_rounds: Callable[[R], R] = lambda record: record  # once a target has gone
    pool_fire: Callable[[Sequence[R]], R] = lambda records: records[0]  # where grounds overlap
    refit: Callable[[X, X], Values] = lambda _was, _now: {}  # what a change has made impossible

    def is_area_fire(self, record: Any) -> bool:
        """Say whether to aim at somebody adds them."""
        return record.weapon.has_area or self.is_zone_fire(record)


AnyRuleset = Ruleset[Any, Any, Any]


def owned_by(owner: Owner, paths: str) -> dict[str, Owner]:
    return dict.fromkeys(paths.split(), owner)


@cache
def ruleset_of(game: str) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"autofire.games.{game}.fight").RULESET
    return ruleset
