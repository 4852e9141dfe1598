"""Playing Age of Magic on the page."""

from autofire.games.aom.fight import RULESET
from autofire.games.aom.play import board, odds, spray
from autofire.games.aom.rules.guns import GUNS
from autofire.games.aom.rules.resolution import Resolution
from autofire.games.aom.rules.shots import metres_to
from autofire.play.contract import Blanks, Game


def _damage(_action: object, result: Resolution, at: int, hit: int) -> float | None:
    return harm.hits[hit].damage if (harm := result.volleys[at].harm) else None


_BLANKS: Blanks = {
    "hexes": lambda action, _: action.hexes_sprayed,
    "attacks.metres": lambda action, _, at: metres_to(action.attacks[at]) or 0,
    "attacks.impacts.damage": _damage,
    "attacks.impacts.soak_result": lambda _, it, at, hit: it.volleys[at].harm.hits[hit].soak_result,
    "attacks.defence.knockback_result": lambda _, it, at: it.volleys[at].harm.knockback.result,
}

GAME: Game[board.AomState] = Game(
    rules=RULESET,
    on_board=("attacks", "mode", "action", "shots", "hexes", "arc"),
    sticky_fields=("rules.bonus_table", "rules.hits_table"),
    edit=board.edit,
    findings=odds.findings,
    guns=GUNS,
    blanks=_BLANKS,
    on_show=board.on_show,
    scroll_to=lambda state: "ground" if state.result.action.sprays else "top",
    painted=lambda state: frozenset(state.result.action.arc),
    moves={
        "activate": board.activate,
        "hold": spray.hold,
        "pick": spray.pick,
        "hex": spray.tap_hex,
        "share-evenly": spray.share_evenly,
        "give": spray.give,
        "sweep": spray.sweep,
        "sweep-from": spray.sweep_from,
    },
)
