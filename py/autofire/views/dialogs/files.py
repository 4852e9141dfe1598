"""Export, import, and what has been set aside."""

from autofire.core.words import counted
from autofire.games import GAMES
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.dialogs.frame import confirm_first, download, with_tabs
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.notices import storage_trouble


def dialog(state: State) -> Node:
    aside = state.records.storage.set_aside()
    return with_tabs(
        state,
        not storage_trouble(state)
        and h.p["Every change is saved in this browser. A file is your backup."],
        aside
        and (
            h.h3["Set aside"],
            h.p[
                f"{counted(len(aside), 'record')} could not be read: damaged, or from a newer "
                "Autofire. The page will not overwrite any."
            ],
            download("Download what is set aside", "aside"),
            confirm_first(
                state, "aside", "Delete it", "This cannot be undone.", "import forget-aside"
            ),
        ),
        h.h3["Export"],
        h.div(cls="actions")[download("Everything", "all"), download("Weapons (CSV)", "weapons")],
        h.small[
            "Everything is a JSON file of all three games: saved things, fights and logs. "
            f"The CSV has your {GAMES[state.game.name].label} weapons, and the columns to fill in."
        ],
        h.h3["Import"],
        h.label(cls="action file")[
            h.input_(type="file", id="file", accept=".json,.csv,.tsv,.txt,text/*,application/json"),
            icon("plus"),
            "Choose a JSON or CSV file",
        ],
        h.small["You see what it would change before anything does."],
    )
