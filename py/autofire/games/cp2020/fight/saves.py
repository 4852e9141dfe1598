"""What a Cyberpunk fighter is asked outside an attack: saves, COOL, and a zone."""

from collections.abc import Sequence
from functools import partial

from autofire.core import limits
from autofire.core.attributes import blank, replace
from autofire.core.rolls import Ask, Reported
from autofire.core.terms import figure, working
from autofire.core.words import counted
from autofire.fight.fighter import Condition, ConditionKind, Effect, Owed, RollKind
from autofire.games.cp2020.fight import conditions
from autofire.games.cp2020.fight.conditions import DEAD, GAVE_UP, STUNNED, CpFighter, is_dead
from autofire.games.cp2020.rules.action import Action, Attack, Check, Wear
from autofire.games.cp2020.rules.body import wound_state
from autofire.games.cp2020.rules.dice import Throw
from autofire.games.cp2020.rules.fire import fire_of
from autofire.games.cp2020.rules.grace import KINDS, nerve_of
from autofire.games.cp2020.rules.harm import Save, Volley, death_save, stun_save, volleys_of
from autofire.games.cp2020.rules.options import CHECKS, CheckKind
from autofire.games.cp2020.rules.rolls import d10_for, rolls_to_harm, rolls_to_hit
from autofire.games.cp2020.rules.wear import with_wear_of

_PASSED_OR_FAILED = Reported("Passed", {"reported": True}), Reported("Failed", {"reported": False})
ARMOUR = "defence.inner"
FOR_REF = "defence.ref", ARMOUR  # its EV comes off
TO_CROSS = *FOR_REF, "defence.athletics"
TO_BE_HIT = "defence.bod", ARMOUR
Settled = Sequence[Ask] | Effect


def is_answered(fighter: CpFighter, path: str) -> bool:
    """Say whether armour is asked for, of somebody who has some. Any at all is an answer."""
    return path == ARMOUR and any(fighter.defence.armour.sp.values())


def harmed(fighter: CpFighter, volley: Volley) -> Effect:
    """Return what some hits do, however they came."""
    if not (harm := volley.harm) or not harm.hits:
        return Effect(fighter)
    defence = replace(fighter.defence, damage_taken=min(limits.NUMBER, harm.points))
    # A later attack on them may have met other cover than their own.
    defence = with_wear_of(replace(volley.defence, wear=Wear(**harm.wear)), defence)
    hurt = fighter._replace(defence=defence)
    lost = [Condition(conditions.LOST[it]) for it in harm.destroyed if it in conditions.LOST]
    if harm.dead:
        return Effect(hurt, gains=[*lost, Condition(DEAD)], loses=[STUNNED])
    if harm.stunned and not is_dead(fighter):
        return Effect(hurt, gains=[*lost, Condition(STUNNED)])
    is_shaken = harm.points > harm.before and not fighter.is_player
    return Effect(hurt, gains=lost, owes=[Owed(MORALE)] if is_shaken else ())


def _can_save(fighter: CpFighter) -> bool:
    """Say whether a fighter makes saves. One whose BOD is given as none makes none."""
    return (
        "defence.bod" not in fighter.noughts and not is_dead(fighter) and not fighter.has(GAVE_UP)
    )


def owed_at_go(fighter: CpFighter) -> list[RollKind]:
    if not _can_save(fighter):
        return []
    is_dying = wound_state(fighter.defence.damage_taken).mortal is not None
    is_stable = fighter.has(conditions.STABILISED)
    return [DEATH] * (is_dying and not is_stable) + [RECOVER] * fighter.has(STUNNED)


def _save(name: str, save: Save, owed: Owed, passed: Effect, failed: Effect) -> Settled:
    if (has_passed := save.passed if owed.reported is None else owed.reported) is None:
        title = f"makes a {name} save: a d10 at {figure(save.needs)} or under"
        ask = Ask(None, "saves", f"{name.capitalize()} save", "dice", before=(), title=title)
        return [ask._replace(reports=_PASSED_OR_FAILED)]
    effect, face = passed if has_passed else failed, f" {save.face}" if save.face else ""
    said = f"{effect.said} ({name} save{face}, at {figure(save.needs)})"
    return effect._replace(said=said, public=effect.said)


def _death(fighter: CpFighter, owed: Owed, _scene: Action) -> Settled:
    bod, points = fighter.defence.bod, fighter.defence.damage_taken
    if not (points and _can_save(fighter)) or fighter.has(conditions.STABILISED):
        return Effect(fighter)
    save = death_save(bod, wound_state(points).mortal or 0, *owed.dice[:1])
    dies = Effect(fighter, "dies", gains=[Condition(DEAD)], loses=[STUNNED])
    return _save("death", save, owed, Effect(fighter, "lives"), dies)


