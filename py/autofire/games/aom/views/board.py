"""The board: the action, the spray's map, and each target's ladder and wounds."""

from autofire.core.terms import working
from autofire.core.words import counted
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.odds import rung_chances
from autofire.games.aom.rules.resolution import Volley
from autofire.games.aom.rules.shots import metres_to
from autofire.games.aom.views.harm import harm, outcome
from autofire.games.aom.views.hexmap import hexmap
from autofire.games.aom.views.odds import odds
from autofire.views import html as h
from autofire.views import targets
from autofire.views.controls import bare, disclosure, has_error, notes_on, stepper, within
from autofire.views.html import Html, Node
from autofire.views.ladder import ghosts
from autofire.views.totals import Totals, ladder, scale_of

_MOST_TARGETS_IN_FULL = 2


def totals(volley: Volley) -> Totals:
    shot = volley.shot
    chances = rung_chances(shot, shot.roll.risk or 0) if shot.hits is None else ()
    return Totals(shot.needs, shot.roll.before_dice, shot.rounds, shot.hits, chances)


def board(state: AomState) -> Node:
    sprays, volleys = state.result.action.sprays, state.result.volleys
    scale = scale_of(map(totals, volleys))
    return (
        _fire(state),
        sprays and h.div(id="ground")[hexmap(state)],
        [_target(state, attack, scale) for attack in range(len(volleys))],
        sprays and targets.ADD_TARGET,
        odds(state),
    )


def extras(state: AomState) -> Node:
    return h.p(cls="fine")["Rules from ageofmagic.co.uk. An unofficial fan tool."]


def _fire(state: AomState) -> Html:
    action, fire = state.result.action, state.result.fire
    spent = f"{fire.total_ap} AP · {counted(fire.spent, 'round')}"
    if action.hexes_sprayed:
        spent += f" · {fire.wasted} wasted, at −{action.hexes_sprayed}"
    return h.div(id="fire", cls="fire")[
        h.div(cls="row")[
            bare(state, "mode", "Fire mode"),
            bare(state, "action", "Action"),
            (action.mode == "semi-auto" or has_error(state, "shots"))
            and stepper(state, "shots", "Trigger pulls", "shots"),
            (action.sprays or has_error(state, "hexes"))
            and stepper(state, "hexes", "Hexes", "hexes", str(action.hexes_sprayed)),
        ],
        h.p(cls="terms lost")[spent, ghosts(fire.wasted)],
        # Above the map, a message that came and went would move it under the finger.
        notes_on(
            state,
            [
                "mode",
                "action",
                "shots",
                *(["hexes"] if not action.arc or bool(state.errors) else []),
            ],
        ),
    ]


def _target(state: AomState, attack: int, scale: int) -> Html:
    action, volleys = state.result.action, state.result.volleys
    volley, shot = volleys[attack], volleys[attack].shot
    few = len(volleys) <= _MOST_TARGETS_IN_FULL and action.sprays
    in_full = attack == state.view.active or few or targets.has_error_at(state, attack)
    ours = len(shot.needs) > 1 and action.rules.hits_table is None
    body = (
        in_full and _controls(state, attack),
        in_full
        and (
            h.p(cls="terms")[f"Difficulty {working(shot.difficulty)}"],
            h.p(cls="terms")[f"Before the dice: {working(shot.roll._replace(faces=()).terms)}"],
        ),
        h.div(id=f"stretch-{attack}")[
            ladder(state, attack, totals(volley), scale),
            in_full
            and ours
            and h.p(cls="terms")[
                f"Further hits follow our table, with Recoil {action.weapon.recoil}."
            ],
            outcome(state, attack),
        ],
        volley.harm and harm(state, attack, volley.harm),
        in_full and _defence(state, attack),
    )
    brief = counted(shot.rounds, "shot")
    return targets.target(
        state, attack, brief, long=len(volleys) > 1, body=body, always=not in_full
    )


def _controls(state: AomState, attack: int) -> Html:
    path, name = f"attacks.{attack}", state.target_name(attack)
    sprays = state.result.action.sprays or has_error(state, f"{path}.shots")
    small, label = ("shots", "shots") if sprays else ("metres", "metres")
    on_the_map = "" if sprays else f"{metres_to(state.result.volleys[attack].attack) or 0:g}"
    row = (
        bare(state, f"{path}.target", f"Target {attack + 1}", f"Target {attack + 1}"),
        h.label(cls="small-field")[
            bare(state, f"{path}.{small}", f"{label.title()} to {name}", on_the_map), h.small[label]
        ],
        stepper(state, f"{path}.risk", f"Dice risked at {name}", "dice risked"),
    )
    more = {
        "": within(
            path, f"{'metres ' if sprays else ''}size difficulty defence.result modifier location"
        ),
        "The rolls": within(path, "dice damage_risk"),
    }
    remove = len(state.result.volleys) > 1 and targets.remove_button(f"remove-target {attack}")
    return targets.controls(state, path, name, row, f"target {small} risk", more, remove)


def _defence(state: AomState, attack: int) -> Html:
    path = f"attacks.{attack}.defence"
    groups = {"": within(path, "st armour soak athletics risk wound")}
    return disclosure(state, path, "Strength, armour and soak", groups)
