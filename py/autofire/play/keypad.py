"""Answering what is asked: with one press, or die by die on the one keypad."""

import re

from autofire.core import parsing
from autofire.core.problems import Unreadable
from autofire.core.rolls import Ask
from autofire.core.words import quoted
from autofire.fight import commands as do
from autofire.fight.answering import Answering, check_can_roll, find_ask
from autofire.fight.asks import next_ask, open_asks
from autofire.fight.model import Fight, Refused
from autofire.play.board import run, with_fight
from autofire.play.state import Keypad, State

_LONGEST_TEXT = 2000
_LEFT_OVER = "All the dice are in, and {} is left over."


def answer(state: State, command: Answering) -> State:
    """Give an answer that is whole: the page's roll, a reported result, or a skip."""
    ask = find_ask(state.fight, command.ask)
    if ask.rest and command == do.Choose(ask.id, ask.choices.index(ask.rest)):
        opened = state.with_keypad(batch=ask.batch, is_finished=False)
        return _typed(opened, ask, command, is_key=False)
    answered = _given(state.with_view(keypad=Keypad(), held=""), ask, command)
    if _is_outside(state, ask):
        return answered.offer_undo("answer").with_cue(focus="primary")
    if ask.stage == "saves":
        answered = answered.with_view(drawer="")
    # Whoever is asked for their saves comes into view.
    due = not state.fight.rolls_apart and next_ask(answered.fight)
    if due and due.stage == "saves" and due.attack is not None:
        answered = answered.with_view(active=due.attack)
    active = answered.view.active
    is_new = ask.stage in ("attack", "place") and not isinstance(command, do.Skip)
    reveal = f"target-{active}" if isinstance(command, do.Roll) else ""
    return answered.with_cue(ripple=active if is_new else None, reveal=reveal, focus="primary")


def report(state: State, command: do.Report) -> State:
    """Take a count that the table calls out. Whoever is asked about next comes into view."""
    told = run(state.with_view(keypad=Keypad(), held=""), command)
    asked = state.rules.next_count(told.result, state.view.active) or next_ask(told.fight)
    at = asked.attack if asked and not told.fight.rolls_apart else None
    at = int(command.path.split(".")[1]) if at is None else at
    return told.with_view(active=at, drawer="").with_cue(focus="primary")


def _is_outside(state: State, ask: Ask) -> bool:
    return not ask.id.startswith(state.shown.attack)


def _given(state: State, ask: Ask, command: do.Command) -> State:
    if _is_outside(state, ask):
        return run(state, command)
    if state.fight.rolls_apart and ask.attack is not None:
        state = state.with_view(active=ask.attack)
    return state.game.on_answer(state, run(state, command))


def asked_now(state: State, *, spare: bool = False) -> Ask | None:
    """Return what the keypad is open for. With `spare`, it also takes what cannot matter."""
    keypad, active = state.view.keypad, state.view.active
    asks = [it for it in open_asks(state.fight) if it.path] if keypad.batch else []
    ask = next((it for it in asks if it.batch == keypad.batch), None)
    if not ask and spare:
        ask = next((it for it in asks if it.stage == "spare" and it.attack == active), None)
    return ask.instead if ask and keypad.is_counting else ask


def open_keypad(state: State, name: str = "") -> State:
    """Open the keypad for an ask, or with none for the dice that were last typed."""
    keypad = state.view.keypad
    if not name:
        return _follow(state.with_keypad(batch=keypad.last or "none")).with_cue(focus="keypad")
    ask = find_ask(state.fight, name)
    check_can_roll(state.fight, ask)
    is_count = not any(it.id == name for it in open_asks(state.fight))
    earlier = keypad.earlier if ask.batch == keypad.last else ()
    keypad = Keypad(ask.batch, is_counting=is_count, earlier=earlier, last=ask.batch)
    drawer = "" if ask.stage == "saves" else state.view.drawer
    opened = _follow(state.with_view(keypad=keypad, held="", drawer=drawer))
    return opened.with_cue(focus="keypad", reveal=f"target-{opened.view.active}")


