"""Wires the page up, once."""

from js import document, location, window
from pyodide.ffi import create_proxy

from autofire.browser import events, storage
from autofire.browser.app import App
from autofire.browser.dom import listen, loader
from autofire.browser.drag import Dragging
from autofire.browser.host import describe_host, keep_offline
from autofire.play.start import open_link
from autofire.play.start import start as opening_state
from autofire.play.state import State
from autofire.views.page import regions
from autofire.views.returning import CHANGED, basis_of, use_early_input


def start() -> None:
    host = describe_host()
    app = App(opening_state(storage.records(embedded=host.embedded), location.hash, host))
    dragging = Dragging(app)
    events.listen_to(app, dragging)
    listen(window, "hashchange", lambda _: _open_address(app))
    if not host.embedded:
        _follow_other_tabs(app)
    try:
        app.show(_with_early_input(app.state))
    except Exception:  # a stored record may pass every check, and still not be drawn
        app.show(opening_state(storage.records(embedded=host.embedded), "", host, regions))
    loader.ready()
    keep_offline(app)
    loader.players.onWindow(create_proxy(lambda: app.players_window.greet()))


def _open_address(app: App) -> None:
    if location.hash:
        app.show(open_link(app.current.without_cue(), location.hash))


def _with_early_input(state: State) -> State:
    """Play what was done before the start, unless it was done to another board."""
    early = loader.takeEarlyInput()
    if not early.inputs.length:
        return state
    is_same = state.host.embedded or (early.revision or None) == state.records.storage.revision
    if is_same and (not early.basis or early.basis == basis_of(state)):
        return use_early_input(state, early.inputs.to_py())
    return state.with_view(notice=CHANGED)


def _follow_other_tabs(app: App) -> None:
    def look(_event: object) -> None:
        if not document.hidden and (current := app.current) is not app.state:
            app.show(current.without_scroll())

    listen(window, "storage", look)
    listen(document, "visibilitychange", look)
