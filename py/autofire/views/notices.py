"""What the page must tell the player, above the board."""

from autofire.play.state import Notice, State
from autofire.views import html as h
from autofire.views.html import Html, Node
from autofire.views.icons import icon
from autofire.views.parts import icon_button

_FILES = h.button(cls="quiet", data_do="show files")["Files"]
_DISMISS = icon_button("close", "Dismiss", "dismiss")

_FULL = Notice("Storage is full: changes are not saved.", ("Export them, then clear the log.",))
_DENIED = Notice("Nothing is saved: this browser gives us no storage.", ("Export before you go.",))
_UNREADABLE = Notice(
    "Some saved data is damaged, or from a newer Autofire.", ("It is set aside, to download.",)
)


def storage_trouble(state: State) -> Notice | None:
    return _FULL if state.is_unsaved else None if state.host.saving else _DENIED


def notices(state: State) -> Node:
    example, host = state.view.example, state.host
    # Without storage a one-off attack has nothing to lose, and the small print says enough.
    has_stakes = state.is_unsaved or (bool(state.table) and not host.embedded)
    trouble = (has_stakes and storage_trouble(state)) or (
        bool(state.records.storage.unreadable) and _UNREADABLE
    )
    return (
        example
        and h.div(cls="notice calm", role="status")[
            _words(Notice(example["title"], (example["about"],))),
            h.button(cls="quiet", data_do="leave-example")["Leave"],
        ],
        bool(state.table and not (state.has_roster or example))
        and h.div(cls="notice calm", role="status")[
            _words(Notice("This attack is no part of the fight.")),
            h.button(cls="quiet", data_do="to-the-table")["Back to the fight"],
        ],
        state.view.notice and warning(state.view.notice, _DISMISS),
        trouble
        and trouble.title not in host.dismissed
        and warning(trouble, _FILES, _dismiss_button(trouble)),
    )


def _dismiss_button(notice: Notice) -> Html:
    return icon_button("close", "Dismiss", f"dismiss-warning {notice.title}")


def _words(notice: Notice) -> Html:
    return h.div[h.strong[notice.title], [h.p[line] for line in notice.lines]]


def warning(notice: Notice, *buttons: Node) -> Html:
    return h.div(cls="notice", role="alert")[icon("warning"), _words(notice), buttons]


def small_print(state: State) -> Node:
    if state.host.embedded:
        return h.p(cls="fine")["Nothing is saved in this frame."]
    return not state.host.saving and h.p(cls="fine")[_DENIED.title]
