"""What a game says about its turns: the order, what a go allows, and what lasts.

A character's `conditions` and `due` hold Notes: see store/characters.py.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from autofire.core.dice import Roller
from autofire.core.document import Document
from autofire.core.fields import Field
from autofire.core.terms import Part

S = TypeVar("S")

Deed = Literal["reload", "change", "stand", "pick-up"]
# The conditions that shared code acts on. Any other is a reminder.
Kind = Literal["prone", "jammed", "dropped", "resting", "zone", "limb", "stabilised", "tag"]


def condition(kind: Kind, text: str, turns: int | None = None, **more: object) -> Document:
    """Return one that holds for so many `turns` after this one, or until it is ended by hand."""
    return {"kind": kind, "text": text, "until": turns, **more}


def has_condition(character: Document, kind: Kind) -> bool:
    return any(it.get("kind") == kind for it in character.get("conditions", ()))


class Ruling(NamedTuple):
    """What an attack or an answer does to one fighter."""

    said: str = ""
    values: Mapping[str, object] = {}
    conditions: Sequence[Document] = ()
    due: Sequence[Document] = ()  # questions that follow
    ends_go: bool = False
    seen: str = ""  # what players are told of a foe, where `said` gives a figure away


class Question(NamedTuple):
    """A roll that a fighter owes. The table reports it, or has the page roll."""

    text: str
    answers: Sequence[tuple[str, Ruling]]
    roll: Callable[[Roller], Ruling] | None = None
    is_offer: bool = False  # it can be waved away, and one press rolls it for all who have it
    other_roll: tuple[str, Callable[[Roller], Ruling]] | None = None  # and its button's words


class Turns(NamedTuple, Generic[S]):
    """Each function that takes a document takes a character."""

    initiative: Callable[[Document, Roller], Sequence[Part]]
    initiative_field: str  # the figure that it starts from
    tie: Callable[[Document], float] | None  # the higher goes first. With None, chance decides
    used_field: str  # counts actions
    allowance: Callable[[Document], int | None]  # None where there is no limit
    left: Callable[[Document], str]  # in words
    cost: Callable[[Document, Document, Deed], int]  # also takes the scene
    attack_cost: Callable[[S], int]
    on_target: Callable[[S, int, Document], Ruling]  # of the attack at an index
    ask: Callable[[Document, Document, Document], Question]  # takes the note, and the scene
    damage: Field[Any]  # reads damage from anything else, which becomes a note of kind "damage"
    damage_options: Mapping[str, str]
    on_shooter: Callable[[S], Ruling] = lambda _: Ruling()
    on_go: Callable[[Document], Ruling] = lambda _: Ruling()  # as it begins
    at_first: Sequence[Document] = ()  # due from each foe as a fight starts
    warning: Callable[[Document], str] = lambda _: ""  # to somebody about to shoot
    countdown: int = 0  # between one fighter's goes in a turn, or 0 for one go each
    asks_again: bool = False  # those who wait are offered each later go
    allowance_field: str = ""  # set with each turn's initiative
    by_hand: Sequence[Document] = (condition("prone", "Prone"),)  # conditions that the table gives
