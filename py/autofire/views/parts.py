"""Small pieces that every game's page is made of."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from autofire.play.state import State
from autofire.views import html as h
from autofire.views.dice import face
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon

OURS = h.span(cls="ours")["our ruling"]
UNDO = h.button(cls="quiet", data_do="undo")["Undo"]


def undo_offer(state: State) -> Node:
    """In a fight the roster has Undo, so the console offers it only beside what it would undo."""
    return state.view.undo and (bool(state.cue.say) or not state.shooter) and UNDO


def action(
    text: Node,
    move: str,
    *,
    primary: bool = False,
    once: bool = False,
    name: str | None = None,
    key: str | None = None,
) -> Html:
    """A button in the console. With `once`, the second tap of a double tap cannot land on it."""
    return h.button(
        id="primary" if primary else name,
        cls=classes("action", primary=primary),
        data_do=move,
        data_once=once,
        data_key=key,
    )[text]


@lru_cache(maxsize=128)
def icon_button(name: str, spoken: str, move: str, **more: str | None) -> Html:
    return h.button(cls="icon-button", data_do=move, aria_label=spoken, title=spoken, **more)[
        icon(name)
    ]


@lru_cache(maxsize=32)
def working_button(name: str, attack: int) -> Html:
    spoken = f"Working for {name}"
    return h.button(cls="icon-button", data_do=f"show working {attack}", aria_label=spoken)[
        icon("sum"), h.small["working"]
    ]


def keypad(faces: Sequence[int], prompt: Node, extra: Node, *, wanting: bool) -> Html:
    """Keys for the faces of real dice, or the digits of a total. A keyboard presses them too."""
    keys = [
        h.button(
            id=f"key-{value}",
            cls="key",
            data_do=f"key {value}",
            data_key=value % 10,
            aria_label=str(value),
        )[face(value, pips=len(faces) == 6)]
        for value in faces
    ]
    return h.div(id="keypad", cls="keypad", role="group", aria_label="Type your dice")[
        h.p(cls="prompt")[prompt],
        h.div(cls="keys", data_arrows=True)[keys],
        h.div(cls="actions")[
            h.button(cls="action", data_do="erase", data_key="Backspace", aria_label="Erase")[
                icon("erase")
            ],
            extra,
            action("Close", "close") if wanting else action("Done", "close", primary=True),
        ],
    ]


def dialog(title: str, *body: Node) -> Node:
    return (
        h.header[h.h2(id="dialog-title")[title], icon_button("close", "Close", "close")],
        dialog_body(body),
    )


def dialog_body(body: Node, name: str | None = None) -> Html:
    return h.div(
        id=name, cls="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"
    )[body]


def search_field(state: State, hint: str, spoken: str, *, focused: bool = False) -> Html:
    return h.input_(
        type="text",
        id="view.search",
        name="view.search",
        value=str(state.view.choices.get("search", "")),
        placeholder=hint,
        aria_label=spoken,
        autocomplete="off",
        spellcheck="false",
        autofocus=focused,
    )[None]


def working_list(steps: Iterable[tuple[str, Node]]) -> Html:
    return h.dl(cls="working")[[(h.dt[title], h.dd[body]) for title, body in steps]]


def with_leads(items: Iterable[tuple[str, str]]) -> Node:
    return [h.li[h.strong[lead], " ", text] for lead, text in items]


def gun_chip(damage: str, title: str, figures: str) -> Node:
    return h.b[damage], h.span(cls="lines")[h.span[title], h.small[figures]]


Leads = Iterable[tuple[str, str]]

_FIGHT_HELP = (
    (
        "Set it up.",
        "The Fight button, at the top, holds the fighters, your saved things, the log and files.",
    ),
    (
        "Tap the shooter, tap the target, fire.",
        "Finish, or a tap on the next shooter, records the rounds and the wounds. "
        "A second tap on the target has them shoot back.",
    ),
    (
        "Undo takes back rolls, rounds and wounds.",
        "An undone roll stays in the log, struck through.",
    ),
)


def help_dialog(
    state: State,
    title: str,
    steps: Leads,
    more: Leads,
    rulings: Iterable[str],
    credit: str,
    *,
    lead: Node = None,
    middle: Node = None,
) -> Node:
    return dialog(
        title,
        update_offer(state, "update.help"),
        lead,
        h.ol(cls="steps")[with_leads(steps)],
        middle,
        h.h3["More"],
        h.ul[with_leads(more)],
        not state.host.embedded and (h.h3["A whole fight"], h.ul[with_leads(_FIGHT_HELP)]),
        h.h3["Our rulings"],
        h.ul[[h.li[ruling] for ruling in rulings]],
        h.p(cls="fine")[credit],
    )


def update_offer(state: State, name: str = "update") -> Node:
    """Never above the ladder, where its coming would move the dice under a finger."""
    return (
        state.host.update
        and h.div(id=name, cls="row update")[
            h.p["A new version is ready. Your attack is kept."],
            h.button(cls="action", data_effect="update")["Update"],
        ]
    )


def disclosure_button(
    key: str, title: str, summary: str | None, opened: bool, aside: Node = None
) -> Html:
    return h.button(data_do=f"toggle {key}", aria_expanded=aria(opened))[
        h.span[h.strong[title], summary is not None and h.small[summary]], aside, icon("down")
    ]
