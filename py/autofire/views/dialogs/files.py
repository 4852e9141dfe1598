"""Export, import, what has been set aside, the offline copy, and the tally of faces."""

from autofire.core.words import counted
from autofire.games import GAMES
from autofire.play.exports import count_files
from autofire.play.start import STARTS_EMPTY
from autofire.play.state import Host, State
from autofire.store.records import TALLY, Tally, is_newer
from autofire.store.tally import chance_of_as_uneven
from autofire.views import html as h
from autofire.views.dialogs.frame import PASTE, button, confirm_first, download, with_tabs
from autofire.views.notices import storage_trouble, update_offer
from autofire.views.parts import disclosure_button, icon

_OFFLINE = {
    "ready": "Ready offline.",
    "waiting": "Not ready offline yet.",
    "impossible": "This browser cannot keep the page for offline use.",
    "file": "This one file works offline.",
}
_UNPROMISED = (
    "It has not promised to keep it all: any browser may delete it when space is short, "
    "and Safari does after seven days of use without a visit. "
)
_IOS = {
    "browser": "On an iPhone or iPad, choose Share, then Add to Home Screen. Safari then keeps "
    "the offline copy and what you save, however long you stay away. "
    "The installed app starts empty: export Everything here, and import it there.",
    "installed": f"{STARTS_EMPTY.title} {STARTS_EMPTY.lines[0]} "
    "Links and QR codes open in Safari: copy one, and paste it above.",
}


def dialog(state: State) -> h.Node:
    promise = "Every change is saved in this browser. ", not state.host.is_kept and _UNPROMISED
    weapons = [download(f"Weapons (CSV){of}", it) for it, of in _files(state, "weapons")]
    return with_tabs(
        state,
        update_offer(state),
        not storage_trouble(state) and h.p[promise, "A file is your backup."],
        _set_aside(state),
        h.h3["Export"],
        h.actions[download("Everything", "all"), not weapons[1:] and weapons],
        weapons[1:] and weapons,
        h.small[
            "Everything is a JSON file of all three games: saved things, fights and logs. "
            f"The CSV has your {GAMES[state.game.name].label} weapons, and the columns to fill in."
        ],
        h.h3["Import"],
        PASTE,
        h.small["A backup, a link, or stats that you already have. You see it all first."],
        h.h3["Offline"],
        _offline(state.host),
        _tally(state),
    )


def _files(state: State, what: str) -> list[tuple[str, str]]:
    """Return each file of an export: what to download, and the words that tell it apart."""
    count = count_files(state, what)
    numbered = [(f"{what} {at}", f", {at} of {count}") for at in range(1, count + 1)]
    return [(what, "")] if count == 1 else numbered


def _set_aside(state: State) -> h.Node:
    aside = state.records.storage.set_aside()
    why = "Damaged, or written by another version of Autofire. Nothing here is overwritten."
    return bool(aside) and (
        h.h3["Set aside: ", counted(len(aside), "record")],
        h.small[why],
        [
            h.actions[
                download(f"Download what is set aside{of}", it), button("Open", f"paste aside {at}")
            ]
            for at, (it, of) in enumerate(_files(state, "aside"), 1)
        ],
        not all(map(is_newer, aside.values()))
        and confirm_first(state, "aside", "Delete it", "import forget-aside"),
    )


def _offline(host: Host) -> h.Node:
    said = h.p[host.offline == "ready" and icon("tick"), _OFFLINE[host.offline]]
    link = h.a(cls="quiet", href="autofire.html", download=True, data_download="page")
    one_file = link["Download as one file"]
    licences = h.a(cls="quiet", href="licences.txt", target="_blank")["Licences"]
    # The installed app has no Back, and may not download.
    links = host.offline != "file" and (host.ios != "installed" and one_file, licences)
    return h.div(id="offline", cls="row offline")[said, links], host.ios and h.fine[_IOS[host.ios]]


def _tally(state: State) -> h.Html:
    faces = (state.records.get(TALLY) or Tally(faces={}))["faces"]
    opened = "tally" in state.view.opened
    rolled = counted(sum(map(sum, faces.values())), "face")
    return h.section(id="tally", cls="disclosure")[
        disclosure_button("tally", "Are the dice fair?", f"{rolled} rolled by the page", opened),
        opened and [_die(faces[sides]) for sides in sorted(faces, key=int)],
        opened and h.fine["In all three games, undone rolls too. Typed dice are left out."],
    ]


def _die(counts: list[int]) -> h.Node:
    chance, most = chance_of_as_uneven(counts), max(*counts, 1)
    verdict = "too few to judge"
    if chance is not None:
        verdict = f"a fair die is at least this uneven {max(chance, 0.01):.0%} of the time"
    bars = [
        h.li(aria_label=f"{face}: {count} times", style=f"--share:{count / most:.2f}")[
            h.small[count], h.i, h.b[face]
        ]
        for face, count in enumerate(counts, 1)
    ]
    said = h.p[h.b[f"d{len(counts)}"], f", {sum(counts):,} rolls: {verdict}."]
    return said, h.ol(cls="tally")[bars]
