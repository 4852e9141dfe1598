"""Importing a backup, or a link's saved things. Nothing changes until the player says so."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import cast

from autofire.core.document import Document
from autofire.exchange.backup import PendingImport
from autofire.exchange.merge import plan_import
from autofire.fight.model import Refused
from autofire.games import GAMES
from autofire.play.board import show_afresh
from autofire.play.contract import Move
from autofire.play.log import latest_fight, log_as_void, strike
from autofire.play.resume import resume
from autofire.play.start import switch_game
from autofire.play.state import State
from autofire.store.fight import StoredFight
from autofire.store.records import FIGHTS, KINDS, LOGS, SAVED, board_key, fight_key, log_key
from autofire.store.storage import Changes, Records


def written(state: State) -> State:
    """Write the changes at once, since only storage knows whether they fit. Raises Refused."""
    if (records := state.records.flush()).changes:
        is_newer = records.storage.newer
        why = "A newer Autofire has saved here" if is_newer else "Storage is too full for this"
        raise Refused(f"{why}. Nothing was changed.")
    return replace(state, records=records)


def _written_with_what_fits(state: State, log: Sequence[str]) -> tuple[State, str]:
    """Write an import, and say so if storage has room for only the latest of its `log`."""
    for kept in (len(log) >> halved for halved in range(len(log).bit_length())):
        left_out = {*log[: len(log) - kept]}
        changes = {key: it for key, it in state.records.changes.items() if key not in left_out}
        with suppress(Refused):
            taken = written(replace(state, records=state.records._replace(changes=changes)))
            room = f" Storage has room for the latest {kept:,} of its {len(log):,} log entries."
            return taken, f"{room} Keep the file." if left_out else ""
    return written(state), ""


def apply_import(state: State, replacing: str = "") -> State:
    pending = state.view.pending_import
    if not pending or pending.problems:
        return state
    changes = plan_import(state.records, pending, replacing=bool(replacing)).changes
    taken = state.with_records(changes)
    for game in GAMES:
        if fight_key(game) in changes:
            taken = taken.with_records(_since_the_file(state.records, pending, game))
    desk = board_key(state.game.name, state.host.tab)
    own = pending.records.get(desk) if replacing or desk in changes else None
    one_off = cast(StoredFight, own["fight"]).fight if own else state.one_off
    for was, now in ((state.table, taken.table), (state.one_off, one_off)):
        if was and was.attack.by_page and not (now and now.attack.ticket == was.attack.ticket):
            taken = log_as_void(taken, was, "left unfinished")
    log = sorted((it for it in changes if it.startswith(LOGS)), key=lambda it: it.split(".")[2])
    taken, remark = _written_with_what_fits(taken, log)
    taken = in_game_of(resume(taken) if own else show_afresh(taken), changes)
    return show_imported(taken, changes).with_cue(say=f"Imported.{remark}", is_undo=True)


def in_game_of(state: State, keys: Collection[str]) -> State:
    """Go to the game of what is coming in, unless some is this game's, or its fight is on."""
    kept = [it for it in keys if it.startswith((SAVED, FIGHTS))]
    games = [it.split(".")[1] for it in kept or keys if "." in it]
    if not games or state.game.name in games or state.table:
        return state
    return switch_game(state, games[0]).with_view(panel="import", scratch=state.view.scratch)


def _since_the_file(records: Records, pending: PendingImport, game: str) -> Changes:
    """Make the log tell the file's fight, and strike what happened in the one that it replaces."""
    theirs = {key: it for key, it in pending.records.items() if key.startswith(log_key(game))}
    mine, newest = records.under(log_key(game)), max(theirs, default="")
    # A file from elsewhere replaces only the present fight. One's own takes back all since.
    present = takewhile(lambda it: "ending" not in it[1], latest_fight(records, game))
    later = [it for it in mine if it > newest] if newest in mine else [key for key, _ in present]
    changes = {key: it for key, it in theirs.items() if key in mine and records.get(key) != it}
    for key in later:
        if key not in theirs and (records.get(key) or {}).get("turn"):
            changes |= cast(Document, strike(records, key, "replaced"))
    return changes


def show_imported(state: State, keys: Iterable[str]) -> State:
    """Go to the shelf that has the first of the new things, or else to Files."""
    kinds = [key.split(".")[2] for key in keys if key.startswith(f"{SAVED}{state.game.name}.")]
    shown = state.with_view(panel="saved" if kinds else "files", pending_import=None)
    return shown.with_choices({"kind": kinds[0]} if kinds and kinds[0] in KINDS else {})


def forget_aside(state: State) -> State:
    state.records.storage.forget_aside()
    return state.with_view(opened=state.view.opened - {"aside"}).with_cue(say="Deleted.")


MOVES: dict[str, Move] = {"import apply": apply_import, "import forget-aside": forget_aside}
