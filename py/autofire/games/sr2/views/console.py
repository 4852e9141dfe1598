"""The foot of the page: one line that says what to do next, and the buttons for it."""

from autofire.core.words import counted
from autofire.games.sr2.play import resistance
from autofire.games.sr2.play.allocation import dice_that_can_hit, spoken_outcome
from autofire.games.sr2.play.board import Sr2State, dice_on_rungs, in_play, stage, values_by_id
from autofire.games.sr2.play.fight import awaits_wound
from autofire.games.sr2.play.rolls import dice_to_type, six_to_type
from autofire.games.sr2.play.targets import next_unfinished
from autofire.games.sr2.rules.allocation import best_allocation
from autofire.games.sr2.rules.dice import is_unfinished
from autofire.games.sr2.views.answers import resistance_console
from autofire.games.sr2.views.outcome import in_brief
from autofire.games.sr2.views.resistance import challenge, wound_of
from autofire.views import html as h
from autofire.views.console import fight_hint, finish_buttons
from autofire.views.controls import switch
from autofire.views.html import Node, classes
from autofire.views.icons import icon
from autofire.views.parts import action, keypad, undo_offer


def console(state: Sr2State) -> Node:
    if state.view.keypad:
        own = state.view.keypad == "dice"
        more = dice_to_type(state) > 0 if own else resistance.prompt(state)[1]
        rest = more and action("Rest missed", "rest-missed")
        return keypad(
            range(1, 7), _keypad_prompt(state), rest, wanting=not own or _wants_dice(state)
        )
    if awaits_wound(state, state.view.active) and _awaits_resistance(state) and not state.view.held:
        return resistance_console(state)
    if state.host.slim:
        return _slim_status(state), h.div(cls="actions")[_actions(state)]
    over = stage(state, state.view.active) == "over" and next_unfinished(state) is None
    # The answer to a tap takes the line; a roll is plain to see, and is only spoken.
    said = "" if state.cue.ripple is not None else state.cue.say
    offer = (
        over
        and not (state.result.phase.by_the_book or state.shooter)
        and not (state.settings.auto_place_offered or said or state.view.held)
    )
    return (
        h.div(cls="status")[
            switch("auto_place", "Always place for me", state.settings.auto_place, ".offer")
            if offer and not in_play(state).could_be_better
            else h.p(id="hint", cls=classes(wrong=state.cue.refused))[said or _hint(state)],
            _second_thoughts(state),
            not (state.result.phase.by_the_book or state.shooter)
            and switch("rules.split_dice", "Split dice", state.result.phase.rules.split_dice),
        ],
        h.div(cls="actions")[_actions(state)],
    )


def _second_thoughts(state: Sr2State) -> Node:
    if offer := undo_offer(state):
        return offer
    settled = in_play(state).could_be_better and stage(state, state.view.active) == "over"
    if settled:
        return h.button(cls="quiet", data_do="place-best")["Place best"]
    return _awaits_resistance(state) and h.button(cls="quiet", data_do="to-resistance")["Resist"]


def _awaits_resistance(state: Sr2State) -> bool:
    threat, resisted, *_ = in_play(state).aftermath
    return bool(threat) and not resisted and stage(state, state.view.active) == "over"


def _wants_dice(state: Sr2State) -> bool:
    return dice_to_type(state) > 0 or six_to_type(state) is not None


def _slim_status(state: Sr2State) -> Node:
    """The tray is out of sight, so the dice are written out."""
    attack = in_play(state).attack
    dice = ", ".join(map(str, sorted(attack.dice or (), reverse=True)))
    rolled = dice and f"{'Typed' if attack.typed else 'Rolled'} {dice}"
    said = "" if state.cue.ripple is not None else state.cue.say
    return h.div(cls="status")[
        h.p(id="hint")[said or rolled or "Dice place themselves."],
        h.button(cls="quiet", data_do="by-hand")["Place by hand"],
    ]


def spoken(state: Sr2State) -> str:
    if state.view.keypad:
        return _keypad_prompt(state)
    if state.view.held or state.cue.refused:
        return state.cue.say or _hint(state)
    threat, resisted, *_ = in_play(state).aftermath
    after = ""
    if threat and stage(state, state.view.active) == "over":
        after = f"{wound_of(threat, resisted) if resisted else challenge(threat)}."
    return " ".join(filter(None, (state.cue.say, spoken_outcome(state), after, _hint(state))))


