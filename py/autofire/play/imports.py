"""A file or a link that brings saved things. Nothing changes until the player says so."""

from dataclasses import replace

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.exchange.backup import PendingImport, read_backup
from autofire.exchange.merge import plan_import
from autofire.exchange.stats import read_text
from autofire.exchange.stats.rows import decoded
from autofire.play.contract import Move
from autofire.play.fight.sync import refresh_board
from autofire.play.log import log_as_void, strike
from autofire.play.resume import resume
from autofire.play.saved import as_saved
from autofire.play.state import Notice, State
from autofire.store.ids import new_id
from autofire.store.records import BOARDS, SAVED, board_key, check_record, log_key, saved_key
from autofire.store.storage import settings_in


def _ask(state: State, pending: PendingImport) -> State:
    return state.without_cue().with_view(panel="import", pending_import=pending, held="")


def open_set(state: State, text: str) -> State:
    """A link brings saved things alone, whatever else somebody has put in it."""
    if state.host.embedded:
        return state.with_view(notice=Notice("A set of saved things opens only in the full page."))
    pending = read_backup("A set in a link", text, state.host.tab)
    things = {key: character for key, character in pending.records.items() if key.startswith(SAVED)}
    return _ask(state, pending._replace(records=things))


def refuse_large_file(state: State, name: str) -> State:
    return _ask(state, PendingImport(name, problems=(limits.FILE_TOO_LARGE,)))


def open_file(state: State, name: str, data: bytes) -> State:
    if len(data) > limits.FILE_BYTES:
        return refuse_large_file(state, name)
    text = decoded(data)
    if name.lower().endswith(".json") or text.lstrip()[:1] == "{":
        return _ask(state, read_backup(name, text, state.host.tab))
    try:
        weapons, _, problems, remarks = read_text(text, state.game.name)
    except InputError as error:
        return _ask(state, PendingImport(name, problems=(error.problems[0]["message"],)))
    keyed = ((saved_key(game, "weapons", new_id()), as_saved(weapon)) for game, weapon in weapons)
    records: Document = {key: check_record(key, character) for key, character in keyed}
    return _ask(state, PendingImport(name, records, tuple(problems), tuple(remarks)))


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
        return state.with_cue(
            say="Storage is too full for this. Nothing was changed.", refused="dialog"
        )
    taken = replace(state, records=records, settings=settings_in(records))
    taken = resume(taken) if own else refresh_board(taken)
    kinds = [key.split(".")[2] for key in changes if key.startswith(f"{SAVED}{state.game.name}.")]
    choices = {**state.view.choices, "search": "", **({"kind": kinds[0]} if kinds else {})}
    taken = taken.with_view(
        panel="saved" if kinds else "files", pending_import=None, choices=choices
    )
    return taken.with_cue(say="Imported.", skip_write_back=True)


def forget_aside(state: State) -> State:
    state.records.storage.forget_aside()
    return state.with_view(opened=state.view.opened - {"aside"}).with_cue(say="Deleted.")


MOVES: dict[str, Move] = {"apply": apply_import, "forget-aside": forget_aside}
