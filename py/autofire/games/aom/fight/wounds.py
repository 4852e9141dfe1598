"""What lasts on an Age of Magic fighter, and damage from anything but a shot."""

from functools import partial

from autofire.core.attributes import Values, blank, changed_values, replace
from autofire.core.rolls import Ask, Reported
from autofire.core.terms import signed
from autofire.fight.contract import Health
from autofire.fight.fighter import (
    Condition,
    ConditionKind,
    Effect,
    FighterOf,
    Owed,
    Remedy,
    RollKind,
)
from autofire.games.aom.rules import action
from autofire.games.aom.rules.harm import KNOCKBACK, Harm, Knockback, harm_of
from autofire.games.aom.rules.resolution import rolls_to_harm

AomFighter = FighterOf[action.Shooter, action.Defence, action.Weapon]

_seen = partial(ConditionKind, is_public=True)
PRONE = _seen("prone", "Prone", remedy=Remedy("Stand up", "stands up", 0), by_hand=True)
PUSHED_BACK = _seen("pushed-back", "Pushed back", turns=0)
GAVE_UP = _seen("quit", "Gave up", stops="fighter", ends=("fight", "healing"), by_hand=True)
CONDITIONS = (PRONE, PUSHED_BACK, GAVE_UP)

# The AP that each effect of a knockback takes.
_AP_LOST = {"off-balance": 1, "pushed-back": 2, "falls": 2}
# For a table that says only how a knockback went: by how much each answer falls short.
_SHORT_BY = {"Holds": 0, "Off balance": 1, "Pushed": 4, "Falls": 7}


def action_points(fighter: AomFighter) -> int:
    return fighter.turn.allowance or fighter.shooter.ap


def in_words(wound: action.Wound) -> str:
    return "no wound" if wound == "none" else wound.title()


def health(fighter: AomFighter) -> Health:
    wound = fighter.defence.wound
    level, penalty = action.WOUNDS.index(wound), action.PENALTIES.get(wound)
    words = f"{wound.title()} {signed(penalty) if penalty else ''}".strip() if level else ""
    return Health(words, level / (len(action.WOUNDS) - 1), fate="down" if wound == "fatal" else "")


def healed(fighter: AomFighter) -> Values:
    return {"defence.wound": action.WOUNDS[max(0, action.WOUNDS.index(fighter.defence.wound) - 1)]}


def to_be_hit(attack: action.Attack) -> list[str]:
    """Return the figures that some hits meet."""
    soaks = any(it.is_soaked and it.soak_result is None for it in attack.impacts)
    return ["defence.st", "defence.armour", "defence.athletics", *["defence.soak"] * soaks]


def harmed(fighter: AomFighter, harm: Harm | None) -> Effect:
    """Return what some hits do, however they came."""
    return _knocked(_wounded(fighter, harm), harm.knockback) if harm else Effect(fighter)


def _wounded(fighter: AomFighter, harm: Harm) -> AomFighter:
    worst = max(fighter.defence.wound, harm.after, key=action.WOUNDS.index)
    soaks = sum([hit.soak_result is not None for hit in harm.hits])
    return fighter._replace(defence=replace(fighter.defence, wound=worst)).after_spending(soaks)


def _knocked(fighter: AomFighter, knockback: Knockback | None) -> Effect:
    """Return what a knockback does. Somebody who lacks the AP that it takes falls."""
    effect = (knockback and knockback.effect) or ""
    knocked = fighter.after_spending(lost := _AP_LOST.get(effect, 0))
    falls = effect == "falls" or (lost > 0 and knocked.turn.used > action_points(fighter))
    return Effect(knocked, gains=[Condition(PRONE)] * falls + [Condition(PUSHED_BACK)] * (lost > 1))


def other_damage(damage: float, _option: str) -> Owed:
    return Owed(DAMAGE, action.Action(attacks=(action.Attack(impacts=(action.Impact(damage),)),)))


def _harm(fighter: AomFighter, owed: Owed, scene: action.Action) -> Harm:
    """Return what other damage does. Once it has struck, `option` is the wound that it found."""
    (given,) = owed.record.attacks
    rolled = changed_values(blank(action.Defence), given.defence)
    defence = replace(fighter.defence, **{"wound": owed.option or fighter.defence.wound, **rolled})
    return harm_of(scene, replace(given, defence=defence), 1)


def _take_damage(fighter: AomFighter, owed: Owed, scene: action.Action) -> list[Ask] | Effect:
    harm, (impact,) = _harm(fighter, owed, scene), owed.record.attacks[0].impacts
    (hit,), took = harm.hits, f"takes {impact.damage:g}"
    if impact.soaks is None and hit.level:
        path = "attacks.0.impacts.0.soaks"
        ways = Reported("No soak", {path: False}), Reported("Soak", {path: True})
        return [Ask(0, "saves", "", title=f"{took} damage, and may soak it for 1 AP", ways=ways)]
    if not harm.worst:
        return [next(rolls_to_harm(0, harm))._replace(title=f"{took} damage, and rolls to soak it")]
    soak = "" if hit.soak_result is None else f", soaks {hit.soak_result:g}"
    return Effect(
        _wounded(fighter, harm),
        f"{took}{soak}, and is at {in_words(harm.after)}",
        f"{took}: {in_words(harm.worst)}",
        owes=[Owed(KNOCKED_BACK, other_damage(impact.damage, "").record, harm.before)],
    )


def _knock_back(fighter: AomFighter, owed: Owed, scene: action.Action) -> list[Ask] | Effect:
    harm = _harm(fighter, owed, scene)
    if not (knockback := harm.knockback):
        return Effect(fighter)
    against = knockback.against
    if not knockback.effect:
        path = "attacks.0.defence.knockback_result"
        reports = tuple(Reported(label, {path: against - by}) for label, by in _SHORT_BY.items())
        title = f"rolls against a knockback of {against:g}"
        return [it._replace(title=title, reports=reports) for it in rolls_to_harm(0, harm)]
    said = KNOCKBACK[knockback.effect]
    rolled = f" ({knockback.result:g} against {against:g})" if knockback.roll.faces else ""
    return _knocked(fighter, knockback)._replace(said=said + rolled, public=said)


DAMAGE = RollKind("damage", _take_damage, needs=lambda _, it: to_be_hit(it.record.attacks[0]))
KNOCKED_BACK = RollKind("knockback", _knock_back)
