"""Shadowrun in a fight: a countdown by tens, two Simple Actions a go, boxes and the Combat Pool."""

from autofire.core.dice import Roller
from autofire.core.document import FORMAT
from autofire.core.terms import Part
from autofire.core.words import counted
from autofire.fight.contract import Cover, Deed, Loading, Ruleset
from autofire.games.sr2.fight import attacks, secrets, wounds
from autofire.games.sr2.fight.wounds import monitor_of
from autofire.games.sr2.rules.damage import TRACK
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution, errors_in, resolve_record, warnings_of

_BREAK_ACTION = 2  # rounds
_GANGER = {"body": 6, "ballistic": 5}


def _initiative(fighter: attacks.Sr2Fighter, roller: Roller) -> list[Part]:
    dice = [(roller(6), "d6") for _ in range(fighter.shooter.initiative_dice)]
    return [(fighter.shooter.reaction, "Reaction"), (-monitor_of(fighter).penalty, "wounds"), *dice]


def _why_no_go(fighter: attacks.Sr2Fighter) -> str:
    is_lost = 0 < fighter.shooter.reaction <= monitor_of(fighter).penalty
    return "wounds leave no Reaction" if is_lost else ""


def _tie(fighter: attacks.Sr2Fighter) -> int:
    """Return Reaction after wounds, and then Reaction itself, as one number."""
    return 100 * (fighter.shooter.reaction - monitor_of(fighter).penalty) + fighter.shooter.reaction


def _actions_left(fighter: attacks.Sr2Fighter) -> str:
    return f"{counted(max(0, attacks.GO - fighter.turn.used), 'action')} left"


def _cost(fighter: attacks.Sr2Fighter, _scene: Phase, deed: Deed) -> int:
    weapon = fighter.gun.weapon
    is_ejected = weapon.has_smartlink and weapon.feed == "clip"
    return attacks.GO if deed == "reload" and not is_ejected else 1


def _loading(fighter: attacks.Sr2Fighter) -> Loading | None:
    feed = fighter.gun.weapon.feed
    if feed in ("internal", "cylinder"):
        return Loading(max(1, fighter.shooter.quickness), "shooter.quickness")
    return Loading(_BREAK_ACTION) if feed == "break" else None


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
    next_count=attacks.count_for,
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
    rolls=(wounds.QUIT,),
    cover=Cover("attack.cover", "partial", detail=lambda it: "unseen" if it == "blind" else ""),
    fit_mode=attacks.fit_mode,
    initiative=_initiative,
    initiative_needs=("shooter.reaction",),
    tie=_tie,
    allowance=lambda _: attacks.GO,
    actions_in_words=_actions_left,
    cost=_cost,
    attack_cost=attacks.cost_of,
    turn_word="phase",
    countdown=10,
    why_no_go=_why_no_go,
    carries_wait=True,
    breaks_wait=lambda was, now: now.defence.pool_spent > was.defence.pool_spent,
    loading=_loading,
    mode_cost=lambda it: int(not it.gun.weapon.has_smartlink),
    warning=wounds.warning,
    rolls_apart=True,
    ammunition=("weapon.ammunition",),
    # Ruling: a Threat Rating's dice stand for the pool, and go with it.
    surprised={"defence.combat_pool": 0, "defence.threat": 0},
    ambush_rule="The surprised resist with no pool or Threat dice.",
    counterblow=attacks.counterblow,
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
