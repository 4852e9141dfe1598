"""The one keypad, for real dice in every game."""

from autofire.play.keypad import asked_now, total_so_far
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.dice import face
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.parts import icon_button


def keypad_prompt(state: State) -> str:
    """Return what the keypad asks, or "" while it is closed."""
    if not (ask := state.view.keypad.is_open and asked_now(state)):
        return ""
    if ask.explodes:
        return ask.prompt
    is_own = ask.id.startswith(state.shown.attack)
    several = len(state.result.volleys) > 1 and ask.attack is not None
    whose = f"{state.target_name(state.view.active)}. " if several and is_own else ""
    if not ask.is_total:
        return f"{whose}{ask.prompt} (d{ask.sides})"
    so_far = "__" if total_so_far(state) is None else total_so_far(state)
    what = f"total of {ask.dice}" if ask.dice else f"{ask.least} to {ask.most}"
    return f"{whose}{ask.prompt} ({what}):\N{NO-BREAK SPACE}{so_far}"


def draw_keypad(state: State, hint: Node, actions: Node, sides: int) -> Node:
    field = h.input_(
        id="keypad",
        name="keypad",
        type="text",
        value=state.view.keypad.text,
        placeholder="or type",
        aria_label="Type or paste the roll",
        aria_describedby="hint",
        autocomplete="off",
    )
    erase = h.button(cls="action erase", data_do="erase", aria_label="Erase")[icon("erase")]
    return (
        h.div(cls="status")[hint, field, icon_button("close", "Close the keypad", "close")],
        _keys(state, sides),
        h.div(cls="actions")[erase, actions],
    )


def _keys(state: State, sides: int) -> Html:
    """Draw the keys. Each keeps its place whatever is asked, so that none moves under a finger."""
    ask = asked_now(state)
    is_total = bool(ask and ask.is_total)
    most = ask.sides if ask and not is_total else sides
    keys = [
        h.button(id=f"key-{value}", cls="key", data_do=f"key {value}", disabled=value > most)[
            face(value % 10 if is_total else value, pips=sides == 6)
        ]
        for value in range(1, sides + 1)
    ]
    cls = classes("keys", finished=state.view.keypad.is_finished)
    return h.div(id="keys", cls=cls, role="group", aria_label="Your dice", data_arrows=True)[keys]
