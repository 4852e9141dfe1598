"""What the player stands to lose."""

from autofire.play.state import State
from autofire.store.records import FIGHTS, SAVED, TALLY, board_key, history_key
from autofire.store.storage import REVISION

UNPROMISED = "This browser may delete your data."


def has_campaign(state: State) -> bool:
    """Say whether there is more to keep than one-off attacks."""
    return not state.host.embedded and any(map(state.records.under, (FIGHTS, SAVED)))


def is_only_in_memory(state: State) -> bool:
    return state.is_unsaved or not state.host.saving


def would_lose(state: State) -> bool:
    """Say whether a restart would lose more than the one-off attack, which a link can carry."""
    records, game = state.records, state.game.name
    if not is_only_in_memory(state) or state.host.exported == records.mark:
        return False
    keys = records.changes if state.host.saving else records.under("")
    return not all(
        it.startswith((board_key(game), history_key(game), TALLY, REVISION)) for it in keys
    )