def _keypad_prompt(state: Sr2State) -> str:
    if state.view.keypad != "dice":
        return resistance.prompt(state)[0]
    attack = in_play(state).attack
    due = state.result.phase.dice_for(attack)
    if left := dice_to_type(state):
        return f"Tap your dice: {due - left} of {due}. Rerolls come after."
    if (six := six_to_type(state)) is not None and attack.dice:
        return f"Roll the {attack.dice[six]} again. What came up?"
    if any(map(is_unfinished, attack.dice or ())):
        return "No more rerolls can matter."
    return "All dice are in. Erase to change them."


def _hint(state: Sr2State) -> str:
    active, volley = state.view.active, in_play(state)
    if held := state.view.held:
        value = values_by_id(state, active)[held]
        if not volley.stretch.tns or value < volley.stretch.tns[0]:
            return f"The {value} reaches no bullet."
        back = ", or back in the tray" if held in state.view.places else ""
        return f"Put the {value} on a lit bullet{back}."
    if hint := fight_hint(state):
        threat, resisted, *_ = volley.aftermath
        several = len(state.fight.fighters) > 1
        hurt = threat and resisted and f"{state.target_name(active)}: {wound_of(threat, resisted)}."
        return f"{hurt}{' Tap who is next, or finish.' if several else ''}" if hurt else hint
    if not volley.outcome or not volley.best:
        if state.result.phase.by_the_book:
            return "Roll or type dice. By the book, one success lands the whole burst."
        return "Roll or type dice. Each bullet needs a die that reaches its number."
    if stage(state, active) == "place" and (more := _more_can_hit(state)):
        return f"Drag a die onto a bullet: {more} can hit."
    if volley.could_be_better:
        return f"You can do better: {in_brief(volley.best)}."
    if len(state.result.volleys) > 1 and next_unfinished(state) is None:
        return _summary(state)
    if not volley.outcome.hits:
        return "No die reaches a bullet." if volley.stretch.rungs else "Nothing is fired."
    return "Tap the damage to show it large."


def _summary(state: Sr2State) -> str:
    """The earlier targets may have scrolled away."""
    said = []
    for at, volley in enumerate(state.result.volleys):
        resisted, damage = volley.aftermath.resisted, volley.outcome and volley.outcome.damage
        result = counted(resisted.boxes, "box", "boxes") if resisted else damage or "miss"
        said.append(f"{state.target_name(at)}: {result}")
    return " · ".join(said[-3:])


def _more_can_hit(state: Sr2State) -> int:
    volley, values = in_play(state), values_by_id(state, state.view.active)
    placed = volley.outcome.allocation if volley.outcome else ()
    empty = [tn for tn, die in zip(volley.stretch.tns, placed, strict=True) if die is None]
    loose = [values[die] for die in dice_that_can_hit(state, state.view.active)]
    return sum(die is not None for die in best_allocation(empty, loose))


def _actions(state: Sr2State) -> Node:
    active = state.view.active
    match stage(state, active):
        case "roll":
            dice = counted(state.result.phase.dice_for(in_play(state).attack), "die", "dice")
            at = len(state.result.volleys) > 1 and f" at {state.target_name(active)}"
            return (
                action((icon("keys"), "Type"), "type"),
                action((icon("die"), h.span[f"Roll {dice}", at]), "roll", primary=True, once=True),
            )
        case _ if six_to_type(state) is not None and active not in state.view.done:
            return (
                action("Place best", "place-best", once=True),
                action("Done", "done", once=True),
                action("Type rerolls", "type", primary=True, once=True),
            )
        case "place":
            return (
                action("Done", "done", once=True)
                if dice_on_rungs(state, active)
                else action("Discard roll", "discard", once=True),
                action("Place best", "place-best", primary=True, once=True),
            )
    if (following := next_unfinished(state)) is not None:
        text = (h.span[f"Next: {state.target_name(following)}"], icon("next"))
        return action(text, f"activate {following}", primary=True, once=True)
    return finish_buttons(state, "roll", "type", again=state.game.fight.can_go_on(state)) or (
        # Not where Place best just was: a second tap there must not clear the board.
        action("New phase", "new-phase", once=True),
        action("New target", "add-target", once=True),
        action("Same target", "same-target", once=True, name="primary"),
    )
