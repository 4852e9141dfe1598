"""Cyberpunk in a fight: one go each, −3 for each earlier action, and what a mishap leaves."""

from collections.abc import Iterator, Sequence

from autofire.core import limits
from autofire.core.attributes import replace, with_attributes
from autofire.core.dice import Roller
from autofire.core.document import FORMAT, Document
from autofire.core.rolls import Ask
from autofire.core.terms import Term, signed
from autofire.core.words import counted
from autofire.fight.contract import Cover, Need, Ruleset
from autofire.fight.fighter import Condition, Effect, Owed
from autofire.games.cp2020.fight import conditions, saves, secrets, zones
from autofire.games.cp2020.fight.conditions import CpFighter
from autofire.games.cp2020.rules import resolution
from autofire.games.cp2020.rules.action import Action, Attack, Shooter
from autofire.games.cp2020.rules.body import ARMS, TRACK_POINTS, wounded_ref
from autofire.games.cp2020.rules.harm import luck_used
from autofire.games.cp2020.rules.modifiers import band_of, initiative_terms
from autofire.games.cp2020.rules.options import Mode
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.games.cp2020.rules.rolls import missing_rolls, next_count


def _encumbered(shooter: Shooter, fighter: CpFighter) -> Shooter:
    """Give a shooter the EV of the armour that they wear. A higher one that was typed stands."""
    worn = fighter.defence.armour.ev
    return replace(shooter, ev=worn) if worn > shooter.ev else shooter


def _initiative(fighter: CpFighter, roller: Roller) -> Sequence[Term]:
    shooter, defence = _encumbered(fighter.shooter, fighter), fighter.defence
    ref, points = defence.ref, defence.damage_taken
    return initiative_terms(
        replace(shooter, ref=ref, damage_taken=points, initiative_die=roller(10))
    )


def _adjust(action: Action, fighter: CpFighter) -> Action:
    """Count the shooter's armour, and give each attack the range of its metres."""
    values: dict[str, object] = {
        f"attacks.{at}.range": band_of(attack, action.weapon.range)
        for at, attack in enumerate(action.attacks)
        if attack.metres is not None
    }
    if (shooter := _encumbered(action.shooter, fighter)) is not action.shooter:
        values["shooter"] = shooter
    return with_attributes(action, values)


def _read(document: Document) -> Action:
    action = resolution.resolve_action(document).action
    # The page marks only those who are out of touch, so that each switch acts alone.
    checks = tuple(replace(it, led=None if action.leads(it) else False) for it in action.checks)
    attacks = action.attacks or (() if action.fires_at_zone else (Attack(),))
    return replace(action, checks=checks, attacks=attacks)


def _asks(result: Resolution, is_listed: Sequence[bool]) -> list[Ask]:
    """Return what is missing. In a fight, an ambush has no initiative to roll."""
    asks = missing_rolls(result)
    if result.action.shooter.ambush == "ambush" and all(is_listed):
        return [it for it in asks if it.path != "shooter.initiative_die"]
    return asks


def _needs(result: Resolution) -> Iterator[Need]:
    # A zone takes no roll to hit, but BOD still sets how many rounds go into it.
    weapon, to_hit = result.action.weapon, (*saves.FOR_REF, "shooter.skill")
    if result.fire.zone or result.recoil.d_fac:
        yield "attack", None, ("defence.bod",)
    for at, (attack, _, shot, _) in enumerate(result.volleys):
        if result.fire.zone:
            yield "attack", at, saves.TO_CROSS
        elif shot.hits is None or shot.throw.faces:
            yield "attack", None, (*to_hit, *["defence.bod"] * weapon.is_gun)
        if shot.parry and shot.throw.faces and attack.opposed is None and not shot.throw.fumbled:
            yield "parry", at, (*saves.FOR_REF, "defence.melee_skill")
        if shot.hits:
            yield "damage", None, ["defence.bod"] * (weapon.kind == "melee")
            yield "damage", at, saves.TO_BE_HIT[: 1 if weapon.past_armour else None]


def _verdict(result: Resolution, at: int) -> str:
    _, _, shot, harm = result.volleys[at]
    if shot.hits is None:
        return ""
    hits = counted(shot.hits, "hit") if shot.hits else "a miss"
    return f"{hits} ({harm.verdict})" if shot.hits and harm and harm.verdict else hits


def injury(result: Resolution) -> str:
    """Say what a failed Strength Feat does to the shooter, or nothing."""
    shooter, points = result.action.shooter, result.recoil.arm_damage
    if not points:
        return ""
    ref = wounded_ref(shooter.ref, shooter.ev, shooter.damage_taken + points).value
    penalty = f", and is at {signed(ref)} REF" if ref else ""
    return f"The shooter takes {counted(points, 'point')} to the firing arm{penalty}."


