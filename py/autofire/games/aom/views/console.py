"""The foot of the page: what to do next, and the buttons for it."""

from autofire.core.words import counted
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.hexes import why_no_arc
from autofire.games.aom.views.harm import verdict, words
from autofire.play.keypad import next_batch, rolls_due
from autofire.views.console import (
    batch_console,
    fight_hint,
    is_empty,
    keypad_prompt,
    type_or_roll,
    when_over,
)
from autofire.views.html import Node
from autofire.views.parts import action


def console(state: AomState) -> Node:
    batch = next_batch(state)
    return batch_console(state, _hint(state, batch), _actions(state, batch))


def _can_share(state: AomState) -> bool:
    spray = state.result.action
    reached = any(map(spray.is_in_arc, spray.attacks))
    return bool(spray.hexes_sprayed and state.result.fire.unshared and reached)


def _actions(state: AomState, batch: str) -> Node:
    share = _can_share(state) and action("Share evenly", "share-evenly", primary=not batch)
    if batch == "attack":
        return share, type_or_roll(batch, "" if share else "to hit")
    if batch:
        only_soaks = all("soak" in wanted.path for wanted in rolls_due(state, batch))
        return type_or_roll(batch, "the soak" if only_soaks else "the damage")
    if state.result.action.sprays and not any(state.result.fire.shares) and not is_empty(state):
        return action("Add a target", "add-target", name=None if share else "primary"), share
    return when_over(state)


def spoken(state: AomState) -> str:
    outcomes = (
        f"{state.target_name(at)}: {words(it)[0]}. {verdict(it.harm) if it.harm else ''}"
        for at, it in enumerate(state.result.volleys)
        if words(it)[0]
    )
    said = (state.cue.say, *outcomes, _hint(state, next_batch(state)))
    return keypad_prompt(state) or " ".join(filter(None, said))


def _hint(state: AomState, batch: str) -> str:
    spray, fire, held = state.result.action, state.result.fire, state.view.held
    if held:
        return "Put the shot on a lit target." if held.startswith("shot") else "Put them on a hex."
    if is_empty(state) or (state.shooter and state.view.choosing == "shooter"):
        return fight_hint(state)
    if spray.sprays and (why := why_no_arc(spray.arc)):
        return f"This is not an arc: {why}."
    if spray.sprays and not spray.hexes_sprayed:
        return "Sweep a finger across the hexes to paint the arc."
    if spray.sprays and not any(map(spray.is_in_arc, spray.attacks)):
        return "Nobody stands in the arc. Drag a target there, or paint it again."
    if spray.sprays and fire.unshared and batch != "damage":
        sweep = "Sweep to paint the arc, then drag" if spray.arc else "Drag"
        return f"{sweep} shots onto targets: {fire.unshared} to share."
    if hint := fight_hint(state):
        return hint
    if batch == "attack":
        return f"Each die risked costs {spray.rules.die_cost:g} and adds a d6. You may risk none."
    if batch == "damage":
        hits = sum(volley.shot.hits or 0 for volley in state.result.volleys)
        return f"{counted(hits, 'hit')}. Each hit has its own damage, and may be soaked."
    return "Next turn keeps the wounds. Start over forgets this attack."
