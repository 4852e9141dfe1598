"""For games that list the rolls they want: each batch is rolled in one press, or typed in turn."""

from autofire.core.rolls import Stage, Wanted, with_answers, with_rolls
from autofire.play.contract import Move
from autofire.play.state import State

_BATCHES: dict[str, tuple[Stage, ...]] = {
    "attack": ("attack",),
    "damage": ("damage", "saves"),
    "check": ("check",),
}


def rolls_due(state: State, batch: str) -> list[Wanted]:
    return [roll for roll in state.game.missing_rolls(state) if roll.stage in _BATCHES[batch]]


def next_batch(state: State) -> str:
    stages = {roll.stage for roll in state.game.missing_rolls(state)}
    return next((batch for batch in ("attack", "damage") if stages & set(_BATCHES[batch])), "")


def roll(state: State, batch: str) -> State:
    """An answer can call for more rolls, so this goes round until none is wanted."""
    while rolls := rolls_due(state, batch):
        state = state.game.show(state, with_rolls(state.document, rolls, state.roller))
    return _finish(state, batch)


def _finish(state: State, batch: str) -> State:
    active = state.view.active
    place = {"attack": f"stretch-{active}", "damage": f"harm-{active}", "check": "checks"}[batch]
    ripple = active if batch == "attack" else None
    return state.with_view(keypad="").with_cue(ripple=ripple, reveal=place, focus="primary")


def wanted_now(state: State) -> Wanted | None:
    """Return the roll that the keypad is open for, if any."""
    if state.view.keypad == "total" and state.game.total_instead:
        return state.game.total_instead(state)
    return next(iter(rolls_due(state, state.view.keypad)), None) if state.view.keypad else None


def open_keypad(state: State, batch: str) -> State:
    history = state.view.keypad_history if state.view.keypad else ()
    opened = _follow_target(state.with_view(keypad=batch, keys=(), keypad_history=history, held=""))
    return opened.with_cue(focus="key-1")


def _follow_target(state: State) -> State:
    """Bring forward the target whose roll is wanted."""
    wanted = wanted_now(state)
    return (
        state.with_view(active=wanted.group) if wanted and isinstance(wanted.group, int) else state
    )


def total_so_far(state: State) -> int | None:
    return int("".join(map(str, state.view.keys))) if state.view.keys else None


def key(state: State, face: str) -> State:
    """Take a face, or a digit of a total. A total that can take no more digits is entered."""
    if not (wanted := wanted_now(state)):
        return state
    if not wanted.is_total:
        return _answer(state, wanted, int(face))
    state = state.with_view(keys=(*state.view.keys, int(face)))
    return (
        enter(state)
        if 10 * (total_so_far(state) or 0) > wanted.most or not total_so_far(state)
        else state
    )


def enter(state: State) -> State:
    wanted, total = wanted_now(state), total_so_far(state)
    if not wanted or total is None:
        return state
    if not wanted.least <= total <= wanted.most:
        why = f"{total} is not possible: it runs from {wanted.least} to {wanted.most}."
        return state.with_view(keys=()).with_cue(say=why, refused="keypad")
    return _answer(state, wanted, total)


def _answer(state: State, wanted: Wanted, value: int) -> State:
    batch = "attack" if state.view.keypad == "total" else state.view.keypad
    typed = state.game.show(state, with_answers(state.document, [(wanted, value)], typed=True))
    typed = typed.with_view(
        keypad=batch, keys=(), keypad_history=(*state.view.keypad_history, state.document)
    )
    return (
        _follow_target(typed)
        if wanted_now(typed)
        else _finish(typed, batch).offer_undo("typed roll")
    )


def erase(state: State) -> State:
    if state.view.keys or not state.view.keypad_history:
        return state.with_view(keys=state.view.keys[:-1])
    *earlier, last = state.view.keypad_history
    return _follow_target(state.game.show(state, last).with_view(keypad_history=tuple(earlier)))


MOVES: dict[str, Move] = {
    "roll": roll,
    "type": open_keypad,
    "key": key,
    "enter": enter,
    "erase": erase,
}
