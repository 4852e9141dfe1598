"""The delegated listeners that turn clicks, typing and keys into moves."""

from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from autofire.browser import host
from autofire.browser.app import App
from autofire.browser.dom import by_id, listen, loader, nearest
from autofire.browser.drag import Dragging
from autofire.browser.screen import WIDE
from autofire.play.moves import edit, play
from autofire.play.state import SHEETS

_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_SLIP_MS, _SLIP_PIXELS = 1000.0, 16
_CONTROLS = "input, select, label"

# Held here, since a browser may collect a query that nothing refers to, listener and all.
_wide = window.matchMedia(WIDE)


def listen_to(app: App, dragging: Dragging) -> None:
    chosen_at = (0.0, 0.0, -_SLIP_MS)  # where and when a fighter's card was last tapped

    def is_slip(event: Any) -> bool:
        """Say whether a card's button has come under a finger that was tapping the card."""
        nonlocal chosen_at
        x, y, when = chosen_at
        if nearest(event, ".fighter .aim"):
            chosen_at = event.clientX, event.clientY, event.timeStamp
        is_same = max(abs(event.clientX - x), abs(event.clientY - y)) < _SLIP_PIXELS
        return bool(
            is_same
            and event.timeStamp - when < _SLIP_MS
            and nearest(event, ".fighter .card-buttons")
        )

    def click(event: Any) -> None:
        # A click made by a key has no count of taps.
        by_keyboard = not event.detail
        if not by_keyboard and (dragging.swallow_click or is_slip(event)):
            return None
        if button := nearest(event, "[data-copy]"):
            return host.copy(app, button.dataset.copy)
        if button := nearest(event, "[data-share]"):
            return host.share(app, button.dataset.share)
        if button := nearest(event, "[data-download]"):
            from autofire.browser import files  # most visits never need it

            event.preventDefault()
            return files.download(app, *button.dataset.download.split())
        if nearest(event, "[data-effect=update]"):
            return host.update(app)
        if nearest(event, "[data-window=open]"):
            loader.players.open()
        elif nearest(event, "[data-window=blank]"):
            app.players_window.toggle_blank()
        # A tap on a place where things can be dropped is the second half of tap-then-tap.
        element = nearest(event, f"[data-do], [data-drop], {_CONTROLS}")
        move = element and (element.getAttribute("data-do") or element.getAttribute("data-drop"))
        if move:
            if not (event.detail > 1 and element.hasAttribute("data-once")):
                app.play(move, by_keyboard=by_keyboard)
        # The second half of a double tap may land beside the dialog that the first opened.
        elif (event.target.id == "dialog" and event.detail < 2) or (
            app.state.view.held and not element
        ):
            app.play("close")
        return None

    def typed(event: Any) -> None:
        field = event.target
        kind, path = field.type, field.name
        if kind == "file":
            from autofire.browser import files

            files.read(app, field)
        elif (move := field.getAttribute("data-on-paste")) and (
            getattr(event, "inputType", "") == "insertFromPaste"
        ):
            app.show(play(edit(app.current, path, field.value), move))
        elif path:
            app.edit(path, field.checked if kind == "checkbox" else field.value)

    def key(event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            _shortcut(app, event)
        elif event.key == "Escape" and dragging.is_under_way:
            dragging.cancel()
        elif _key(app, event):
            event.preventDefault()

    def closed(_event: object) -> None:
        """Follow a dialog that has closed without asking us, as at a phone's back gesture."""
        if not by_id("dialog").open and app.state.view.panel not in ("", *SHEETS):
            app.play("back")

    def went_back() -> None:
        app.show(play(app.current.with_view(held=""), "back"))

    def resized(_event: object) -> None:
        state = app.state.without_cue().with_host(wide=bool(_wide.matches))
        app.show(state.with_view(panel="") if state.view.panel in SHEETS else state)

    listen(document, "click", click)
    listen(document, "input", typed)
    listen(document, "keydown", key)
    listen(document, "focusin", _select_whole)
    listen(by_id("dialog"), "close", closed)
    loader.history.onBack(create_proxy(went_back))
    listen(_wide, "change", resized)


def _shortcut(app: App, event: Any) -> None:
    """Act on the keys for undo, redo and paste, except in a text field."""
    key = getattr(event, "key", "").lower()
    if key in ("z", "y") and not event.altKey and not nearest(event, "input[type=text], textarea"):
        event.preventDefault()
        app.play("redo" if key == "y" or event.shiftKey else "undo", by_keyboard=True)
    elif key == "v" and not nearest(event, "input[type=text], textarea"):
        _focus_keypad(app)


def _select_whole(event: Any) -> None:
    """Select a number or a made-up name, which is replaced far more often than it is edited."""
    if field := nearest(event, "input[data-replace]"):
        field.select()


def _is_done_typing(app: App, event: Any) -> bool:
    """Say whether Enter in a field leads to the next step, which a dialog or sheet may cover."""
    is_field = nearest(event, "input[type=text]") and not event.isComposing
    return bool(is_field and not app.state.view.panel and by_id("primary"))


def _key(app: App, event: Any) -> bool:
    """Act on a key, and say whether it was ours."""
    key = getattr(event, "key", "")
    if key == "Escape":
        app.play("back", by_keyboard=True)
    elif event.target.id == "keypad" and key == "Enter":
        if not event.target.value:
            by_id("primary").focus()
        elif app.state.cue.refused:
            event.target.select()  # or the next try would be joined to this one
        else:
            app.play("enter-text", by_keyboard=True)
    elif key == "Enter" and nearest(event, "[data-on-enter] input"):
        app.play(nearest(event, "[data-on-enter]").dataset.onEnter, by_keyboard=True)
    elif key == "Enter" and _is_done_typing(app, event):
        by_id("primary").focus()
    elif field := nearest(event, "input[type=text], select, textarea"):
        if key not in ("ArrowUp", "ArrowDown") or not field.hasAttribute("data-steps"):
            return False
        app.play(f"step {field.name} {-_ARROWS[key]}")
    elif key.isdigit() and _focus_keypad(app):
        return False
    elif key == "Backspace" and app.state.view.keypad.is_open and not app.state.view.panel:
        app.play("erase")
    elif key in ("Delete", "Backspace") and (die := nearest(event, "[data-die]")):
        app.play(f"take-back {die.id}", by_keyboard=True)
    elif key == "ArrowUp" and nearest(event, "#console .actions"):
        if die := document.querySelector(".tray [data-die]"):
            die.focus()
    elif key in ("Enter", " ") and (shape := nearest(event, "[role=button]")):
        if move := shape.getAttribute("data-drop"):
            app.play(move, by_keyboard=True)
    elif key in _ARROWS and (group := nearest(event, "[data-arrows]")):
        # A grid says how many stops make a row.
        stride = int(group.dataset.arrows or 1) if key in ("ArrowUp", "ArrowDown") else 1
        stops = list(group.querySelectorAll("button, [role=button]"))
        stops[(stops.index(event.target) + stride * _ARROWS[key]) % len(stops)].focus()
    else:
        return False
    return True


def _focus_keypad(app: App) -> bool:
    """Send what is about to be typed or pasted to the keypad's field, if there is one."""
    field = not app.state.view.panel and by_id("keypad")
    if field:
        field.focus()
    return bool(field)
