"""What follows every move: the tally, the characters, the log, the history, and saving."""

from collections import Counter
from collections.abc import Callable

from autofire.core.reading import entries
from autofire.core.rolls import Rolled, rolls_in
from autofire.play.board import save_board, snapshot_board
from autofire.play.fight.sync import save_to_fight
from autofire.play.history import record_step
from autofire.play.log import log_as_void
from autofire.play.state import State
from autofire.store.ids import new_id
from autofire.store.records import SETTINGS, TALLY, Tally
from autofire.store.tally import add_to_tally


def apply_move(state: State, change: Callable[[State], State]) -> State:
    """Make one change; tally its dice, copy it to the fight, note it for Undo, and store it."""
    if state.is_card_without_gun:
        return state
    faces: list[tuple[int, int]] = []

    def counting(sides: int) -> int:
        faces.append((sides, state.roller(sides)))
        return faces[-1][1]

    before = state.without_cue()
    after = change(before.with_roller(counting)).with_roller(state.roller)
    if faces:
        tally = after.records.get(TALLY) or Tally(faces={})
        after = after.with_records({TALLY: Tally(faces=add_to_tally(tally["faces"], faces))})
        after = after.with_view(rolled=True)
    if after.settings != before.settings:
        after = after.with_records({SETTINGS: after.settings.as_stored()})
    if after.game is not before.game:
        return save_board(after)
    if not after.cue.is_undo:
        after = record_step(before, _follow_board(before, after))
    return after if snapshot_board(after) == snapshot_board(before) else save_board(after)


def _follow_board(before: State, after: State) -> State:
    """Bring the fight and the log into step with a change on the board."""
    if after.result is before.result:
        return after
    if after.view.teaching and before.game.fight.is_over(before):
        after = after.with_view(teaching=False)
    same_shooter = after.shooter and after.view.shooter == before.view.shooter
    if same_shooter and after.fight == before.fight and not after.cue.skip_write_back:
        after = save_to_fight(before, after)
    had, has = ([*rolls_in(it.record)] for it in (before, after))
    # The player's own dice wait while an example is open.
    if before.view.example == after.view.example:
        after = _offer_undo_of_loss(before, _note_dice(before, after, had, has), had, has)
    if not has:
        return after.with_view(log_id="", rolled=False)
    return after if after.view.log_id else after.with_view(log_id=new_id())


def _note_dice(before: State, after: State, had: list[Rolled], has: list[Rolled]) -> State:
    """Dice that come or go make a step. On the keypad only the first does: it has its Erase."""
    is_typing = bool(after.view.keypad)
    if sum(roll.is_dice for roll in has) < sum(roll.is_dice for roll in had) and not is_typing:
        after = after.with_cue(step=after.cue.step or "discard")
        return log_as_void(after, before, "discarded") if before.view.rolled else after
    if len(has) > len(had) and not (is_typing and after.view.log_id):
        return after.with_cue(step=after.cue.step or "roll")
    return after


def _offer_undo_of_loss(
    before: State, after: State, rolled: list[Rolled], rolls: list[Rolled]
) -> State:
    """Offer Undo where a roll, a reported result or a painted arc has gone, and is not logged."""
    if after.view.undo or after.cue.log_key:
        return after
    had, has = _with_checks(before, rolled), _with_checks(after, rolls)
    # The keypad changes a roll die by die, and has its Erase.
    if before.view.keypad and (after.view.keypad or len(has) >= len(had)):
        had = []
    if had != has and _is_any_lost(Counter(had), Counter(has)):
        said = "A roll was cleared." if len(has) < len(had) else "A roll was changed."
    elif _is_repainted(before, after):
        said = "The painted arc is gone."
    else:
        return after
    return after.offer_undo(after.cue.step or "change").with_cue(say=after.cue.say or said)


def _is_any_lost(had: Counter[str], has: Counter[str]) -> bool:
    """A roll that has only grown is not lost."""
    new = has - had
    return not all(any(it.startswith(roll) for it in new) for roll in had - has)


def _with_checks(state: State, rolls: list[Rolled]) -> list[str]:
    """Return the words of the attack's rolls, and of those that are no part of it."""
    apart = (name for name, it in entries(state.game.record).items() if not it.is_roll)
    checks = (it for name in apart for item in getattr(state.record, name) for it in rolls_in(item))
    return [roll.words for roll in (*rolls, *checks)]


def _is_repainted(before: State, after: State) -> bool:
    """Adding to an arc or trimming it is painting. Another shooter brings their own."""
    was, now = before.game.painted(before), after.game.painted(after)
    is_kept = not was or (now and (now <= was or now >= was))
    return not is_kept and before.view.shooter == after.view.shooter
