"""Cyberpunk in a rehearsal: nobody seeks cover, and a foe whose morale fails runs."""

from collections.abc import Sequence

from autofire.fight import commands as do
from autofire.fight.fighter import Owed
from autofire.fight.model import Fight
from autofire.games.cp2020.fight.conditions import GAVE_UP, SEEKING_COVER
from autofire.games.cp2020.fight.saves import ARMOUR, MORALE, SEEK_COVER
from autofire.rehearsal.contract import RehearsalRules


def _run(fight: Fight, rolled: Sequence[Owed]) -> list[do.Command]:
    tested = (fight.fighters[it.who] for it in rolled if it.kind is MORALE)
    # Failed morale has them seek cover into the next turn, which nothing else does.
    return [
        do.GiveCondition(fighter.id, GAVE_UP.key)
        for fighter in tested
        if any(it.kind is SEEKING_COVER and it.until > fight.turn for it in fighter.conditions)
    ]


RULES = RehearsalRules(
    required=("defence.bod", "defence.ref"),
    armour=(ARMOUR,),
    conduct="Each has one action a turn. The stunned count as down, and so do foes who fail a "
    "morale check.",
    skipped=(SEEK_COVER,),
    follow=_run,
)
