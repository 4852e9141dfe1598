"""Under the outcome: what the target must resist, and what it suffers."""

from collections.abc import Iterator

from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.play.resistance import dice_of, rolls_due
from autofire.games.sr2.rules.damage import LEVEL_NAMES
from autofire.games.sr2.rules.ladder import identity
from autofire.games.sr2.rules.options import AMMUNITION
from autofire.games.sr2.rules.resistance import BOXES, TRACK, Aftermath, Knockdown, Resisted, Threat
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.answers import answer, band, choices, is_asked_in_console
from autofire.views import html as h
from autofire.views.controls import disclosure, notes, stepper, within
from autofire.views.html import Html, Node, classes
from autofire.views.targets import track

_LEVELS = {boxes: level for level, boxes in BOXES.items()}
_MARKS = [_LEVELS.get(box) or "" for box in range(1, TRACK + 1)]
KNOCKDOWN = {"prone": "Knocked prone", "pushed-back": "Pushed back 1 m", "none": "Stays standing"}


def challenge(threat: Threat) -> str:
    code = f"{threat.damage}{' Stun' if threat.stun else ''}"
    against = counted(threat.against, "success", "successes")
    return f"Resist {code} at TN {threat.tn}, against {against}"


def wound_of(threat: Threat, resisted: Resisted) -> str:
    if not resisted.wound:
        return "Clean miss" if resisted.clean_miss else "No wound"
    kind = "Stun" if threat.stun else "wound"
    return f"{LEVEL_NAMES[resisted.wound]} {kind}, {counted(resisted.boxes, 'box', 'boxes')}"


def resistance(state: Sr2State, attack: int) -> Node:
    volley = state.result.volleys[attack]
    threat, resisted = volley.aftermath.threat, volley.aftermath.resisted
    if not threat:
        return None
    path = f"attacks.{attack}.defence"
    rounds = state.result.phase.weapon.ammunition
    armour, other = ("impact", "ballistic") if threat.stun else ("ballistic", "impact")
    # A later burst at the same target finds the boxes as the earlier one left them.
    earlier = [identity(before.target) for before in state.result.phase.attacks[:attack]]
    boxes = "" if identity(volley.attack.target) in earlier else "physical stun"
    more = {
        "": within(path, f"pool {other} dermal {boxes}"),
        "Their dice, as text": within(path, "body_dice pool_dice knockdown_dice"),
    }
    return h.div(id=f"resist-{attack}", cls="resist")[
        h.div(cls="row")[
            h.p[
                challenge(threat), rounds != "regular" and h.small[f" ({AMMUNITION[rounds].label})"]
            ],
            stepper(
                state,
                f"{path}.{armour}",
                f"{armour.title()} armour of {state.target_name(attack)}",
                armour,
            ),
        ],
        notes(state, f"{path}.{armour}"),
        _wound(attack, volley, threat, resisted)
        if resisted
        else not is_asked_in_console(state, attack)
        and choices(attack, threat, volley.attack.defence.pool_left),
        _roll_buttons(state, attack, volley),
        notes(state, f"{path}.body"),
        disclosure(state, path, "Pool, boxes and more", more),
    ]


def _wound(attack: int, volley: Volley, threat: Threat, resisted: Resisted) -> Iterator[Node]:
    aftermath, defence = volley.aftermath, volley.attack.defence
    knockdown = resisted.knockdown
    yield h.div(cls="row suffered")[
        h.p(cls=classes("wound", unhurt=not resisted.wound))[
            h.b[wound_of(threat, resisted)], h.small[". ".join(filter(None, _state_of(volley)))]
        ],
        h.button(cls="quiet", data_do=f"resist-again {attack}")["Change"],
    ]
    if aftermath.after.physical or not threat.stun:
        yield _track("Physical", aftermath.before.physical, aftermath.after.physical)
    if aftermath.after.stun or threat.stun:
        yield _track("Stun", aftermath.before.stun, aftermath.after.stun)
    rolls = [
        f"{label.capitalize()} {', '.join(map(str, sorted(dice, reverse=True))) or 'all missed'}"
        for label, dice in dice_of(defence).items()
        if dice is not None
    ]
    if (reported := defence.successes) is not None:
        bands = (
            band(least, most) for least, most, wound in threat.wounds() if wound == resisted.wound
        )
        rolls = [f"Reported: {next(bands, reported)} successes", *rolls]
    yield rolls and h.small(cls="rolls")[" · ".join(rolls), " (typed)" if defence.typed else ""]
    yield knockdown and not knockdown.effect and _knockdown(attack, knockdown)


def _state_of(volley: Volley) -> Iterator[str]:
    aftermath: Aftermath = volley.aftermath
    after, body = aftermath.after, volley.attack.defence.body
    if after.is_dead(body):
        yield f"Dead: overflow {after.overflow} exceeds Body {body}"
    elif after.physical >= TRACK:
        yield "Out of action" + (f", overflow {after.overflow}" if after.overflow else "")
    elif after.stun >= TRACK:
        yield "Out of action"
    if aftermath.resisted and aftermath.resisted.knockdown:
        yield KNOCKDOWN.get(aftermath.resisted.knockdown.effect or "", "")


def _track(name: str, before: int, after: int) -> Html:
    return track(name, _MARKS, before, after, f"{name}: {min(after, TRACK)} of {TRACK} boxes")


def _knockdown(attack: int, knockdown: Knockdown) -> Html:
    most = knockdown.threshold or 0
    move = f"knocked {attack}"
    return h.fieldset(cls="field answers")[
        h.legend[f"Knockdown: Body at TN {knockdown.tn}. Their successes"],
        h.div[
            answer(f"{move} 0", "0", "prone", f"resist-{attack}-next"),
            answer(f"{move} 1", f"1–{most}" if most > 1 else "1", "back 1 m"),
            answer(f"{move} {most + 1}", f"{most + 1}+", "stands"),
        ],
    ]


def _roll_buttons(state: Sr2State, attack: int, volley: Volley) -> Html:
    count = sum(rolls_due(volley).values())
    buttons = (
        h.button(cls="action", data_do=f"type-defence {attack}")["Type theirs"],
        h.button(cls="action", data_do=f"roll-defence {attack}")[f"Roll their {count}"],
    )
    hint = "" if volley.attack.defence.body else "With their Body, we can roll for them."
    return h.div(id=f"their-roll-{attack}", cls="row their-roll")[
        buttons if count else h.small[hint],
        stepper(
            state, f"attacks.{attack}.defence.body", f"Body of {state.target_name(attack)}", "Body"
        ),
    ]


def earlier_wounds(volley: Volley) -> Node:
    """Until a target is hit again, the boxes that it has already."""
    tracks = zip(("Physical", "Stun"), volley.aftermath.before, strict=True)
    return [_track(name, boxes, boxes) for name, boxes in tracks if boxes]
