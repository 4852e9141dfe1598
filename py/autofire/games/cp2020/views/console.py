"""The foot of the page: what to do next, and the buttons for it."""

from autofire.core.rolls import is_rolled
from autofire.core.words import counted, sentence
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.play.fight import injury
from autofire.games.cp2020.views.board import outcome
from autofire.games.cp2020.views.harm import save_line
from autofire.play.keypad import next_batch, rolls_due
from autofire.views import html as h
from autofire.views.console import (
    WITHHELD,
    fight_hint,
    keypad_prompt,
    my_dice,
    other_button,
    roll_button,
    start_over,
    when_over,
)
from autofire.views.contract import Console
from autofire.views.html import Node
from autofire.views.parts import action


def console(state: CpState) -> Console:
    checking = state.view.drawer == "checks" and rolls_due(state, "check")
    batch = "check" if checking else next_batch(state)
    return Console(_status(state, batch) or _hint(state, batch), _actions(state, batch))


def spoken(state: CpState) -> str:
    if prompt := keypad_prompt(state):
        return prompt
    said = [state.cue.say]
    for at, volley in enumerate(state.result.volleys):
        if volley.harm:
            verdict = volley.harm.hits and volley.harm.verdict
            hits = outcome(state, at).headline or "0 hits"
            said.append(f"{state.target_name(at)}: {hits}{(f', {verdict}' if verdict else '')}.")
    said.append(_mishap(state))
    nerves = (nerve for nerve in state.result.nerves if nerve.consequence)
    said += [f"{nerve.check.name} {nerve.consequence}." for nerve in nerves]
    return " ".join(filter(None, said))


def _mishap(state: CpState) -> str:
    """Of several fumbles, tell the one that stops the gun."""
    mishaps = (it.shot.mishap for it in state.result.volleys if it.shot.mishap)
    worst = max(mishaps, key=lambda it: (bool(it.jammed), it.dropped), default=None)
    return worst.text if worst else ""


def _is_part_rolled(state: CpState) -> bool:
    """Say whether every target's d10 is out, so that what is due only follows from those."""
    due = rolls_due(state, "attack")
    return is_rolled(state.record) and not any(
        isinstance(roll.group, int) and roll.before == () for roll in due
    )


def _hint(state: CpState, batch: str) -> str:
    result = state.result
    if batch == "check":
        return "One press rolls COOL for everyone listed."
    if not result.volleys:
        return "Add a target for each one who enters the zone."
    if batch == "attack" and _is_part_rolled(state):
        return f"Still to roll: {rolls_due(state, batch)[0].prompt}."
    if hint := fight_hint(state):
        return hint
    if batch == "attack" and result.fire.zone:
        return "Each one in the zone saves with REF + Athletics, or takes 1d6 hits."
    if batch == "attack" and result.action.is_autoshotgun:
        return "One roll for all the shells, at −2 for each after the first."
    if batch == "attack":
        return "Each bullet hits if the total reaches its number."
    if batch == "damage":
        return "One press rolls every hit’s wound."
    if batch == "saves":
        return f"{state.target_name(state.view.active)}’s saves are the player’s to roll."
    return "Next turn keeps the wounds. Start over forgets this attack."


def _actions(state: CpState, batch: str) -> Node:
    if not state.result.volleys and batch != "check":
        finish = "go finish" if state.fight.has_order else "finish"
        over = action("Finish", finish) if state.shooter else action("Next turn", "next-turn")
        return over, action("Add a target", "add-target", primary=True)
    if not batch:
        return when_over(state, again=not _mishap(state))
    if batch == "attack" and _is_part_rolled(state):
        return my_dice("type attack"), roll_button("Roll the rest", "roll attack")
    if batch == "check":
        what = counted(len(rolls_due(state, batch)), "check")
    elif batch == "attack":
        what = "saves" if state.result.fire.zone else "to hit"
    else:
        what = "saves" if rolls_due(state, batch)[0].stage == "saves" else "damage"
    # Another target must not take rounds from a burst that has been rolled.
    adds = batch == "attack" and not (is_rolled(state.record) and state.result.fire.spread)
    return (
        adds and other_button(state),
        batch == "damage" and start_over(state),
        my_dice(f"type {batch}", "Their dice" if batch == "saves" else "My dice"),
        roll_button(f"Roll {what}", f"roll {batch}"),
    )


def _status(state: CpState, batch: str) -> Node:
    """What has gone wrong for the shooter and, once all is rolled, what the target has suffered."""
    harm = state.result.volleys[state.view.active].harm if state.result.volleys else None
    mishap = "" if batch == "attack" else _mishap(state)
    hurt = "" if batch == "check" else " ".join(filter(None, (mishap, injury(state))))
    if batch or not harm or not harm.hits:
        return hurt
    if state.result.volleys[state.view.active].defence.is_withheld:
        damages = ", ".join(str(hit.damage) for hit in harm.hits)
        return h.b[f"Damage {damages}"], h.small[hurt or WITHHELD]
    taken = f"{counted(harm.points - harm.before, 'point')} taken"
    saves = (harm.death and save_line("death", harm.death),)
    return h.b[sentence(harm.verdict or "")], h.small[
        " · ".join(filter(None, (taken, *saves, hurt)))
    ]
