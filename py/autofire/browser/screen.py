"""Puts a state on the screen: regions, the dialog, focus, scrolling and announcements."""

from js import ResizeObserver, document, window
from pyodide.ffi import create_proxy

from autofire.browser.dom import by_id, loader, matches, plain, root
from autofire.browser.motion import is_wanted
from autofire.play.state import State
from autofire.views import page

FORM_IS_A_PANEL = "(max-width: 839px)"
_GROWN_MS = 200
_AFTER_PAINT_MS = 8
_BEHIND_THE_FORM = ("bar", "main")


class Screen:
    def __init__(self) -> None:
        self._drawn: dict[str, list[str]] = {}
        self._game = self._panel = ""
        self._owed: State | None = None
        self._timer = self._revealing = 0
        self._reveal_again = create_proxy(_reveal)
        self._draw_the_rest = create_proxy(self._pay)
        self._spoken: str | None = None
        # The trays stick just above the console, whose height changes with the keypad.
        ResizeObserver.new(create_proxy(self._measure_console)).observe(by_id("foot"))

    def _measure_console(self, *_: object) -> None:
        root.style.setProperty("--console", f"{by_id('foot').offsetHeight}px")

    def draw_board_first(self, state: State) -> None:
        """The field shows what was typed already, so all but the ladder can wait for the paint."""
        self._update("board", page.regions(state, ["board"])["board"])
        window.clearTimeout(self._timer)
        self._owed, self._timer = state, window.setTimeout(self._draw_the_rest, _AFTER_PAINT_MS)

    def _pay(self) -> None:
        if self._owed:
            self.draw(self._owed, by_keyboard=False, but="board")

    def draw(self, state: State, *, by_keyboard: bool, but: str = "") -> None:
        self._owed = None
        if state.game.name != self._game:
            # Each game's style sheet applies only under its name.
            self._game = root.dataset.game = state.game.name
        for region, pieces in page.regions(state, [it for it in page.REGIONS if it != but]).items():
            self._update(region, pieces)
        if state.host.embedded:
            root.toggleAttribute("data-slim", state.host.slim)
        if state.view.panel != self._panel:
            self._show_panel(state.view.panel)
        cue = state.cue
        to_field = cue.focus == cue.reveal
        if cue.focus and (by_keyboard or to_field) and (element := by_id(cue.focus)):
            element.focus(plain({"preventScroll": bool(cue.reveal) and not to_field}))
        if cue.reveal and not to_field:
            _reveal(cue.reveal)
            # Again once new rungs have grown to their height.
            window.clearTimeout(self._revealing)
            self._revealing = window.setTimeout(self._reveal_again, _GROWN_MS, cue.reveal)
        self._announce(page.spoken(state))

    def _update(self, region: str, pieces: list[str]) -> None:
        """Morph as little as will do: parsing HTML costs more than making it."""
        shown, self._drawn[region] = self._drawn.get(region, []), pieces
        if shown != pieces:
            same = shown if len(shown) == len(pieces) else [None] * len(pieces)
            changed = [None if new == old else new for old, new in zip(same, pieces, strict=True)]
            loader.morph(by_id(region), plain(changed))

    def _show_panel(self, panel: str) -> None:
        self._panel = panel
        covers = panel == "form" and matches(FORM_IS_A_PANEL)
        root.toggleAttribute("data-form-open", covers)
        for region in _BEHIND_THE_FORM:
            by_id(region).inert = covers
        dialog = by_id("dialog")
        if panel in ("", "form"):
            dialog.close()
        else:
            dialog.className = panel
            if not dialog.open:
                dialog.showModal()
        if covers:
            by_id("form-close").focus(plain({"preventScroll": True}))

    def _announce(self, words: str) -> None:
        if self._spoken not in (None, words):
            by_id("spoken").textContent = words
        self._spoken = words


def _reveal(name: str) -> None:
    """Scroll this window alone. scrollIntoView would also move a wiki page around our frame."""
    element = document.body if name == "top" else by_id(name)
    if not element:
        return
    box = element.getBoundingClientRect()
    below = box.bottom - (window.innerHeight - by_id("foot").offsetHeight)
    distance = box.top if name == "top" else min(box.top - _stuck_at_the_top(), max(0, below))
    if abs(distance) > 1:
        window.scrollBy(
            plain({"top": distance, "behavior": "smooth" if is_wanted() else "instant"})
        )


def _stuck_at_the_top() -> float:
    roster = by_id("roster")
    style = window.getComputedStyle(roster)
    return float(roster.offsetHeight + float(style.top[:-2]) if style.position == "sticky" else 0)
