"""Cyberpunk in a rehearsal: nobody seeks cover, and a foe whose morale fails runs."""

from autofire.fight import commands as do
from autofire.fight.fighter import Fighter
from autofire.games.cp2020.fight.conditions import GAVE_UP, SEEKING_COVER
from autofire.games.cp2020.fight.saves import ARMOUR, SEEK_COVER
from autofire.rehearsal.contract import RehearsalRules


def _run(fighter: Fighter) -> do.Command | None:
    # Only failed morale has anybody seek cover past the first turn.
    is_shaken = any(it.kind is SEEKING_COVER and it.until > 1 for it in fighter.conditions)
    is_in = not (fighter.is_player or any(it.kind.stops == "fighter" for it in fighter.conditions))
    return do.GiveCondition(fighter.id, GAVE_UP.key) if is_shaken and is_in else None


RULES = RehearsalRules(
    required=("defence.bod", "defence.ref"),
    armour=(ARMOUR,),
    conduct="Each has one action a turn, and spends no Luck. The stunned count as down, and so do "
    "foes who fail a morale check.",
    skipped=(SEEK_COVER,),
    follow=_run,
)
