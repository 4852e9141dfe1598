"""Playing Cyberpunk on the page."""

from autofire.core.document import FORMAT
from autofire.games.cp2020.play import board
from autofire.games.cp2020.play.fight import FIGHT
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.recoil import recoil_of
from autofire.games.cp2020.rules.rolls import missing_rolls
from autofire.play import keypad, targets
from autofire.play.contract import Blanks, Findings, Game, full_magazine
from autofire.play.fight.turns import next_turn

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


GAME: Game[board.CpState] = Game(
    name="cp2020",
    record=Action,
    # Ten rounds at close range: each point on the die is one more hit.
    opening={
        "format": FORMAT,
        "game": "cp2020",
        "mode": "full-auto",
        "rounds": 10,
        "shooter": {"ref": 8, "skill": 5, "bod": 8},
        "weapon": {"damage": "2d6+3", "rof": 20},
        "attacks": [
            {
                "target": "Booster 1",
                "defence": {"bod": 6, "inner": "kevlar-vest", "ref": 6, "athletics": 2},
            }
        ],
    },
    on_board=(
        "attacks",
        "checks",
        "leadership",
        "mode",
        "rounds",
        "zone",
        "other_rounds",
        "shooter.running",
    ),
    begin=board.begin,
    show=board.show,
    edit=board.edit,
    arm=board.arm,
    add_target=board.add_target,
    type_roll=keypad.type_roll,
    roll_all=keypad.roll_all,
    findings=_findings,
    fight=FIGHT,
    blanks=_BLANKS,
    total_instead=board.count_of_hits,
    missing_rolls=lambda state: missing_rolls(state.result),
    moves={
        **keypad.MOVES,
        **targets.MOVES,
        "next-turn": next_turn,
        "grip": board.grip,
        "add-checks": board.add_checks,
        "remove-check": board.remove_check,
        "clear-checks": board.clear_checks,
    },
)
