"""Each target's stretch of the board: its row of controls, its ladder, its outcome and dice."""

from autofire.core.document import value_at
from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, stage
from autofire.games.sr2.rules.ladder import identity, is_walked
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.dice import dice_to_come, tray
from autofire.games.sr2.views.ladder import base_terms, ladder
from autofire.games.sr2.views.odds import chances, comparisons, odds, span_of
from autofire.games.sr2.views.outcome import outcome
from autofire.games.sr2.views.resistance import earlier_wounds, resistance
from autofire.views import html as h
from autofire.views import targets
from autofire.views.controls import Groups, bare, is_open, notes, paths_in, stepper, within
from autofire.views.html import Html, Node, classes
from autofire.views.ladder import ghosts, grip, scale_for

# Past these, a phone shows only the target in play at full size.
_MOST_RUNGS_UNFOLDED = 8
_MOST_TARGETS_UNFOLDED = 2


def board(state: Sr2State) -> Node:
    volleys = state.result.volleys
    tns = [tn for volley in volleys for tn in volley.stretch.tns]
    long = len(tns) > _MOST_RUNGS_UNFOLDED or len(volleys) > _MOST_TARGETS_UNFOLDED
    scale = scale_for(max(tns, default=0))
    compared = enumerate(comparisons(state.result.phase))
    return (
        [_target(state, attack, scale, long, comparison) for attack, comparison in compared],
        stage(state, len(volleys) - 1) == "roll" and targets.ADD_TARGET,
        odds(state),
    )


def _target(state: Sr2State, attack: int, scale: int, long: bool, comparison: Node) -> Html:
    volley, active = state.result.volleys[attack], attack == state.view.active
    body = (
        _has_gap(state, attack) and _walk(state, attack),
        _controls(state, attack),
        base_terms(state, attack),
        h.div(id=f"stretch-{attack}")[
            ladder(state, attack, scale),
            grip(f"attacks.{attack}.bullets", volley.attack.bullets, state.result.phase.clump),
            h.div(id=f"dock-{attack}", cls=classes("dock", sticky=active and volley.outcome))[
                _dock(state, attack)
            ],
        ],
        not volley.outcome and chances(state, attack),
        comparison,
        resistance(state, attack) if _is_resisting(state, attack) else earlier_wounds(volley),
    )
    return targets.target(state, attack, _in_brief(volley), long=long, body=body)


def _is_resisting(state: Sr2State, attack: int) -> bool:
    typing = attack == state.view.active and state.view.keypad == "dice"
    is_over = stage(state, attack) == "over" and not typing
    return bool(state.result.volleys[attack].aftermath.threat) and is_over


def _has_gap(state: Sr2State, attack: int) -> bool:
    phase = state.result.phase
    *before, now = (*phase.earlier_targets, *(it.target for it in phase.attacks[: attack + 1]))
    same = bool(before) and identity(before[-1]) == identity(now)
    gap = value_at(state.document, f"attacks.{attack}.gap")
    return is_walked(state.result.phase, attack) and not (same and gap in (None, 0))


def _in_brief(volley: Volley) -> str:
    tns = volley.stretch.tns
    span = f" · {span_of(tns)}" if tns else ""
    return f"{counted(volley.stretch.fired, 'bullet')}{span} · {volley.attack.pool} pool"


def _walk(state: Sr2State, attack: int) -> Html:
    path = f"attacks.{attack}.gap"
    wasted = state.result.volleys[attack].stretch.wasted
    return h.div(id=f"walk-{attack}", cls="walk")[
        h.div(cls="row")[
            h.p[ghosts(wasted), f"{counted(wasted, 'round')} wasted"],
            stepper(state, path, f"Metres to {state.target_name(attack)}", "m gap"),
        ],
        notes(state, path),
    ]


def _in_drawer(state: Sr2State, attack: int) -> Groups:
    path = f"attacks.{attack}"
    rolled = state.result.volleys[attack].outcome is not None
    return {
        "": within(path, "metres cover movement aim modifier called_shot"),
        # Once there is a hit to resist, these are beside it.
        "Their defence": ()
        if _is_resisting(state, attack)
        else within(path, "defence.ballistic defence.body"),
        "The roll": within(path, "pool dice" if rolled else "dice"),
    }


def _controls(state: Sr2State, attack: int) -> Html:
    path, name = f"attacks.{attack}", state.target_name(attack)
    row = (
        bare(state, f"{path}.target", f"Target {attack + 1}", f"Target {attack + 1}"),
        bare(state, f"{path}.range", f"Range to {name}"),
        stepper(state, f"{path}.bullets", f"Bullets at {name}", "bullets"),
    )
    rolled = state.result.volleys[attack].attack.dice is not None
    discard = rolled and h.button(cls="quiet", data_do=f"discard {attack}")["Discard roll"]
    remove = len(state.result.volleys) > 1 and targets.remove_button(f"remove-target {attack}")
    more = _in_drawer(state, attack)
    return targets.controls(state, path, name, row, "target range bullets", more, discard, remove)


def _dock(state: Sr2State, attack: int) -> Node:
    path = f"attacks.{attack}"
    if state.result.volleys[attack].outcome is None:
        return dice_to_come(state, attack)
    typing = state.view.keypad == "dice" and attack == state.view.active
    # The drawer shows these beside their fields when it is open.
    in_drawer = is_open(state, path, paths_in(_in_drawer(state, attack)))
    return (
        outcome(state, attack),
        tray(state, attack),
        not (typing or in_drawer) and (notes(state, f"{path}.pool"), notes(state, f"{path}.dice")),
    )
