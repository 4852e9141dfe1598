"""Playing Age of Magic on the page."""

from autofire.core.document import FORMAT
from autofire.games.aom.play import board, spray
from autofire.games.aom.play.fight import FIGHT
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.resolution import missing_rolls
from autofire.games.aom.rules.shots import metres_to
from autofire.play import keypad, targets
from autofire.play.contract import Blanks, Findings, Game, full_magazine
from autofire.play.fight.turns import next_turn

_BLANKS: Blanks = {
    "weapon.loaded": full_magazine,
    "hexes": lambda action, _: action.hexes_sprayed,
    "attacks.metres": lambda action, _, at: metres_to(action.attacks[at]) or 0,
    "attacks.impacts.damage": lambda _, result, at, hit: result.volleys[at].harm.hits[hit].damage,
    "attacks.impacts.soak_result": lambda _, result, at, hit: (
        result.volleys[at].harm.hits[hit].soak_result
    ),
    "attacks.defence.knockback_result": lambda _, result, at: (
        result.volleys[at].harm.knockback.result
    ),
}


def _findings(state: board.AomState) -> Findings:
    from autofire.games.aom.play.odds import findings  # the first drawing does not wait for it

    return findings(state)


GAME: Game[board.AomState] = Game(
    name="aom",
    record=Action,
    opening={
        "format": FORMAT,
        "game": "aom",
        "mode": "burst",
        "shooter": {"value": 8, "ap": 5},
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
    sticky_fields=("rules.bonus_table", "rules.hits_table"),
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
    missing_rolls=lambda state: missing_rolls(state.result),
    painted=lambda state: frozenset(state.result.action.arc),
    moves={
        **keypad.MOVES,
        **targets.MOVES,
        "activate": board.activate,
        "next-turn": next_turn,
        "hold": spray.hold,
        "pick": spray.pick,
        "hex": spray.tap_hex,
        "share-evenly": spray.share_evenly,
        "give": spray.give,
        "sweep": spray.sweep,
        "sweep-from": spray.sweep_from,
    },
)
