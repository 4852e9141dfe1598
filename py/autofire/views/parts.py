"""Small pieces that every game's page is made of."""

from collections.abc import Iterable
from functools import lru_cache

from autofire.core.words import counted
from autofire.fight import commands as do
from autofire.play.presses import move_for
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon

Leads = Iterable[tuple[str, str]]

OURS = h.span(cls="ours")["our ruling"]
UNDO = h.button(cls="quiet", data_do="undo")["Undo"]


def action(
    text: Node, move: str | do.Command, *, primary: bool = False, keypad: bool = False
) -> Html:
    """Draw a button for the console. The second tap of a double tap cannot land on it."""
    return h.button(
        id="primary" if primary else None,
        cls=classes("action", primary=primary),
        data_do=as_move(move),
        data_once=True,
        data_primary=primary,
        data_keypad=keypad,
    )[text]


@lru_cache(maxsize=128)
def icon_button(name: str, spoken: str, move: str, **more: str | None) -> Html:
    button = h.button(cls="icon-button", data_do=move, aria_label=spoken, title=spoken, **more)
    return button[icon(name)]


CLOSE = icon_button("close", "Close", "close")


def captioned_button(
    key: str, sign: str, caption: str, move: str, *, news: bool = False, **more: str
) -> Html:
    cls = classes("icon-button", news=news)
    return h.button(id=key, cls=cls, data_do=move, **more)[icon(sign), h.small[caption]]


@lru_cache(maxsize=256)
def face(value: int, caption: str = "", *, pips: bool = True, spoken: bool = True) -> Html:
    """Draw pips, or a numeral. A total has a caption that says where it came from."""
    if pips and value <= 6 and not caption:
        return h.span(cls=f"face pips-{value}")[spoken and h.unseen[value]]
    return h.span(cls="face", data_caption=caption or None)[value]


def dotted(*phrases: str) -> str:
    """Join the phrases that are not empty."""
    return " · ".join(filter(None, phrases))


def note(text: str, kind: str) -> Html:
    return h.p(cls=f"note {kind}")[icon(kind), h.span[text]]


def sheet_head(sheet: str, title: str, beside: Node) -> Html:
    close = h.button(id=f"{sheet}-close", cls="action", data_do="close")["Close"]
    return h.header(cls="sheet-head")[h.h2[title], beside, close]


def dialog(title: str, *body: Node) -> Node:
    return h.header[h.h2(id="dialog-title")[title], CLOSE], dialog_body(body)


def dialog_body(body: Node, name: str | None = None) -> Html:
    return h.div(
        id=name, cls="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"
    )[body]


def working_list(steps: Iterable[tuple[str, Node]]) -> Html:
    return h.dl(cls="working")[[(h.dt[title], h.dd[body]) for title, body in steps]]


def _with_leads(items: Leads) -> Node:
    return [h.li[h.strong[lead], " ", text] for lead, text in items]


def gun_chip(state: State, damage: str, figures: str) -> Node:
    weapon, whose = state.record.weapon, f"{state.shooter.name}’s" if state.shooter.name else "Your"
    figures = dotted("" if weapon.rounds is None else counted(weapon.rounds, "round"), figures)
    return h.b[damage], h.span(cls="lines")[h.span[weapon.name or f"{whose} gun"], h.small[figures]]


_FIGHT_HELP = {
    "Set it up.": (
        "Fight, at the top or in the menu, holds the fighters, saved things, the log and files."
    ),
    "Roll initiative, and follow the bright button.": (
        "The page says whose go it is, and a tap on a fighter aims at them. Other… has waiting, "
        "reloading, other guns and other damage."
    ),
    "Overrule it under Fight.": (
        "Act lets somebody go out of turn, and the pencil changes wounds and conditions. "
        "You can also keep your own order there."
    ),
    "Undo takes back rolls, rounds and wounds.": "An undone roll stays in the log, struck through.",
}.items()


def help_dialog(
    state: State,
    title: str,
    steps: Leads,
    more: Leads,
    rulings: Iterable[str],
    credit: str,
    *,
    lead: Node = None,
) -> Node:
    return dialog(
        title,
        update_offer(state),
        lead,
        h.ol(cls="steps")[_with_leads(steps)],
        h.h3["More"],
        h.ul[_with_leads(more)],
        not state.host.embedded and (h.h3["A whole fight"], h.ul[_with_leads(_FIGHT_HELP)]),
        h.h3["Our rulings"],
        h.ul[[h.li[ruling] for ruling in rulings]],
        h.fine[credit],
    )


def update_offer(state: State) -> Node:
    """Offer an update. It is never above the ladder, where its coming would move the dice."""
    words = h.p["A new version is ready. Your attack is kept."]
    button = h.button(cls="action", data_effect="update")["Update"]
    return state.host.update and h.div(cls="row update")[words, button]


def disclosure_button(key: str, title: str, summary: str | None, opened: bool) -> Html:
    return h.button(data_do=f"toggle {key}", aria_expanded=aria(opened))[
        h.span[h.strong[title], summary is not None and h.small[summary]], icon("down")
    ]


def quiet(text: Node, move: str | do.Command) -> Html:
    is_command = isinstance(move, do.Command)
    return h.button(cls="quiet", data_do=as_move(move), data_once=is_command)[text]


def as_move(move: str | do.Command) -> str:
    return move if isinstance(move, str) else move_for(move)
