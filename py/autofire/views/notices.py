"""What the page must tell the player, above the board."""

from collections.abc import Iterator

from autofire.play.state import Notice, State
from autofire.views import html as h
from autofire.views.parts import icon, icon_button, quiet

BACK = "Back to the fight", "to-the-table"

_FULL = Notice("Storage is full: changes are not saved.", ("Export them, then clear the log.",))
_DENIED = Notice("Nothing is saved: this browser gives us no storage.", ("Export before you go.",))
_UNREADABLE = Notice(
    "Some saved data is damaged, or from a newer Autofire.", ("It is set aside, to download.",)
)


def storage_trouble(state: State) -> Notice | None:
    return _FULL if state.is_unsaved else None if state.host.saving else _DENIED


def notices(state: State) -> Iterator[h.Html]:
    host = state.host
    if example := state.view.example:
        yield _calm(Notice(example["title"], (example["about"],)), quiet("Leave", "leave-example"))
    elif state.table and not state.has_roster:
        yield _calm(Notice("This attack is no part of the fight."), quiet(*BACK))
    if state.view.notice:
        yield warning(state.view.notice, icon_button("close", "Dismiss", "dismiss"))
    # Without storage a one-off attack has nothing to lose, and the small print says enough.
    has_stakes = state.is_unsaved or (bool(state.table) and not host.embedded)
    unreadable = _UNREADABLE if state.records.storage.unreadable else None
    trouble = (has_stakes and storage_trouble(state)) or unreadable
    if trouble and trouble.title not in host.dismissed:
        dismiss = icon_button("close", "Dismiss", f"dismiss-warning {trouble.title}")
        yield warning(trouble, quiet("Files", "show files"), dismiss)


def _calm(notice: Notice, button: h.Html) -> h.Html:
    return h.div(cls="notice calm", role="status")[_words(notice), button]


def _words(notice: Notice) -> h.Html:
    return h.div[h.strong[notice.title], [h.p[line] for line in notice.lines]]


def warning(notice: Notice, *buttons: h.Node) -> h.Html:
    return h.div(cls="notice", role="alert")[icon("warning"), _words(notice), buttons]


def small_print(state: State) -> h.Node:
    if state.host.embedded:
        return h.fine["Nothing is saved in this frame."]
    return not state.host.saving and h.fine[_DENIED.title]
