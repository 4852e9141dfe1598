"""Playing Shadowrun on the page."""

from autofire.core.document import FORMAT
from autofire.games.sr2.play import allocation, board, edits, resistance, rolls, targets
from autofire.games.sr2.play.fight import FIGHTING
from autofire.games.sr2.rules.phase import Phase
from autofire.play.state import Game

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
    edited=edits.edited,
    arm=edits.arm,
    fighting=FIGHTING,
    moves={
        "roll": rolls.roll,
        "discard": rolls.discard,
        "type": rolls.open_keypad,
        "key": rolls.key,
        "rest-missed": rolls.rest_missed,
        "erase": rolls.erase,
        "hold": allocation.hold,
        "pick": allocation.pick,
        "drop": allocation.drop,
        "take-back": allocation.take_back,
        "place-best": allocation.place_best,
        "auto-place": allocation.auto_place,
        "done": allocation.done,
        "resisted": resistance.report,
        "knocked": resistance.report_knockdown,
        "roll-defence": resistance.roll,
        "type-defence": resistance.open_keypad,
        "resist-again": resistance.again,
        "to-resistance": resistance.go_to,
        "activate": targets.activate,
        "add-target": targets.add_target,
        "same-target": targets.same_target,
        "remove-target": targets.remove_target,
        "new-phase": targets.new_phase,
        "example": targets.example,
    },
)