def _stun(fighter: CpFighter, owed: Owed, _scene: Action) -> Settled:
    is_stunned = fighter.has(STUNNED)
    if not _can_save(fighter) or is_stunned != (owed.kind is RECOVER):
        return Effect(fighter)
    if is_stunned:
        comes_round = "comes round, and acts from the next turn"
        passed = Effect(fighter, comes_round, loses=[STUNNED], ends_go=True)
        failed = Effect(fighter, "stays stunned", ends_go=True)
    else:
        passed = Effect(fighter, "keeps going")
        failed = Effect(fighter, "is stunned", gains=[Condition(STUNNED)])
    save = stun_save(fighter.defence.bod, fighter.defence.damage_taken, *owed.dice[:1])
    return _save("stun", save, owed, passed, failed)


def _sum(made: Throw) -> str:
    return "a natural 1" if made.fumbled else f"{working(made.terms)}, against {made.difficulty}"


def _check(kind: CheckKind, fighter: CpFighter, owed: Owed, scene: Action) -> Settled:
    if is_dead(fighter) or (owed.kind.is_offer and (fighter.has(STUNNED) or fighter.has(GAVE_UP))):
        return Effect(fighter)
    own, about = fighter.shooter, KINDS[kind]
    check = Check(kind=kind, cool=own.cool, combat_sense=own.combat_sense, dice=owed.dice)
    made = nerve_of(scene, check).throw
    passed = made.passed if owed.reported is None else owed.reported
    if owed.reported is None and (asks := [*d10_for(made, "saves", "COOL", "dice", typed=True)]):
        title = f"may roll COOL for {CHECKS[kind].label.lower()}, against {made.difficulty}"
        if kind == "enter-fire":
            title = f"rolls to enter the gunfire: COOL + d10 against {made.difficulty}"
        reports = _PASSED_OR_FAILED if passed is None else ()
        return [asks[0]._replace(title=title, reports=reports, is_optional=False)]
    said = about.success if passed else about.failure
    told = said if made.total is None else f"{said} ({_sum(made)})"
    if kind == "enter-fire":
        return Effect(fighter, told, said, owes=[Owed(CROSS, owed.record)] if passed else ())
    hides = Condition(conditions.SEEKING_COVER, turns=int(kind == "morale"))
    return Effect(fighter, told, said, gains=[hides] if passed != (kind == "morale") else ())


def _cross(fighter: CpFighter, owed: Owed, scene: Action) -> Settled:
    """Cross a zone, which is resolved as an attack on them is."""
    attack = replace(next(iter(owed.record.attacks), blank(Attack)), defence=fighter.defence)
    action: Action = replace(owed.record, rules=scene.rules, attacks=(attack,))
    volleys = volleys_of(action, fire_of(action, 1), 0)
    _, _, shot, harm = volleys[0]
    if (to_hit := rolls_to_hit(action, volleys)) or not harm:
        labels = ["Saved", *(counted(it, "hit") for it in range(1, 7))]
        hits = (Reported(label, {"attacks.0.hits": at}) for at, label in enumerate(labels))
        title = f"saves with REF + Athletics against {shot.throw.difficulty}, or takes 1d6 hits"
        reports = tuple(hits)
        return [it._replace(title=title, reports=reports) for it in to_hit]
    hits_of = f"{counted(len(harm.hits), 'hit')} of " if len(harm.hits) > 1 else ""
    took = f"takes {hits_of}{shot.damages} damage"
    if asks := [*rolls_to_harm(volleys)]:
        saving = f"{took}, for {counted(harm.points - harm.before, 'point')}: their saves"
        return [it._replace(title=saving if it.stage == "saves" else took) for it in asks]
    sums = [_sum(shot.throw)] if shot.throw.faces else []
    sums += [hit.working for hit in harm.hits]
    said = f"{took}: {harm.verdict}" if harm.hits else "crosses unhurt"
    return harmed(fighter, volleys[0])._replace(
        said=f"{said} ({'. '.join(sums)})" if sums else said,
        public=f"{took}: {harm.dealt}" if harm.hits else said,
    )


_by_bod = partial(RollKind, needs=lambda *_: ["defence.bod"])
_by_cool = partial(RollKind, needs=lambda *_: ["shooter.cool"])
DEATH = _by_bod("death", _death)
STUN = _by_bod("stun", _stun)
RECOVER = _by_bod("recover", _stun)
MORALE = _by_cool("morale", partial(_check, "morale"), is_offer=True)
SEEK_COVER = _by_cool("seek-cover", partial(_check, "seek-cover"), is_offer=True)
DARE = _by_cool("dare", partial(_check, "enter-fire"))
CROSS = RollKind("cross", _cross, needs=lambda *_: (*TO_CROSS, *TO_BE_HIT))
ROLLS = (DEATH, STUN, RECOVER, MORALE, SEEK_COVER, DARE, CROSS)

ZONE = ConditionKind("zone", "Zone", turns=1, ends=("go", "fight"), entered=DARE, is_public=True)
