"""Playing Cyberpunk on the page."""

from autofire.games.cp2020.fight import RULESET
from autofire.games.cp2020.play import board, odds
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.guns import GUNS
from autofire.games.cp2020.rules.recoil import recoil_of
from autofire.play.contract import Blanks, Game

_ON_BOARD = "attacks checks leadership mode rounds zone other_rounds other_guns shooter.running"
_BLANKS: Blanks = {
    "rounds": lambda action, _: recoil_of(action).rate,
    "zone": lambda _action, _: NARROWEST_ZONE,
    "attacks.hits": lambda _, result, at: result.volleys[at].shot.hits,
    "checks.difficulty": lambda _, result, at: result.nerves[at].throw.difficulty,
}

GAME: Game[board.CpState] = Game(
    rules=RULESET,
    on_board=tuple(_ON_BOARD.split()),
    edit=board.edit,
    findings=odds.findings,
    guns=[gun.weapon for gun in GUNS],
    blanks=_BLANKS,
    roll_mates=board.roll_mates,
    on_show=board.on_show,
    on_answer=board.show_the_worst,
    moves={
        "gauge": board.toggle_gauge,
        "grip": board.grip,
        "add-checks": board.add_checks,
        "remove-check": board.remove_check,
        "clear-checks": board.clear_checks,
    },
)
