"""Age of Magic in a fight: one go each, paid for in AP, as are soaks and knockback."""

from collections.abc import Iterator, Sequence

from autofire.core.attributes import Values, changed_values, replace, with_attributes
from autofire.core.document import FORMAT, Document
from autofire.core.rolls import Ask, Reported
from autofire.core.terms import signed
from autofire.core.words import counted
from autofire.fight.contract import Cover, Need, Ruleset, Secrets, owned_by
from autofire.fight.fighter import Effect
from autofire.games.aom.fight import pattern, wounds
from autofire.games.aom.rules import resolution
from autofire.games.aom.rules.action import COVER, Action, Attack
from autofire.games.aom.rules.shots import fire_of

_OWNERS = {
    **owned_by(
        "anyone",
        "mode action shots hexes arc rules scene_modifier attack.metres attack.hex attack.size "
        "attack.difficulty attack.location attack.shots attack.cover attack.reported",
    ),
    **owned_by(
        "shooter",
        "shooter weapon attack.modifier attack.risk attack.damage_risk attack.dice attack.typed "
        "attack.impacts.damage attack.impacts.dice attack.impacts.typed",
    ),
    **owned_by("target", "defence attack.impacts"),
}


def _conceal(result: resolution.Resolution, seen: Action, secrets: Secrets) -> Action | str:
    """Give a hidden defence only as the number to beat, and refuse to show a foe's attack."""
    if secrets.shooter:
        return "A foe’s total would give their basic value away."
    shots = ((at, result.volleys[at].shot) for at in secrets.targets)
    higher = ((at, it) for at, it in shots if it.to_beat > sum(value for value, _ in it.difficulty))
    return with_attributes(seen, {f"attacks.{at}.defence.result": it.to_beat for at, it in higher})


def _asks(result: resolution.Resolution, _is_listed: Sequence[bool]) -> list[Ask]:
    """Return the rolls, or first what an attack lacks if it is to fire at anyone."""
    action, fire = result.action, result.fire
    if action.lacks_burst:
        way = Reported("Switch to Semi-auto", {"mode": "semi-auto", "shots": action.shots or 2})
        return [Ask(None, "aim", "", ways=(way,))]
    if not (action.sprays and fire.spent) or any(fire.shares):
        return resolution.missing_rolls(result)
    ready = pattern.ready_to_spray(action)
    if not any(fire_of(ready).shares):
        return [Ask(None, "aim", "", lacks="hexes")]
    values = {} if ready.arc == action.arc else {"arc": ready.arc}
    label = "Paint an arc" if values else "Share out"
    for at, attack in enumerate(action.attacks):
        values |= changed_values(attack, ready.attacks[at], f"attacks.{at}.")
    return [Ask(None, "aim", "", ways=(Reported(label, values),))]


def _needs(result: resolution.Resolution) -> Iterator[Need]:
    for at, (attack, shot, harm) in enumerate(result.volleys):
        if shot.hits is None or shot.roll.total is not None:
            yield "attack", None, ("shooter.value",)
        if harm:
            yield "damage", at, wounds.to_be_hit(attack)


def _read(document: Document) -> Action:
    """Read a document, with a number of dice to risk wherever it leaves that open."""
    action = resolution.resolve_action(document).action
    result = resolution.resolve_record(replace(action, attacks=action.attacks or (Attack(),)))
    risks = (volley.shot.roll.risk for volley in result.volleys)
    values = {f"attacks.{at}.risk": 2 if it is None else it for at, it in enumerate(risks)}
    return with_attributes(result.action, values)


def _verdict(result: resolution.Resolution, at: int) -> str:
    _, shot, harm = result.volleys[at]
    if shot.hits is None:
        return ""
    hits = counted(shot.hits, "hit") if shot.hits else "a miss"
    return f"{hits} ({wounds.in_words(harm.worst)})" if harm and harm.worst else hits


def _adjust(action: Action, _fighter: wounds.AomFighter) -> Action:
    """Risk no dice where a document leaves that open, and keep the arc within the rounds."""
    values = {f"attacks.{at}.risk": 0 for at, it in enumerate(action.attacks) if it.risk is None}
    return pattern.within_rounds(with_attributes(action, values))


def _refit(_was: resolution.Resolution, now: resolution.Resolution) -> Values:
    """Send the shots that a wider or moved arc no longer has for a target back to the tray."""
    shares = enumerate(now.fire.shares if now.action.sprays else ())
    return {f"attacks.{at}.shots": it for at, it in shares if it < now.action.attacks[at].shots}


def _fit_mode(action: Action) -> Action:
    if not action.weapon.can_fire("burst"):
        return replace(action, mode="semi-auto")
    return action if action.weapon.can_fire(action.mode) else replace(action, mode="burst")


RULESET: Ruleset[Action, resolution.Resolution, wounds.AomFighter] = Ruleset(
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
                "defence": {"st": 2, "armour": 2, "soak": 4, "athletics": 6, "pain": 5, "risk": 2},
            }
        ],
    },
    read=_read,
    resolve=resolution.resolve_record,
    errors=resolution.errors_in,
    warnings=resolution.warnings_of,
    asks=_asks,
    needs=_needs,
    next_count=resolution.next_count,
    rounds_spent=lambda result: result.fire.spent,
    verdict=_verdict,
    on_shooter=lambda _result, fighter, _targets: Effect(fighter),
    on_target=lambda result, at, fighter: wounds.harmed(fighter, result.volleys[at].harm),
    owners=_OWNERS,
    conceal=_conceal,
    is_down=lambda fighter: fighter.defence.wound == "fatal",
    health=wounds.health,
    healed=wounds.healed,
    conditions=wounds.CONDITIONS,
    rolls=(wounds.QUIT,),
    cover=Cover("attack.cover", True, f"our ruling: {signed(COVER.value)} to hit them"),
    fit_mode=_fit_mode,
    initiative=lambda fighter, _: [(fighter.shooter.initiative, "Tactics + PE")],
    initiative_needs=("shooter.initiative",),
    tie=None,
    allowance=wounds.action_points,
    actions_in_words=lambda it: f"{max(0, wounds.action_points(it) - it.turn.used)} AP left",
    cost=lambda _fighter, scene, _deed: scene.rules.reload_ap,
    attack_cost=lambda result: result.fire.total_ap,
    asks_again=True,
    allowance_field="shooter.ap",
    is_zone_fire=lambda action: action.sprays,
    can_go_on=lambda result: result.action.weapon.is_gun or result.fire.total_ap > 0,
    adjust=_adjust,
    fit_rounds=lambda it: replace(it, shots=2) if it.mode == "semi-auto" and not it.shots else it,
    prepare=pattern.ready_to_spray,
    add_target=pattern.with_target_placed,
    refit=_refit,
)
