"""Small pieces that every game's page is made of."""

from collections.abc import Iterable
from functools import cache, lru_cache

from autofire.core.fields import Loaded
from autofire.core.words import counted
from autofire.fight import commands as do
from autofire.fight.fighter import Fighter, name_of_gun
from autofire.play.presses import move_for
from autofire.views import html as h

Press = str | do.Command  # what a button does: a move in words, or a command

# Line icons, drawn on a 24-unit grid.
_ICONS = {
    "minus": "M6 12h12",
    "plus": "M6 12h12M12 6v12",
    "close": "M6 6l12 12M18 6L6 18",
    "down": "M6 9l6 6 6-6",
    "next": "M9 6l6 6-6 6",
    "more": "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "help": "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 18.5h.1",
    "chart": "M5 19v-6M10 19V5M15 19V9M20 19v-3",
    "erase": "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5l-5 5",
    "keys": "M3 7h18v11H3zM7 11h.5m4.25 0h.5m4.25 0h.5M8 14.5h8",
    "die": "M5 5h14v14H5zM9 9h.1M15 15h.1M12 12h.1",
    "search": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
    "back": "M15 6l-6 6 6 6",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "pencil": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    "download": "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5",
    "paste": "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
    "people": "M9 5a3 3 0 1 0 .1 0M3 19a6 5 0 0 1 12 0M15 5a3 3 0 0 1 0 6M18 14.5q3 1 3 4.5",
    "shield": "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
    "flag": "M6 21V4h12l-3 4 3 4H6",
    "skull": "M8 20v-3a7 7 0 1 1 8 0v3zM9.5 11h.1M14.5 11h.1M12 20v-2",
    "screen": "M3 5h18v12H3zM8 21h8M12 17v4",
    "screen-off": "M3 5h18v12H3zM8 21h8M12 17v4M3 17L21 5",
    "eye": "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .1 0",
    "eye-off": "M3 10q9 10 18 0M12 15v4M6.5 13.5L4 17M17.5 13.5L20 17",
    "fallen": "M12 4v11M7 10l5 5 5-5M5 20h14",
    "tick": "M5 12l5 5 9-10",
    "open": "M14 4h6v6m0-6l-9 9m7 1v6H4V6h6",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "warning": "M12 4l9 16H3zM12 10v4m0 3h.1",
    "error": "M8 3h8l5 5v8l-5 5H8l-5-5V8zM12 8v5m0 3h.1",
}
OURS = h.span(cls="ours")["our ruling"]
WITHHELD = "The game master has the target’s figures."
UNDO = h.button(cls="quiet", data_do="undo")["Undo"]


@cache
def icon(name: str) -> h.Html:
    path = h.tag("path")(d=_ICONS[name])
    return h.tag("svg")(cls="icon", viewBox="0 0 24 24", aria_hidden="true")[path]


def action(text: h.Node, move: Press, *, primary: bool = False, keypad: bool = False) -> h.Html:
    """Draw a button for the console. The second tap of a double tap cannot land on it."""
    return h.button(
        id="primary" if primary else None,
        cls=h.classes("action", primary=primary),
        data_do=as_move(move),
        data_once=True,
        data_primary=primary,
        data_keypad=keypad,
    )[text]


def answer_button(words: h.Node, move: Press) -> h.Html:
    return h.button(data_do=as_move(move), data_once=True)[words]


@lru_cache(maxsize=128)
def icon_button(name: str, spoken: str, move: str, **more: str | None) -> h.Html:
    button = h.button(cls="icon-button", data_do=move, aria_label=spoken, title=spoken, **more)
    return button[icon(name)]


CLOSE = icon_button("close", "Close", "close")


def captioned_button(
    key: str, sign: str, caption: str, move: str, *, news: bool = False, **more: str
) -> h.Html:
    cls = h.classes("icon-button", news=news)
    return h.button(id=key, cls=cls, data_do=move, **more)[icon(sign), h.small[caption]]


@lru_cache(maxsize=256)
def face(value: int, caption: str = "", *, pips: bool = True, spoken: bool = True) -> h.Html:
    """Draw pips, or a numeral. A total has a caption that says where it came from."""
    if pips and value <= 6 and not caption:
        return h.span(cls=f"face pips-{value}")[spoken and h.unseen[value]]
    return h.span(cls="face", data_caption=caption or None)[value]


def dotted(*phrases: str) -> str:
    """Join the phrases that are not empty."""
    return " · ".join(filter(None, phrases))


def numbered(name: str) -> h.Html:
    """Draw a name, or a wound, that keeps its number where it is cut short."""
    stem, _, number = name.rpartition(" ")
    if not (stem.isascii() and stem and number.lstrip("+−").isdigit()):
        return h.strong[name]
    return h.strong(cls="numbered")[h.span[stem], h.span[f" {number}"]]


def supply_of(weapon: Loaded) -> str:
    """Say how many rounds or grenades are left, where they are counted."""
    if weapon.rounds is None:
        return ""
    return counted(weapon.rounds, "round") if weapon.is_gun else f"{weapon.rounds} left"


def note(text: str, kind: str) -> h.Html:
    return h.p(cls=f"note {kind}")[icon(kind), h.span[text]]


def sheet_head(sheet: str, title: str, beside: h.Node) -> h.Html:
    close = h.button(id=f"{sheet}-close", cls="action", data_do="close")["Close"]
    return h.header(cls="sheet-head")[h.h2[title], beside, close]


def dialog_frame(title: str, *body: h.Node) -> h.Node:
    return h.header[h.h2(id="dialog-title")[title], CLOSE], dialog_body(body)


def dialog_body(body: h.Node, name: str | None = None) -> h.Html:
    pane = h.div(id=name, cls="dialog-body", tabindex=0)
    return pane(role="group", aria_labelledby="dialog-title")[body]


def working_list(steps: Iterable[tuple[str, h.Node]]) -> h.Html:
    return h.dl(cls="working")[[(h.dt[title], h.dd[body]) for title, body in steps]]


def disclosure_button(
    key: str, title: str, summary: str | None, opened: bool, move: str = ""
) -> h.Html:
    return h.button(data_do=move or f"toggle {key}", aria_expanded=h.aria(opened))[
        h.span[h.strong[title], summary is not None and h.small[summary]], icon("down")
    ]


def quiet(text: h.Node, move: Press) -> h.Html:
    is_command = isinstance(move, do.Command)
    return h.button(cls="quiet", data_do=as_move(move), data_once=is_command)[text]


def as_move(move: Press) -> str:
    return move if isinstance(move, str) else move_for(move)


def other_guns(fighter: Fighter) -> list[tuple[str, do.Command]]:
    guns = fighter.put_away
    return [(f"Take up {name_of_gun(it.weapon)}", do.TakeUp(fighter.id, it.id)) for it in guns]
