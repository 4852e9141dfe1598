"""Playing Cyberpunk on the page."""

from collections.abc import Sequence

from autofire.core.document import Document
from autofire.games.cp2020.fight import RULESET
from autofire.games.cp2020.play import board
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.recoil import recoil_of
from autofire.play.contract import Blanks, Findings, Game, full_magazine

_ON_BOARD = "attacks checks leadership mode rounds zone other_rounds shooter.running"
_BLANKS: Blanks = {
    "weapon.loaded": full_magazine,
    "rounds": lambda action, _: recoil_of(action).rate,
    "zone": lambda *_: NARROWEST_ZONE,
    "attacks.hits": lambda _, result, at: result.volleys[at].shot.hits,
    "checks.difficulty": lambda _, result, at: result.nerves[at].throw.difficulty,
}


def _findings(state: board.CpState) -> Findings:
    from autofire.games.cp2020.play.odds import findings  # the first drawing does not wait for it

    return findings(state)


def _guns() -> Sequence[Document]:
    from autofire.games.cp2020.rules.guns import GUNS  # most visits never open the list

    return [gun.weapon for gun in GUNS]


GAME: Game[board.CpState] = Game(
    rules=RULESET,
    on_board=tuple(_ON_BOARD.split()),
    edit=board.edit,
    findings=_findings,
    guns=_guns,
    blanks=_BLANKS,
    roll_mates=board.roll_mates,
    moves={
        "grip": board.grip,
        "add-checks": board.add_checks,
        "remove-check": board.remove_check,
        "clear-checks": board.clear_checks,
    },
)
