"""Each target's stretch of the board: its row of controls, its ladder, its outcome and dice."""

from autofire.core.document import value_at
from autofire.core.words import counted
from autofire.play.sr2.board import Board, name_of, stage
from autofire.sr2.ladder import identity, is_walked
from autofire.sr2.resolution import Volley
from autofire.views import html as h
from autofire.views.controls import (
    Groups,
    active_in,
    bare,
    fields,
    is_open,
    notes,
    notes_on,
    paths_in,
    stepper,
    within,
)
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon
from autofire.views.ladder import ghosts, grip, scale_for
from autofire.views.parts import icon_button
from autofire.views.sr2.comparison import comparisons, span_of
from autofire.views.sr2.dice import dice_to_come, tray
from autofire.views.sr2.ladder import base_terms, ladder
from autofire.views.sr2.outcome import outcome
from autofire.views.sr2.resistance import resistance

# Past these, a phone shows only the target in play at full size.
_MOST_RUNGS_UNFOLDED = 8
_MOST_TARGETS_UNFOLDED = 2


def board(state: Board) -> Node:
    volleys = state.result.volleys
    tns = [tn for volley in volleys for tn in volley.stretch.tns]
    long = len(tns) > _MOST_RUNGS_UNFOLDED or len(volleys) > _MOST_TARGETS_UNFOLDED
    scale = scale_for(max(tns, default=0))
    compared = enumerate(comparisons(state.result.phase))
    return (
        [_target(state, attack, scale, long, comparison) for attack, comparison in compared],
        stage(state, len(volleys) - 1) == "roll"
        and h.button(id="add-target", cls="quiet", data_do="add-target")[
            icon("plus"), "Add a target"
        ],
    )


def _target(state: Board, attack: int, scale: int, long: bool, comparison: Node) -> Html:
    path, name = f"attacks.{attack}", name_of(state, attack)
    volley = state.result.volleys[attack]
    active = attack == state.view.active
    troubled = any(error.path.startswith(f"{path}.") for error in state.errors)
    several = len(state.result.volleys) > 1
    return h.section(
        id=f"target-{attack}",
        cls=classes(
            "target",
            active=active,
            several=several,
            folded=long and not active and not troubled,
            ripple=state.cue.ripple == attack,
            over=stage(state, attack) == "over",
        ),
        aria_label=f"Attack {attack + 1}: {name}",
        data_do=None if active else f"activate {attack}",
    )[
        _has_gap(state, attack) and _walk(state, attack),
        long
        and h.button(cls="unfold", data_do=f"activate {attack}")[
            h.strong[name], h.small[_in_brief(volley)], icon("down")
        ],
        _controls(state, attack),
        base_terms(state, attack),
        h.div(id=f"stretch-{attack}")[
            ladder(state, attack, scale),
            grip(f"{path}.bullets", volley.attack.bullets, state.result.phase.clump),
            h.div(id=f"dock-{attack}", cls=classes("dock", sticky=active and volley.outcome))[
                _dock(state, attack)
            ],
        ],
        comparison,
        (stage(state, attack) == "over" or troubled)
        and not (active and state.view.typing == "dice")
        and resistance(state, attack),
    ]


def _has_gap(state: Board, attack: int) -> bool:
    attacks = state.result.phase.attacks
    same = attack > 0 and identity(attacks[attack - 1].target) == identity(attacks[attack].target)
    gap = value_at(state.document, f"attacks.{attack}.gap")
    return is_walked(state.result.phase, attack) and not (same and gap in (None, 0))


def _in_brief(volley: Volley) -> str:
    tns = volley.stretch.tns
    span = f" · {span_of(tns)}" if tns else ""
    return f"{counted(volley.stretch.fired, 'bullet')}{span} · {volley.attack.pool} pool"


def _walk(state: Board, attack: int) -> Html:
    path = f"attacks.{attack}.gap"
    wasted = state.result.volleys[attack].stretch.wasted
    return h.div(id=f"walk-{attack}", cls="walk")[
        h.div(cls="row")[
            h.p[ghosts(wasted), f"{counted(wasted, 'round')} wasted"],
            stepper(state, path, f"Metres to {name_of(state, attack)}", "m gap"),
        ],
        notes(state, path),
    ]


def _in_drawer(state: Board, attack: int) -> Groups:
    path = f"attacks.{attack}"
    rolled = state.result.volleys[attack].outcome is not None
    return {
        "": within(path, "metres cover movement aim modifier called_shot"),
        "The roll": within(path, "pool dice" if rolled else "dice"),
    }


def _controls(state: Board, attack: int) -> Node:
    path, name = f"attacks.{attack}", name_of(state, attack)
    more = _in_drawer(state, attack)
    opened = is_open(state, path, paths_in(more))
    return h.div(id=f"controls-{attack}", cls="controls")[
        h.div(cls="row")[
            bare(state, f"{path}.target", f"Target {attack + 1}", f"Target {attack + 1}"),
            bare(state, f"{path}.range", f"Range to {name}"),
            stepper(state, f"{path}.bullets", f"Bullets at {name}", "bullets"),
            icon_button(
                "more",
                f"More about {name}",
                f"toggle {path}",
                aria_expanded=aria(opened),
                data_in_use="" if active_in(state, more[""]) else None,
            ),
        ],
        notes_on(state, within(path, "target range bullets")),
        _drawer(state, attack, more) if opened else notes_on(state, more[""]),
    ]


def _drawer(state: Board, attack: int, groups: Groups) -> Html:
    rolled = state.result.volleys[attack].attack.dice is not None
    discard = h.button(cls="quiet", data_do=f"discard {attack}")["Discard roll"]
    remove = h.button(cls="quiet", data_do=f"remove-target {attack}")[
        icon("close"), "Remove target"
    ]
    several = len(state.result.volleys) > 1
    return h.div(cls="drawer")[fields(state, groups, rolled and discard, several and remove)]


def _dock(state: Board, attack: int) -> Node:
    path = f"attacks.{attack}"
    if state.result.volleys[attack].outcome is None:
        return dice_to_come(state, attack)
    typing = state.view.typing == "dice" and attack == state.view.active
    # The drawer shows these beside their fields when it is open.
    in_drawer = is_open(state, path, paths_in(_in_drawer(state, attack)))
    return (
        outcome(state, attack),
        tray(state, attack),
        not (typing or in_drawer) and (notes(state, f"{path}.pool"), notes(state, f"{path}.dice")),
    )
