"""The target's step: what they must resist, the ways to answer, and what they suffer."""

from collections.abc import Iterator

from autofire.core import limits
from autofire.core.rolls import Ask
from autofire.core.words import band, counted, sentence
from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.rules.damage import LEVEL_NAMES
from autofire.games.sr2.rules.dice import faces_in_words
from autofire.games.sr2.rules.ladder import identity
from autofire.games.sr2.rules.resistance import TRACK, Aftermath, Resisted, Threat
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_of
from autofire.games.sr2.views.karma import karma_button
from autofire.views import html as h
from autofire.views.aim import fields_drawer
from autofire.views.contract import Drawer, Status
from autofire.views.controls import within
from autofire.views.html import Html, Node
from autofire.views.parts import quiet

_USUAL_POOL = 12  # offered where their Combat Pool is not known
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


def defence_drawer(state: Sr2State) -> Drawer:
    at = state.view.active
    path, earlier = f"attacks.{at}.defence", state.result.phase.attacks[:at]
    # A later burst at the same target finds the boxes as the earlier one left them.
    is_again = identity(in_play(state).attack.target) in [identity(it.target) for it in earlier]
    groups = {
        "": within(path, f"body ballistic impact dermal {'' if is_again else 'physical stun'}"),
        "Threat and Karma": within(path, "threat karma karma_spent"),
        "Their dice, as text": within(path, "body_dice pool_dice knockdown_dice"),
    }
    return fields_drawer(state, f"{state.target_name(at)}’s defence", groups)


def rolls_in_words(volley: Volley) -> str:
    threat, resisted, *_ = volley.aftermath
    defence = volley.attack.defence
    rolls = [
        f"{sentence(label)} dice {faces_in_words(dice)}{' (typed)' * typed}"
        for label, dice, typed in dice_of(defence)
    ]
    if threat and resisted and (reported := defence.successes) is not None:
        bands = (band(least, most) for least, most, it in threat.wounds() if it == resisted.wound)
        rolls = [f"Reported: {next(bands, reported)} successes", *rolls]
    return " · ".join(rolls)


def suffered(volley: Volley) -> str:
    threat, resisted, *_ = volley.aftermath
    said = (threat and resisted and wound_of(threat, resisted), *_state_of(volley))
    return ". ".join(filter(None, said))


def wound_lines(volley: Volley, more: str) -> Node:
    threat, resisted, *_ = volley.aftermath
    assert threat
    assert resisted
    said = " · ".join(filter(None, (*_state_of(volley), more)))
    return h.b[wound_of(threat, resisted)], h.small[said]


def resisting(state: Sr2State, ask: Ask) -> Status:
    at, volley = state.view.active, in_play(state)
    threat, resisted, *_ = volley.aftermath
    assert threat
    if resisted and resisted.knockdown:
        change = state.fight.is_one_off and quiet("Change", f"resist-again {at}")
        return Status(
            wound_lines(volley, f"Knockdown: Body at TN {resisted.knockdown.tn}"),
            (karma_button(state), change),
        )
    hint = (
        h.b[f"Resist {threat.damage}{' Stun' if threat.stun else ''} at TN {threat.tn}"],
        h.small["Tap their successes" if ask.lacks else "Tap their successes, or roll"],
    )
    # There is room for two. The target's More has the Body and armour too.
    first = karma_button(state) or _defence_button(volley, threat)
    return Status(hint, (first, not volley.attack.defence.threat and _pool(at, volley)))


def _defence_button(volley: Volley, threat: Threat) -> Html:
    return h.button(cls="figures", data_do="drawer defence")[
        h.span[f"Body {volley.attack.defence.body or '?'}"], h.span[f"Armour {threat.armour.value}"]
    ]


def _pool(attack: int, volley: Volley) -> Html:
    defence, path = volley.attack.defence, f"attacks.{attack}.defence.pool"
    most = _USUAL_POOL if defence.pool_left is None else defence.pool_left
    counts = range(min(max(most, defence.pool), limits.DICE - defence.body) + 1)
    return h.label(cls="cell pool")[
        h.select(id=f"{path}.menu", name=path, aria_label="Their pool dice")[
            [h.option(value=count, selected=count == defence.pool)[count] for count in counts]
        ],
        h.small(aria_hidden="true")["pool"],
    ]
