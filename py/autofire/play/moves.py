"""The moves that every game has, and the way in for each game's own."""

from functools import partial
from importlib import import_module
from typing import Any

from autofire.core.problems import InputError
from autofire.play import log
from autofire.play.board import armed, leave_example
from autofire.play.dispatch import keeping
from autofire.play.fields import apply, set_number, step, typed_into
from autofire.play.fight import roster, turns
from autofire.play.history import take
from autofire.play.state import Move, State

# The dialogs that are the same in every game.
NIGHT = ("fight", "saved", "log", "files", "sheet", "hand_out", "result", "arrival")


def play(state: State[Any], move: str) -> State[Any]:
    """Make a move, written as the page's buttons carry it: `drop 0 3`, `finish then roll`."""
    for one in move.split(" then "):
        state = keeping(state, partial(_play, move=one))
        if state.cue.refused:
            break
    return state


def _play(state: State[Any], move: str) -> State[Any]:
    name, *words = move.split(" ")
    if name in _MOVES:
        return _MOVES[name](state, *words)
    if name in _SELDOM:
        moves: dict[str, Move] = import_module(f"autofire.play.{_SELDOM[name]}").MOVES
        return moves[words[0]](state, *words[1:])
    # The ladder in view is out of date, and nothing can be rolled or placed against it.
    if state.errors:
        return mend(state)
    try:
        if name == "add-target" and state.shooter:
            return roster.add_target(state)
        return (_ON_A_SOUND_BOARD.get(name) or state.game.moves[name])(state, *words)
    except InputError as error:
        return state.cued(say=error.problems[0]["message"], refused="console")


def edit(state: State[Any], path: str, value: object) -> State[Any]:
    """Take what was typed into a field. A mistake stays in the field, with its message."""
    return keeping(state, partial(typed_into, path=path, value=value))


def mend(state: State[Any]) -> State[Any]:
    """Go to the first field that has an error."""
    path = state.errors[0].path
    panel = "" if path.startswith(state.game.on_board) else "form"
    return state.viewing(panel=panel, held="").cued(focus=path, reveal=path)


def show(state: State[Any], panel: str, attack: str = "") -> State[Any]:
    if panel in ("share", "guns") and state.errors:
        return mend(state)
    if panel in NIGHT:
        state = leave_example(state).viewing(typed_in={}, arrival=None)
    # Or a gun or a scene that is meant for the next attack would alter the one just made.
    is_made = state.shooter and not state.errors and state.game.fighting.is_over(state)
    if is_made and panel in ("fight", "saved", "guns"):
        state = turns.settled(state)
    if panel in NIGHT:
        return state.viewing(panel=panel, held="").cued(reveal="", focus=f"tab-{panel}")
    active = int(attack) if attack else state.view.active
    typing = state.view.typing if active == state.view.active else ""
    return state.viewing(panel=panel, active=active, typing=typing, held="")


def close(state: State[Any]) -> State[Any]:
    """Back out of one thing, as Escape does."""
    if state.view.held:
        return release(state)
    if state.view.panel:
        return state.viewing(panel="").cued(focus="gun" if state.view.panel == "form" else "")
    return state.viewing(typing="").cued(focus="primary" if state.view.typing else "")


def release(state: State[Any]) -> State[Any]:
    return state.viewing(held="").cued(focus=state.view.held)


def toggle(state: State[Any], disclosure: str) -> State[Any]:
    toggled = state.viewing(opened=state.view.opened ^ {disclosure})
    # These two are at the foot of the board, and would open out of sight.
    return toggled.cued(reveal=disclosure) if disclosure in ("odds", "checks") else toggled


def dismiss(state: State[Any]) -> State[Any]:
    return state.viewing(notice=None)


def heard(state: State[Any], *title: str) -> State[Any]:
    return state.hosted(heard=state.host.heard | {" ".join(title)})


def choose(state: State[Any], name: str, value: str) -> State[Any]:
    return typed_into(state, f"view.{name}", value)


def pick_gun(state: State[Any], number: str) -> State[Any]:
    return armed(state, state.game.fighting.guns()[int(number)])


def by_hand(state: State[Any]) -> State[Any]:
    return state.hosted(slim=False).cued(reveal=f"target-{state.view.active}", focus="primary")


_MOVES: dict[str, Move] = {
    "step": step,
    "set": set_number,
    "apply": apply,
    "mend": mend,
    "show": show,
    "close": close,
    "release": release,
    "toggle": toggle,
    "dismiss": dismiss,
    "heard": heard,
    "choose": choose,
    "undo": partial(take, way="undo"),
    "redo": partial(take, way="redo"),
    "by-hand": by_hand,
    "leave-example": leave_example,
    "tap": roster.tap,
    "new-stranger": roster.new_stranger,
    "reload": turns.reload,
    "next-phase": turns.next_phase,
    "new-fight": turns.new_fight,
    "clear-log": log.clear,
}
_ON_A_SOUND_BOARD: dict[str, Move] = {"finish": turns.finish, "pick-gun": pick_gun}
# A move such as `saved use KEY` is in a module that most visits never need.
_SELDOM = {"sheet": "fight.editor", "saved": "saved", "arrival": "imports"}