def _follow(state: State) -> State:
    """Bring forward the target whose roll is wanted. With none wanted, the keypad is finished."""
    ask = asked_now(state)
    if ask and ask.attack is not None and not _is_outside(state, ask):
        state = state.with_view(active=ask.attack)
    return state.with_keypad(is_finished=not ask)


def close_keypad(state: State) -> State:
    """Put the keypad away. Its Erase is still there if it is opened again for the same roll."""
    keypad = state.view.keypad
    return state.with_view(keypad=Keypad(earlier=keypad.earlier, last=keypad.last))


def put_keypad_away(state: State) -> State:
    """Reset the keypad before a change by hand, which Erase must not take back."""
    keypad = state.view.keypad
    fresh = Keypad(keypad.batch, last=keypad.last) if keypad.is_open else Keypad()
    return state if keypad == fresh else state.with_view(keypad=fresh)


def total_so_far(state: State) -> int | None:
    digits = state.view.keypad.digits
    return int("".join(map(str, digits))) if digits else None


def key(state: State, face: str) -> State:
    """Take a face, or a digit of a total. A total waits for Enter, unless it is too great."""
    if not state.view.keypad.batch:
        return state
    if not (ask := asked_now(state, spare=True)):
        return _follow(state).with_cue(refused="keypad", say="All the dice are in.")
    if not ask.is_total:
        return _typed(state, ask, do.Answer(ask.id, int(face)))
    total = 10 * (total_so_far(state) or 0) + int(face) % 10
    keyed = state.with_keypad(digits=tuple(map(int, str(total))))
    return enter(keyed) if total > ask.most else keyed


def enter(state: State) -> State:
    if not (ask := asked_now(state)):
        return state
    if (total := total_so_far(state)) is None:
        return state.with_cue(say=f"Nothing is entered: {ask.limits}.", refused="keypad")
    return _typed(state, ask, do.Answer(ask.id, total))


def _typed(state: State, ask: Ask, command: do.Command, *, is_key: bool = True) -> State:
    keypad = state.view.keypad._replace(digits=(), is_counting=False)
    try:
        typed = _given(state, ask, command)
    except Refused as refusal:
        return state.with_keypad(digits=()).with_cue(say=str(refusal), refused="keypad")
    # What has been logged is Undo's to take back.
    earlier = () if typed.cue.log_key else (*keypad.earlier, state.fight)
    typed = _follow(typed.with_view(keypad=keypad._replace(earlier=earlier, last=keypad.batch)))
    if typed.view.keypad.is_open:
        return typed.with_cue(say=_skipped(state, typed, ask))
    ripple = typed.view.active if ask.stage == "attack" and not _is_outside(state, ask) else None
    # The keys stay where they are, so that one tap too many lands on nothing else.
    stays = is_key or asked_now(typed, spare=True)
    typed = typed.with_cue(focus="", ripple=ripple, step="typed roll")
    return typed if stays else close_keypad(typed).with_cue(focus="primary")


def _skipped(before: State, after: State, answered: Ask) -> str:
    """Return a warning if a target's other hits need no dice, which would go to the next one."""
    had, has = (
        {it.path for it in one.shown.asks if it.attack == answered.attack and it.stage == "damage"}
        for one in (before, after)
    )
    if has or not had - {answered.path} or answered.attack is None or _is_outside(before, answered):
        return ""
    return f"{before.target_name(answered.attack)}’s other hits need no dice."


def _back_to(state: State, earlier: Fight) -> State:
    """Take back typed dice. They are in the attack, in what is owed, or in the scene's checks."""
    fight = state.fight
    attack = earlier.attack._replace(ticket=fight.attack.ticket, by_page=fight.attack.by_page)
    return with_fight(state, fight._replace(attack=attack, owed=earlier.owed, scene=earlier.scene))


