"""Wires the page up, once."""

from js import document, location, window

from autofire.browser import events, storage
from autofire.browser.app import App
from autofire.browser.dom import listen, loader
from autofire.browser.drag import Dragging
from autofire.browser.host import describe_host, keep_offline
from autofire.play.start import open_link
from autofire.play.start import start as opening_state
from autofire.views.page import regions


def start() -> None:
    host = describe_host()
    app = App(opening_state(storage.records(embedded=host.embedded), location.hash, host))
    dragging = Dragging(app)
    events.listen_to(app, dragging)
    listen(
        window,
        "hashchange",
        lambda _: app.show(open_link(app.current.without_cue(), location.hash)),
    )
    if not host.embedded:
        _follow_other_tabs(app)
    try:
        app.replay(loader.takeEarlyInput().to_py())
    except Exception:  # a stored record may pass every check, and still not be drawn
        app.show(opening_state(storage.records(embedded=host.embedded), "", host, regions))
    loader.ready()
    keep_offline(app)


def _follow_other_tabs(app: App) -> None:
    def look(_event: object) -> None:
        if not document.hidden and (current := app.current) is not app.state:
            app.show(current.without_scroll())

    listen(window, "storage", look)
    listen(document, "visibilitychange", look)
    listen(window, "pagehide", lambda _: storage.leave_tab(app.state.host.tab))
    # Coming back to a page that was kept alive, the name must leave storage again.
    listen(window, "pageshow", lambda _: storage.take_tab())
