"""The strip of everyone in the fight."""

from functools import lru_cache
from typing import Any

from autofire.play.contract import Condition
from autofire.play.fight.characters import rounds_in
from autofire.play.fight.roster import stranger_on, targets_of
from autofire.play.history import next_step
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon


def roster(state: State[Any]) -> Node:
    fight = state.fight
    if not fight.fighters or state.view.example:
        return _magazine(state)
    shooter = state.view.shooter if state.view.choosing != "shooter" else ""
    roles = {**dict.fromkeys(targets_of(state) if shooter else (), "target"), shooter: "shooter"}
    sides: dict[bool, list[Html]] = {False: [], True: []}
    for who, sheet in fight.fighters.items():
        sides[fight.is_player(who)].append(
            _fighter(
                who,
                sheet["name"],
                rounds_in(sheet),
                state.game.fighting.condition(sheet),
                roles.get(who, ""),
                bool(sheet.get("acted")),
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
    return _head(state), rows, apart, _stranger(state)


def _stranger(state: State[Any]) -> Node:
    """Their wounds are kept on the board, and would pass to whoever is typed over them."""
    sheet = stranger_on(state)
    hurt = sheet and state.game.fighting.condition(sheet).words
    return (
        bool(hurt)
        and h.div(id="stranger", cls="row magazine")[
            h.small[f"{sheet['name']}: {hurt}"],
            h.button(cls="quiet", data_do="new-stranger", data_once=True)["New target"],
        ]
    )


@lru_cache(maxsize=256)
def _fighter(
    who: str, name: str, rounds: int | None, condition: Condition, role: str, acted: bool
) -> Html:
    stem = name.rstrip("0123456789").rstrip()
    spoken = ("" if rounds is None else " loaded", role, "has acted" * acted)
    return h.button(
        id=f"fighter-{who}",
        cls=classes("fighter", role and f"is-{role}", out=condition.is_out, acted=acted),
        style=f"--hurt:{min(1, condition.share):.2f}",
        data_do=f"tap {who}",
        data_once=True,
        aria_pressed=aria(role),
    )[
        # A long name is cut in the middle, since its number tells it from the others.
        h.strong[h.span[stem], name[len(stem) :]],
        h.small[
            h.span(cls="hurt")[condition.words],
            rounds is not None and h.span(cls=classes("rounds", empty=not rounds))[rounds],
        ],
        h.span(cls="unseen")[", ".join(filter(None, spoken))],
    ]


def history_buttons(state: State[Any], where: str) -> Node:
    return [
        _history_button(way, where, (next_step(state, way) or {}).get("label", ""))
        for way in ("undo", "redo")
    ]


@lru_cache(maxsize=64)
def _history_button(way: str, where: str, label: str) -> Html:
    spoken = f"{way.capitalize()} {label}".strip()
    return h.button(
        id=f"{way}-{where}",
        cls="icon-button",
        data_do=way,
        aria_label=spoken,
        title=spoken,
        aria_disabled=None if label else "true",
    )[icon(way)]


def _head(state: State[Any]) -> Html:
    turn, choosing = state.game.fighting.turn, state.view.choosing if state.shooter else "shooter"
    prompt = {"shooter": "Tap who shoots", "target": "Tap the target"}.get(choosing)
    weapon = state.shooter.get("weapon", {})
    return h.div(id="roster-head", cls="row")[
        h.p[
            h.b[f"{turn.capitalize()} {state.fight.turn}"],
            h.small(cls=classes(asking=prompt))[prompt or f"{state.shooter['name']} shoots"],
        ],
        history_buttons(state, "roster"),
        h.button(
            id="reload",
            cls="quiet",
            data_do="reload",
            aria_label=f"Reload {state.shooter.get('name', '')}".strip(),
            disabled=rounds_in(state.shooter) == weapon.get("magazine") and not state.view.ticket,
        )["Reload"],
        h.button(id="next-phase", cls="quiet", data_do="next-phase", data_once=True)[
            f"Next {turn}"
        ],
    ]


def new_fight(state: State[Any]) -> Node:
    """Under the board, where no tap that was meant for the roster lands."""
    is_on = bool(state.fight.fighters) and not state.view.example
    return is_on and h.button(id="new-fight", cls="action", data_do="new-fight")["New fight"]


def _magazine(state: State[Any]) -> Node:
    weapon = state.record.weapon
    of = f" of {weapon.magazine}" * bool(weapon.magazine)
    return (
        weapon.loaded not in (None, weapon.magazine)
        and h.div(id="magazine", cls="row magazine")[
            h.small[f"{weapon.loaded}{of} rounds loaded"],
            h.button(cls="quiet", data_do="reload")["Reload"],
        ]
    )
