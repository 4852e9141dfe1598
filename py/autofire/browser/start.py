"""Wires the page up, once."""

from js import location, window

from autofire.browser import events, hosting, storage
from autofire.browser.app import App
from autofire.browser.dom import listen, loader
from autofire.browser.drag import Dragging
from autofire.play.opening import open_link
from autofire.play.opening import start as opening_state


def start() -> None:
    app = App(opening_state(storage.load_settings(), location.hash, hosting.host()))
    dragging = Dragging(app)
    events.listen_to(app, dragging)
    listen(window, "hashchange", lambda _: app.show(open_link(app.state, location.hash)))
    app.catch_up(loader.takeEarlyInput().to_py())
    loader.ready()
    hosting.keep_offline(app)
