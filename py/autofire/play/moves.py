"""The moves that every game has, and the way in for each game's own."""

from functools import partial
from typing import get_args

from autofire.core.problems import InputError
from autofire.play import log
from autofire.play.board import change_gun, leave_example, save_board
from autofire.play.contract import Move
from autofire.play.dispatch import apply_move
from autofire.play.fields import apply, set_field, set_number, step
from autofire.play.fight import roster, turns
from autofire.play.history import take_step
from autofire.play.state import Panel, SharedDialog, State
from autofire.play.targets import without_rolls

SHARED_DIALOGS = get_args(SharedDialog)


def play(state: State, move: str) -> State:
    """Make a move, written as the page's buttons carry it: `drop 0 3`, `finish then roll`."""
    for one in move.split(" then "):
        state = apply_move(state, partial(_play, move=one))
        if state.cue.refused:
            break
    return state


def _play(state: State, move: str) -> State:
    make, words, needs_valid_form = find_move(state, move)
    # A keypad that has all its dice is still open to its own keys, and goes at any other move.
    is_key = move.split(" ")[0] in ("key", "erase")
    keypad = state.view.keypad or (state.view.finished_keypad if is_key else "")
    state = state.with_view(keypad=keypad, finished_keypad="", keypad_text="", before_text=None)
    # The ladder in view is out of date, and nothing can be rolled or placed against it.
    if needs_valid_form and state.errors:
        return mend(state)
    try:
        made: State = make(state, *words)
    except InputError as error:
        return state.with_view(held="").with_cue(
            say=error.problems[0]["message"], refused="console"
        )
    # A drawer would squeeze the ladder, and the dice that have just come.
    is_new_step = made.cue.ripple is not None or made.cue.reveal == "top"
    return made.with_view(drawer="") if is_new_step else made


def edit(state: State, path: str, value: object) -> State:
    """Take what was typed into a field. A mistake stays in the field, with its message."""
    return apply_move(state, partial(set_field, path=path, value=value))


def mend(state: State) -> State:
    """Go to the first field that has an error."""
    path = state.errors[0].path
    panel: Panel = "" if state.host.wide or path.startswith(state.game.on_board) else "form"
    top, at, *_ = f"{path}.".split(".")
    is_other = top == "attacks" and at.isdigit() and int(at) < len(state.result.volleys)
    going = state.with_view(panel=panel, held="", active=int(at) if is_other else state.view.active)
    return going.with_cue(focus=path, reveal=path)


def show(state: State, panel: Panel) -> State:
    if panel in ("share", "guns") and state.errors:
        return mend(state)
    if panel in SHARED_DIALOGS:
        state = leave_example(state).with_view(editor_input={}, pending_import=None)
    # Or a gun or a scene that is meant for the next attack would alter the one just made.
    is_made = state.shooter and not state.errors and state.game.fight.is_over(state)
    if is_made and panel in ("fight", "saved", "guns"):
        state = turns.finish_pending_attack(state)
    if panel in SHARED_DIALOGS:
        return state.with_view(panel=panel, held="").with_cue(reveal="", focus=f"tab-{panel}")
    choices = {**state.view.choices, "search": ""}
    return state.with_view(panel=panel, held="", choices=choices)


def close(state: State) -> State:
    """Back out of one thing, as Escape does."""
    if state.view.held:
        return release(state)
    if state.view.panel:
        return state.with_view(panel="").with_cue(
            focus={"form": "gun", "odds": "primary"}.get(state.view.panel, "")
        )
    state = state.with_cue(focus="primary")
    return state.with_view(keypad="") if state.view.keypad else _close_drawer(state)


def _close_drawer(state: State) -> State:
    """One that only its mistake held open would shut at the first good keystroke."""
    is_held = state.view.drawer and state.has_mistake_on_board
    return mend(state) if is_held else state.with_view(drawer="")


def release(state: State) -> State:
    return state.with_view(held="").with_cue(focus=state.view.held)


def toggle(state: State, disclosure: str) -> State:
    return state.with_view(opened=state.view.opened ^ {disclosure})


def toggle_drawer(state: State, name: str) -> State:
    state = state.with_view(panel="")
    if name == state.view.drawer:
        return _close_drawer(state.with_cue(focus=""))
    return state.with_view(drawer=name).with_cue(focus="drawer-close")


def end_lesson(state: State) -> State:
    """A stored board is what tells the next visit that it is not the first."""
    return save_board(state).with_view(teaching=False)


def enter_text(state: State) -> State:
    """Like any move, it keeps the dice typed so far and empties their field for the next."""
    return state.with_cue(focus="keypad" if state.view.keypad else "primary")


def dismiss(state: State) -> State:
    return state.with_view(notice=None)


def dismiss_warning(state: State, *title: str) -> State:
    return state.with_host(dismissed=state.host.dismissed | {" ".join(title)})


def choose(state: State, name: str, value: str) -> State:
    return set_field(state, f"view.{name}", value)


def pick_gun(state: State, number: str) -> State:
    return change_gun(state, state.game.fight.guns()[int(number)])


def fire(state: State) -> State:
    """The gun card's one button. Each press is an attack by itself, and spends nothing."""
    return state.game.roll_all(state.game.show(state, without_rolls(state)))


def by_hand(state: State) -> State:
    return state.with_host(slim=False).with_cue(
        reveal=f"target-{state.view.active}", focus="primary"
    )


_MOVES: dict[str, Move] = {
    "step": step,
    "set": set_number,
    "apply": apply,
    "mend": mend,
    "show": show,
    "close": close,
    "release": release,
    "toggle": toggle,
    "drawer": toggle_drawer,
    "end-lesson": end_lesson,
    "enter-text": enter_text,
    "dismiss": dismiss,
    "dismiss-warning": dismiss_warning,
    "choose": choose,
    "undo": partial(take_step, way="undo"),
    "redo": partial(take_step, way="redo"),
    "by-hand": by_hand,
    "leave-example": leave_example,
    "tap": roster.tap,
    "new-unlisted": roster.new_unlisted_target,
    "reload": turns.reload,
    "next-phase": turns.next_phase,
    "new-fight": turns.new_fight,
    "clear-log": log.clear,
}


def find_move(state: State, move: str) -> tuple[Move, list[str], bool]:
    """Return a move's function, its arguments, and whether it needs a form with no mistake."""
    name, *words = move.split(" ")
    # Most visits never need these.
    if name == "go" or (name == "reload" and state.shooter):
        from autofire.play.fight.goes import MOVES

        words = words or [name]
    elif name == "encounter":
        from autofire.play.fight.encounters import MOVES
    elif name == "editor":
        from autofire.play.fight.editor.moves import MOVES
    elif name == "saved":
        from autofire.play.saved import MOVES
    elif name == "import":
        from autofire.play.imports import MOVES
    elif name == "paste":
        from autofire.play.paste import MOVES
    else:
        make = _MOVES.get(name) or _NEED_VALID_FORM.get(name) or state.game.moves[name]
        return make, words, name not in _MOVES
    return MOVES[words[0]], words[1:], False


_NEED_VALID_FORM: dict[str, Move] = {
    "fire": fire,
    "finish": turns.finish,
    "pick-gun": pick_gun,
    "add-target": roster.add_target,
}
