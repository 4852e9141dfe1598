"""The game master's controls: open the players' window, blank it, and hide a foe from it."""

from autofire.fight import commands as do
from autofire.fight.fighter import Fighter
from autofire.play.presses import move_for
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.parts import icon


def window_controls(state: State, *, in_bar: bool = False) -> h.Node:
    """Draw the button that opens the window, or while one is open the one that blanks it."""
    if state.host.embedded or not (state.has_roster or state.host.window):
        return None
    sign, effect, short, whole = {
        "": ("screen", "open", "Players", "Open the players’ window"),
        "showing": ("screen", "blank", "Blank", "Blank the players’ window"),
        "blank": ("screen-off", "blank", "Unblank", "Unblank the players’ window"),
    }[state.host.window]
    kind = h.classes("icon-button" if in_bar else "action", blanked=state.host.window == "blank")
    button = h.button(cls=kind, data_window=effect)
    if in_bar:
        return button(id="window-button", aria_label=whole, title=whole)[icon(sign), h.small[short]]
    return button[icon(sign), whole]


def hide_button(fighter: Fighter) -> h.Node:
    return (
        not fighter.is_player
        and h.button(
            cls="icon-button hide",
            data_do=move_for(do.SetHidden(fighter.id, not fighter.is_hidden)),
            data_once=True,
            aria_pressed=h.aria(fighter.is_hidden),
            aria_label=f"Hidden from the players: {fighter.name}",
            title="Show to the players" if fighter.is_hidden else "Hide from the players",
        )[icon("eye-off" if fighter.is_hidden else "eye")]
    )
