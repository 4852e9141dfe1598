"""Playing Shadowrun on the page."""

from autofire.games.sr2.fight import RULESET
from autofire.games.sr2.play import allocation, board, edits, rolls
from autofire.games.sr2.rules.guns import GUNS
from autofire.games.sr2.rules.ladder import BURST
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution
from autofire.play.contract import Findings, Game


def _findings(state: board.Sr2State) -> Findings:
    from autofire.games.sr2.play.odds import findings  # the first drawing does not wait for it

    return findings(state)


def _body(phase: Phase, _result: Resolution, at: int) -> int:
    return phase.attacks[at].defence.body


def _in_front(_phase: Phase, result: Resolution, at: int) -> int:
    return result.volleys[at].attack.defence.in_front or 0


GAME: Game[board.Sr2State] = Game(
    rules=RULESET,
    on_board=("attacks", "mode", "shooter.movement"),
    edit=edits.edit,
    findings=_findings,
    guns=[gun.weapon for gun in GUNS],
    blanks={
        "weapon.burst": lambda *_: BURST,
        "attacks.defence.natural_body": _body,
        "attacks.defence.in_front": _in_front,
    },
    on_show=board.on_show,
    on_answer=rolls.on_answer,
    on_change=edits.with_dice_to_match,
    on_settings=allocation.auto_place,
    roll_mates=lambda state, at: state.result.phase.cone_of(at),
    moves={
        "karma": rolls.spend_on_attack,
        "karma-defence": rolls.spend_on_defence,
        "hold": allocation.hold,
        "pick": allocation.pick,
        "drop": allocation.drop,
        "take-back": allocation.take_back,
        "place-best": allocation.place_best,
        "resist-again": rolls.clear_resistance,
        "example": rolls.example,
    },
)
