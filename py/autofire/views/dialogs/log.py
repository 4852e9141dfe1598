"""The log, the latest attack first, and the tally of faces."""

import time
from collections.abc import Iterator
from importlib import import_module
from itertools import accumulate
from typing import Any

from autofire.core.document import Document
from autofire.core.rolls import rolls_in
from autofire.core.words import counted
from autofire.exchange.chat import Account
from autofire.play.log import entry_of, key_of
from autofire.play.names import name_of
from autofire.play.state import State
from autofire.store.ids import seconds_at
from autofire.store.tally import chance_of_as_uneven
from autofire.views import html as h
from autofire.views.dialogs.frame import tabbed, twice, within_tab
from autofire.views.dialogs.messages import account_of, entry_message, if_local, replayed
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon
from autofire.views.parts import working_list
from autofire.views.roster import history_buttons

ON_THE_BOARD = "unfinished"
_PAGE = 10
_MOST_LETTERS = 110


def entry_at(state: State[Any], key: str) -> Document | None:
    return entry_of(state) if key == ON_THE_BOARD else state.records.get(key)


def dialog(state: State[Any]) -> Node:
    keys = state.records.under(f"log.{state.game.name}.")
    start = max(0, min(int(state.view.choices.get("page", 0)) * _PAGE, len(keys) - 1))
    page = start // _PAGE
    shown = keys[::-1][page * _PAGE :][:_PAGE]
    shown = [ON_THE_BOARD] * (bool(state.view.ticket) and not page) + shown
    entries = ((key, entry_at(state, key)) for key in shown)
    return tabbed(
        state,
        h.div(cls="row ticks")[h.h3[counted(len(keys), "attack")], history_buttons(state, "log")],
        _tally(state),
        not shown and h.p["Each finished attack is kept here, with its dice."],
        h.ul(cls="log")[[_entry(state, key, entry) for key, entry in entries if entry]],
        len(keys) > _PAGE
        and h.div(cls="actions")[
            _turning("Newer", page - 1, page > 0),
            _turning("Older", page + 1, (page + 1) * _PAGE < len(keys)),
        ],
        bool(keys)
        and twice(state, "clear-log", "Clear the log", "This cannot be undone.", "clear-log"),
    )


def _turning(text: str, page: int, possible: bool) -> Html:
    return h.button(cls="action", data_do=f"choose page {page}", disabled=not possible)[text]


def _entry(state: State[Any], key: str, entry: Document) -> Html:
    if not (attack := replayed(state, entry)):
        return h.li(id=key)[h.small["This entry is damaged. An export still holds it."]]
    opened, struck = key in state.view.opened, entry["struck"]
    if struck and key == key_of(state):
        struck += ", and back on the board"
    account = account_of(attack, "")
    when = "On the board, not finished"
    if key != ON_THE_BOARD:
        when = time.strftime("%d %b %H:%M", time.localtime(seconds_at(key.rsplit(".", 1)[1])))
    turn = entry["turn"] and f"{state.game.fighting.turn.capitalize()} {entry['turn']} · "
    return h.li(id=key, cls=classes(struck=struck))[
        h.button(data_do=f"toggle {key}", aria_expanded=aria(opened))[
            h.small[turn or None, when, struck and f" · {struck}"],
            icon("down"),
            h.tag("s" if struck else "span")(cls="told")[_lines(entry["shooter"], account)],
        ],
        opened
        and h.div(cls="working-of")[
            h.button(cls="action", data_do=f"choose entry {key} then show result")[
                icon("share"), "Copy this result"
            ],
            h.small[account.title],
            _working(attack),
        ],
    ]


def _lines(shooter: str, account: Account) -> Iterator[Node]:
    for target, outcome, details in account.lines:
        yield h.strong[shooter, " at " if shooter else "At ", target]
        yield h.span[outcome]
        # The first two hold the attack's own dice, which are never cut.
        lengths = enumerate(accumulate(map(len, details)))
        shown = [details[at] for at, length in lengths if at < 2 or length < _MOST_LETTERS]
        yield h.small[" · ".join(shown), " …" * (len(shown) < len(details))]
    if not account.lines:
        yield h.strong[shooter or "Fire", " over an empty zone"]


def _working(attack: State[Any]) -> Iterator[Node]:
    steps = import_module(f"autofire.games.{attack.game.name}.views.working").steps
    volleys = attack.result.volleys
    for at, volley in enumerate(volleys):
        rolls = "; ".join(roll.words for roll in rolls_in(volley.attack)) or "None"
        yield len(volleys) > 1 and h.p[h.strong[name_of(attack, at)]]
        yield working_list([*steps(attack.viewing(active=at)), ("Every roll", f"{rolls}.")])


def _tally(state: State[Any]) -> Html:
    faces: dict[str, list[int]] = (state.records.get("tally") or {}).get("faces", {})
    opened = "tally" in state.view.opened
    rolled = counted(sum(map(sum, faces.values())), "face")
    return h.section(id="tally", cls="disclosure")[
        h.button(data_do="toggle tally", aria_expanded=aria(opened))[
            h.span[h.strong["Are the dice fair?"], h.small[f"{rolled} rolled by the page"]],
            icon("down"),
        ],
        opened and [_die(faces[sides]) for sides in sorted(faces, key=int)],
        opened
        and h.p(cls="fine")["In all three games, undone rolls too. Typed dice are left out."],
    ]


def _die(counts: list[int]) -> Node:
    chance, most = chance_of_as_uneven(counts), max(*counts, 1)
    verdict = "too few to judge"
    if chance is not None:
        verdict = f"a fair die is at least this uneven {max(chance, 0.01):.0%} of the time"
    bars = [
        h.li(aria_label=f"{face}: {count} times", style=f"--share:{count / most:.2f}")[
            h.small[count], h.i, h.b[face]
        ]
        for face, count in enumerate(counts, 1)
    ]
    return h.p[h.b[f"d{len(counts)}"], f", {sum(counts):,} rolls: {verdict}."], h.ol(cls="tally")[
        bars
    ]


def result_dialog(state: State[Any]) -> Node:
    entry = entry_at(state, state.view.choices["entry"])
    return within_tab(state, "Copy a result", "log", (entry_message(state, entry), if_local(state)))
