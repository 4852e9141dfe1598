"""What is on a card, however it is drawn. A game's views/card.py gives the `facts`."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from autofire.core.document import value_at
from autofire.core.words import counted
from autofire.play.state import State
from autofire.views.contract import Outcome, game_module, views_of
from autofire.views.controls import labels_at
from autofire.views.ladder import bullets_on_last, scale_for
from autofire.views.parts import dotted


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
    modes: Collection[str]
    ranges: Picks | None
    ladders: Sequence[Ladder]


def rungs_for_total(needs: Sequence[float], bullets: int, hits: int | None) -> list[Rung]:
    last = len(needs) - 1
    return [
        Rung(need, bullets_on_last(at, bullets, hits) if at == last else 1, at < (hits or 0))
        for at, need in enumerate(needs)
    ]


class Run(NamedTuple):
    """Rungs that are drawn as one. Its bar's two parts are shares of the longest that fits."""

    rungs: Sequence[Rung]
    tn: str
    up_to: str  # the last rung's, if it differs
    bullets: int
    is_hit: bool
    base: float
    rest: float


class Target(NamedTuple):
    name: str
    ladder: Ladder
    outcome: Outcome
    scale: int  # the same for every target

    def runs(self, most: int) -> list[Run]:
        """Fold the rungs evenly into `most`, or as near as keeps hits and misses apart."""
        rungs = self.ladder.rungs
        alike = [[*group] for _, group in groupby(rungs, lambda rung: rung.is_hit)]
        size = next(
            (it for it in range(1, len(rungs)) if sum(ceil(len(g) / it) for g in alike) <= most),
            max(1, len(rungs)),
        )
        return [self._run(it[at : at + size]) for it in alike for at in range(0, len(it), size)]

    def _run(self, rungs: Sequence[Rung]) -> Run:
        first, last, bullets = rungs[0], rungs[-1], sum(it.bullets for it in rungs)
        up_to = f"{last.tn:g}" if last.tn != first.tn else ""
        length, base = max(0, first.tn) / self.scale, max(0, self.ladder.base) / self.scale
        parts = min(base, length), max(0, length - base)
        return Run(rungs, f"{first.tn:g}", up_to, bullets, first.is_hit, *parts)


class Card(NamedTuple):
    owner: str
    gun: str
    code: str
    figures: str
    rounds: str
    modes: Picks
    ranges: Picks | None
    targets: Sequence[Target]

    @property
    def title(self) -> str:
        return f"{self.owner}’s {self.gun}" if self.owner else self.gun


def card_of(state: State, owner: str) -> Card:
    facts: Facts = game_module(state.game.name, "views.card").facts(state)
    weapon = state.record.weapon
    rounds = counted(weapon.magazine, "round") if weapon.magazine else ""
    if weapon.loaded not in (None, weapon.magazine):
        rounds = f"{weapon.loaded} of {weapon.magazine}" if rounds else f"{weapon.loaded} loaded"
    longest = max((rung.tn for ladder in facts.ladders for rung in ladder.rungs), default=0)
    targets = [
        Target(state.target_name(at), ladder, _outcome(state, at), scale_for(ceil(longest)))
        for at, ladder in enumerate(facts.ladders)
    ]
    gun, figures = weapon.name or "Gun", dotted(*facts.figures)
    # A mode that the gun lacks stays on offer once it has been used, so that there is a way back.
    offered = {*facts.modes, state.record.mode, *state.view.modes_used}
    options = [Pick(it, label) for it, label in labels_at(state, "mode").items() if it in offered]
    modes = Picks("mode", state.record.mode, options)
    return Card(owner, gun, facts.code, figures, rounds, modes, facts.ranges, targets)


def _outcome(state: State, attack: int) -> Outcome:
    """Return an outcome, less its wound where the document says nothing of the target."""
    outcome = views_of(state).outcome(state, attack)
    is_known = value_at(state.readable, f"attacks.{attack}.defence")
    return outcome if is_known else outcome._replace(harm="")
