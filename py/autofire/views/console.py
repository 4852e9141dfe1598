"""The console of a game that lists the rolls it wants."""

from autofire.core.rolls import Wanted
from autofire.play.fight.roster import can_fire_again, targets_of
from autofire.play.keypad import total_so_far, wanted_now
from autofire.play.state import State
from autofire.store.fight import pair_key
from autofire.views import html as h
from autofire.views.html import Node, classes
from autofire.views.icons import icon
from autofire.views.parts import action, keypad, undo_offer


def is_empty(state: State) -> bool:
    return state.record.weapon.rounds == 0


def fight_hint(state: State) -> str:
    """Return what to do next, where a fight or an empty gun changes that."""
    character, spec = state.shooter, state.game.fight
    if is_empty(state):
        return "The gun is empty: nothing is fired until it is reloaded."
    if not character:
        return ""
    if state.view.choosing == "shooter":
        return f"Tap who shoots, or roll for {character['name']}."
    if spec.is_over(state) and spec.rounds_spent(state):
        others = len(state.fight.fighters) > 1
        return "Finish records it." + (" So does a tap on the next shooter." if others else "")
    if state.view.log_id:
        return ""
    if spec.health(character).is_out:
        return f"{character['name']} is {spec.health(character).words.lower()}. The table decides."
    if character.get("acted") and spec.reset_each_turn and state.view.choosing:
        return f"{character['name']} has fired this {spec.turn_word}, and that still counts."
    if state.view.choosing:
        return "Tap another target, or fire at this one."
    pairs = (pair_key(state.view.shooter, target) for target in targets_of(state) if target)
    is_new = any(it not in state.fight.ranges for it in pairs)
    return "These two have not met: check the range. It will be remembered." if is_new else ""


def finish_buttons(state: State, roll: str, keypad: str, *, again: bool) -> Node:
    """Return the buttons for an attack with nothing left to roll, or None for the game's own."""
    if is_empty(state):
        return action("Reload", "reload", primary=True, once=True)
    if not state.shooter:
        return None
    typed = any(volley.attack.typed for volley in state.result.volleys)
    move = f"finish then {keypad if typed else roll}"
    return (
        again and can_fire_again(state) and action((icon("die"), "Fire again"), move, once=True),
        action("Finish", "finish", primary=True, once=True),
    )


def batch_console(state: State, hint: str, actions: Node) -> Node:
    if wanted := wanted_now(state):
        return _keypad(state, wanted)
    said = h.p(id="hint", cls=classes(wrong=state.cue.refused))[state.cue.say or hint]
    return h.div(cls="status")[said, undo_offer(state)], h.div(cls="actions")[actions]


def when_over(state: State, *, again: bool = True) -> Node:
    return finish_buttons(state, "roll attack", "type attack", again=again) or (
        action("Start over", "discard", once=True),
        action("Next turn", "next-turn", once=True, name="primary"),
    )


def type_or_roll(batch: str, what: str) -> Node:
    return (
        action((icon("keys"), "Type"), f"type {batch}"),
        action((icon("die"), h.span[f"Roll {what}"]), f"roll {batch}", primary=True, once=True),
    )


def keypad_prompt(state: State) -> str:
    """Return what the keypad asks, or "" while it is closed."""
    if not (wanted := wanted_now(state)):
        return ""
    several = len(state.result.volleys) > 1 and isinstance(wanted.group, int)
    whose = f"{state.target_name(state.view.active)}. " if several else ""
    if not wanted.is_total:
        return f"{whose}{wanted.prompt} (d{wanted.sides})"
    so_far = "…" if total_so_far(state) is None else total_so_far(state)
    return state.cue.say or f"{whose}{wanted.prompt} ({wanted.least} to {wanted.most}): {so_far}"


def _keypad(state: State, wanted: Wanted) -> Node:
    if wanted.is_total:
        extra = action("Enter", "enter", key="Enter")
    elif state.game.total_instead and isinstance(wanted.group, int) and wanted.before == ():
        extra = action("Count of hits", "type total")
    else:
        extra = action("Roll the rest", f"roll {state.view.keypad}")
    faces = [*range(1, 10), 0] if wanted.is_total else range(1, wanted.sides + 1)
    return keypad(faces, keypad_prompt(state), extra, wanting=True)
