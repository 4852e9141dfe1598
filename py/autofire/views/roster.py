"""The strip of everyone in the fight."""

from functools import lru_cache
from typing import get_args

from autofire.play.contract import Health
from autofire.play.fight.characters import rounds_in
from autofire.play.fight.roster import targets_of, unlisted_target
from autofire.play.history import next_step
from autofire.play.state import State
from autofire.store.records import Way
from autofire.views import html as h
from autofire.views.contract import AttackStep
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon


def roster(state: State, step: AttackStep) -> Node:
    fight = state.fight
    if not fight.fighters or state.view.example:
        return None
    shooter = state.view.shooter if state.view.choosing != "shooter" else ""
    roles = {**dict.fromkeys(targets_of(state) if shooter else (), "target"), shooter: "shooter"}
    sides: dict[bool, list[Html]] = {False: [], True: []}
    for who, character in fight.fighters.items():
        sides[fight.is_player(who)].append(
            _fighter(
                who,
                character["name"],
                rounds_in(character),
                state.game.fight.health(character),
                roles.get(who, ""),
                bool(character.get("acted")),
            )
        )
    rows = [
        h.div(id=name, cls="side", role="group", aria_label=spoken, data_arrows=True)[chips]
        for name, spoken, chips in (
            ("foes", "The game master’s side", sides[False]),
            ("players", "The players", sides[True]),
        )
        if chips
    ]
    apart = not state.shooter and h.p(cls="note")["The attack below is no part of the fight."]
    # On a phone it makes way for the dice, until a tap on it can mean something again.
    is_busy = bool(state.view.keypad) or (step != "aim" and not state.game.fight.is_over(state))
    turn = state.game.fight.turn_word
    return h.div(cls=classes("roster", busy=is_busy and state.shooter))[
        rows,
        h.button(id="next-phase", data_do="next-phase", data_once=True)[
            h.b[f"{turn.capitalize()} {fight.turn}"],
            h.span["Next", h.span(cls="unseen")[f" {turn}"], icon("next")],
        ],
        apart,
        _unlisted_target(state),
    ]


def _unlisted_target(state: State) -> Node:
    """Their wounds are kept on the board, and would pass to whoever is typed over them."""
    character = unlisted_target(state)
    hurt = character and state.game.fight.health(character).words
    return (
        bool(hurt)
        and h.div(id="unlisted", cls="row")[
            h.small[f"{character['name']}: {hurt}"],
            h.button(cls="quiet", data_do="new-unlisted", data_once=True)["New target"],
        ]
    )


@lru_cache(maxsize=256)
def _fighter(
    who: str, name: str, rounds: int | None, health: Health, role: str, acted: bool
) -> Html:
    stem = name.rstrip("0123456789").rstrip()
    spoken = ("" if rounds is None else " loaded", role, ("has acted" if acted else ""))
    return h.button(
        id=f"fighter-{who}",
        cls=classes("fighter", role and f"is-{role}", out=health.is_out, acted=acted),
        style=f"--hurt:{min(1, health.share):.2f}",
        data_do=f"tap {who}",
        data_once=True,
        aria_pressed=aria(role),
    )[
        # A long name is cut in the middle, since its number tells it from the others.
        h.strong[h.span[stem], name[len(stem) :]],
        h.small[
            h.span(cls="hurt")[health.words],
            rounds is not None and h.span(cls=classes("rounds", empty=not rounds))[rounds],
        ],
        h.span(cls="unseen")[", ".join(filter(None, spoken))],
    ]


def history_buttons(state: State, where: str) -> Node:
    return [
        _history_button(way, where, step["label"] if (step := next_step(state, way)) else "")
        for way in get_args(Way)
    ]


@lru_cache(maxsize=64)
def _history_button(way: Way, where: str, label: str) -> Html:
    spoken = f"{way.capitalize()} {label}".strip()
    return h.button(
        id=f"{way}-{where}",
        cls="icon-button",
        data_do=way,
        aria_label=spoken,
        title=spoken,
        aria_disabled=None if label else "true",
    )[icon(way)]
