"""A rung for each bullet, as long as the total that it needs."""

from collections.abc import Iterator
from functools import lru_cache

from autofire.cp2020.shots import Shot
from autofire.play.cp2020.board import Board
from autofire.play.names import name_of
from autofire.views import ladder as drawn
from autofire.views.html import Html

_MOST_AT_FULL_SIZE = 10
_MOST_LABELLED = 16
# Later bullets fold into one last rung.
_MOST_RUNGS = 40


def needs_of(shot: Shot) -> tuple[int, ...]:
    """Outside full auto there is one number: the difficulty, or a zone's save."""
    return (shot.needs or (shot.throw.difficulty,)) if shot.rounds else ()


def scale_of(state: Board) -> int:
    shots = (volley.shot for volley in state.result.volleys)
    longest = max((tn for shot in shots for tn in needs_of(shot)[:_MOST_RUNGS]), default=0)
    return drawn.scale_for(longest)


@lru_cache(maxsize=512)
def _parts(tn: int, bonus: int, scale: int, labelled: bool) -> tuple[drawn.Part, ...]:
    """What the roller has without the die, and what the die must add."""
    have = max(0, min(bonus, tn))
    labels = (str(bonus), f"+{tn - bonus} rolled") if labelled else ("", "")
    return (
        drawn.Part("base", have / scale, labels[0]),
        drawn.Part("recoil", (tn - have) / scale, labels[1]),
    )


def ladder(state: Board, attack: int, scale: int) -> Html:
    shot = state.result.volleys[attack].shot
    needs = needs_of(shot)
    size = (
        ""
        if len(needs) <= _MOST_AT_FULL_SIZE
        else "tight"
        if len(needs) <= _MOST_LABELLED
        else "fine"
    )
    return drawn.ladder(
        f"ladder-{attack}",
        f"Bullets at {name_of(state, attack)}",
        _rungs(state, attack, scale, labelled=size != "fine"),
        kind=f"no-dice {size}",
        clumps=len(needs) != shot.rounds or len(needs) > _MOST_RUNGS,
    )


def _rungs(state: Board, attack: int, scale: int, *, labelled: bool) -> Iterator[Html]:
    shot = state.result.volleys[attack].shot
    needs, hits = needs_of(shot)[:_MOST_RUNGS], shot.hits or 0
    for at, tn in enumerate(needs):
        count = shot.rounds - at if at == len(needs) - 1 else 1
        yield drawn.rung(
            f"rung-{attack}-{at}",
            tn,
            _parts(tn, shot.throw.bonus, scale, labelled),
            count,
            hit=at < hits,
            mood="several" if count > 1 else "",
            order=at if state.cue.ripple == attack else 0,
            spoken=f"Needs {tn}{', hits' * (at < hits)}",
        )
