"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.games.sr2.play.board import Board, verdict
from autofire.games.sr2.play.resistance import dice_of
from autofire.games.sr2.views.comparison import span_of
from autofire.games.sr2.views.resistance import KNOCKDOWN, challenge, wound_of


def _faces(dice: tuple[int, ...]) -> str:
    return ", ".join(map(str, sorted(dice, reverse=True))) or "all missed"


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    attack, stretch = volley.attack, volley.stretch
    threat, resisted, *_ = volley.aftermath
    if not stretch.fired:
        yield "nothing fired"
    elif not volley.outcome or not volley.best:
        yield "not rolled"
    elif volley.could_be_better and not volley.outcome.hits:
        yield f"not placed, at best {', '.join(verdict(volley.best, stretch.fired))}"
    else:
        after = threat and (wound_of(threat, resisted) if resisted else challenge(threat))
        yield ". ".join(filter(None, (", ".join(verdict(volley.outcome, stretch.fired)), after)))
    yield span_of(stretch.tns) if stretch.tns else ""
    yield f"{stretch.wasted} wasted" * bool(stretch.wasted)
    if attack.dice is not None:
        yield f"{'typed' if attack.typed else 'rolled'} {_faces(attack.dice)}"
    for name, dice in dice_of(attack.defence).items():
        if dice is not None:
            yield f"{name} {'typed' if attack.defence.typed else 'rolled'} {_faces(dice)}"
    if attack.defence.successes is not None or attack.defence.clean_miss:
        yield "resistance reported"
    if resisted and resisted.knockdown:
        yield KNOCKDOWN.get(resisted.knockdown.effect or "", "").lower()
