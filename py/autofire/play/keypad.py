"""For games that list the rolls they want: each batch is rolled in one press, or typed in turn."""

from typing import Any

from autofire.core.rolls import Wanted, answered
from autofire.play.state import Move, State

_BATCHES = {"attack": ("attack",), "damage": ("damage", "saves"), "check": ("check",)}


def due(state: State[Any], batch: str) -> list[Wanted]:
    return [roll for roll in state.game.wanted(state.result) if roll.stage in _BATCHES[batch]]


def next_batch(state: State[Any]) -> str:
    stages = {roll.stage for roll in state.game.wanted(state.result)}
    return next((batch for batch in ("attack", "damage") if stages & set(_BATCHES[batch])), "")


def roll(state: State[Any], batch: str) -> State[Any]:
    """An answer can call for more rolls, so this goes round until none is wanted."""
    while rolls := due(state, batch):
        answers = [(wanted, wanted.roll(state.roller)) for wanted in rolls]
        state = state.game.settle(state, answered(state.document, answers))
    return _finished(state, batch)


def _finished(state: State[Any], batch: str) -> State[Any]:
    active = state.view.active
    place = {"attack": f"stretch-{active}", "damage": f"harm-{active}", "check": "checks"}[batch]
    ripple = active if batch == "attack" else None
    return state.viewing(typing="").cued(ripple=ripple, reveal=place, focus="primary")


def asked(state: State[Any]) -> Wanted | None:
    """Return the roll that the keypad wants. A count of hits can stand in for an attack's roll."""
    if state.view.typing != "hits":
        return next(iter(due(state, state.view.typing)), None) if state.view.typing else None
    at = state.view.active
    rounds = state.result.volleys[at].shot.rounds
    # One "die" that shows 0 to the number of rounds.
    return Wanted(at, "attack", "How many hits", f"attacks.{at}.hits", rounds + 1, 1, -1, True)


def open_keypad(state: State[Any], batch: str) -> State[Any]:
    history = state.view.typed if state.view.typing else ()
    opened = _following(state.viewing(typing=batch, keys=(), typed=history, held=""))
    return opened.cued(focus="key-1")


def _following(state: State[Any]) -> State[Any]:
    """Bring forward the target whose roll is wanted."""
    wanted = asked(state)
    return state.viewing(active=wanted.group) if wanted and isinstance(wanted.group, int) else state


def keyed(state: State[Any]) -> int | None:
    return int("".join(map(str, state.view.keys))) if state.view.keys else None


def key(state: State[Any], face: str) -> State[Any]:
    """Take a face, or a digit of a total. A total that can take no more digits is entered."""
    if not (wanted := asked(state)):
        return state
    if not wanted.is_total:
        return _answered(state, wanted, int(face))
    state = state.viewing(keys=(*state.view.keys, int(face)))
    return enter(state) if 10 * (keyed(state) or 0) > wanted.most or not keyed(state) else state


def enter(state: State[Any]) -> State[Any]:
    wanted, total = asked(state), keyed(state)
    if not wanted or total is None:
        return state
    if not wanted.least <= total <= wanted.most:
        why = f"{total} is not possible: it runs from {wanted.least} to {wanted.most}."
        return state.viewing(keys=()).cued(say=why, refused="keypad")
    return _answered(state, wanted, total)


def _answered(state: State[Any], wanted: Wanted, value: int) -> State[Any]:
    batch = "attack" if state.view.typing == "hits" else state.view.typing
    typed = state.game.settle(state, answered(state.document, [(wanted, value)], typed=True))
    typed = typed.viewing(typing=batch, keys=(), typed=(*state.view.typed, state.document))
    return _following(typed) if asked(typed) else _finished(typed, batch).undoable("typed roll")


def erase(state: State[Any]) -> State[Any]:
    if state.view.keys or not state.view.typed:
        return state.viewing(keys=state.view.keys[:-1])
    *earlier, last = state.view.typed
    return _following(state.game.settle(state, last).viewing(typed=tuple(earlier)))


MOVES: dict[str, Move] = {
    "roll": roll,
    "type": open_keypad,
    "key": key,
    "enter": enter,
    "erase": erase,
}
