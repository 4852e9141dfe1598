"""The foot of the page: what to do next, and the buttons for it."""

from autofire.core.rolls import is_rolled
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.hexes import why_no_arc
from autofire.games.aom.views.board import outcome
from autofire.games.aom.views.harm import knockback_effect, verdict
from autofire.play.fields import move_to_set
from autofire.play.keypad import next_batch, rolls_due
from autofire.views import html as h
from autofire.views.console import (
    WITHHELD,
    fight_hint,
    is_empty,
    keypad_prompt,
    my_dice,
    other_button,
    roll_button,
    start_over,
    when_over,
)
from autofire.views.contract import Console
from autofire.views.html import Node
from autofire.views.parts import action, quiet


def console(state: AomState) -> Console:
    batch, harm = next_batch(state), state.result.volleys[state.view.active].harm
    hint: Node = _hint(state, batch)
    if harm and harm.worst and not batch and not state.view.held:
        hint = h.b[verdict(harm)], h.small[knockback_effect(harm)]
    elif harm and not batch and state.result.volleys[state.view.active].attack.defence.is_withheld:
        hint = h.b[verdict(harm)], h.small[WITHHELD]
    aside = (
        harm and batch != "attack" and quiet("Soak" if harm.knockback else "Hits", "drawer hits")
    )
    return Console(hint, _actions(state, batch), aside)


def _can_share(state: AomState) -> bool:
    spray = state.result.action
    reached = any(map(spray.is_in_arc, spray.attacks))
    return bool(spray.hexes_sprayed and state.result.fire.unshared and reached)


def _lacks_burst(state: AomState) -> bool:
    is_automatic = state.result.action.mode != "semi-auto"
    return is_automatic and not state.result.fire.asked and not is_empty(state)


def _actions(state: AomState, batch: str) -> Node:
    sprays = state.result.action.sprays
    if _lacks_burst(state):
        switch = action("Switch to Semi-auto", move_to_set({"mode": "semi-auto"}), primary=True)
        return bool(state.shooter) and other_button(state), switch
    if batch == "attack":
        first = (
            action("Share out", "share-evenly")
            if _can_share(state)
            else (sprays or bool(state.shooter)) and other_button(state)
        )
        return first, my_dice("type attack"), roll_button("Roll to hit", "roll attack")
    if batch:
        rolls = [wanted.path for wanted in rolls_due(state, batch)]
        what = "soak" if all(path.endswith("soak_dice") for path in rolls) else "damage"
        what = "knockback" if all(path.endswith("knockback_dice") for path in rolls) else what
        theirs = my_dice(f"type {batch}", "Their dice" if batch == "saves" else "My dice")
        return start_over(state), theirs, roll_button(f"Roll {what}", f"roll {batch}")
    if sprays and not any(state.result.fire.shares) and not is_empty(state):
        share = _can_share(state) and action("Share out", "share-evenly", primary=True)
        return action("Add a target", "add-target", primary=not share), share
    return sprays and not is_rolled(state.record) and other_button(state), when_over(state)


def spoken(state: AomState) -> str:
    every = ((at, outcome(state, at)) for at in range(len(state.result.volleys)))
    said = (f"{state.target_name(at)}: {it.headline}. {it.harm}" for at, it in every if it.headline)
    hint = _hint(state, next_batch(state))
    return keypad_prompt(state) or " ".join(filter(None, (state.cue.say, *said, hint)))


def _hint(state: AomState, batch: str) -> str:
    spray, fire, held = state.result.action, state.result.fire, state.view.held
    if held:
        return "Put the shot on a lit target." if held.startswith("shot") else "Put them on a hex."
    if is_empty(state):
        return fight_hint(state)
    if _lacks_burst(state):
        return "Give the gun a Burst rating, or fire Semi-auto."
    if spray.sprays and (why := why_no_arc(spray.arc)):
        return f"This is not an arc: {why}."
    if spray.sprays and not spray.hexes_sprayed:
        return "Sweep a finger across the hexes to paint the arc."
    if spray.sprays and not any(map(spray.is_in_arc, spray.attacks)):
        return "Nobody stands in the arc. Drag a target there, or paint it again."
    if spray.sprays and fire.unshared and not is_rolled(state.record):
        sweep = "Sweep to paint the arc, then drag" if spray.arc else "Drag"
        return f"{sweep} shots onto targets: {fire.unshared} to share."
    if hint := fight_hint(state):
        return hint
    if batch == "attack" and spray.arc and spray.sprays and not is_rolled(state.record):
        return "Sweep across the map to paint another arc."
    if batch == "attack":
        return f"Each die risked takes {spray.rules.die_cost:g} off and adds a d6."
    if batch == "saves":
        return "These are the player’s to roll."
    if batch == "damage":
        return "Each hit has its own damage."
    return "Next turn keeps the wounds. Start over forgets this attack."
