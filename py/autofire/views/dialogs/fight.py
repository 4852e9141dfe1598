"""Who is in the fight, and the scene that they share."""

from typing import Any

from autofire.core.document import Document
from autofire.core.words import counted
from autofire.play.fight.characters import board_of, rounds_in, values_at
from autofire.play.fight.editor import as_form
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import fields
from autofire.views.dialogs.frame import button, line, tabbed
from autofire.views.dialogs.layout import layout_of
from autofire.views.html import Html, Node

_LEAD = (
    "Add who is fighting. Then tap the shooter, tap the target, and fire: "
    "rounds, wounds and ranges are kept for you."
)


def dialog(state: State[Any]) -> Node:
    fight = state.fight
    scene = {"": [f"sheet.{path}" for path in layout_of(state).scene]}
    anyone = bool(fight.fighters)
    return tabbed(
        state,
        not anyone and h.p[_LEAD],
        h.div(cls="actions")[
            button("Add a player", "sheet new player", sign="plus"),
            button("Add foes", "sheet new foe", primary=not anyone, sign="plus"),
        ],
        [_side(state, *side) for side in (("The game master’s side", False), ("Players", True))],
        anyone and (h.h3["The scene, for everyone"], fields(as_form(state), scene)),
        # To a newcomer with nothing to clear, "New fight" would look like the way to start one.
        (anyone or _is_worn(state)) and _ending(anyone),
        last=anyone and button("To the board", "close", primary=True),
    )


def _is_worn(state: State[Any]) -> bool:
    board, rules = board_of(state), state.game.fighting
    hurt = any(values_at(attack, rules.hurt) for attack in board.get("attacks", ()))
    return hurt or state.record.weapon.loaded is not None


def _ending(anyone: bool) -> Node:
    return (
        h.h3["When it is over"],
        h.small[
            "In a new fight the foes leave. The players reload, and keep their wounds."
            if anyone
            else "A new fight heals the targets on the board, and reloads the gun."
        ],
        h.div(cls="actions")[
            button("New fight", "new-fight"), anyone and button("Remove all", "new-fight everyone")
        ],
    )


def _side(state: State[Any], title: str, players: bool) -> Node:
    fight = state.fight
    side = [(who, it) for who, it in fight.fighters.items() if fight.is_player(who) == players]
    return side and (h.h3[title], h.ul(cls="things")[[_fighter(state, *it) for it in side]])


def _fighter(state: State[Any], who: str, sheet: Document) -> Html:
    condition, rounds = state.game.fighting.condition(sheet), rounds_in(sheet)
    said = (
        condition.words or "unhurt",
        "" if rounds is None else counted(rounds, "round"),
        condition.more,
        sheet["weapon"].get("name", ""),
    )
    title = (sheet["name"], h.span(cls="edit")["Edit"])
    return line(f"listed-{who}", f"sheet open {who}", title, " · ".join(filter(None, said)))
