"""Playing Shadowrun on the page."""

from autofire.core.document import FORMAT
from autofire.play.sr2 import board, editing, picking, placing, resisting, rolling, targets
from autofire.play.sr2.fighting import FIGHTING
from autofire.play.state import Game
from autofire.sr2.phase import Phase

GAME = Game(
    name="sr2",
    record=Phase,
    # Six bullets against compensation 2 make a staircase.
    opening={
        "format": FORMAT,
        "game": "sr2",
        "mode": "full-auto",
        "shooter": {"skill": 6, "combat_pool": 6},
        "weapon": {"damage": "8M", "recoil_compensation": 2},
        "attacks": [
            {
                "target": "Ganger 1",
                "range": "short",
                "bullets": 6,
                "pool": 3,
                "defence": {"body": 6, "ballistic": 5},
            }
        ],
    },
    on_board=("attacks",),
    begin=board.begin,
    settle=board.settle,
    edited=editing.edited,
    arm=picking.arm,
    fighting=FIGHTING,
    moves={
        "roll": rolling.roll,
        "discard": rolling.discard,
        "type": rolling.open_keypad,
        "key": rolling.key,
        "rest-missed": rolling.rest_missed,
        "erase": rolling.erase,
        "hold": placing.hold,
        "pick": placing.pick,
        "drop": placing.drop,
        "take-back": placing.take_back,
        "place-best": placing.place_best,
        "auto-place": placing.auto_place,
        "done": placing.done,
        "resisted": resisting.report,
        "knocked": resisting.report_knockdown,
        "roll-defence": resisting.roll,
        "type-defence": resisting.open_keypad,
        "resist-again": resisting.again,
        "to-resistance": resisting.go_to,
        "activate": targets.activate,
        "add-target": targets.add_target,
        "same-target": targets.same_target,
        "remove-target": targets.remove_target,
        "new-phase": targets.new_phase,
        "example": targets.example,
    },
)
