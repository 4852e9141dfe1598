"""Dice, and the tray that they land in."""

from functools import lru_cache

from autofire.views import html as h
from autofire.views.html import Html, Node, aria, classes


@lru_cache(maxsize=256)
def face(value: int, caption: str = "", *, pips: bool = True, spoken: bool = True) -> Html:
    """Draw pips, or a numeral. A total has a caption that says where it came from."""
    if pips and value <= 6 and not caption:
        return h.span(cls=f"face pips-{value}")[spoken and h.unseen[value]]
    return h.span(cls="face", data_caption=caption or None)[value]


@lru_cache(maxsize=512)
def die(
    name: str,
    value: int,
    *,
    spoken: str,
    caption: str = "",
    kind: str = "",
    held: bool = False,
    parent: str | None = None,
    order: int = 0,
    copies: int = 1,
) -> Html:
    """Draw a die that can be moved. It comes out of `parent`, and is `order`-th in a ripple."""
    return h.button(
        id=name,
        cls=classes("die", kind),
        data_die=True,
        data_drag=True,
        data_value=value,
        data_do=f"pick {name}",
        data_parent=parent,
        data_copies=f"×{copies}" if copies > 1 else None,
        style=f"--order:{order}" if order else None,
        aria_label=spoken,
        aria_pressed=aria(held),
    )[face(value, caption, spoken=False)]


def hollow(name: str, *, waiting: bool) -> Html:
    """Draw the place that a die has left, so that its neighbours stay under the finger."""
    if waiting:
        return h.button(
            id=f"{name}-home", cls="hollow waiting", data_do="take-back", aria_label="Take it back"
        )[None]
    return h.span(id=f"{name}-hollow", cls="hollow")[None]


def tray(name: str, spoken: str, contents: Node, *, kind: str) -> Html:
    group = h.div(id=name, cls=f"tray {kind}", role="group", aria_label=spoken)
    return group(data_drop="take-back", data_arrows=True)[contents]
