"""The console as a keypad, for real dice."""

from autofire.core.rolls import Ask
from autofire.fight import commands as do
from autofire.play.keypad import asked_now, total_so_far
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.console.parts import Console, reports_of
from autofire.views.contract import views_of
from autofire.views.parts import action, answer_button, face, icon, icon_button


def keypad_console(state: State, ask: Ask) -> Console:
    rest = action("Roll the rest", do.Roll(ask.id), primary=not ask.is_total)
    if ask.is_total:
        enter = action("Enter", "enter", primary=True)
        actions: h.Node = not state.view.keypad.is_counting and rest, enter
    elif ask.rest:
        actions = action(ask.rest.label, do.Choose(ask.id, len(ask.choices) - 1), primary=True)
    elif ask.adds_to is not None:
        actions = action(ask.skip, do.Skip(ask.id), primary=True)
    else:
        actions = ask.instead and action("Count of hits", f"type {ask.instead.id}"), rest
    answers = ask.is_optional and reports_of(ask)
    if doubt := state.view.keypad.doubt:
        ways = {f"One die: {doubt}": doubt, f"Two: {' and '.join(doubt)}": " ".join(doubt)}
        buttons = [answer_button(words, f"dice {dice}") for words, dice in ways.items()]
        answers = h.div(cls="answers")[buttons]
    return Console(keypad_prompt(state), actions, answers=answers)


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


def draw_keypad(state: State, hint: h.Node, actions: h.Node) -> h.Node:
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
    status = h.div(cls="status")[hint, field, icon_button("close", "Close the keypad", "close")]
    return status, _keys(state), h.actions[erase, actions]


def _keys(state: State) -> h.Html:
    """Draw the keys. Each keeps its place whatever is asked, so that none moves under a finger."""
    ask, sides = asked_now(state), views_of(state).sides
    is_total = bool(ask and ask.is_total)
    most = ask.sides if ask and not is_total else sides
    keys = [
        h.button(id=f"key-{value}", cls="key", data_do=f"key {value}", disabled=value > most)[
            face(value % 10 if is_total else value, pips=sides == 6)
        ]
        for value in range(1, sides + 1)
    ]
    cls = h.classes("keys", finished=state.view.keypad.is_finished)
    return h.div(id="keys", cls=cls, role="group", aria_label="Your dice", data_arrows=True)[keys]
