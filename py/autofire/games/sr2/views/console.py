"""What the console says in Shadowrun: one line, and the second thoughts beside it."""

from autofire.core.rolls import Ask
from autofire.core.words import counted
from autofire.games.sr2.play.allocation import dice_that_can_hit, lesson, spoken_outcome
from autofire.games.sr2.play.board import (
    Sr2State,
    dice_on_rungs,
    in_play,
    six_to_type,
    stage,
    values_by_id,
    verdict,
)
from autofire.games.sr2.rules.allocation import best_allocation
from autofire.games.sr2.rules.dice import faces_in_words, is_unfinished
from autofire.games.sr2.rules.rolls import dice_to_come
from autofire.games.sr2.views.karma import karma_button
from autofire.games.sr2.views.resistance import (
    challenge,
    resisting,
    rolls_in_words,
    suffered,
    wound_lines,
)
from autofire.views import html as h
from autofire.views.contract import Status
from autofire.views.html import Node
from autofire.views.parts import action, quiet
from autofire.views.steps import WITHHELD, go_hint

_LESSONS = (
    "Each bullet has a target number. Roll!",
    "Drag a die to a bullet whose TN it reaches.",
    "A hit! Drag more, or press Place best.",
)


def status(state: Sr2State, ask: Ask | None) -> Status:
    volley, active = in_play(state), state.view.active
    is_untouched = ask and ask.stage == "place" and not dice_on_rungs(state, active)
    first = is_untouched and action("Discard roll", f"discard {active}")
    if state.host.slim and volley.outcome and six_to_type(state) is None:
        # In a low frame the tray is out of sight, so the dice are written out.
        whose = "Typed" if volley.attack.typed else "Rolled"
        dice = f"{whose} {faces_in_words(volley.attack.dice or ())}"
        return Status(
            suffered(volley) or dice,
            (karma_button(state), quiet("Place by hand", "by-hand")),
            first,
        )
    if ask and ask.stage == "saves" and not state.view.held:
        return resisting(state, ask)
    return Status(_lesson(state) or _status(state), _second_thoughts(state), first)


def spoken(state: Sr2State) -> str:
    if state.view.held or state.cue.refused:
        return state.cue.say or _hint(state)
    threat, resisted, *_ = in_play(state).aftermath
    after = ""
    if threat and stage(state, state.view.active) == "over":
        after = f"{suffered(in_play(state)) if resisted else challenge(threat)}."
    return " ".join(
        filter(None, (state.cue.say, spoken_outcome(state), after, "" if after else _hint(state)))
    )


def _hint(state: Sr2State) -> str:
    active, volley = state.view.active, in_play(state)
    if held := state.view.held:
        value = values_by_id(state, active)[held]
        if not volley.stretch.tns or value < volley.stretch.tns[0]:
            return f"The {value} reaches no bullet."
        back = ", or back in the tray" if held in state.view.places else ""
        return f"Put the {value} on a lit bullet{back}."
    if state.view.keypad.is_finished and state.view.keypad.batch.endswith(f":attack{active}"):
        is_open = any(map(is_unfinished, volley.attack.dice or ()))
        return "All in. No reroll can change the hits." if is_open else "All the dice are in."
    if hint := go_hint(state):
        return hint
    if not volley.outcome or not volley.best:
        if state.result.phase.by_the_book:
            return "By the book, one success lands the whole burst."
        return "Each bullet needs its own die, at its TN or more."
    if stage(state, active) == "roll":
        return f"{counted(dice_to_come(state.result.phase, volley.attack), 'die', 'dice')} to come."
    if six_to_type(state) is not None:
        return "A 6 is rolled again, and added."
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


def _lesson(state: Sr2State) -> Node:
    number = 0 if state.view.held or state.view.keypad.is_finished else lesson(state)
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
