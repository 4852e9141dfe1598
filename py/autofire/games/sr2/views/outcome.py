"""What an attack did, large."""

from collections.abc import Iterator

from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, in_play, stage, verdict
from autofire.games.sr2.rules.outcome import Outcome, damage_for, is_disaster
from autofire.games.sr2.views.resistance import challenge, wound_of
from autofire.views import html as h
from autofire.views.html import Html, Node
from autofire.views.targets import held_up, outcome_band

_MOST_TICKS = 10


def _words(state: Sr2State, attack: int) -> tuple[str, str]:
    volley = state.result.volleys[attack]
    assert volley.outcome
    headline, rest = verdict(volley.outcome, volley.stretch.fired)
    typing = state.view.keypad == "dice" and attack == state.view.active
    if not volley.outcome.hits and (typing or stage(state, attack) != "over"):
        return "", f"{rest} so far"
    return headline, f"all 1s: a disaster, {rest}" if is_disaster(volley.attack) else rest


def in_brief(best: Outcome) -> str:
    return f"{best.damage}, {counted(best.successes, 'success', 'successes')}"


def outcome(state: Sr2State, attack: int) -> Html:
    volley = state.result.volleys[attack]
    assert volley.outcome
    assert volley.best
    worse = volley.could_be_better and (volley.outcome.hits > 0 or attack in state.view.done)
    return outcome_band(
        state,
        attack,
        _words(state, attack),
        hit=volley.outcome.hits > 0,
        aside=worse and f"Best placing: {in_brief(volley.best)}",
        ticks=_ticks(state, attack),
    )


def _ticks(state: Sr2State, attack: int) -> Iterator[Node]:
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


def dialog(state: Sr2State) -> Node:
    threat, resisted, *_ = in_play(state).aftermath
    after = threat and (wound_of(threat, resisted) if resisted else challenge(threat))
    return held_up(state, _words(state, state.view.active), hit=bool(threat), after=after)
