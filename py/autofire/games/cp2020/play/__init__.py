"""Playing Cyberpunk on the page."""

from autofire.core.document import FORMAT
from autofire.games.cp2020.play import board
from autofire.games.cp2020.play.fight import FIGHTING
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.rolls import wanted
from autofire.play import keypad, targets
from autofire.play.state import Game

GAME = Game(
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
    on_board=("attacks", "checks", "leadership", "mode", "rounds", "zone", "other_rounds"),
    begin=board.begin,
    settle=board.settle,
    edited=board.edited,
    arm=board.arm,
    fighting=FIGHTING,
    wanted=wanted,
    moves={
        **keypad.MOVES,
        **targets.MOVES,
        "add-target": board.add_target,
        "next-turn": board.next_turn,
        "grip": board.grip,
        "add-checks": board.add_checks,
        "remove-check": board.remove_check,
        "clear-checks": board.clear_checks,
    },
)
