"""The foot of the page: one line that says what to do next, and the buttons for it."""

from autofire.core.words import counted
from autofire.games.sr2.play import resistance
from autofire.games.sr2.play.allocation import dice_that_can_hit, lesson, spoken_outcome
from autofire.games.sr2.play.board import (
    Sr2State,
    dice_on_rungs,
    dice_to_type,
    in_play,
    stage,
    values_by_id,
    verdict,
)
from autofire.games.sr2.play.resistance import is_resisting
from autofire.games.sr2.play.rolls import six_to_type
from autofire.games.sr2.play.targets import next_unfinished
from autofire.games.sr2.rules.allocation import best_allocation
from autofire.games.sr2.rules.dice import is_unfinished
from autofire.games.sr2.rules.resistance import TRACK
from autofire.games.sr2.views.karma import karma_button
from autofire.games.sr2.views.resistance import (
    answers,
    challenge,
    resist_console,
    rolls_in_words,
    suffered,
    wound_lines,
)
from autofire.views import html as h
from autofire.views.console import (
    WITHHELD,
    fight_hint,
    finish_buttons,
    my_dice,
    other_button,
    roll_button,
)
from autofire.views.contract import Console
from autofire.views.html import Node
from autofire.views.icons import icon
from autofire.views.parts import action, quiet

_LESSONS = (
    "Each bullet has a target number. Roll!",
    "Drag a die to a bullet whose TN it reaches.",
    "A hit! Drag more, or press Place best.",
)


def console(state: Sr2State) -> Console:
    active, volley = state.view.active, in_play(state)
    wants_rerolls = six_to_type(state) is not None and active not in state.view.done
    if state.host.slim and volley.outcome and not wants_rerolls:
        return _slim(state)
    if is_resisting(state, active) and not (
        state.view.held or (wants_rerolls and volley.attack.typed)
    ):
        return resist_console(state, _onward(state))
    return Console(_lesson(state) or _status(state), _actions(state), _second_thoughts(state))


def spoken(state: Sr2State) -> str:
    if state.view.keypad:
        return _keypad_prompt(state)
    if state.view.held or state.cue.refused:
        return state.cue.say or _hint(state)
    threat, resisted, *_ = in_play(state).aftermath
    after = ""
    if threat and stage(state, state.view.active) == "over":
        after = f"{suffered(in_play(state)) if resisted else challenge(threat)}."
    return " ".join(
        filter(None, (state.cue.say, spoken_outcome(state), after, "" if after else _hint(state)))
    )


def _keypad_prompt(state: Sr2State) -> str:
    if state.view.keypad != "dice":
        return resistance.prompt(state)[0]
    attack = in_play(state).attack
    due = state.result.phase.dice_for(attack)
    if (left := dice_to_type(state)) and attack.before_karma:
        return f"Karma: reroll the failures. {counted(left, 'die', 'dice')} to tap."
    if left:
        return f"Tap your dice: {due - left} of {due}. Rerolls come after."
    if (six := six_to_type(state)) is not None and attack.dice:
        return resistance.ask_for_reroll(attack.dice[six])
    return "All the dice are in."


def _hint(state: Sr2State) -> str:
    active, volley = state.view.active, in_play(state)
    if held := state.view.held:
        value = values_by_id(state, active)[held]
        if not volley.stretch.tns or value < volley.stretch.tns[0]:
            return f"The {value} reaches no bullet."
        back = ", or back in the tray" if held in state.view.places else ""
        return f"Put the {value} on a lit bullet{back}."
    if state.view.finished_keypad == "dice":
        is_open = any(map(is_unfinished, volley.attack.dice or ()))
        return "All in. No reroll can change the hits." if is_open else "All the dice are in."
    if hint := fight_hint(state):
        return hint
    if not volley.outcome or not volley.best:
        if state.result.phase.by_the_book:
            return "By the book, one success lands the whole burst."
        return "Each bullet needs its own die, at its TN or more."
    if stage(state, active) == "roll":
        return f"{counted(dice_to_type(state), 'die', 'dice')} to come."
    if stage(state, active) == "place" and (more := _more_can_hit(state)):
        return f"Drag a die onto a bullet: {more} can hit."
    if volley.could_be_better:
        return f"You can do better: {', '.join(verdict(volley.best, volley.stretch.fired))}."
    if threat := volley.aftermath.threat:
        return f"{challenge(threat)}."
    if volley.outcome.damage:
        return WITHHELD
    if volley.outcome.hits:
        return "The shot has no Power left at this distance."
    return "No die reaches a bullet." if volley.stretch.rungs else "Nothing is fired."


