"""Getting dice onto the board: rolled by the page, or typed from the table."""

import re
from collections.abc import Collection
from dataclasses import replace

from autofire.core import limits, parsing
from autofire.core.document import with_value
from autofire.core.reading import without
from autofire.core.words import quoted
from autofire.games.sr2.play import resistance
from autofire.games.sr2.play.board import (
    Sr2State,
    dice_to_type,
    die_id,
    in_play,
    values_by_id,
    with_attack,
)
from autofire.games.sr2.rules.dice import Roll, faces, is_unfinished, roll_die
from autofire.games.sr2.rules.karma import kept_by_reroll
from autofire.games.sr2.rules.outcome import die_to_roll_again
from autofire.games.sr2.rules.phase import Defence
from autofire.play.keypad import finish_typing


def first_allocation(state: Sr2State) -> list[None] | None:
    """Return the allocation for new dice. Left out, it is the best; `show` sizes an empty one."""
    return None if state.places_itself or state.result.phase.by_the_book else []


def roll(state: Sr2State) -> Sr2State:
    volley = in_play(state)
    count = state.result.phase.dice_for(volley.attack)
    if volley.outcome:
        return state
    if not count:
        return _no_dice(state)
    dice = [roll_die(state.roller) for _ in range(count)]
    return announce(_with_new_roll(state, dice, typed=None))


def roll_all(state: Sr2State) -> Sr2State:
    active = state.view.active
    for at in range(len(state.result.volleys)):
        state = roll(state.with_view(active=at))
    return state.with_view(active=active).with_cue(reveal="")


def announce(state: Sr2State, stayed: Collection[int] = ()) -> Sr2State:
    """Have the dice tumble in, but for those at some places in the roll."""
    active = state.view.active
    new = [die for die in in_play(state).dice if die.rolled not in stayed]
    values = sorted((die.value for die in new if not die.part), reverse=True)
    return state.with_cue(
        say=f"Rolled {', '.join(map(str, values))}.",
        fresh=frozenset(die_id(active, die) for die in new),
        ripple=active,
        reveal=f"target-{active}",
        focus="primary",
    )


def _no_dice(state: Sr2State) -> Sr2State:
    return state.with_cue(say="No dice to roll: set a skill, or add pool dice.", refused="console")


def discard(state: Sr2State, attack: str = "") -> Sr2State:
    state = state.with_view(active=int(attack or state.view.active))
    discarded = _with_new_roll(state, None, typed=None).with_view(keypad="")
    return discarded.offer_undo("discard").with_cue(say="Roll discarded.", focus="primary")


def _with_new_roll(state: Sr2State, dice: list[int] | None, typed: bool | None) -> Sr2State:
    placed = None if dice is None else first_allocation(state)
    return with_dice(state, dice, typed=typed, allocation=placed, before_karma=None, averted=None)


def with_dice(state: Sr2State, dice: list[int] | None, **fields: object) -> Sr2State:
    """Put other dice in play. All who resisted the old ones have yet to resist these."""
    cone, document = state.result.phase.cone_of(state.view.active), state.document
    opened = state.view.opened - {*map(resistance.skipped_key, cone)}
    for at in cone:
        defence = without(Defence, document["attacks"][at].get("defence", {}), ["roll"])
        document = with_value(document, f"attacks.{at}.defence", defence or None)
    state = state.with_view(spare={**state.view.spare, cone[0]: ()}, opened=opened)
    return with_attack(replace(state, document=document), cone[0], dice=dice, missed=None, **fields)


def six_to_type(state: Sr2State) -> int | None:
    """Return the place in the roll of the die whose next face the keypad wants."""
    volley = in_play(state)
    dice = volley.attack.dice or ()
    at = die_to_roll_again(state.result.phase, volley.stretch, dice)
    return None if at is None or dice[at] + 6 > limits.DIE else at


def open_keypad(state: Sr2State, attack: str = "") -> Sr2State:
    state = state.with_view(active=int(attack or state.view.active), held="")
    if in_play(state).attack.dice is None and not dice_to_type(state):
        return _no_dice(state)
    return state.with_view(keypad="dice").with_cue(
        focus="keypad", reveal=f"target-{state.view.active}"
    )