def erase(state: State) -> State:
    keypad = state.view.keypad
    if keypad.digits or not keypad.earlier:
        return state.with_keypad(digits=keypad.digits[:-1])
    erased = _back_to(state, keypad.earlier[-1])
    keypad = keypad._replace(earlier=keypad.earlier[:-1], is_counting=False)
    return _follow(erased.with_view(keypad=keypad))


def type_text(state: State, text: str) -> State:
    """Read the keypad's field afresh, since a further character can change what came before."""
    keypad = state.view.keypad
    if state.errors or not keypad.batch:
        return state
    start = keypad.before_text or (state.fight, keypad)
    # A roll outside an attack is settled by its last die, so its text waits for Enter.
    if keypad.batch.startswith(state.shown.attack):
        afresh = _follow(_back_to(state, start[0]).with_view(keypad=start[1]))
        state = _read_text(afresh, text, state)
    return state.with_keypad(text=text, before_text=start).with_cue(focus="")


def enter_text(state: State, text: str) -> State:
    """Keep the dice typed so far, and empty their field for the next."""
    if state.view.keypad.is_open and not state.view.keypad.batch.startswith(state.shown.attack):
        state = _read_text(state, text, state)
    if state.view.keypad.is_open:
        return state.with_cue(focus="keypad")
    return close_keypad(state).with_cue(focus="primary")


def enter_totals(state: State, *totals: str) -> State:
    return enter_text(_read_text(state, " ".join(totals) + " ", state), "")


def _read_text(state: State, text: str, otherwise: State) -> State:
    try:
        if len(text) > _LONGEST_TEXT:
            raise Unreadable(f"The limit is {_LONGEST_TEXT:,} characters in a roll.")
        ask = asked_now(state, spare=True)
        return _type_pool(state, ask, text) if ask and ask.explodes else _type_faces(state, text)
    except Unreadable as error:
        return otherwise.with_cue(say=str(error), refused="keypad")


def _type_pool(state: State, first: Ask, text: str) -> State:
    """Take totals such as `4 9 6+3`, or faces with no spaces, as the keys would give them."""
    field, plain = state.entry(first.path).as_field, parsing.plain(text)
    is_faces = re.fullmatch(f"[1-{first.sides}]+", plain) and text == text.rstrip()
    # One die in 1,296 gets past 24, so a higher number is two faces.
    if is_faces and len(plain) == 2 and plain < "25":
        asked = state.with_keypad(doubt=plain)
        return asked.with_cue(say=f"Is {plain} one die, or two?", refused="keypad")
    values = field.read([*plain] if is_faces else text.rstrip("+ "))
    for at, value in enumerate(values):
        if not (ask := asked_now(state, spare=True)):
            left = quoted(" ".join(map(str, values[at:])))
            return state.with_cue(say=_LEFT_OVER.format(left), refused="keypad")
        state = _typed(state, ask, do.Answer(ask.id, value))
    return state


def _type_faces(state: State, text: str) -> State:
    """Answer each ask in turn. Faces need no spaces between them; totals do."""
    rest = parsing.plain(text)
    while (rest := rest.lstrip(" ,;+[]()")) and not state.cue.refused:
        if not (ask := asked_now(state)):
            raise Unreadable(_LEFT_OVER.format(quoted(rest)))
        if state.cue.say:
            raise Unreadable(f"{state.cue.say} Take out {quoted(rest)}, and press Enter.")
        if ask.sides == 10 and not ask.is_total and (teen := re.match("1[1-9]", rest)):
            # Raising would keep the 1 that was typed a moment ago, as a fumble.
            why = f"{teen[0]} is not on a d10. Put a space after each die."
            return state.with_cue(say=why, refused="keypad")
        digits = "[0-9]{1,4}" if ask.is_total else "10|[0-9]" if ask.sides == 10 else "[0-9]"
        if not (found := re.match(digits, rest)):
            raise Unreadable(f"{quoted(rest)} is not a roll.")
        is_ten = found[0] == "0" and ask.sides == 10 and not ask.is_total
        state = _typed(state, ask, do.Answer(ask.id, 10 if is_ten else int(found[0])))
        rest = rest[found.end() :]
    return state
