"""The whole page, as the contents of the regions in index.html."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from autofire.core.document import value_at
from autofire.core.rolls import is_rolled
from autofire.play.fight.characters import name_of_gun
from autofire.play.state import SHEETS, State
from autofire.views import html as h
from autofire.views.aim import draw_aim, draw_cell, draw_drawer, open_drawer
from autofire.views.bar import bar
from autofire.views.console import draw_console
from autofire.views.contract import Aim, AttackStep, Console, Drawer, Views, views_of
from autofire.views.controls import field_at
from autofire.views.html import Node, as_text, classes, pieces
from autofire.views.icons import icon
from autofire.views.notices import notices, small_print
from autofire.views.odds import panel
from autofire.views.parts import UNDO, action, icon_button, quiet
from autofire.views.targets import outcomes

REGIONS = (
    "bar",
    "notice",
    "roster",
    "aim",
    "board",
    "dock",
    "drawer",
    "console",
    "form",
    "odds",
    "dialog",
)


_ODDS = h.button(id="show-odds", cls="icon-button", data_do="show odds")[
    icon("chart"), h.small["Odds"]
]
_SAVING = h.div(cls="row saving")[
    quiet("Save gun", "saved save weapons"),
    quiet("Save shooter", "saved save shooters"),
    quiet(("Saved things", icon("next")), "show saved"),
]


def regions(state: State, only: Collection[str] = REGIONS) -> dict[str, list[str]]:
    """Return the elements inside each region, or `only` some, by the region's id."""
    if state.host.card:
        from autofire.views.card.frame import draw_regions

        filled = {**draw_regions(state), "dialog": _dialog(state)}
        return {region: list(pieces(filled.get(region))) for region in only}
    views = views_of(state)
    step, aim = views.step(state), views.aim(state)
    drawer = open_drawer(state, aim, lambda: _drawers(state, views))
    line_up = _line_up(state)
    drawings: dict[str, Callable[[], Node]] = {
        "bar": lambda: bar(state, views),
        "notice": lambda: (_welcome(state, views, step), notices(state)),
        "roster": lambda: _roster(state, step),
        "aim": lambda: not line_up and draw_aim(state, aim, step, drawer.paths if drawer else ()),
        "board": lambda: line_up or views.board(state),
        "dock": lambda: _dock(state, views, aim, step),
        "drawer": lambda: drawer and draw_drawer(state, drawer),
        "console": lambda: (
            _mend(state)
            if state.errors
            else draw_console(state, _console(state, views), views.sides)
        ),
        "form": lambda: _form(state, views),
        "odds": lambda: panel(state, views.odds, has_attack=not line_up),
        "dialog": lambda: _dialog(state),
    }
    return {region: list(pieces(drawings[region]())) for region in only}


def spoken(state: State) -> str:
    """Return what a screen reader should say about the last move."""
    if state.errors:
        return f"{_first_error(state)}: {state.errors[0].message}"
    if state.host.card:
        from autofire.views.card import frame

        return frame.spoken(state)
    if state.fight.fighters and not is_rolled(state.record) and not state.view.keypad:
        hint = as_text(_console(state, views_of(state)).hint)
        return " ".join(filter(None, (state.cue.say, state.cue.say_unseen, hint)))
    return views_of(state).spoken(state)


def _dialog(state: State) -> Node:
    if state.view.panel in ("", *SHEETS):
        return None
    from autofire.views.dialogs import draw_dialog  # a one-off attack never needs it

    return draw_dialog(state)


def _first_error(state: State) -> str:
    path = state.errors[0].path
    return field_at(state, path).label if path else "The attack"


def _mend(state: State) -> Node:
    return (
        h.div(cls="status")[h.p(id="hint", cls="wrong")[state.errors[0].message]],
        h.div(cls="actions")[action(f"Mend “{_first_error(state)}”", "mend", primary=True)],
    )


# A one-off attack loads none of a fight's code.
def _roster(state: State, step: AttackStep) -> Node:
    if not state.fight.fighters or state.view.example:
        return None
    from autofire.views.roster import roster

    return roster(state, step)


def _line_up(state: State) -> Node:
    if not state.fight.fighters:
        return None
    from autofire.views.goes import line_up

    return line_up(state)


def _console(state: State, views: Views[State]) -> Console:
    own = views.keypad(state) if state.view.keypad else views.console(state)
    if not state.fight.fighters:
        return own
    from autofire.views.goes import in_a_go, prompt

    return prompt(state) or in_a_go(state, own)


def _drawers(state: State, views: Views[State]) -> Mapping[str, Drawer]:
    if not state.fight.fighters:
        return views.drawers(state)
    from autofire.views.goes import drawers

    return {**views.drawers(state), **drawers(state)}


def _welcome(state: State, views: Views[State], step: AttackStep) -> Node:
    is_shown = state.view.teaching and step == "aim" and not state.fight.fighters
    return (
        is_shown
        and h.div(id="welcome")[
            views.welcome, icon_button("close", "Skip the introduction", "end-lesson")
        ]
    )


def _dock(state: State, views: Views[State], aim: Aim, step: AttackStep) -> Node:
    """The outcome and the dice; before the roll, how many there are to be."""
    return (
        h.div(cls=classes("row outcome", to_come=step == "aim"))[
            outcomes(state, partial(views.outcome, state)),
            aim.dice and draw_cell(state, aim.dice),
            step == "aim" and _ODDS,
        ],
        views.tray(state),
    )


def _form(state: State, views: Views[State]) -> Node:
    weapon, name = state.record.weapon, value_at(state.readable, "weapon.name")
    of = f" of {weapon.magazine}" if weapon.magazine else ""
    is_used = weapon.loaded not in (None, weapon.magazine) or bool(
        state.shooter and state.view.log_id
    )
    return (
        h.header(cls="sheet-head")[
            h.h2[state.shooter.get("name", "Gun and shooter")],
            quiet((icon("search"), "Pick a gun"), "show guns"),
            h.button(id="form-close", cls="action", data_do="close")["Close"],
        ],
        h.div(cls="row picked")[
            name and h.strong[name],
            weapon.rounds is not None and h.small[f"{weapon.rounds}{of} rounds"],
            is_used and h.button(id="reload", cls="quiet", data_do="reload")["Reload"],
        ],
        h.div(cls="row")[
            [
                quiet(f"Take up {name_of_gun(gun)}", f"go take {at}")
                for at, gun in enumerate(state.shooter.get("guns", ()))
            ]
        ],
        views.form(state),
        not state.host.embedded and _SAVING,
        small_print(state),
        state.view.panel == "form" and _said(state),
    )


def _said(state: State) -> Node:
    """The sheet covers the console, which would say what an edit has cleared or changed."""
    return (
        bool(state.cue.say)
        and h.div(id="form-said", cls="status")[h.p[state.cue.say], state.view.undo and UNDO]
    )
