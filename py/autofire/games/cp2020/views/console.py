"""The foot of the page: what to do next, and the buttons for it."""

from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.views.outcome import words
from autofire.play.keypad import next_batch, rolls_due
from autofire.views.console import batch_console, fight_hint, keypad_prompt, type_or_roll, when_over
from autofire.views.html import Node
from autofire.views.parts import action


def console(state: CpState) -> Node:
    checking = "checks" in state.view.opened and rolls_due(state, "check")
    batch = "check" if checking else next_batch(state)
    if state.shooter and not (batch or state.cue.say):
        # The roster leaves less room, and this must not be missed.
        state = state.with_cue(say=_mishap(state))
    return batch_console(state, _hint(state, batch), _actions(state, batch))


def spoken(state: CpState) -> str:
    if prompt := keypad_prompt(state):
        return prompt
    said = [state.cue.say]
    for at, volley in enumerate(state.result.volleys):
        if volley.harm:
            verdict = volley.harm.hits and volley.harm.verdict
            hits = words(volley)[0] or "0 hits"
            said.append(f"{state.target_name(at)}: {hits}{(f', {verdict}' if verdict else '')}.")
    nerves = (nerve for nerve in state.result.nerves if nerve.consequence)
    said += [f"{nerve.check.name} {nerve.consequence}." for nerve in nerves]
    return " ".join(filter(None, said))


def _mishap(state: CpState) -> str:
    return next((it.shot.mishap.text for it in state.result.volleys if it.shot.mishap), "")


def _hits(state: CpState) -> int:
    return sum(volley.shot.hits or 0 for volley in state.result.volleys)


def _hint(state: CpState, batch: str) -> str:
    result = state.result
    if batch == "check":
        return "One press rolls COOL for everyone listed."
    if not result.volleys:
        return "Add a target for each one who enters the zone."
    if hint := fight_hint(state):
        return hint
    if batch == "attack" and result.fire.zone:
        return "Each one in the zone saves with REF + Athletics, or takes 1d6 hits."
    if batch == "attack" and result.action.mode == "full-auto":
        return "One d10 for a target. Each bullet hits if the total reaches its number."
    if batch == "attack":
        return "One d10 for a shot. It hits if the total reaches its number."
    if batch == "damage":
        return "One press rolls location, damage and saves for every hit."
    if len(result.volleys) > 1:
        verdicts = (
            it.harm.verdict if it.harm and it.harm.hits else "missed" for it in result.volleys
        )
        return " · ".join(f"{at}: {(it or '').split(':')[0]}" for at, it in enumerate(verdicts, 1))
    return "Next turn keeps the wounds. Start over forgets this attack."


def _actions(state: CpState, batch: str) -> Node:
    if batch == "check":
        return type_or_roll(batch, counted(len(rolls_due(state, batch)), "check"))
    if not state.result.volleys:
        return action("Add a target", "add-target", primary=True), bool(state.shooter) and action(
            "Finish", "finish"
        )
    if not batch:
        return when_over(state, again=not _mishap(state))
    if batch == "damage":
        what = f"damage for {counted(_hits(state), 'hit')}"
    else:
        what = "saves" if state.result.fire.zone else "to hit"
    return type_or_roll(batch, what)
