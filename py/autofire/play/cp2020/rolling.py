"""Every roll of the game, made by the page or typed, in three batches: attack, damage and check."""

from autofire.cp2020.rolls import Wanted, answered, roll_all, wanted
from autofire.play.cp2020.board import Board, settle

_STAGES = {"attack": ("attack",), "damage": ("damage", "saves"), "check": ("check",)}


def due(state: Board, batch: str) -> list[Wanted]:
    return [roll for roll in wanted(state.result) if roll.stage in _STAGES[batch]]


def next_batch(state: Board) -> str:
    stages = {roll.stage for roll in wanted(state.result)}
    return next((batch for batch in ("attack", "damage") if stages & set(_STAGES[batch])), "")


def roll(state: Board, batch: str) -> Board:
    document = roll_all(state.document, state.roller, lambda roll: roll.stage in _STAGES[batch])
    return _finished(settle(state, document), batch)


def _finished(state: Board, batch: str) -> Board:
    active = state.view.active
    place = {"attack": f"stretch-{active}", "damage": f"harm-{active}", "check": "checks"}[batch]
    ripple = active if batch == "attack" else None
    return state.viewing(typing="").cued(ripple=ripple, reveal=place, focus="primary")


def asked(state: Board) -> Wanted | None:
    """Return the roll that the keypad wants. A count of hits stands in for an attack's roll."""
    if state.view.typing != "hits":
        return next(iter(due(state, state.view.typing)), None)
    at = state.view.active
    rounds = state.result.volleys[at].shot.rounds
    # One "die" that shows 0 to the number of rounds.
    return Wanted(at, "attack", "How many hits", f"attacks.{at}.hits", rounds + 1, 1, -1, True)


def open_keypad(state: Board, batch: str) -> Board:
    history = state.view.typed if state.view.typing else ()
    return _following(state.viewing(typing=batch, keys=(), typed=history)).cued(focus="key-1")


def _following(state: Board) -> Board:
    """Bring forward the target whose roll is wanted."""
    roll = asked(state)
    return state.viewing(active=roll.group) if roll and isinstance(roll.group, int) else state


def keyed(state: Board) -> int | None:
    return int("".join(map(str, state.view.keys))) if state.view.keys else None


def key(state: Board, face: str) -> Board:
    """Take a face, or a digit of a total. A total that can take no more digits is entered."""
    if not (roll := asked(state)):
        return state
    if not roll.is_total:
        return _answered(state, roll, int(face))
    state = state.viewing(keys=(*state.view.keys, int(face)))
    return enter(state) if 10 * (keyed(state) or 0) > roll.most or not keyed(state) else state


def enter(state: Board) -> Board:
    roll, total = asked(state), keyed(state)
    if not roll or total is None:
        return state
    if not roll.least <= total <= roll.most:
        why = f"{total} is not possible: it runs from {roll.least} to {roll.most}."
        return state.viewing(keys=()).cued(say=why, refused="keypad")
    return _answered(state, roll, total)


def _answered(state: Board, roll: Wanted, value: int) -> Board:
    batch = "attack" if state.view.typing == "hits" else state.view.typing
    typed = settle(state, answered(state.document, roll, value, typed=True))
    typed = typed.viewing(typing=batch, keys=(), typed=(*state.view.typed, state.document))
    return _following(typed) if asked(typed) else _finished(typed, batch).undoable(state)


def erase(state: Board) -> Board:
    if state.view.keys or not state.view.typed:
        return state.viewing(keys=state.view.keys[:-1])
    *earlier, last = state.view.typed
    return _following(settle(state, last).viewing(typed=tuple(earlier)))
