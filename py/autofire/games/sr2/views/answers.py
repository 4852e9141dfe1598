"""The target's successes, as buttons: on the board, and in the console during a fight."""

from functools import lru_cache

from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.play.fight import awaits_wound
from autofire.games.sr2.play.resistance import rolls_due
from autofire.games.sr2.rules.resistance import Threat
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.parts import action, icon_button


def answer(move: str, count: str, effect: str, name: str | None = None) -> Html:
    return h.button(id=name, data_do=move, data_once=True)[h.small[count], " ", h.b[effect]]


def band(least: int, most: int | None) -> str:
    return f"{least}+" if most is None else f"{least}–{most}" if most > least else str(least)


def is_asked_in_console(state: Sr2State, attack: int) -> bool:
    """A player rolls their own dice. The game master's fighters have the page roll."""
    volley = state.result.volleys[attack]
    reports = state.fight.is_player(state.fight.find(volley.attack.target)) or not rolls_due(volley)
    return (
        reports
        and attack == state.view.active
        and awaits_wound(state, attack)
        and not state.view.keypad
        and not state.view.held
    )


def resistance_console(state: Sr2State) -> Node:
    """In a fight the wound must be recorded, so the answers come to the thumb."""
    attack = state.view.active
    volley = state.result.volleys[attack]
    threat, defence = volley.aftermath.threat, volley.attack.defence
    assert threat
    pool = f"attacks.{attack}.defence.pool"
    left = "" if defence.pool_left is None else f" of {defence.pool_left}"
    code = f"{threat.damage}{' Stun' if threat.stun else ''}"
    asked = is_asked_in_console(state, attack)
    hint = f"{state.target_name(attack)} resists {code} at TN {threat.tn}."
    hint += " Successes?" if asked else ""
    status = h.div(cls="status")[
        h.p(id="hint", cls=classes(wrong=state.cue.refused))[
            state.cue.say if state.cue.refused else hint
        ],
        h.div(cls="stepper pool", role="group", aria_label="Their pool dice")[
            icon_button("minus", "Their pool: one less", f"step {pool} -1"),
            h.span[h.b[defence.pool], h.small[f"pool{left}"]],
            icon_button("plus", "Their pool: one more", f"step {pool} 1"),
        ],
    ]
    if asked:
        return status, choices(attack, threat, volley.attack.defence.pool_left)
    dice = counted(sum(rolls_due(volley).values()), "die", "dice")
    return status, h.div(cls="actions")[
        action((icon("keys"), "Type"), f"type-defence {attack}"),
        action(
            (icon("die"), f"Resist with {dice}"), f"roll-defence {attack}", primary=True, once=True
        ),
    ]


@lru_cache(maxsize=64)
def choices(attack: int, threat: Threat, pool: int | None) -> Html:
    answers = [
        answer(
            f"resisted {attack} {least}",
            band(least, most),
            wound or "none",
            None if least else f"resist-{attack}-next",
        )
        for least, most, wound in threat.wounds()
    ]
    can_dodge = pool is None or pool > threat.against
    dodge = can_dodge and answer(f"resisted {attack} clean", f"pool {threat.against + 1}+", "miss")
    return h.fieldset(cls="field answers")[h.legend["Tap their successes"], h.div[answers, dodge]]
