"""What is on a card, whichever way it is drawn."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from autofire.core.document import value_at
from autofire.core.words import counted
from autofire.play.state import State
from autofire.views.card.facts import Ladder, Picks, Rung
from autofire.views.contract import Outcome, views_of
from autofire.views.ladder import scale_for


class Run(NamedTuple):
    """Rungs that are drawn as one. Its bar's two parts are shares of the longest that fits."""

    rungs: Sequence[Rung]
    base: float
    rest: float

    @property
    def tn(self) -> str:
        return f"{self.rungs[0].tn:g}"

    @property
    def up_to(self) -> str:
        return f"{self.rungs[-1].tn:g}" if self.rungs[-1].tn != self.rungs[0].tn else ""

    @property
    def bullets(self) -> int:
        return sum(rung.bullets for rung in self.rungs)

    @property
    def is_hit(self) -> bool:
        return self.rungs[0].is_hit

    @property
    def dice(self) -> str:
        return " ".join(rung.die for rung in self.rungs).strip()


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
        folded = [group[at : at + size] for group in alike for at in range(0, len(group), size)]
        lengths = [max(0, run[0].tn) / self.scale for run in folded]
        base = max(0, self.ladder.base) / self.scale
        return [
            Run(run, min(base, length), max(0, length - base))
            for run, length in zip(folded, lengths, strict=True)
        ]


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
    views, weapon = views_of(state), state.record.weapon
    facts = views.card(state)
    rounds = counted(weapon.magazine, "round") if weapon.magazine else ""
    if weapon.loaded not in (None, weapon.magazine):
        rounds = f"{weapon.loaded} of {weapon.magazine}" if rounds else f"{weapon.loaded} loaded"
    longest = max((rung.tn for ladder in facts.ladders for rung in ladder.rungs), default=0)
    return Card(
        owner,
        weapon.name or "Gun",
        facts.code,
        " · ".join(filter(None, facts.figures)),
        rounds,
        Picks("mode", state.record.mode, facts.modes),
        facts.ranges,
        [
            Target(state.target_name(at), ladder, _outcome(state, at), scale_for(ceil(longest)))
            for at, ladder in enumerate(facts.ladders)
        ],
    )


def _outcome(state: State, attack: int) -> Outcome:
    """A wound means nothing where the document says nothing of the target."""
    outcome = views_of(state).outcome(state, attack)
    is_known = value_at(state.readable, f"attacks.{attack}.defence")
    return outcome if is_known else outcome._replace(harm="")
