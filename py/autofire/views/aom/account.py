"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.aom.harm import KNOCKBACK
from autofire.play.aom.board import Board
from autofire.views.aom.harm import hit_working, verdict
from autofire.views.aom.outcome import words


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    harm, faces = volley.harm, volley.shot.roll.faces
    yield ", ".join(filter(None, words(volley))) + (f". {verdict(harm)}" if harm else "")
    if faces:
        yield f"{'typed' if volley.attack.typed else 'rolled'} {', '.join(map(str, faces))}"
    if harm:
        yield from (hit_working(hit).rstrip(".") for hit in harm.hits if hit.damage is not None)
        yield KNOCKBACK.get(harm.knockback.effect or "", "") if harm.knockback else ""
