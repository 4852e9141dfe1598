"""The files that the page hands to the player."""

from typing import NamedTuple

from autofire.core.words import counted
from autofire.exchange.backup import export_everything, export_set
from autofire.play import saved
from autofire.play.state import State
from autofire.store.records import as_text


class Export(NamedTuple):
    name: str
    data: bytes
    remark: str = ""


def set_text(state: State) -> str:
    return as_text(export_set(state.records, saved.keys_to_hand_out(state)))


def export(state: State, what: str) -> Export:
    game = state.game.name
    if what == "weapons":
        from autofire.exchange.stats import weapons_as_csv
        from autofire.exchange.stats.rows import MOST_ROWS

        weapons = [saved.weapon_in(it) for _, it in saved.list_saved(state, "weapons")]
        remark = f"It has the first {MOST_ROWS:,} weapons. “Everything” has them all."
        data = weapons_as_csv(game, weapons[:MOST_ROWS])
        return Export(f"autofire-{game}-weapons.csv", data, remark if weapons[MOST_ROWS:] else "")
    if what == "set":
        return Export(f"autofire-{game}-set.json", set_text(state).encode())
    if what == "aside":
        return Export("autofire-set-aside.json", state.records.storage.aside_as_text().encode())
    text, left_out = export_everything(state.records, state.host.tab)
    remark = f"The oldest {counted(left_out, 'attack')} would not fit in 5 MB." if left_out else ""
    return Export("autofire.json", text.encode(), remark)
