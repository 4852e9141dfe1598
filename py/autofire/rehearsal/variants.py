"""What would change a fight: a foe fewer or more, an ambush, or other rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from autofire.core.dice import fair_roll
from autofire.fight import commands as do
from autofire.fight.engine import apply
from autofire.fight.fighter import Fighter
from autofire.fight.figures import unhurt
from autofire.fight.model import SIDES, Fight, Refused
from autofire.fight.order import both_sides_stand, is_out
from autofire.rehearsal.contract import rehearsal_rules

MOST_KINDS = 6


class Variant(NamedTuple):
    label: str
    command: do.Command
    kind: str = ""  # of the foes whose number it changes
    change: int = 0  # to that number


def kinds_of_foes(fight: Fight) -> dict[str, list[Fighter]]:
    """Return the foes who are standing, by their name without its number, the most first."""
    kinds: dict[str, list[Fighter]] = {}
    for it in fight.listed:
        if not (it.is_player or is_out(fight.game, it)):
            kinds.setdefault(re.sub(r" \d+$", "", it.name), []).append(it)
    return dict(sorted(kinds.items(), key=lambda it: -len(it[1])))


def variants_of(fight: Fight) -> list[Variant]:
    """Return the variants that the fight allows as it stands."""
    possible = []
    for it in _imagined(fight):
        with suppress(Refused):
            possible += [it] * both_sides_stand(
                apply(fight, it.command, fair_roll, is_told=False).fight
            )
    return possible


def _imagined(fight: Fight) -> Iterator[Variant]:
    for kind, foes in [*kinds_of_foes(fight).items()][:MOST_KINDS]:
        another = unhurt(fight.game, foes[-1])._replace(stance=foes[-1].stance)
        yield Variant(f"{len(foes) - 1} × {kind}", do.Leave(foes[-1].id), kind, -1)
        yield Variant(f"{len(foes) + 1} × {kind}", do.Join(another), kind, 1)
    yield from (Variant(f"{it.title()} ambush", do.Ambush(it)) for it in SIDES)
    if other := rehearsal_rules(fight.game.name).other_rules(fight):
        yield Variant(other[0], do.Change("", other[1]))
