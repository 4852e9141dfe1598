"""Keeps a drawing for static/js/boot/early.js to show at the next visit."""

from collections.abc import Callable

from js import document, window

from autofire.browser import storage
from autofire.browser.dom import Timer, listen, root
from autofire.play.state import State
from autofire.store.records import as_text
from autofire.views.returning import draw_next_start

_AT_REST_MS = 1000


class LastDrawing:
    """Stores the drawing once the player pauses or leaves, so that no move waits for it."""

    def __init__(self, state: Callable[[], State]) -> None:
        self._state = state
        self._revision: str | None = None
        self._timer = Timer(self._keep)
        listen(document, "visibilitychange", self._keep)
        listen(window, "pagehide", self._keep)

    def wake(self) -> None:
        self._timer.start(_AT_REST_MS)

    def _keep(self, leaving: object = None) -> None:
        state = self._state()
        revision = state.records.storage.revision
        if state.host.embedded or state.is_unsaved:
            return
        # Another tab may have put its own in place of ours.
        if leaving or (revision != self._revision and not state.view.held):
            self._revision, drawing = revision, draw_next_start(state)
            stamps = {"build": root.dataset.build, "revision": revision}
            storage.keep_drawing(drawing and as_text({**stamps, **drawing}))