def _on_shooter(result: Resolution, fighter: CpFighter, _targets: Sequence[str]) -> Effect:
    action, recoil, fire, gains = result.action, result.recoil, result.fire, []
    mishaps = [(it.shot.mishap, it.attack) for it in result.volleys if it.shot.mishap]
    if turns := max((it.jam_turns or 1 for mishap, it in mishaps if mishap.jammed), default=0):
        gains.append(Condition(conditions.JAMMED, turns=turns))
    if recoil.dropped or any(mishap.dropped for mishap, _ in mishaps):
        gains.append(Condition(conditions.DROPPED))
    if recoil.every_other_round:
        gains.append(Condition(conditions.RESTING))
    if fire.zone:
        weapon, width = replace(action.weapon, magazine=None, loaded=None), fire.zone.width
        zone = Action(mode=action.mode, weapon=weapon, rounds=fire.spent, zone=width)
        zone = replace(zone, other_rounds=action.other_rounds, other_guns=action.other_guns)
        gains.append(Condition(saves.ZONE, f"Zone of {width:g} m", record=zone))
    fired = min(limits.ROUNDS, action.fired_before + fire.spent)
    if action.weapon.is_gun:
        fighter = fighter._replace(habits={**fighter.habits, "fired_before": fired})
    if luck := luck_used(result.volleys):
        spent = min(limits.NUMBER, fighter.shooter.luck_spent + luck)
        fighter = fighter._replace(shooter=replace(fighter.shooter, luck_spent=spent))
    if not recoil.arm_damage:
        return Effect(fighter, gains=gains)
    points = min(limits.NUMBER, fighter.defence.damage_taken + recoil.arm_damage)
    hurt = fighter._replace(defence=replace(fighter.defence, damage_taken=points))
    gains.append(Condition(conditions.HURT_ARM))
    return Effect(hurt, injury(result), gains=gains, owes=[Owed(saves.STUN)])


def _fit_mode(action: Action) -> Action:
    mode: Mode = "full-auto" if action.mode == "single" else action.mode
    mode = mode if action.weapon.automatic else "single"
    return replace(action, mode=mode, rounds=None, fired_before=0)


def _with_few_shells(action: Action) -> Action:
    """Open an autoshotgun on two shells: at −2 for each further one, its whole ROF would miss."""
    return replace(action, rounds=2) if action.rounds is None and action.is_autoshotgun else action


def _warning(fighter: CpFighter) -> str:
    has_one_arm = any(fighter.has(conditions.LOST[it]) for it in ARMS)
    is_short = has_one_arm and fighter.gun.weapon.is_gun and fighter.gun.weapon.grip != "one-hand"
    return "With an arm lost, this grip needs a hand too many." if is_short else ""


_BOOSTER = {"bod": 6, "inner": "kevlar-vest", "ref": 6, "athletics": 2}
RULESET: Ruleset[Action, Resolution, CpFighter] = Ruleset(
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
        "attacks": [{"target": "Booster 1", "defence": _BOOSTER}],
    },
    read=_read,
    resolve=resolution.resolve_record,
    errors=resolution.errors_in,
    warnings=resolution.warnings_of,
    asks=_asks,
    needs=_needs,
    next_count=next_count,
    rounds_spent=lambda result: result.fire.spent,
    verdict=_verdict,
    on_shooter=_on_shooter,
    on_target=lambda result, at, fighter: saves.harmed(fighter, result.volleys[at]),
    owners=secrets.OWNERS,
    conceal=secrets.conceal,
    is_down=lambda fighter: fighter.defence.damage_taken > TRACK_POINTS,
    health=conditions.health,
    healed=conditions.healed,
    conditions=(*conditions.CONDITIONS, saves.ZONE),
    rolls=saves.ROLLS,
    cover=Cover("defence.cover", 10, "SP 10, our stand-in: a car door", "SP {}".format),
    fit_mode=_fit_mode,
    initiative=_initiative,
    initiative_needs=saves.FOR_REF,
    is_answered=saves.is_answered,
    tie=lambda fighter: fighter.defence.ref,
    allowance=lambda _: None,
    actions_in_words=lambda it: f"next action at −{3 * it.turn.used}" if it.turn.used else "",
    cost=lambda _fighter, _scene, _deed: 1,
    attack_cost=lambda result: int(result.action.weapon.kind != "hazard"),
    ammunition=("weapon.armour_piercing", "weapon.slugs"),
    ambushing={"shooter.ambush": "ambush"},
    ambush_rule="Their first attack has the +5.",
    owed_at_first=(saves.SEEK_COVER,),
    owed_at_go=saves.owed_at_go,
    warning=_warning,
    is_zone_fire=lambda action: action.fires_at_zone,
    can_go_on=lambda result: not any(it.shot.mishap for it in result.volleys),
    derive=lambda fighter: {"extra_actions": fighter.turn.used},
    underive=lambda fighter, _, used: fighter.with_turn(fighter.turn._replace(used=used)),
    follow_change=conditions.follow_change,
    adjust=_adjust,
    fit_rounds=_with_few_shells,
    prepare=_with_few_shells,
    add_target=lambda _, it: with_attributes(it, {f"attacks.{len(it.attacks) - 1}.gap": 1}),
    pool_fire=zones.pool_fire,
)
