"""The board: the fire, each target's ladder and wounds, and the COOL checks."""

from autofire.core.terms import working
from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.views.checks import checks
from autofire.games.cp2020.views.fire import fire
from autofire.games.cp2020.views.harm import harm
from autofire.games.cp2020.views.odds import odds
from autofire.games.cp2020.views.outcome import outcome, totals
from autofire.games.cp2020.views.recoil import penalty
from autofire.views import html as h
from autofire.views import targets
from autofire.views.controls import bare, disclosure, has_error, notes_on, stepper, within
from autofire.views.html import Html, Node
from autofire.views.icons import icon
from autofire.views.ladder import grip
from autofire.views.totals import ladder, scale_of

_MOST_TARGETS_IN_FULL = 2


def board(state: CpState) -> Node:
    scale = scale_of(totals(volley.shot) for volley in state.result.volleys)
    return (
        fire(state),
        penalty(state),
        [_target(state, attack, scale) for attack in range(len(state.result.volleys))],
        not _is_shared_out(state) and targets.ADD_TARGET,
        odds(state),
        checks(state),
    )


def _is_shared_out(state: CpState) -> bool:
    """In a fight, another target must not take rounds from a burst that has been rolled."""
    return bool(state.shooter and state.view.log_id and state.result.fire.spread)


def extras(state: CpState) -> Node:
    return h.p(cls="fine")["An unofficial fan tool."]


def _target(state: CpState, attack: int, scale: int) -> Html:
    volleys = state.result.volleys
    shot, suffered = volleys[attack].shot, volleys[attack].harm
    # In a crowd, a target that is not in play is a ladder and a verdict, on any screen.
    crowd = len(volleys) > _MOST_TARGETS_IN_FULL
    in_full = attack == state.view.active or not crowd or targets.has_error_at(state, attack)
    pulled = state.result.action.mode == "full-auto" and len(volleys) == 1
    body = (
        in_full and _controls(state, attack),
        in_full and h.p(cls="terms")[f"Before the d10: {working(shot.throw.modifiers)}"],
        h.div(id=f"stretch-{attack}")[
            ladder(state, attack, totals(shot), scale),
            pulled and grip("rounds", state.result.fire.asked, 1),
            outcome(state, attack),
        ],
        shot.mishap and h.p(cls="note")[icon("warning"), h.span[shot.mishap.text]],
        in_full and _stray_notes(state, attack),
        suffered and harm(attack, suffered, in_full=in_full),
        in_full and _defence(state, attack),
    )
    brief = f"{counted(shot.rounds, 'round')} · {shot.band or 'in the zone'}"
    return targets.target(
        state, attack, brief, long=len(volleys) > 1, body=body, always=not in_full
    )


def _controls(state: CpState, attack: int) -> Html:
    path, name = f"attacks.{attack}", state.target_name(attack)
    in_zone = state.result.action.fires_at_zone
    shooting = "metres movement size called modifier silhouetted ricochet"
    saving = "defence.ref defence.athletics"
    spread = attack > 0 and state.result.fire.spread
    row = (
        bare(state, f"{path}.target", f"Target {attack + 1}", f"Target {attack + 1}"),
        [
            h.label(cls="small-field")[
                bare(state, f"{path}.defence.{field}", f"{label} of {name}"), h.small[label]
            ]
            for field, label in (("ref", "REF"), ("athletics", "Athletics"))
        ]
        if in_zone
        else bare(state, f"{path}.range", f"Range to {name}"),
        spread and stepper(state, f"{path}.gap", f"Metres to {name}", "m gap"),
    )
    in_row = f"target {saving if in_zone else 'range'} {'gap' if spread else ''}"
    shown = f"{in_row} {'save_dice' if in_zone else f'{shooting} dice'}".split()
    # A mistake in a field that this mode has no use for must still be within reach.
    others = f"{shooting} {saving} gap dice save_dice".split()
    stranded = [it for it in others if it not in shown and has_error(state, f"{path}.{it}")]
    more = {
        "": within(path, " ".join(stranded if in_zone else [shooting, *stranded])),
        "The roll": within(path, "save_dice hits" if in_zone else "dice hits"),
    }
    removable = len(state.result.volleys) > 1 or in_zone
    remove = removable and targets.remove_button(f"remove-target {attack}")
    return targets.controls(state, path, name, row, in_row, more, remove)


def _stray_notes(state: CpState, attack: int) -> Node:
    """Warnings about rolls, whose fields are out of sight."""
    path = f"attacks.{attack}"
    rolls = () if path in state.view.opened else within(path, "dice save_dice hits")
    impacts = [it.path for it in state.warnings if it.path.startswith(f"{path}.impacts")]
    return notes_on(state, [*rolls, *impacts])


def _defence(state: CpState, attack: int) -> Html:
    path = f"attacks.{attack}.defence"
    groups = {
        "": within(path, "bod damage_taken inner middle outer"),
        "Cover": within(path, "cover covered wear.cover"),
        "SP of your own, under any pieces above": within(f"{path}.sp", " ".join(LOCATIONS)),
        "SP worn away in earlier turns": within(f"{path}.wear", " ".join(LOCATIONS)),
    }
    return disclosure(state, path, "BOD, armour and cover", groups)
