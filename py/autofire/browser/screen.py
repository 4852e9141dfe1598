"""Puts a state on the screen: regions, the dialog, focus, announcements and dice in flight."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from js import document
from pyodide.ffi import to_js

from autofire.browser.dom import by_id, fly, loader, matches, morph, plain, root
from autofire.play.state import SHEETS, State
from autofire.views import page
from autofire.views.changes import Change, changes

# As in base/page.css: from here the form and the odds have a column of their own.
WIDE = "(min-width: 1100px)"
_BEHIND_A_SHEET = ("bar", "main")
_SPLIT_DELAY_MS = 260
_MOST_IN_FLIGHT = 40
# As --beat in the style sheet: ten hits land in about half a second.
_BEAT_MS = 55
_MOST_BEATS = 10


class Screen:
    def __init__(self) -> None:
        self._drawn: dict[str, list[str]] = {}
        self._game = self._panel = ""
        self._over: object = False
        self._spoken: str | None = None

    def draw_only(self, state: State, regions: Collection[page.Region]) -> None:
        found: list[tuple[str, Change]] = []
        for region, pieces in page.regions(state, regions).items():
            # At first the region holds what the build drew, which may be more than nothing.
            shown, self._drawn[region] = self._drawn.get(region), pieces
            if shown != pieces:
                found += [(region, it) for it in changes(shown or (), pieces)]
            # Asking with :has() would restyle the page at each change of the ladder.
            if region == "drawer":
                is_beside = state.host.wide and state.view.drawer == "target"
                root.toggleAttribute("data-drawer", bool(pieces) and not is_beside)
                root.toggleAttribute("data-side-drawer", bool(pieces) and is_beside)
        if found:
            # Pyodide hands over a text letter by letter, and bytes all at once.
            morph(to_js(json.dumps(found).encode()))

    def draw(self, state: State, *, by_keyboard: bool, but: Collection[str] = ()) -> None:
        if state.game.name != self._game:
            # Each game's style sheet applies only under its name.
            self._game = root.dataset.game = state.game.name
        self.draw_only(state, [it for it in page.REGIONS if it not in but])
        if state.host.embedded:
            root.toggleAttribute("data-slim", state.host.slim)
        if state.view.panel != self._panel:
            self._show_panel(state.view.panel)
        is_over = state.view.panel not in ("", *SHEETS * state.host.wide) or bool(state.view.drawer)
        # Back closes whatever lies over the board, one thing at a time.
        if (
            over := is_over and (state.view.panel, state.view.drawer, state.view.rehearsal)
        ) != self._over:
            self._over = over
            loader.history.setOpen(is_over)
        cue = state.cue
        to_field = cue.focus == cue.reveal
        if cue.focus and (by_keyboard or to_field) and (element := by_id(cue.focus)):
            element.focus()
            if to_field and element.tagName == "INPUT":
                element.select()  # or the next try would be joined to the mistake
        # The button that was pressed may have gone with its step.
        if by_keyboard and document.activeElement == document.body:
            by_id("primary").focus(plain({"preventScroll": True}))
        if cue.reveal and not to_field:
            _reveal(cue.reveal)
        self._announce(page.spoken(state))

    def _show_panel(self, panel: str) -> None:
        self._panel = panel
        sheet = panel if panel in SHEETS and not matches(WIDE) else ""
        root.dataset.sheet = sheet
        for region in _BEHIND_A_SHEET:
            by_id(region).inert = bool(sheet)
        dialog = by_id("dialog")
        if panel in ("", *SHEETS):
            dialog.close()
        else:
            dialog.className = panel
            if not dialog.open:
                dialog.showModal()
        if sheet:
            by_id(f"{sheet}-close").focus(plain({"preventScroll": True}))

    def _announce(self, words: str) -> None:
        if self._spoken not in (None, words):
            by_id("spoken").textContent = words
        self._spoken = words


def _reveal(name: str) -> None:
    """Scroll the ladder's pane alone. scrollIntoView would also move a wiki page around us."""
    stage, element = by_id("stage"), by_id(name)
    if element and stage.contains(element):
        pane, box = stage.getBoundingClientRect(), element.getBoundingClientRect()
        stage.scrollTop += min(box.top - pane.top, max(0, box.bottom - pane.bottom))
    elif name == "top":
        stage.scrollTop = 0


class Place(NamedTuple):
    x: float
    y: float


def fly_dice(before: State, after: State, released: Mapping[str, Place]) -> None:
    """Fly the dice that have moved. Call it before the redraw, while they lie where they were."""
    if before.result is after.result and not released:
        return
    places, is_ripple = after.view.places, after.cue.ripple is not None
    moved = {die for die, _ in before.view.places.items() ^ places.items()} - after.cue.fresh
    in_order = sorted(moved, key=lambda die: places.get(die, 0))[:_MOST_IN_FLIGHT]
    beat, split_delay = (_BEAT_MS, _SPLIT_DELAY_MS) if is_ripple else (0, 0)
    flights = (
        (die, beat * min(places.get(die, 0), _MOST_BEATS), *released.get(die, ()))
        for die in {*in_order, *released}
    )
    fly(split_delay, *(" ".join(map(str, it)) for it in flights))
