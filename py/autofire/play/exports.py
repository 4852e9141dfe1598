"""The files that the page hands to the player. Each opens again in the page."""

from typing import NamedTuple

from autofire.core import limits
from autofire.exchange.backup import export_aside, export_everything, export_set
from autofire.play import saved
from autofire.play.state import State
from autofire.store.records import as_text, saved_key


class Export(NamedTuple):
    name: str
    data: bytes
    remark: str = ""


def set_text(state: State) -> str:
    return as_text(export_set(state.records, saved.keys_to_hand_out(state)))


def count_files(state: State, what: str) -> int:
    """Return how many files an export takes."""
    if what == "aside":
        return len(export_aside(state.records))
    weapons = state.records.under(saved_key(state.game.name, "weapons"))
    return max(1, -(-len(weapons) // limits.ROWS))


def export(state: State, what: str, number: str = "") -> Export:
    """Return a file, or with a `number` from 1 one of several."""
    game, at, ending = state.game.name, int(number or 1) - 1, number and f"-{number}"
    if what == "weapons":
        from autofire.exchange.stats import weapons_as_csv

        listed = saved.list_saved(state, "weapons")[at * limits.ROWS :][: limits.ROWS]
        data = weapons_as_csv(game, [saved.weapon_in(it) for _, it in listed])
        return Export(f"autofire-{game}-weapons{ending}.csv", data)
    if what == "set":
        return Export(f"autofire-{game}-set.json", set_text(state).encode())
    if what == "aside":
        return Export(f"autofire-set-aside{ending}.json", export_aside(state.records)[at].encode())
    text = export_everything(state.records, state.host.tab)
    remark = "What is set aside has a file of its own." if state.records.storage.set_aside() else ""
    return Export("autofire.json", text.encode(), remark)
