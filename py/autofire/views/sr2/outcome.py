"""What an attack did, large."""

from collections.abc import Iterator

from autofire.core.words import counted
from autofire.play.sr2.board import Board, in_play, name_of, stage, verdict
from autofire.sr2.cautions import is_disaster
from autofire.sr2.outcome import Outcome, damage_for
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.parts import working_button
from autofire.views.sr2.resistance import challenge, wound_of

_MOST_TICKS = 10


def _words(state: Board, attack: int) -> tuple[str, str]:
    volley = state.result.volleys[attack]
    assert volley.outcome
    headline, rest = verdict(volley.outcome, volley.stretch.fired)
    typing = state.view.typing == "dice" and attack == state.view.active
    if not volley.outcome.hits and (typing or stage(state, attack) != "over"):
        return "", f"{rest} so far"
    return headline, f"all 1s: a disaster, {rest}" if is_disaster(volley.attack) else rest


def in_brief(best: Outcome) -> str:
    return f"{best.damage}, {counted(best.successes, 'success', 'successes')}"


def outcome(state: Board, attack: int) -> Html:
    volley = state.result.volleys[attack]
    assert volley.outcome
    assert volley.best
    headline, rest = _words(state, attack)
    worse = volley.could_be_better and (volley.outcome.hits > 0 or attack in state.view.done)
    return h.div(cls=classes("row outcome", hit=volley.outcome.hits, worse=worse))[
        h.button(cls="verdict", data_do=f"show outcome {attack}", title="Show it large")[
            h.span(data_outcome=True)[
                # A new id for a new code makes a new element, which pops in.
                h.b(id=f"code-{attack}-{headline}", cls="code")[headline, _ticks(state, attack)],
                headline and h.span(cls="unseen")[", "],
                h.span(cls="rest")[rest],
            ],
            worse and h.small[f"Best placing: {in_brief(volley.best)}"],
        ],
        working_button(name_of(state, attack), attack),
    ]


def _ticks(state: Board, attack: int) -> Iterator[Node]:
    """The codes on the way up, each shown by the style sheet until the next bullet lands."""
    volley = state.result.volleys[attack]
    if state.cue.ripple != attack or not volley.outcome or not volley.outcome.hits:
        return
    hits = 0
    pairs = zip(volley.stretch.rungs[:_MOST_TICKS], volley.outcome.allocation, strict=False)
    for order, (rung, die) in enumerate(pairs):
        if die is not None:
            code = damage_for(state.result.phase, volley.attack, hits) or ""
            yield h.i(data_code=str(code), style=f"--order:{order}", aria_hidden="true")
            hits += rung.bullets


def dialog(state: Board) -> Node:
    """The outcome alone, to be read across the table."""
    attack = state.view.active
    threat, resisted, *_ = in_play(state).aftermath
    headline, rest = _words(state, attack)
    return h.button(cls=classes("held-up", miss=not headline[:1].isdigit()), data_do="close")[
        h.span(id="dialog-title", cls="name")[name_of(state, attack)],
        h.b(cls="code", style=f"--letters:{max(3, len(headline))}")[headline],
        [h.span(cls="line")[line] for line in rest.split(", ")],
        threat
        and h.span(cls="name")[wound_of(threat, resisted) if resisted else challenge(threat)],
        h.small["Typed dice · " * in_play(state).attack.typed, "Tap to close"],
    ]
