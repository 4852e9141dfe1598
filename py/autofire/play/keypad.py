"""For games that list the rolls they want: each batch is rolled in one press, or typed in turn."""

import re
from dataclasses import replace

from autofire.core import parsing
from autofire.core.problems import Unreadable
from autofire.core.rolls import Stage, Wanted, with_answers, with_rolls
from autofire.core.words import quoted
from autofire.play.contract import Move
from autofire.play.state import GameState, R, State

_LONGEST_TEXT = 2000


def rolls_due(state: State, batch: str) -> list[Wanted]:
    return [roll for roll in state.game.missing_rolls(state) if _batch_of(state, roll) == batch]


def next_batch(state: State) -> str:
    batches = {_batch_of(state, roll) for roll in state.game.missing_rolls(state)}
    return next((batch for batch in ("attack", "damage", "saves") if batch in batches), "")


def roll(state: GameState[R], batch: str) -> GameState[R]:
    """An answer can call for more rolls, so this goes round until none is wanted."""
    while rolls := rolls_due(state, batch):
        state = state.game.show(state, with_rolls(state.document, rolls, state.roller))
    return _finish(state, batch)


def roll_all(state: GameState[R]) -> GameState[R]:
    return roll(roll(state, "attack"), "damage")


def _finish(state: GameState[R], batch: str) -> GameState[R]:
    active = state.view.active
    ripple = active if batch == "attack" else None
    return state.with_view(keypad="", held="").with_cue(
        ripple=ripple, reveal=f"target-{active}", focus="primary"
    )


def wanted_now(state: State) -> Wanted | None:
    """Return the roll that the keypad is open for, if any."""
    if state.view.keypad == "total" and state.game.total_instead:
        return state.game.total_instead(state)
    return next(iter(rolls_due(state, state.view.keypad)), None) if state.view.keypad else None


def open_keypad(state: State, batch: str) -> State:
    history = state.view.keypad_history if state.view.keypad else ()
    opened = _follow_target(state.with_view(keypad=batch, keys=(), keypad_history=history, held=""))
    return opened.with_cue(focus="keypad")


def _follow_target(state: GameState[R]) -> GameState[R]:
    """Bring forward the target whose roll is wanted."""
    wanted = wanted_now(state)
    return (
        state.with_view(active=wanted.group) if wanted and isinstance(wanted.group, int) else state
    )


def total_so_far(state: State) -> int | None:
    return int("".join(map(str, state.view.keys))) if state.view.keys else None


def key(state: State, face: str) -> State:
    """Take a face, or a digit of a total. A total waits for Enter, unless it is too great."""
    if not (wanted := wanted_now(state)):
        return finish_typing(state, state.view.keypad)
    if not wanted.is_total:
        return _answer(state, wanted, int(face))
    total = 10 * (total_so_far(state) or 0) + int(face) % 10
    keyed = state.with_view(keys=tuple(map(int, str(total))))
    return enter(keyed) if total > wanted.most else keyed


def enter(state: State) -> State:
    if not (wanted := wanted_now(state)):
        return state
    total = total_so_far(state)
    if total is None:
        return _refuse(state, wanted, "Nothing is entered")
    return _answer(state, wanted, total)


def _refuse(state: GameState[R], wanted: Wanted, why: str) -> GameState[R]:
    what = f"the total of {wanted.dice}" if wanted.dice else "it"
    said = f"{why}: {what} runs from {wanted.least} to {wanted.most}."
    return state.with_view(keys=()).with_cue(say=said, refused="keypad")


def _answer(state: GameState[R], wanted: Wanted, value: int) -> GameState[R]:
    if not wanted.least <= value <= wanted.most:
        return _refuse(state, wanted, f"{value} is not possible")
    batch = "attack" if state.view.keypad == "total" else state.view.keypad
    typed = state.game.show(state, with_answers(state.document, [(wanted, value)], typed=True))
    history = (*state.view.keypad_history, state.document)
    typed = _follow_target(typed.with_view(keypad=batch, keys=(), keypad_history=history))
    if wanted_now(typed):
        return typed.with_cue(say=_skipped(state, typed, wanted))
    ripple = typed.view.active if batch == "attack" else None
    return finish_typing(typed, batch).with_cue(ripple=ripple, step="typed roll")


def _skipped(before: State, after: State, answered: Wanted) -> str:
    """Say if a target's other hits are passed over, or their dice would go to the next target."""
    had, has = (
        {it.path for it in rolls if it.group == answered.group and it.stage == "damage"}
        for rolls in (before.game.missing_rolls(before), after.game.missing_rolls(after))
    )
    if has or not had - {answered.path} or not isinstance(answered.group, int):
        return ""
    return f"{before.target_name(answered.group)}’s other hits need no dice."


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


def finish_typing(state: GameState[R], keypad: str) -> GameState[R]:
    """Leave the keys where they are, so that one tap too many lands on nothing else."""
    return state.with_view(keypad="", finished_keypad=keypad).with_cue(focus="")


def type_roll(state: GameState[R], text: str) -> GameState[R]:
    """Answer each wanted roll in turn. Faces need no spaces between them; totals do."""
    rest = parsing.plain(text)
    while (rest := rest.lstrip(" ,;+[]()")) and not state.cue.refused:
        if state.cue.say:
            raise Unreadable(f"{state.cue.say} Take out {quoted(rest)}, and press Enter.")
        if not (wanted := wanted_now(state)):
            raise Unreadable(f"All the dice are in, and {quoted(rest)} is left over.")
        if wanted.sides == 10 and not wanted.is_total and (teen := re.match("1[1-9]", rest)):
            # Raising would keep the 1 that was typed a moment ago, as a fumble.
            why = f"{teen[0]} is not on a d10. Put a space after each die."
            return state.with_cue(say=why, refused="keypad")
        digits = "[0-9]{1,4}" if wanted.is_total else "10|[0-9]" if wanted.sides == 10 else "[0-9]"
        if not (found := re.match(digits, rest)):
            raise Unreadable(f"{quoted(rest)} is not a roll.")
        is_ten = found[0] == "0" and wanted.sides == 10 and not wanted.is_total
        state, rest = _answer(state, wanted, 10 if is_ten else int(found[0])), rest[found.end() :]
    return state


def type_text(state: State, text: str) -> State:
    """Read the keypad's field afresh, since a further character can change what came before."""
    view = state.view
    if state.errors or not (keypad := view.keypad or view.finished_keypad):
        return state
    start = view.before_text or (state.document, view._replace(keypad=keypad, finished_keypad=""))
    begun = state.game.show(replace(state, view=start[1]._replace(log_id=view.log_id)), start[0])
    try:
        if len(text) > _LONGEST_TEXT:
            raise Unreadable(f"The limit is {_LONGEST_TEXT:,} characters in a roll.")
        typed = state.game.type_roll(begun, text)
    except Unreadable as error:
        typed = state.with_cue(say=str(error), refused="keypad")
    return typed.with_view(keypad_text=text, before_text=start).with_cue(focus="")


def _batch_of(state: State, roll: Wanted) -> Stage:
    """Saves are rolled with the damage, unless they are a player's to make."""
    if roll.stage != "saves":
        return roll.stage
    if not state.shooter or not isinstance(roll.group, int):
        return "damage"
    target = state.fight.find(state.result.volleys[roll.group].attack.target)
    return "saves" if state.fight.is_player(target) else "damage"
