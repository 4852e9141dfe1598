"""Shadowrun in a fight: a countdown by tens, two Simple Actions a go, boxes and the Combat Pool."""

from autofire.core.dice import Roller
from autofire.core.document import FORMAT
from autofire.core.terms import Part
from autofire.core.words import counted
from autofire.fight.contract import Deed, Ruleset
from autofire.games.sr2.fight import attacks, secrets, wounds
from autofire.games.sr2.fight.wounds import monitor_of
from autofire.games.sr2.rules.damage import TRACK
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution, errors_in, resolve_record, warnings_of

_SIMPLE_ACTIONS = 2
_GANGER = {"body": 6, "ballistic": 5}


def _initiative(fighter: attacks.Sr2Fighter, roller: Roller) -> list[Part]:
    dice = [(roller(6), "d6") for _ in range(fighter.shooter.initiative_dice)]
    return [(fighter.shooter.reaction, "Reaction"), (-monitor_of(fighter).penalty, "wounds"), *dice]


def _tie(fighter: attacks.Sr2Fighter) -> int:
    """Return Reaction after wounds, and then Reaction itself, as one number."""
    return 100 * (fighter.shooter.reaction - monitor_of(fighter).penalty) + fighter.shooter.reaction


def _actions_left(fighter: attacks.Sr2Fighter) -> str:
    return f"{counted(max(0, _SIMPLE_ACTIONS - fighter.turn.used), 'action')} left"


def _cost(fighter: attacks.Sr2Fighter, _scene: Phase, deed: Deed) -> int:
    return 2 if deed == "reload" and not fighter.gun.weapon.smart else 1


def _attack_cost(result: Resolution) -> int:
    """Return the Simple Actions taken. Full auto is one Complex Action, however far it walks."""
    if result.phase.mode == "full-auto":
        return 0 if result.phase.fired_before else _SIMPLE_ACTIONS
    return max(1, sum([bool(volley.stretch.spent) for volley in result.volleys]))


RULESET: Ruleset[Phase, Resolution, attacks.Sr2Fighter] = Ruleset(
    name="sr2",
    record=Phase,
    # Six bullets against compensation 2 make a staircase.
    opening={
        "format": FORMAT,
        "game": "sr2",
        "mode": "full-auto",
        "shooter": {"skill": 6, "combat_pool": 6},
        "weapon": {"damage": "8M", "recoil_compensation": 2},
        "attacks": [{"target": "Ganger 1", "bullets": 6, "pool": 3, "defence": _GANGER}],
    },
    read=attacks.read_document,
    resolve=resolve_record,
    errors=errors_in,
    warnings=warnings_of,
    asks=attacks.asks,
    needs=attacks.needs,
    rounds_spent=Resolution.rounds_spent,
    verdict=attacks.verdict,
    on_shooter=attacks.on_shooter,
    on_target=wounds.on_target,
    owners=secrets.OWNERS,
    conceal=secrets.conceal,
    is_down=lambda it: it.defence.physical >= TRACK or it.defence.stun >= TRACK,
    health=wounds.health,
    healed=wounds.healed,
    conditions=wounds.CONDITIONS,
    rolls=(wounds.DAMAGE, wounds.KNOCKDOWN, wounds.QUIT),
    fit_mode=attacks.fit_mode,
    damage=wounds.DamageCodeOrStun("Damage code", hint="Such as 10S, or 12M Stun."),
    damage_options=wounds.ARMOURS,
    other_damage=wounds.other_damage,
    initiative=_initiative,
    initiative_needs=("shooter.reaction",),
    tie=_tie,
    allowance=lambda _: _SIMPLE_ACTIONS,
    actions_in_words=_actions_left,
    cost=_cost,
    attack_cost=_attack_cost,
    turn_word="phase",
    countdown=10,
    rolls_apart=True,
    ammunition=("weapon.ammunition",),
    can_go_on=attacks.can_go_on,
    derive=wounds.levels,
    underive=wounds.with_level,
    adjust=attacks.adjust,
    fit_rounds=attacks.with_usual_bullets,
    prepare=attacks.prepare,
    add_target=attacks.with_next_burst,
    share_rounds=attacks.share_fixed_burst,
    refit=attacks.refit,
)
