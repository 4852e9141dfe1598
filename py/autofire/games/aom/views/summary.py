"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.harm import KNOCKBACK
from autofire.games.aom.views.harm import hit_working, verdict
from autofire.games.aom.views.outcome import words


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    harm, faces = volley.harm, volley.shot.roll.faces
    yield ", ".join(filter(None, words(volley))) + (f". {verdict(harm)}" if harm else "")
    if faces:
        yield f"{'typed' if volley.attack.typed else 'rolled'} {', '.join(map(str, faces))}"
    if harm:
        yield from (hit_working(hit).rstrip(".") for hit in harm.hits if hit.damage is not None)
        yield KNOCKBACK.get(harm.knockback.effect or "", "") if harm.knockback else ""
