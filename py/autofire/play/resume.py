"""Carrying on from what is stored: by this tab earlier, or by another tab just now."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from autofire.play.board import show_afresh, show_fight
from autofire.play.desk import restore_board, with_sticky_fields
from autofire.play.history import record_step
from autofire.play.state import Correction, Keypad, Notice, State
from autofire.store.boards import board_for, board_keys, key_to_resume
from autofire.store.records import FIGHTS, SAVED, SETTINGS, fight_key, history_key, log_key
from autofire.store.storage import Records

Trial = Callable[[State], object]

_OVERTAKEN = Notice(
    "Another tab made changes while storage was full.",
    ("They stand, in place of those that this tab could not save. Undo brings this tab’s back.",),
)


def _reopened(state: State, records: Records, *rejecting: str) -> State:
    return replace(state, records=records._replace(storage=records.storage.reopen(rejecting)))


def resume(state: State, trial: Trial = lambda _: None) -> State:
    """Show the game's stored board. Set aside records that make that, or `trial`, raise."""

    def attempt(state: State) -> State:
        board = board_for(state.records, state.game.name, state.host.tab)
        restored = restore_board(state, board) if board else show_afresh(state)
        trial(resumed := with_sticky_fields(restored))
        return resumed

    try:
        return attempt(state)
    except Exception:
        game, records = state.game.name, state.records
        board, boards = key_to_resume(records, game, state.host.tab), board_keys(records, game)
        others: list[str] = [SETTINGS, history_key(game), fight_key(game)]
        tries: list[Sequence[str]] = [[board], boards, *([it] for it in others), [*boards, *others]]
        for suspects in tries:
            with suppress(Exception):
                return attempt(_reopened(state, records, *suspects))
        raise  # no record is at fault


def catch_up(state: State) -> State:
    """Take in what another tab has stored. Our board stays ours, as does what only we changed."""
    ours = state.records
    if not ours.storage.is_stale():
        return state
    state = state.without_cue().with_view(undo=False)
    fresh = ours.storage.reopen()
    clashes = {key for key in ours.changes if fresh.get(key) != ours.storage.get(key)}
    lost = [key for key in sorted(clashes) if key.startswith((FIGHTS, SAVED))]
    kept = {key: it for key, it in ours.changes.items() if key not in clashes}
    # Unsaved steps and attacks go with the fight that they changed.
    for game in [key.removeprefix(FIGHTS) for key in lost if key.startswith(FIGHTS)]:
        kept.pop(history_key(game), None)
        for key, entry in kept.items():
            if key.startswith(log_key(game)) and entry and not entry["struck"]:
                kept[key] = {**entry, "struck": "not saved"}
                lost.append(key)
    now = _reopened(state, ours._replace(changes=kept))
    now = show_fight(now) if now.has_roster == state.has_roster else show_afresh(now)
    if now.fight != state.fight:
        now = now.with_view(keypad=Keypad(), held="", last_change=None, correction=Correction())
    if not lost:
        return now
    now = now.with_view(notice=_OVERTAKEN).offer_undo("another tab’s changes")
    return record_step(state, now, lost)
