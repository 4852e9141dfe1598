"""The parts of "Odds and advice" that every game has."""

from collections.abc import Callable, Mapping, Sequence

from autofire.core.rolls import is_rolled
from autofire.games import ONLY_GUNS
from autofire.play.fields import move_to_set, number_at
from autofire.play.forecast import Alternative, is_current, is_open
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Html, Node, aria, markup
from autofire.views.parts import quiet, sheet_head

_MOST_BARS = 21


def percent(chance: float) -> str:
    """Write a chance. Only the certain is 100%, and only the impossible 0%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def shows_chances(state: State) -> bool:
    """Say whether the ladder shows percentages. A fight has no time for them, unless it asks."""
    return not state.errors and (state.fight.is_one_off or "chances" in state.view.opened)


def panel(state: State, contents: Callable[[State], Node], *, has_attack: bool) -> Node:
    busy = is_open(state) and not is_current(state)
    found = markup(has_attack and is_open(state) and bool(state.forecast.found) and contents(state))
    is_over = is_open(state) and not busy and (is_rolled(state.record) or not has_attack)
    waiting = busy and h.small["Mend the mistake first" if state.errors else "Working…"]
    none = (
        "The odds return with the next attack." if state.record.weapon.is_gun else ONLY_GUNS.message
    )
    toggle = f"{'Hide' if shows_chances(state) else 'Show'} the chances on the ladder"
    return (
        sheet_head("odds", "Odds and advice", waiting),
        h.div(id="findings", cls="odds", aria_busy=aria(busy))[
            Html(found) or (is_over and h.fine[none])
        ],
        has_attack and not state.fight.is_one_off and quiet(toggle, "toggle chances"),
    )


def advice(state: State, text: str, aim: str, fields: Mapping[str, int]) -> Html:
    is_set = all(number_at(state, path) == value for path, value in fields.items())
    apply = h.button(cls="action", data_do=move_to_set(fields))["Apply"]
    words = h.p[text, h.small[f"Aim: {aim}."]]
    return h.div(cls="row advice")[words, h.small["As set"] if is_set else apply]


def _distribution(hits: Sequence[float]) -> Html:
    """Draw a bar for each number of hits. The last has all that are more."""
    last = _MOST_BARS - 1
    shown = [*hits[:last], sum(hits[last:])] if hits[last:] else hits
    spoken = ", ".join(f"{count}: {percent(it)}" for count, it in enumerate(shown) if it >= 0.005)
    bars = [
        h.i(
            style=f"height:{chance / max(shown):.0%}",
            title=f"{count} hits: {percent(chance)}",
            data_tick=None if count % 5 else count,
        )
        for count, chance in enumerate(shown)
    ]
    chart = h.span(cls="bars", role="img", aria_label=f"Chance of hits. {spoken}")
    return chart(data_top=percent(max(shown)))[bars]


def alternatives(ways: Sequence[Alternative]) -> Html:
    head = [h.th(scope="col")[it] for it in ("Fire", "Any hit", "Mean", "Chance by hits")]
    rows = [
        h.tr[
            h.th(scope="row")[quiet(label, move_to_set(fields)) if fields else label],
            h.td[percent(1 - hits[0])],
            h.td[f"{sum(count * chance for count, chance in enumerate(hits)):.1f}"],
            h.td[_distribution(hits)],
        ]
        for label, hits, fields in ways
    ]
    return h.table(cls="alternatives")[h.tr[head], rows]
