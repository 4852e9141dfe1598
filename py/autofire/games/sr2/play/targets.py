"""The attacks of a phase: adding, removing, going on to the next, and the examples."""

from autofire.core import limits
from autofire.core.document import Document, with_value, with_values
from autofire.core.names import next_name
from autofire.core.reading import without
from autofire.games.sr2.play.board import Sr2State, show, stage
from autofire.games.sr2.play.edits import share_fixed_burst
from autofire.games.sr2.play.fight import awaits_wound, fired_this_phase
from autofire.games.sr2.play.rolls import first_allocation
from autofire.games.sr2.rules.examples import EXAMPLES
from autofire.games.sr2.rules.ladder import BURST, most_in_full_auto
from autofire.games.sr2.rules.phase import Attack
from autofire.play.board import clear_board, snapshot_board
from autofire.play.fight.turns import next_turn
from autofire.play.targets import without_targets


def activate(state: Sr2State, attack: str) -> Sr2State:
    keypad = state.view.keypad if int(attack) == state.view.active else ""
    moved = state.with_view(active=int(attack), keypad=keypad, held="")
    return moved.with_cue(reveal=f"target-{attack}", focus="primary")


def next_unfinished(state: Sr2State) -> int | None:
    attacks = range(len(state.result.volleys))
    return next(
        (at for at in attacks if stage(state, at) != "over" or awaits_wound(state, at)), None
    )


def add_target(state: Sr2State, target: Document) -> Sr2State:
    return _with_next_burst(state, {**target, "gap": 1})


def same_target(state: Sr2State) -> Sr2State:
    last = len(state.result.volleys) - 1
    attack = state.result.phase.attacks[last]
    # Only a name can say that two attacks have one target.
    taken = (attack.target for attack in state.result.phase.attacks)
    name = attack.target or next_name(state.target_name(last), taken)
    named = show(state, with_value(state.document, f"attacks.{last}.target", name))
    again = _without_roll(named.document["attacks"][last])
    return _with_next_burst(named, with_values(again, {"aim": None, "caught": None, "gap": 0}))


def _with_next_burst(state: Sr2State, fields: Document) -> Sr2State:
    phase = state.result.phase
    last = state.result.volleys[-1].attack
    fired = stage(state, len(phase.attacks) - 1) != "roll"
    attack = {
        **fields,
        "bullets": max(BURST, phase.clump) if phase.mode == "full-auto" else last.bullets,
        "pool": max(0, min(phase.pool_left or 0, phase.shooter.skill)),
    }
    added = show(state, {**state.document, "attacks": [*state.document["attacks"], attack]})
    added = share_fixed_burst(added)
    if fired:
        added = added.with_settings(added.settings._replace(auto_place_offered=True))
    has_bullets = added.result.volleys[-1].stretch.fired
    if fired and has_bullets and phase.mode == "full-auto" and not phase.weapon.always_fires:
        # Or the shorter burst would look like a slip.
        spent, most = fired_this_phase(state), most_in_full_auto(phase.weapon)
        added = added.with_cue(say=f"{spent} of this phase’s {most} rounds are fired.")
    return activate(added, str(len(phase.attacks))).with_cue(step="adding a target")


def remove_target(state: Sr2State, attack: str) -> Sr2State:
    gone, view = int(attack), state.view

    def moved(index: int) -> int:
        return index - (index > gone)

    shifted = state.with_view(
        active=min(moved(view.active), len(state.result.volleys) - 2),
        done=frozenset(moved(index) for index in view.done - {gone}),
        spare={
            key - (key % limits.ATTACKS > gone): dice
            for key, dice in view.spare.items()
            if key % limits.ATTACKS != gone
        },
        set_aside=None,
        opened=frozenset(key for key in view.opened if not key.startswith("attacks.")),
        keypad="",
        held="",
    )
    removed = share_fixed_burst(show(shifted, without_targets(state, state.document, [gone])))
    return removed.offer_undo("removal").with_cue(
        say=f"{state.target_name(gone)} removed.", focus="primary"
    )


def new_phase(state: Sr2State) -> Sr2State:
    offered = state.with_settings(state.settings._replace(auto_place_offered=True))
    return next_turn(offered)


def _without_roll(attack: Document) -> Document:
    return without(Attack, attack, ["roll"])


def example(state: Sr2State, number: str) -> Sr2State:
    title, about, document = EXAMPLES[int(number) - 1]
    for attack in range(len(document["attacks"])):
        document = with_value(document, f"attacks.{attack}.allocation", first_allocation(state))
    own = state.view.example.get("own") or snapshot_board(state)
    shown = {"title": f"Example {number}: {title}", "about": about, "own": own}
    opened = show(clear_board(state).with_view(panel="", shooter="", example=shown), document)
    return opened.with_cue(reveal="top", focus="primary", ripple=0)
