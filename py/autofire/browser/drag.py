"""Dragging: a thing to where it may be dropped, a handle, or a sweep of hexes.

A move of the pointer only stores a position; drawing happens once a frame. What follows the
finger is a copy outside the regions, so a redraw never disturbs it.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from js import document, window
from pyodide.ffi import create_proxy

from autofire.browser.app import App
from autofire.browser.dom import by_id, listen, nearest, root
from autofire.browser.screen import Place
from autofire.play.moves import play

_SLOP = 6  # px that a tap may wander
_EDGE = 28  # px from an edge at which a long ladder scrolls
_DWELL_FRAMES = 8  # so that passing through on the way does not
_PULL = 26  # px for each rung. The rungs themselves shrink as they grow in number.
_SCROLL = 9  # px a frame


class Pull(NamedTuple):
    path: str
    value: int  # when it was grasped
    step: int
    least: int
    pitch: float  # px for each step
    sideways: bool


def _pull_of(element: Any) -> Pull:
    """Read what a handle sets: a ladder's end by rungs, a thing on a line by `span` places."""
    path, *numbers = element.dataset.pull.split(" ")
    value, step, least = map(int, numbers)
    if span := element.getAttribute("data-span"):
        return Pull(path, value, step, least, element.parentElement.offsetWidth / int(span), True)
    return Pull(path, value, step, least, _PULL, False)


@dataclass
class Grasp:
    pointer: int
    element: Any
    start: Place
    at: Place
    moving: bool = False
    swept: str = ""  # for a sweep, the last place that it crossed
    # For a thing that is carried:
    ghost: Any = None
    over: Any = None
    dwell: int = 0
    # For something that sets a number:
    pull: Pull | None = None
    pulled: int = 0


class Dragging:
    def __init__(self, app: App) -> None:
        self._app = app
        self._grasp: Grasp | None = None
        self._frame = create_proxy(self._draw)
        self._looping = False
        # A drag with the mouse ends in a click, which is not a tap.
        self.swallow_click = False
        listen(document, "pointerdown", self._down)
        listen(document, "pointermove", self._move, passive=True)
        listen(document, "pointerup", self._up)
        listen(document, "pointercancel", lambda _: self.cancel())
        listen(window, "blur", lambda _: self.cancel())

    @property
    def is_under_way(self) -> bool:
        return bool(self._grasp and self._grasp.moving)

    def _down(self, event: Any) -> None:
        self.swallow_click = False
        if self._grasp:
            self.cancel()
        if event.isPrimary and not event.button:
            element = nearest(event, "[data-drag], [data-pull], [data-sweep]")
            if element:
                at = Place(event.clientX, event.clientY)
                self._grasp = Grasp(event.pointerId, element, at, at)

    def _move(self, event: Any) -> None:
        grasp = self._grasp
        if not grasp or event.pointerId != grasp.pointer:
            return
        grasp.at = Place(event.clientX, event.clientY)
        if grasp.moving or math.dist(grasp.at, grasp.start) <= _SLOP:
            return
        is_upright = abs(grasp.at.y - grasp.start.y) > abs(grasp.at.x - grasp.start.x)
        if is_upright and event.pointerType == "touch" and grasp.element.hasAttribute("data-sweep"):
            self._grasp = None  # a swipe up or down the map scrolls
        else:
            self._lift(grasp)

    def _lift(self, grasp: Grasp) -> None:
        grasp.moving = True
        element = grasp.element
        if element.hasAttribute("data-pull"):
            grasp.pull = _pull_of(element)
        elif element.hasAttribute("data-sweep"):
            grasp.swept = element.dataset.sweep
            self._app.play(f"sweep-from {grasp.swept}")
        else:
            grasp.ghost = document.createElement("div")
            grasp.ghost.className = f"{element.className} ghost"
            grasp.ghost.setAttribute("aria-hidden", "true")
            grasp.ghost.append(element.firstElementChild.cloneNode(True))
            grasp.ghost.style.translate = f"{grasp.at.x}px {grasp.at.y}px"
            document.body.append(grasp.ghost)
            self._app.play(f"hold {element.id}")
        root.setAttribute("data-dragging", "")
        if not self._looping:
            self._looping = True
            window.requestAnimationFrame(self._frame)

    def _draw(self, _time: float) -> None:
        grasp = self._grasp
        self._looping = self.is_under_way
        if not grasp or not grasp.moving:
            return
        window.requestAnimationFrame(self._frame)
        if grasp.pull:
            self._pull(grasp, grasp.pull)
        elif grasp.swept:
            self._sweep(grasp)
        elif self._app.state.view.held != grasp.element.id:
            self._let_go()  # something else has changed the board under it
        else:
            self._scroll(grasp)  # it measures, so it comes before any change of style
            self._hover(grasp, _drop_at(grasp.at))
            grasp.ghost.style.translate = f"{grasp.at.x}px {grasp.at.y}px"

    def _pull(self, grasp: Grasp, pull: Pull) -> None:
        distance = grasp.at.x - grasp.start.x if pull.sideways else grasp.at.y - grasp.start.y
        if (steps := round(distance / pull.pitch)) != grasp.pulled:
            grasp.pulled = steps
            self._app.play(f"set {pull.path} {max(pull.least, pull.value + steps * pull.step)}")

    def _sweep(self, grasp: Grasp) -> None:
        """Carry a sweep on to the place under the pointer, whatever stands on it."""
        places = (it.getAttribute("data-sweep") for it in document.elementsFromPoint(*grasp.at))
        if (place := next(filter(None, places), grasp.swept)) != grasp.swept:
            grasp.swept = place
            self._app.play(f"sweep {place}")

    def _hover(self, grasp: Grasp, over: Any) -> None:
        if over != grasp.over:
            if grasp.over:
                grasp.over.removeAttribute("data-over")
            if over:
                over.setAttribute("data-over", "")
            grasp.over = over

    def _scroll(self, grasp: Grasp) -> None:
        """Bring in more of a long ladder, while a die waits at one of its ends."""
        stage = by_id("stage")
        pane, y = stage.getBoundingClientRect(), grasp.at.y
        up, down = y < pane.top + _EDGE, abs(y - pane.bottom) < _EDGE
        grasp.dwell = grasp.dwell + 1 if up or down else 0
        if grasp.dwell > _DWELL_FRAMES:
            stage.scrollTop += -_SCROLL if up else _SCROLL

    def _up(self, event: Any) -> None:
        grasp = self._grasp
        if not grasp or event.pointerId != grasp.pointer:
            return
        grasp.at = Place(event.clientX, event.clientY)
        if grasp.pull:
            self._pull(grasp, grasp.pull)
        elif grasp.swept:
            self._sweep(grasp)
        over = grasp.ghost and _drop_at(grasp.at)
        self._finish(over.dataset.drop if over else "release")

    def cancel(self) -> None:
        self._finish("release")

    def _finish(self, move: str) -> None:
        grasp = self._let_go()
        if grasp and grasp.ghost and self._app.state.view.held == grasp.element.id:
            self._app.show(play(self._app.current, move), released={grasp.element.id: grasp.at})

    def _let_go(self) -> Grasp | None:
        grasp, self._grasp = self._grasp, None
        if grasp and grasp.moving:
            self.swallow_click = True
            root.removeAttribute("data-dragging")
            self._hover(grasp, None)
            if grasp.ghost:
                grasp.ghost.remove()
        return grasp


def _drop_at(at: Place) -> Any:
    under = document.elementFromPoint(at.x, at.y)
    return (under and under.closest("[data-drop]")) or None
