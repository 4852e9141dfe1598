"""The card in a frame. Until Python runs, boot/card.js draws the same from its address."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from autofire.core.problems import Problem
from autofire.core.rolls import is_rolled
from autofire.play.board import show
from autofire.play.fields import number_at
from autofire.play.start import link as link_to
from autofire.play.state import Notice, State
from autofire.play.targets import unrolled
from autofire.views import html as h
from autofire.views import ladder as drawn
from autofire.views.bar import full_page
from autofire.views.card.contents import Card, Picks, Run, Target, card_of
from autofire.views.contract import Cell, views_of
from autofire.views.controls import draw_cell, field_at, notes
from autofire.views.notices import notices, warning
from autofire.views.parts import action

_MOST_RUNGS = 10
_MOST_RUNGS_OVER_A_NOTE = 7
_MOST_RUNGS_EACH = 4  # of several targets


def draw_regions(state: State) -> dict[str, h.Node]:
    """Return the regions that a card fills."""
    if state.is_card_without_gun:
        address = state.host.address if state.record.weapon.is_gun else link_to(state)
        link = h.a(id="primary", cls="action primary", href=address, target="_blank")
        way_out = link(rel="noopener", data_primary=True)["Open Autofire"]
        return {"notice": warning(_why_no_card(state)), "console": h.actions[way_out]}
    card, problem = card_of(state, state.host.owner), _first_problem(state)
    modes = h.div(cls="modes")[_picks(state, card.modes), h.span[card.rounds]]
    counts = [draw_cell(state, cell) for cell in _counts(state)]
    return {
        "bar": (_name(card), full_page(state)),
        "notice": notices(state),
        "aim": (modes, card.ranges and _picks(state, card.ranges)),
        "board": [_target(state, card, at, problem) for at in range(len(card.targets))],
        "dock": (problem and notes(state, problem.path))
        or (bool(state.cue.refused) and h.p(cls="note error")[state.cue.say]),
        "console": h.actions[counts, action(*_next_move(state), primary=True)],
    }


def _why_no_card(state: State) -> Notice:
    if state.record.weapon.is_gun and state.view.notice:
        return state.view.notice
    return Notice("A card is for guns.", ("This attack opens in the full page.",))


def spoken(state: State) -> str:
    if state.is_card_without_gun:
        return _why_no_card(state).title
    return " ".join(
        f"{it.name}: {', '.join(filter(None, (*it.outcome[:2], it.ladder.rolls)))}."
        for it in card_of(state, "").targets
    )


def _first_problem(state: State) -> Problem | None:
    """Return the one problem that there is room for, among those that the card can mend."""
    paths = {"mode", "weapon.loaded", *(cell.path for cell in _counts(state))}
    warnings = (it for it in state.warnings if it.path in paths and not it.minor)
    return next(iter((*state.errors, *warnings)), None)


def _counts(state: State) -> list[Cell]:
    """Return the numbers that the page has between − and + before a roll."""
    if is_rolled(state.record):
        state = show(state, unrolled(replace(state, document=state.readable)))
    aim = views_of(state).aim(state)
    return [cell for cell in (*aim.rows[0], aim.dice) if cell and cell.steps]


def _next_move(state: State) -> tuple[str, str]:
    if state.record.weapon.rounds == 0:
        return "Reload", "reload"
    if not state.result.volleys:
        return "Add a target", "add-target"
    # Only a link brings dice that are not yet placed.
    if views_of(state).step(state) == "place":
        return "Place best", "place-best"
    return "Roll again" if is_rolled(state.record) else "Roll", "fire"


def _name(card: Card) -> h.Node:
    gun = h.tag("h1")(style=f"--letters:{len(card.gun)}")[card.gun]
    whose = h.div(cls="whose")[gun, h.p[h.strong[card.owner], h.span[card.figures]]]
    return h.b(cls="damage")[card.code], whose


def _picks(state: State, picks: Picks) -> h.Html:
    radio, spoken = h.input_(type="radio", name=picks.path), field_at(state, picks.path).label
    radios = [
        h.label[radio(value=value, checked=value == picks.chosen), h.span[label, h.small[small]]]
        for value, label, small in picks.options
    ]
    return h.div(cls="picks", role="radiogroup", aria_label=spoken)[radios]


def _most_rungs(card: Card, problem: Problem | None) -> int:
    if card.targets[1:]:
        return _MOST_RUNGS_EACH
    return _MOST_RUNGS_OVER_A_NOTE if problem else _MOST_RUNGS


def _words(card: Card, target: Target) -> tuple[str, str, str, str]:
    outcome, small = target.outcome, target.ladder.rolls or target.outcome.how
    return target.name if card.targets[1:] else "", outcome.headline, outcome.rest, small


def _target(state: State, card: Card, at: int, problem: Problem | None) -> h.Html:
    target = card.targets[at]
    name, headline, rest, small = _words(card, target)
    is_active = at == state.view.active
    outcome = h.button(
        cls=h.classes("card", hit=target.outcome.is_hit, active=is_active),
        data_do="show working" if is_active else f"activate {at}",
    )[
        h.strong[name],
        h.span(data_outcome=True)[h.b[headline], headline and h.unseen[", "], h.span[rest]],
        h.small[small],
    ]
    figures, base, recoil = target.ladder.heading
    head = drawn.heading("", figures, {"base": base, "recoil": recoil})
    runs = target.runs(_most_rungs(card, problem))
    kind = h.classes(clumps=any(it.bullets > 1 for it in runs), runs=any(it.up_to for it in runs))
    return drawn.ladder(at, "Bullets", head, [*_rungs(at, runs)], outcome, kind)


def _rungs(attack: int, runs: Iterable[Run]) -> Iterator[h.Node]:
    for at, run in enumerate(runs):
        yield drawn.rung(
            f"rung-{attack}-{at}",
            run.tn,
            (drawn.Part("base", run.base), drawn.Part("recoil", run.rest)),
            run.bullets,
            h.unseen[run.is_hit and "Hit: "],
            hit=run.is_hit,
            up_to=run.up_to,
        )
        yield drawn.folded((it.tn, it.is_hit) for it in run.rungs[1:])


def as_options(state: State, owner: str) -> list[tuple[str, str]]:
    """Return the card as the options of its address. In a list, commas part rows, colons cells."""
    card, problem = card_of(state, owner), _first_problem(state)
    counts = ((it.path, it.caption, f"{number_at(state, it.path):g}") for it in _counts(state))
    options = {
        "who": card.owner,
        "gun": card.gun,
        "code": card.code,
        "about": card.figures,
        "rounds": card.rounds,
        "modes": _list([card.modes[:2], *card.modes.options]),
        "ranges": _list([card.ranges[:2], *card.ranges.options]) if card.ranges else "",
        "counts": _list(counts),
        "note": problem.message if problem else "",
        "press": ":".join(_next_move(state)),
    }
    listed = [(name, text) for name, text in options.items() if text]
    for target in card.targets:
        rungs = map(_as_cells, target.runs(_most_rungs(card, problem)))
        listed.append(("ladder", _list([target.ladder.heading, *rungs])))
        # No name or sentence has a line break, though it may have commas and colons.
        listed.append(("says", "\n".join(_words(card, target))))
    return listed


def _as_cells(run: Run) -> tuple[str, ...]:
    base, rest = f"{100 * run.base:.0f}", f"{100 * run.rest:.0f}"
    bullets = str(run.bullets) if run.bullets > 1 else ""
    return run.tn, base, rest, bullets, run.up_to, "hit" if run.is_hit else ""


def _list(rows: Iterable[Iterable[str]]) -> str:
    return ",".join(":".join(cells).rstrip(":") for cells in rows)
