"""What the page must tell the player, above the board."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.play.stakes import UNPROMISED, has_campaign, is_only_in_memory, would_lose
from autofire.play.state import Notice, State
from autofire.views import html as h
from autofire.views.parts import icon, icon_button, quiet

BACK = "Back to the fight", "to-the-table"

_FULL = Notice("Storage is full: changes are not saved.", ("Export them, then clear the log.",))
_DENIED = Notice("Nothing is saved: this browser gives us no storage.", ("Export before you go.",))
_DAMAGED = Notice("Some saved data is damaged.", ("It is set aside, to download.",))
_NEWER = Notice(
    "Some saved data is from a newer Autofire.", ("This one leaves it alone. Use the newer one.",)
)
_OUTDATED = Notice(
    "Changes are not saved: the data here is from a newer Autofire.",
    ("Export them, and open the file in the newer one.",),
)
_DISPLACED = Notice(
    "An older Autofire wrote over your saved data.",
    ("Yours is back. What it wrote is set aside, to open.",),
)


def storage_trouble(state: State) -> Notice | None:
    if state.records.storage.newer:
        return _OUTDATED if state.is_unsaved else _NEWER
    return _FULL if state.is_unsaved else None if state.host.saving else _DENIED


def _trouble(state: State) -> Notice | None:
    storage, trouble = state.records.storage, storage_trouble(state)
    # Without storage a one-off attack has nothing to lose, and the small print says enough.
    if trouble and (trouble is not _DENIED or has_campaign(state)):
        return trouble
    return _DISPLACED if storage.has_displaced else _DAMAGED if storage.unreadable else None


def notices(state: State) -> Iterator[h.Html]:
    host = state.host
    if example := state.view.example:
        yield _calm(Notice(example["title"], (example["about"],)), quiet("Leave", "leave-example"))
    elif state.table and not state.has_roster:
        yield _calm(Notice("This attack is no part of the fight."), quiet(*BACK))
    if state.view.notice:
        yield warning(state.view.notice, icon_button("close", "Dismiss", "dismiss"))
    if (trouble := _trouble(state)) and trouble.title not in host.dismissed:
        update = h.button(cls="quiet", data_effect="update")["Update"]
        way = update if trouble is _NEWER else quiet("Files", "show files")
        yield warning(trouble, way, _dismiss(trouble.title))
    elif not (trouble or host.is_kept or UNPROMISED in host.dismissed) and _is_quiet(state):
        export = h.button(cls="quiet", data_download="all")["Export"]
        yield _calm(Notice(UNPROMISED), (export, _dismiss(UNPROMISED)))


def _is_quiet(state: State) -> bool:
    """Say whether there is a campaign to speak of, and no fight or roll that needs the room."""
    is_busy = is_rolled(state.record) or (state.has_roster and state.fight.has_begun)
    return not is_busy and has_campaign(state)


def _dismiss(title: str) -> h.Html:
    return icon_button("close", "Dismiss", f"dismiss-warning {title}")


def update_offer(state: State) -> h.Node:
    """Offer an update. It is never above the ladder, where its coming would move the dice."""
    if not (state.host.update or state.records.storage.newer):
        return None
    words = "Your attack is kept."
    button = h.button(cls="action", data_effect="update")["Update"]
    if would_lose(state):
        words = "Export first: updating loses what is not saved."
        button = h.button(cls="action", data_download="all")["Export"]
    elif is_only_in_memory(state) and state.host.exported == state.records.mark:
        words = "Afterwards, open your export under Files."
    return h.div(cls="row update")[h.p["A new version is ready. ", words], button]


def _calm(notice: Notice, button: h.Node) -> h.Html:
    return h.div(cls="notice calm", role="status")[_words(notice), button]


def _words(notice: Notice) -> h.Html:
    return h.div[h.strong[notice.title], [h.p[line] for line in notice.lines]]


def warning(notice: Notice, *buttons: h.Node) -> h.Html:
    return h.div(cls="notice", role="alert")[icon("warning"), _words(notice), buttons]


def small_print(state: State) -> h.Node:
    if state.host.embedded:
        return h.fine["Nothing is saved in this frame."]
    return not state.host.saving and h.fine[_DENIED.title]
