"""Grace under fire: COOL checks, for one or for a squad."""

from autofire.core.terms import working
from autofire.core.words import counted
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.grace import KINDS, Nerve
from autofire.views import html as h
from autofire.views.contract import Cell, Drawer
from autofire.views.controls import control, draw_cell, fields, has_error, notes_on, within
from autofire.views.html import Html, Node, aria, classes
from autofire.views.parts import icon, icon_button, quiet

_SQUAD = 4
_SPECIAL = [field for kind in KINDS.values() for field in kind.fields]


def checks_drawer(state: CpState) -> Drawer:
    names = " ".join(["name kind cool difficulty dice", *_SPECIAL])
    paths = [it for at in range(len(state.result.nerves)) for it in within(f"checks.{at}", names)]
    title = _tally(state.result.nerves) if state.result.nerves else "COOL checks"
    return Drawer(title, ["leadership", *paths], lambda: _contents(state), "check")


def _tally(nerves: tuple[Nerve, ...]) -> str:
    failed = sum(nerve.passed is False for nerve in nerves)
    rolled = all(nerve.passed is not None for nerve in nerves)
    return counted(len(nerves), "COOL check") + (f", {failed} failed" if rolled else "")


def _contents(state: CpState) -> Node:
    nerves = state.result.nerves
    led = any(nerve.check.kind == "morale" for nerve in nerves) or has_error(state, "leadership")
    ways = [("Add a check", "1"), (f"Add {_SQUAD} alike", str(_SQUAD))]
    if state.has_roster:
        ways = [("The foes", "foes"), ("The players", "players"), ("Another", "1")]
    add = h.row[[quiet((icon("plus"), words), f"add-checks {it}") for words, it in ways]]
    clear = h.actions[h.button(cls="action", data_do="clear-checks")["Clear their dice"]]
    return (
        [_check(state, at, nerve) for at, nerve in enumerate(nerves)],
        led and h.fields[control(state, "leadership")],
        h.div(id="check-buttons")[add, any(nerve.check.dice for nerve in nerves) and clear],
    )


def _check(state: CpState, at: int, nerve: Nerve) -> Html:
    path, name = f"checks.{at}", nerve.check.name or f"Check {at + 1}"
    own = [f for f in _SPECIAL if f in nerve.kind.fields or has_error(state, f"{path}.{f}")]
    named = Cell(f"{path}.name", "name", blank=name)
    row = (named, Cell(f"{path}.kind", "check"), Cell(f"{path}.cool", "COOL"))
    more = within(path, " ".join(["difficulty", *own, "dice"]))
    opened = path in state.view.opened or has_error(state, *more)
    toggle = icon_button("more", f"More about {name}", f"toggle {path}", aria_expanded=aria(opened))
    remove = quiet((icon("close"), "Remove check"), f"remove-check {at}")
    result = _result(nerve, explain=not at or state.result.nerves[at - 1].kind != nerve.kind)
    return h.div(id=f"check-{at}", cls="check")[
        h.row[[draw_cell(state, cell) for cell in row], toggle],
        notes_on(state, [cell.path for cell in row]),
        fields(state, {"": more}, remove) if opened else notes_on(state, more[1:]),
        h.p(cls=classes(passed=nerve.passed, failed=nerve.passed is False))[result],
    ]


def _result(nerve: Nerve, *, explain: bool) -> Node:
    roll = nerve.throw
    if nerve.exempt:
        return h.b[f"Exempt: {nerve.consequence}."]
    chance = f"{float(nerve.chance):.0%}"
    if nerve.passed is None:
        when = explain and h.small[f"{nerve.kind.when}."]
        return h.b[f"{chance} to pass."], f" Otherwise {nerve.kind.failure}. ", when
    sum_ = f"{working(roll.terms)}, against {roll.difficulty}, a {chance} chance. {nerve.reason}"
    verdict = h.b[f"{'Passed' if nerve.passed else 'Failed'}: {nerve.consequence}. "]
    return verdict, h.small[sum_, " Typed." if nerve.check.typed else ""]
