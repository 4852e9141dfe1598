"""Playing Shadowrun on the page."""

from autofire.core.document import FORMAT
from autofire.games.sr2.play import allocation, board, edits, karma, resistance, rolls, targets
from autofire.games.sr2.play.fight import FIGHT
from autofire.games.sr2.rules.ladder import BURST
from autofire.games.sr2.rules.phase import Phase
from autofire.play.contract import Blanks, Findings, Game, full_magazine

_BLANKS: Blanks = {
    "weapon.loaded": full_magazine,
    "weapon.burst": lambda *_: BURST,
}


def _findings(state: board.Sr2State) -> Findings:
    from autofire.games.sr2.play.odds import findings  # the first drawing does not wait for it

    return findings(state)


GAME: Game[board.Sr2State] = Game(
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
    on_board=("attacks", "mode", "shooter.movement"),
    begin=board.begin,
    show=board.show,
    edit=edits.edit,
    arm=edits.arm,
    add_target=targets.add_target,
    type_roll=rolls.type_roll,
    roll_all=rolls.roll_all,
    findings=_findings,
    fight=FIGHT,
    blanks=_BLANKS,
    on_settings=allocation.auto_place,
    moves={
        "roll": rolls.roll,
        "discard": rolls.discard,
        "type": rolls.open_keypad,
        "key": rolls.key,
        "rest-missed": rolls.miss_the_rest,
        "erase": rolls.erase,
        "karma": karma.spend_on_attack,
        "karma-defence": karma.spend_on_defence,
        "hold": allocation.hold,
        "pick": allocation.pick,
        "drop": allocation.drop,
        "take-back": allocation.take_back,
        "place-best": allocation.place_best,
        "done": allocation.done,
        "resisted": resistance.report,
        "knocked": resistance.report_knockdown,
        "roll-defence": resistance.roll,
        "type-defence": resistance.open_keypad,
        "resist-again": resistance.clear_resistance,
        "skip": resistance.skip,
        "activate": targets.activate,
        "same-target": targets.same_target,
        "remove-target": targets.remove_target,
        "new-phase": targets.new_phase,
        "example": targets.example,
    },
)
