"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.games.cp2020.play.board import Board
from autofire.games.cp2020.views.outcome import words


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    shot, harm = volley.shot, volley.harm
    verdict = (harm and harm.hits and harm.verdict) or ""
    outcome = ", ".join(filter(None, words(volley)))
    yield f"{outcome}. {verdict[0].upper()}{verdict[1:]}" if verdict else outcome
    if faces := " + ".join(map(str, shot.throw.faces)):
        yield f"{'typed' if volley.attack.typed else 'rolled'} d10 {faces}"
    elif volley.attack.hits is not None:
        yield "hits typed"
    yield shot.mishap.text.rstrip(".") if shot.mishap else ""
    yield from (hit.working.rstrip(".") for hit in (harm.hits if harm else ()) if hit.location)
