"""What a game gives a rehearsal, as `RULES` in its rehearsal.py."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from autofire.core.attributes import Values
from autofire.fight.commands import Command
from autofire.fight.fighter import Fighter, RollKind
from autofire.fight.model import Fight


class RehearsalRules(NamedTuple):
    required: Sequence[str]  # the figures that nobody in an encounter may lack
    armour: Sequence[str]  # those that are none, and not ordinary, where they are not given
    conduct: str  # what its fighters do besides, in a sentence
    skipped: Sequence[RollKind] = ()  # offers that nobody takes
    defend: Callable[[Fight], Command | None] = lambda _: None  # a target's choice, once it is hit
    follow: Callable[[Fighter], Command | None] = lambda _: None  # a roll that they have made
    other_rules: Callable[[Fight], tuple[str, Values] | None] = lambda _: None  # and their name


@cache
def rehearsal_rules(game: str) -> RehearsalRules:
    rules: RehearsalRules = import_module(f"autofire.games.{game}.rehearsal").RULES
    return rules