def key(state: Sr2State, face: str) -> Sr2State:
    """Take one value: the next die's, or once all are in, the next reroll's."""
    if state.view.keypad != "dice":
        return resistance.key(state, int(face)) if state.view.keypad else state
    dice = list(in_play(state).attack.dice or ())
    if dice_to_type(state):
        dice.append(int(face))
    elif (six := _lowest_six(dice)) is not None:
        dice[six] += int(face)
    else:
        return finish_typing(state, "dice").with_cue(refused="keypad", say="All the dice are in.")
    return _close_if_complete(_with_typed(state, dice, in_play(state).attack.missed))


def miss_the_rest(state: Sr2State) -> Sr2State:
    if state.view.keypad not in ("", "dice"):
        return key(state, "0")
    attack = in_play(state).attack
    typed = _with_typed(state, list(attack.dice or ()), attack.missed + dice_to_type(state))
    typed = _close_if_complete(typed.with_view(keypad="dice"))
    # This press is not on the keys, so they need stay only for a six that can be rolled again.
    if any(map(is_unfinished, attack.dice or ())):
        return typed
    return typed.with_view(finished_keypad="").with_cue(focus="primary")


def erase(state: Sr2State) -> Sr2State:
    """Undo one key, in the reverse of the order that the keypad asks."""
    if state.view.keypad != "dice":
        return resistance.erase(state)
    attack, tns = in_play(state).attack, in_play(state).stretch.tns
    dice, missed = list(attack.dice or ()), attack.missed
    kept = len(kept_by_reroll(attack.before_karma, min(tns, default=0)))
    if attack.before_karma and len(dice) <= kept and not missed:
        return state.with_cue(refused="keypad", say="Those dice hit, and stay.")
    rerolled = [(len(faces(die)), at) for at, die in enumerate(dice) if die > 6 and at >= kept]
    if rerolled and not dice_to_type(state):
        at = max(rerolled)[1]
        dice[at] -= faces(dice[at])[-1]
    elif missed:
        missed = 0
    else:
        dice = dice[:-1]
    is_begun = dice or missed or attack.before_karma
    return _with_typed(state, dice, missed) if is_begun else _with_new_roll(state, None, None)


def _with_typed(state: Sr2State, dice: list[int], missed: int) -> Sr2State:
    active = state.view.active
    before = values_by_id(state, active)
    if in_play(state).attack.dice is None:
        state = _with_new_roll(state, [], typed=True)
    typed = with_attack(state, active, dice=dice, missed=missed or None, typed=True)
    changed = values_by_id(typed, active).items() - before.items()
    return typed.with_cue(fresh=frozenset(die for die, _ in changed))


def _close_if_complete(state: Sr2State) -> Sr2State:
    if dice_to_type(state) or six_to_type(state) is not None:
        return state
    return finish_typing(state, "dice").with_cue(ripple=state.view.active)


def _lowest_six(dice: list[int]) -> int | None:
    """A reroll is taken even where it cannot matter, since the book's rule may be shown too."""
    sixes = [at for at, die in enumerate(dice) if is_unfinished(die) and die + 6 <= limits.DIE]
    return min(sixes, key=dice.__getitem__, default=None)


def type_roll(state: Sr2State, text: str) -> Sr2State:
    """Take totals such as `4 9 6+3`, or faces with no spaces, as the keys would give them."""
    is_faces = re.fullmatch("[1-6]+", parsing.plain(text)) and text == text.rstrip()
    values = Roll("").read([*parsing.plain(text)] if is_faces else text.rstrip("+ "))
    for at, value in enumerate(values):
        keypad = state.view.keypad or state.view.finished_keypad
        state = key(state.with_view(keypad=keypad, finished_keypad=""), str(value))
        if state.cue.refused:
            left = quoted(" ".join(map(str, values[at:])))
            return state.with_cue(say=f"All the dice are in, and {left} is left over.")
    return state
