"""The shelves of saved things."""

from typing import Any

from autofire.core.document import Document
from autofire.play.saved import matching
from autofire.play.state import State
from autofire.store.characters import paths_within, sheet_record
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.controls import choice_of, segmented
from autofire.views.dialogs.frame import button, line, tabbed
from autofire.views.dialogs.layout import figures, layout_of
from autofire.views.html import Html, Node
from autofire.views.parts import icon_button, search_field

_MOST_UNSEARCHED = 8
_MOST_LISTED = 40


def dialog(state: State[Any]) -> Node:
    kind = choice_of(state, "kind", KINDS)
    found = matching(state, kind)
    more = len(found) - _MOST_LISTED
    searching = len(found) > _MOST_UNSEARCHED or bool(state.view.choices.get("search"))
    joins = bool(state.fight.fighters) and kind in ("shooters", "targets")
    this = "these" if kind == "rules" else "this"
    return tabbed(
        state,
        segmented("view.kind", "Saved", {name: name.capitalize() for name in KINDS}, kind),
        h.div(cls="actions")[
            button(f"Save {this} {KINDS[kind]}", f"saved keep {kind}", sign="plus"),
            button("Hand out", "show hand_out", sign="share"),
        ],
        searching and search_field(state, "Search by name", f"Search the {kind}"),
        h.small[
            ("A tap adds one to the fight." if joins else "A tap puts one on the board.")
            if found
            else "No name matches."
            if searching
            else f"None yet. Set {'them' if kind == 'rules' else 'one'} up on the board, then save."
        ],
        h.ul(cls="things")[[_thing(state, kind, *it) for it in found[:_MOST_LISTED]]],
        more > 0 and h.small[f"And {more} more: search for them."],
    )


def in_brief(state: State[Any], kind: str, sheet: Document) -> str:
    layout = layout_of(state)
    paths = {
        "shooters": (*layout.shooter[:2], layout.weapon[0]),
        "weapons": layout.weapon,
        "targets": layout.defence,
        "rules": paths_within(sheet_record(state.game.name), "rules"),
    }
    return figures(state, sheet, paths[kind]) or "All as usual"


def _thing(state: State[Any], kind: str, key: str, sheet: Document) -> Html:
    name = sheet["name"]
    edit = icon_button("pencil", f"Edit {name}", f"sheet open {key}")
    return line(key, f"saved use {key}", name, in_brief(state, kind, sheet), edit)
