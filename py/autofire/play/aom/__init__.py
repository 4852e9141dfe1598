"""Playing Age of Magic on the page."""

from autofire.aom.action import Action
from autofire.aom.resolution import wanted
from autofire.core.document import FORMAT
from autofire.play import asking, targets
from autofire.play.aom import board, spraying
from autofire.play.aom.fighting import FIGHTING
from autofire.play.state import Game

GAME = Game(
    name="aom",
    record=Action,
    opening={
        "format": FORMAT,
        "game": "aom",
        "mode": "burst",
        "shooter": {"value": 8},
        "weapon": {"name": "Our sample gun", "ap": 3, "recoil": 2, "burst": 10, "damage": 11},
        "attacks": [
            {
                "target": "Bandit 1",
                "metres": 20,
                "size": "man",
                "risk": 3,
                "damage_risk": 2,
                "defence": {"st": 2, "armour": 2, "soak": 4, "athletics": 6, "risk": 2},
            }
        ],
    },
    on_board=("attacks", "mode", "action", "shots", "hexes", "arc"),
    remembered=("rules.bonus_table", "rules.hits_table"),
    begin=board.begin,
    settle=board.settle,
    edited=board.edited,
    arm=board.arm,
    fighting=FIGHTING,
    wanted=wanted,
    moves={
        **asking.MOVES,
        **targets.MOVES,
        "add-target": board.add_target,
        "next-turn": board.next_turn,
        "hold": spraying.hold,
        "pick": spraying.pick,
        "hex": spraying.tap_hex,
        "share-evenly": spraying.share_evenly,
        "give": spraying.give,
        "sweep": spraying.sweep,
        "sweep-from": spraying.sweep_from,
    },
)
