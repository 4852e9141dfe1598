"""What a game says about a gun and its attacks, for the card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from autofire.play.state import State
from autofire.views.ladder import bullets_on_last


class Pick(NamedTuple):
    """One value of a field, such as a range."""

    value: str
    label: str
    small: str = ""


class Picks(NamedTuple):
    path: str
    chosen: str
    options: Sequence[Pick]


class Rung(NamedTuple):
    tn: float
    bullets: int
    is_hit: bool
    die: str = ""  # that is placed on it


class Ladder(NamedTuple):
    heading: tuple[str, str, str]  # what the figures are, and the two parts of each bar
    base: float  # the length of the first part
    rungs: Sequence[Rung]
    rolls: str  # in words
    fired: str  # in words


class Facts(NamedTuple):
    """What a card says of a gun and its attacks. It lists only what the document gives."""

    code: str
    figures: Iterable[str]  # empty ones are left out
    modes: Sequence[Pick]
    ranges: Picks | None
    ladders: Sequence[Ladder]


def modes_used(state: State) -> set[str]:
    """Return the modes that a card offers even if the gun does not, so that there is a way back."""
    return {state.record.mode, *state.view.modes_used}


def rungs_for_total(needs: Sequence[float], bullets: int, hits: int | None) -> list[Rung]:
    last = len(needs) - 1
    return [
        Rung(need, bullets_on_last(at, bullets, hits) if at == last else 1, at < (hits or 0))
        for at, need in enumerate(needs)
    ]
