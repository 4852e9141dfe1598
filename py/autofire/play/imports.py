"""A backup or a link that brings saved things. Nothing changes until the player says so."""

from collections.abc import Iterable
from dataclasses import replace

from autofire.exchange.backup import PendingImport, read_backup
from autofire.exchange.merge import plan_import
from autofire.play.contract import Move
from autofire.play.fight.sync import refresh_board
from autofire.play.log import log_as_void, strike
from autofire.play.resume import resume
from autofire.play.state import Notice, State
from autofire.store.records import BOARDS, KINDS, SAVED, board_key, log_key
from autofire.store.storage import settings_in

TOO_FULL = "Storage is too full for this. Nothing was changed."


def open_set(state: State, text: str) -> State:
    """A link brings saved things alone, whatever else somebody has put in it."""
    if state.host.embedded:
        return state.with_view(notice=Notice("A set of saved things opens only in the full page."))
    pending = read_backup("A set in a link", text, state.host.tab)
    things = {key: character for key, character in pending.records.items() if key.startswith(SAVED)}
    pending = pending._replace(records=things)
    return state.without_cue().with_view(panel="import", pending_import=pending, held="")


def _stands_in(pending: PendingImport, key: str) -> bool:
    return key in pending.records and not pending.records[key]["struck"]


def apply_import(state: State, replacing: str = "") -> State:
    pending = state.view.pending_import
    if not pending or pending.problems:
        return state
    changes = plan_import(state.records, pending, replacing=bool(replacing)).changes
    boards = {key: it for key, it in pending.records.items() if key.startswith(BOARDS)}
    boards = {key: it for key, it in boards.items() if replacing or key in changes}
    taken = state.with_records(changes)
    for key, board in boards.items():
        # The file has this attack unfinished, and the fight as it was before.
        entry = log_key(key.split(".")[1], board["ticket"])
        if board["ticket"] and not _stands_in(pending, entry):
            taken = taken.with_records(strike(taken.records, entry, "undone"))
    own = boards.get(board_key(state.game.name, state.host.tab))
    if own and state.view.rolled and own["ticket"] != state.view.log_id:
        taken = log_as_void(taken, state, "left unfinished")
    # Written at once, since only storage knows whether all of it fits.
    if (records := taken.records.flush()).changes:
        return state.with_cue(say=TOO_FULL, refused="dialog")
    taken = replace(state, records=records, settings=settings_in(records))
    taken = resume(taken) if own else refresh_board(taken)
    return show_imported(taken, changes).with_cue(say="Imported.", skip_write_back=True)


def show_imported(state: State, keys: Iterable[str]) -> State:
    """Go to the shelf that has the first of the new things, or else to Files."""
    kinds = [key.split(".")[2] for key in keys if key.startswith(f"{SAVED}{state.game.name}.")]
    choices = {"kind": kinds[0]} if kinds and kinds[0] in KINDS else {}
    return state.with_view(
        panel="saved" if kinds else "files", pending_import=None, choices=choices
    )


def forget_aside(state: State) -> State:
    state.records.storage.forget_aside()
    return state.with_view(opened=state.view.opened - {"aside"}).with_cue(say="Deleted.")


MOVES: dict[str, Move] = {"apply": apply_import, "forget-aside": forget_aside}
