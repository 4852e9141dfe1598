"""What follows every move: the tally, the sheets, the log, the history, and saving."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from autofire.core.rolls import Rolled, rolls_in
from autofire.play.board import desk_of, with_desk_stored
from autofire.play.fight.sync import written_back
from autofire.play.history import remembered
from autofire.play.log import struck
from autofire.play.state import State
from autofire.store.ids import stamp
from autofire.store.tally import tallied


def keeping(state: State[Any], change: Callable[[State[Any]], State[Any]]) -> State[Any]:
    faces: list[tuple[int, int]] = []

    def counting(sides: int) -> int:
        faces.append((sides, state.roller(sides)))
        return faces[-1][1]

    before = state.quiet()
    after = replace(change(replace(before, roller=counting)), roller=state.roller)
    if faces:
        tally = after.records.get("tally") or {"faces": {}}
        after = after.storing({"tally": {"faces": tallied(tally["faces"], faces)}})
        after = after.viewing(rolled=True)
    if after.settings != before.settings:
        after = after.storing({"settings": after.settings._asdict()})
    if after.game is not before.game:
        return with_desk_stored(after)
    if not after.cue.restored:
        after = remembered(before, _followed(before, after))
    return after if desk_of(after) == desk_of(before) else with_desk_stored(after)


def _followed(before: State[Any], after: State[Any]) -> State[Any]:
    if after.result is before.result:
        return after
    same_shooter = after.shooter and after.view.shooter == before.view.shooter
    if same_shooter and after.fight == before.fight and not after.cue.dressed:
        after = written_back(before, after)
    had, has = ([*rolls_in(it.record)] for it in (before, after))
    # The player's own dice wait while an example is open.
    if before.view.example == after.view.example:
        after = _noting_dice(before, after, had, has)
    if not has:
        return after.viewing(ticket="", rolled=False)
    return after if after.view.ticket else after.viewing(ticket=stamp())


def _noting_dice(
    before: State[Any], after: State[Any], had: list[Rolled], has: list[Rolled]
) -> State[Any]:
    """Dice that come or go make a step. On the keypad only the first does: it has its Erase."""
    is_typing = bool(after.view.typing)
    if sum(roll.is_dice for roll in has) < sum(roll.is_dice for roll in had) and not is_typing:
        after = after.cued(step=after.cue.step or "discard")
        return struck(after, before, "discarded") if before.view.rolled else after
    if len(has) > len(had) and not (is_typing and after.view.ticket):
        return after.viewing(choosing="").cued(step=after.cue.step or "roll")
    return after
