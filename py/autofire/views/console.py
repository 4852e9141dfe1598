"""The foot of the page: what to do next, the one bright button that does it, and the keypad."""

from autofire.core.rolls import is_rolled
from autofire.play.keypad import next_batch, total_so_far, wanted_now
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import AttackStep, Console
from autofire.views.dice import face
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.parts import UNDO, action, icon_button

WITHHELD = "The game master has the target’s figures."


def is_empty(state: State) -> bool:
    return state.record.weapon.rounds == 0


def fight_hint(state: State) -> str:
    """Return what to do next, where a fight or an empty gun changes that."""
    if is_empty(state):
        return "The gun is empty: nothing is fired until it is reloaded."
    if not state.shooter:
        return ""
    from autofire.views.goes import go_hint

    return go_hint(state)


def keypad_prompt(state: State) -> str:
    """Return what the keypad asks, or "" while it is closed."""
    if not (wanted := wanted_now(state)):
        return ""
    several = len(state.result.volleys) > 1 and isinstance(wanted.group, int)
    whose = f"{state.target_name(state.view.active)}. " if several else ""
    if not wanted.is_total:
        return f"{whose}{wanted.prompt} (d{wanted.sides})"
    so_far = "__" if total_so_far(state) is None else total_so_far(state)
    what = f"total of {wanted.dice}" if wanted.dice else f"{wanted.least} to {wanted.most}"
    return f"{whose}{wanted.prompt} ({what}):\N{NO-BREAK SPACE}{so_far}"


def draw_console(state: State, console: Console, sides: int) -> Node:
    view = state.view
    # The answer to a tap takes the line; a roll is plain to see, and is only spoken.
    said = state.cue.say if state.cue.refused or state.cue.ripple is None else ""
    # What the last move said must not hide a question, or whose go it is.
    keeps_hint = console.asks or ((console.names_go or bool(view.keypad)) and not state.cue.refused)
    hint = h.p(id="hint", cls=classes(wrong=state.cue.refused))[
        said and keeps_hint and h.small(cls="said")[said],
        console.hint if keeps_hint else said or console.hint,
    ]
    if not (view.keypad or view.finished_keypad):
        # In a fight the bar has Undo.
        offers_undo = view.undo and not state.shooter and (said or not console.aside)
        return (
            h.div(cls=classes("status", asking=console.asks))[
                hint, UNDO if offers_undo else console.aside
            ],
            console.answers,
            h.div(cls="actions")[console.actions],
        )
    field = h.input_(
        id="keypad",
        name="keypad",
        type="text",
        value=view.keypad_text,
        placeholder="or type",
        aria_label="Type or paste the roll",
        aria_describedby="hint",
        autocomplete="off",
    )
    erase = h.button(cls="action erase", data_do="erase", aria_label="Erase")[icon("erase")]
    return (
        console.answers,
        h.div(cls="status")[hint, field, icon_button("close", "Close the keypad", "close")],
        _keys(state, sides),
        h.div(cls="actions")[erase, console.actions],
    )


def _keys(state: State, sides: int) -> Html:
    """Every key keeps its place whatever is asked, so that none moves under a finger."""
    wanted = wanted_now(state) if state.game.missing_rolls(state) else None
    is_total = bool(wanted and wanted.is_total)
    most = wanted.sides if wanted and not is_total else sides
    keys = [
        h.button(id=f"key-{value}", cls="key", data_do=f"key {value}", disabled=value > most)[
            face(value % 10 if is_total else value, pips=sides == 6)
        ]
        for value in range(1, sides + 1)
    ]
    return h.div(
        id="keys",
        cls=classes("keys", finished=state.view.finished_keypad),
        role="group",
        aria_label="Your dice",
        data_arrows=True,
    )[keys]


def my_dice(move: str, words: str = "My dice") -> Html:
    return action((icon("keys"), words), move, keypad=True)


def roll_button(words: str, move: str) -> Html:
    return action((icon("die"), h.span[words]), move, primary=True)


def finish_buttons(state: State, *, again: bool) -> Node:
    """Return the buttons for an attack with nothing left to roll, or None for the game's own."""
    if is_empty(state):
        return action("Reload", "reload", primary=True)
    if not state.shooter:
        return None
    from autofire.views.goes import finish_buttons

    return finish_buttons(state, again=again)


# The rest is for games that list the rolls that they want: see play/keypad.py.
def batch_step(state: State) -> AttackStep:
    if not (is_rolled(state.record) or state.view.keypad):
        return "aim"
    steps: dict[str, AttackStep] = {
        "attack": "roll",
        "damage": "resist",
        "saves": "resist",
        "": "done",
    }
    return steps[next_batch(state)]


def when_over(state: State, *, again: bool = True) -> Node:
    return finish_buttons(state, again=again) or (
        start_over(state),
        action("Next turn", "next-turn", primary=True),
    )


def batch_keypad(state: State) -> Console:
    wanted = wanted_now(state)
    if not wanted or wanted.is_total:
        rolls = state.view.keypad != "total" and action(
            "Roll the rest", f"roll {state.view.keypad}"
        )
        return Console(keypad_prompt(state), (rolls, action("Enter", "enter", primary=True)))
    counts = state.game.total_instead and isinstance(wanted.group, int) and wanted.before == ()
    rest = action("Roll the rest", f"roll {state.view.keypad}", primary=True)
    return Console(keypad_prompt(state), (counts and action("Count of hits", "type total"), rest))


def start_over(state: State) -> Node:
    """A roll made by mistake can go before its damage is rolled. In a fight the bar has Undo."""
    gives_way_to_erase = state.view.finished_keypad and next_batch(state)
    return not (state.shooter or gives_way_to_erase) and action("Start over", "discard")


def other_button(state: State) -> Html:
    """Before the roll: another target, or in a fight all else that a go can be spent on."""
    if state.shooter:
        return action("Other…", "drawer go")
    return action((icon("plus"), h.span(cls="unseen")["Add a "], "Target"), "add-target")