def _more_can_hit(state: Sr2State) -> int:
    volley, values = in_play(state), values_by_id(state, state.view.active)
    placed = volley.outcome.allocation if volley.outcome else ()
    empty = [tn for tn, die in zip(volley.stretch.tns, placed, strict=True) if die is None]
    loose = [values[die] for die in dice_that_can_hit(state, state.view.active)]
    return sum(die is not None for die in best_allocation(empty, loose))


def _actions(state: Sr2State) -> Node:
    active, volley = state.view.active, in_play(state)
    match stage(state, active):
        case "roll" if volley.outcome:
            rest = action((icon("keys"), "Go on typing"), "type", primary=True, keypad=True)
            return action("Rest missed", "rest-missed"), rest
        case "roll" if (due := next_unfinished(state) or 0) < active and stage(
            state, due
        ) == "roll":
            # Bullets leave the gun in order, whichever target was set up last.
            roll = roll_button(f"Roll: {state.target_name(due)}", f"activate {due} then roll")
            return other_button(state), my_dice(f"activate {due} then type"), roll
        case "roll":
            dice = counted(state.result.phase.dice_for(volley.attack), "die", "dice")
            return other_button(state), my_dice("type"), roll_button(f"Roll {dice}", "roll")
        case _ if six_to_type(state) is not None and active not in state.view.done:
            rerolls = action("Type rerolls", "type", primary=True, keypad=True)
            return action("Place best", "place-best"), action("Done", "done"), rerolls
        case "place":
            placed = dice_on_rungs(state, active)
            first = action("Done", "done") if placed else action("Discard roll", "discard")
            return first, action("Place best", "place-best", primary=True)
    return _onward(state)


def _slim(state: Sr2State) -> Console:
    """In a low frame the tray is out of sight, so the dice are written out."""
    attack = in_play(state).attack
    dice = ", ".join(map(str, sorted(attack.dice or (), reverse=True)))
    is_due = is_resisting(state, state.view.active)
    return Console(
        suffered(in_play(state)) or f"{'Typed' if attack.typed else 'Rolled'} {dice}",
        resist_console(state, _onward(state)).actions if is_due else _actions(state),
        (karma_button(state), quiet("Place by hand", "by-hand")),
    )


def _lesson(state: Sr2State) -> Node:
    number = 0 if state.view.held or state.view.finished_keypad else lesson(state)
    return number > 0 and h.span(cls="lesson")[h.b[f"{number}/3"], _LESSONS[number - 1]]


def _status(state: Sr2State) -> Node:
    volley = in_play(state)
    if (
        state.view.held
        or not volley.aftermath.resisted
        or stage(state, state.view.active) != "over"
    ):
        return _hint(state)
    return wound_lines(volley, rolls_in_words(volley))


def _second_thoughts(state: Sr2State) -> Node:
    active, volley = state.view.active, in_play(state)
    if state.view.held:
        return None
    karma = karma_button(state)
    if stage(state, active) != "over":
        return karma
    if volley.could_be_better:
        return karma, quiet("Place best", "place-best")
    words = "Change" if volley.aftermath.resisted else "Resist"
    return (karma, quiet(words, f"resist-again {active}")) if volley.aftermath.threat else karma


def keypad(state: Sr2State) -> Console:
    is_own = state.view.keypad == "dice"
    if dice_to_type(state) if is_own else resistance.prompt(state)[1]:
        onward = action("Rest missed", "rest-missed", primary=True)
    else:
        onward = action("No more rerolls", "done then close" if is_own else "close", primary=True)
    reports = state.view.keypad == "knockdown_dice" and answers(state)
    return Console(_keypad_prompt(state), onward, None, reports)


def _onward(state: Sr2State) -> Node:
    if (following := next_unfinished(state)) not in (None, state.view.active):
        text = (h.span[f"Next: {state.target_name(following or 0)}"], icon("next"))
        return action(text, f"activate {following}", primary=True)
    again = state.game.fight.can_go_on(state)
    is_dry = state.game.fight.rounds_spent(state) == state.record.weapon.rounds
    is_down = max(in_play(state).aftermath.after) >= TRACK
    ways = [("New phase", "new-phase"), ("New target", "add-target"), ("Fire again", "same-target")]
    # The likeliest is the bright one, and that always stands last.
    last = ways.pop(0 if is_dry or not again else 1 if is_down else 2)
    buttons = [*(action(*way) for way in ways), action(*last, primary=True)]
    return finish_buttons(state, again=again) or buttons
