"""Who is in the fight, and the scene that they share."""

from autofire.core.document import Document, values_at
from autofire.core.words import counted
from autofire.play.fight.characters import board_of, rounds_in
from autofire.play.fight.editor import as_form
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import layout_of
from autofire.views.controls import fields
from autofire.views.dialogs.frame import button, line, with_tabs
from autofire.views.html import Html, Node

_LEAD = (
    "Add who is fighting. Then tap the shooter, tap the target, and fire: "
    "rounds, wounds and ranges are kept for you."
)


def dialog(state: State) -> Node:
    fight = state.fight
    scene = {"": [f"editor.{path}" for path in layout_of(state).scene]}
    anyone = bool(fight.fighters)
    return with_tabs(
        state,
        not anyone and h.p[_LEAD],
        h.div(cls="actions")[
            button("Add a player", "editor new player", sign="plus"),
            button("Add foes", "editor new foe", primary=not anyone, sign="plus"),
        ],
        [_side(state, *side) for side in (("The game master’s side", False), ("Players", True))],
        anyone and (h.h3["The scene, for everyone"], fields(as_form(state), scene)),
        # To a newcomer with nothing to clear, "New fight" would look like the way to start one.
        (anyone or _has_wounds_or_spent_rounds(state)) and _end_buttons(anyone),
        last=anyone and button("To the board", "close", primary=True),
    )


def _has_wounds_or_spent_rounds(state: State) -> bool:
    board, spec = board_of(state), state.game.fight
    hurt = any(values_at(attack, spec.wound_fields) for attack in board.get("attacks", ()))
    return hurt or state.record.weapon.loaded is not None


def _end_buttons(anyone: bool) -> Node:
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


def _side(state: State, title: str, players: bool) -> Node:
    fight = state.fight
    side = [(who, it) for who, it in fight.fighters.items() if fight.is_player(who) == players]
    return side and (h.h3[title], h.ul(cls="things")[[_fighter(state, *it) for it in side]])


def _fighter(state: State, who: str, character: Document) -> Html:
    health, rounds = state.game.fight.health(character), rounds_in(character)
    said = (
        health.words or "unhurt",
        "" if rounds is None else counted(rounds, "round"),
        health.more,
        character["weapon"].get("name", ""),
    )
    title = (character["name"], h.span(cls="edit")["Edit"])
    return line(f"listed-{who}", f"editor open {who}", title, " · ".join(filter(None, said)))
