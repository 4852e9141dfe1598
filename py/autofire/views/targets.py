"""The targets on the board, the figure that bullets fly at, and what came of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from autofire.fight.lacking import is_sample
from autofire.fight.order import health_of
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import Outcome, views_of
from autofire.views.ladder import Rungs
from autofire.views.parts import dotted, icon, numbered

# The figure faces us. Each part has its outline, and the place for a number.
BODY = {
    "head": ("M25 1h14l4 5v12l-6 7H27l-6-7V6z", 32, 17),
    "torso": ("M21 28h22l4 4-3 22 1 12H19l1-12-3-22z", 32, 50),
    "right_arm": ("M15 31l-8 3-6 34 9 2 7-24z", 8, 56),
    "left_arm": ("M49 31l8 3 6 34-9 2-7-24z", 56, 56),
    "right_leg": ("M19 68h12l-2 26-1 25H14l4-6-1-20z", 22, 94),
    "left_leg": ("M45 68H33l2 26 1 25h14l-4-6 1-20z", 42, 94),
}
OUTLINE = "".join(outline for outline, _, _ in BODY.values())


def targets(state: State, in_play: h.Node, rungs: Callable[[int], Rungs]) -> h.Node:
    """Draw the target in play, and a line for each of the others."""
    count = len(state.result.volleys)
    return [
        h.section(
            id=f"target-{at}",
            cls=h.classes("target", ripple=state.cue.ripple == at),
            style=f"--others:{count - 1}",
            aria_label=f"Attack {at + 1}: {state.target_name(at)}",
        ).nest(in_play)
        if at == state.view.active
        else _line(state, at, rungs(at))
        for at in range(count)
    ]


def _line(state: State, at: int, rungs: Rungs) -> h.Html:
    outcome = views_of(state).outcome(state, at)
    marks = [h.i(data_rung=True, data_tn=f"{tn:g}", data_hit=hit) for tn, hit in rungs]
    wound = "" if outcome.is_hit else health_of(state.rules, state.fight.targets[at]).words
    line = h.button(id=f"target-{at}", cls=h.classes("other", hit=outcome.is_hit))
    return line(data_do=f"activate {at}")[
        h.strong[state.target_name(at)],
        h.b[outcome.headline],
        h.small[outcome.harm or dotted(wound, outcome.rest)],
        h.span(cls="marks")[marks],
        icon("next"),
    ]


def card(state: State, spoken: str, figure: h.Html, *harm: h.Node, is_hit: bool) -> h.Html:
    """Draw what the bullets fly at, with the harm that they have done."""
    name, frame = state.target_name(state.view.active), h.div(cls=h.classes("card", hit=is_hit))
    target = state.fight.targets[state.view.active]
    mark = "sample" if not target.is_listed and is_sample(state.rules, target.defence) else ""
    labelled = frame(role="img", aria_label=f"{name}{mark and ', with sample figures'}: {spoken}")
    return labelled[h.div[numbered(name), mark and h.span(cls="ours")[mark], figure, harm]]


def body(parts: Mapping[str, tuple[str, str]], hurt: float = 0) -> h.Html:
    """Draw a figure, filled by `hurt` from 0 to 1. Each part may have a class and a number."""
    return _body(tuple(parts.items()), round(min(1, hurt), 2))


@lru_cache(maxsize=64)
def _body(parts: tuple[tuple[str, tuple[str, str]], ...], hurt: float) -> h.Html:
    path, text, marked = h.tag("path"), h.tag("text"), dict(parts)
    return h.tag("svg")(cls="figure", viewBox="0 0 64 120")[
        path(d=OUTLINE),
        path(cls="hurt", d=OUTLINE, style=f"clip-path:inset({1 - hurt:.0%} 0 0)"),
        [path(cls=kind, d=BODY[part][0]) for part, (kind, _) in marked.items()],
        [text(x=BODY[part][1], y=BODY[part][2])[number] for part, (_, number) in marked.items()],
    ]


@lru_cache(maxsize=64)
def boxes(marks: tuple[str, ...], before: int, after: int) -> h.Html:
    """Draw a wound track, with the boxes filled earlier and those filled by this attack."""

    def box(at: int, mark: str) -> h.Html:
        is_new = before < at <= after
        order = f"--order:{at - before}" if is_new else None
        return h.i(cls=h.classes(old=at <= before, new=is_new), style=order)[mark]

    return h.span(cls="monitor")[[box(*it) for it in enumerate(marks, 1)]]


def outcomes(state: State) -> Iterator[h.Html]:
    """Draw the outcome in play, which opens its working, and the others for screen readers."""
    every = [views_of(state).outcome(state, at) for at in range(len(state.result.volleys))]
    for at, outcome in enumerate(every):
        words = _words(at, outcome)
        if at == state.view.active:
            if outcome.headline and not (outcome.is_hit or outcome.how):
                outcome = outcome._replace(how=_others_hit(state, every))
            cls = h.classes(hit=outcome.is_hit, one_line=not outcome.how)
            how = h.span(cls="how")[outcome.how], h.span(cls="why")["Why?"]
            yield h.button(id="verdict", cls=cls, data_do="show working")[words, how]
        else:
            yield h.p(id=f"outcome-{at}", cls="unseen")[state.target_name(at), ": ", words]


def _others_hit(state: State, every: Sequence[Outcome]) -> str:
    """Say who was hit, so that one target's escape does not pass for the whole result."""
    hit = [(state.target_name(at), it) for at, it in enumerate(every) if it.is_hit]
    if len(hit) == 1:
        return f"{hit[0][0]}: {hit[0][1].harm or hit[0][1].headline}"
    return f"{len(hit)} others are hit" if hit else ""


def _words(attack: int, outcome: Outcome) -> h.Html:
    return h.span(data_outcome=True)[
        # A new id for a new headline makes a new element, which pops in.
        h.b(id=f"code-{attack}-{outcome.headline.replace(' ', '')}", cls="code")[outcome.headline],
        outcome.headline and h.unseen[", "],
        h.span(cls="rest")[outcome.rest],
    ]
