"""The target's step: what they must resist, the ways to answer, and what they suffer."""

from collections.abc import Iterator

from autofire.core import limits
from autofire.core.words import band, counted, sentence
from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.play.fight import awaits_wound
from autofire.games.sr2.play.resistance import dice_of, rolls_due
from autofire.games.sr2.rules.damage import LEVEL_NAMES
from autofire.games.sr2.rules.ladder import identity
from autofire.games.sr2.rules.resistance import TRACK, Aftermath, Resisted, Threat
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.karma import karma_button
from autofire.views import html as h
from autofire.views.aim import fields_drawer
from autofire.views.console import my_dice, roll_button
from autofire.views.contract import Console, Drawer
from autofire.views.controls import within
from autofire.views.html import Html, Node
from autofire.views.parts import action, quiet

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
        f"{sentence(label)} dice {', '.join(map(str, sorted(dice, reverse=True))) or 'all missed'}"
        for label, dice in dice_of(defence)
    ]
    if threat and resisted and (reported := defence.successes) is not None:
        bands = (band(least, most) for least, most, it in threat.wounds() if it == resisted.wound)
        rolls = [f"Reported: {next(bands, reported)} successes", *rolls]
    return " · ".join(rolls) + (" (typed)" if defence.typed else "")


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


def _answer(move: str, count: str, effect: str) -> Html:
    return h.button(data_do=move, data_once=True)[h.small[count], " ", h.b[effect]]


def answers(state: Sr2State) -> Node:
    """For whoever rolls real dice: each count of successes that has its own result."""
    at, volley = state.view.active, in_play(state)
    threat, resisted, *_ = volley.aftermath
    assert threat
    if resisted and resisted.knockdown:
        most, move = resisted.knockdown.threshold or 0, f"knocked {at}"
        buttons = [
            _answer(f"{move} 0", "0", "prone"),
            _answer(f"{move} 1", band(1, most), "back 1 m"),
            _answer(f"{move} {most + 1}", f"{most + 1}+", "stands"),
        ]
    else:
        buttons = [
            _answer(
                f"resisted {at} {least}", band(least, most), LEVEL_NAMES[wound] if wound else "none"
            )
            for least, most, wound in threat.wounds()
        ]
        pool = volley.attack.defence.threat or volley.attack.defence.pool_left
        if pool is None or pool > threat.against:
            buttons.append(
                _answer(f"resisted {at} clean", f"pool {threat.against + 1}+", "clean miss")
            )
    return h.div(cls="answers", role="group", aria_label="Their successes")[buttons]


def resist_console(state: Sr2State, onward: Node) -> Console:
    """`onward` has the buttons for going on without the target's rolls."""
    at, volley = state.view.active, in_play(state)
    threat, resisted, *_ = volley.aftermath
    assert threat
    count = sum(rolls_due(volley).values())
    dice, theirs = counted(count, "die", "dice"), my_dice(f"type-defence {at}", "Their dice")
    # With others on the roster, a tap on one of them goes on, and so does Finish.
    can_skip = not awaits_wound(state, at) and not (state.shooter and len(state.fight.fighters) > 1)
    skip: Node = can_skip and action("Skip", "skip")
    if state.shooter and resisted and not can_skip:
        skip = action("Finish", "go finish")
    if resisted and resisted.knockdown:
        hint: Node = wound_lines(volley, f"Knockdown: Body at TN {resisted.knockdown.tn}")
        actions = (
            (skip, theirs, roll_button("Knockdown", f"roll-defence {at}")) if count else onward
        )
        change = karma_button(state), not state.shooter and quiet("Change", f"resist-again {at}")
        return Console(
            hint,
            actions,
            change,
            (not state.shooter or (not count and can_skip)) and answers(state),
        )
    code = f"{threat.damage}{' Stun' if threat.stun else ''}"
    hint = (
        h.b[f"Resist {code} at TN {threat.tn}"],
        h.small["Tap their successes, or roll" if count else "Tap their successes"],
    )
    if count:
        is_player = state.fight.is_player(state.fight.find(volley.attack.target))
        words = f"for {state.target_name(at)}" if is_player and state.shooter else dice
        actions = skip, theirs, roll_button(f"Roll {words}", f"roll-defence {at}")
    else:
        actions = (
            onward
            if not awaits_wound(state, at)
            else action("Give their Body", "drawer defence", primary=True)
        )
    pool = not volley.attack.defence.threat and _pool(at, volley)
    # There is room for two. The target's More has the Body and armour too.
    first = karma_button(state) or _defence_button(volley, threat)
    return Console(hint, actions, (first, pool), answers(state))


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
