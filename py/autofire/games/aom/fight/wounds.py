"""What lasts on an Age of Magic fighter."""

from collections.abc import Sequence
from functools import partial

from autofire.core.attributes import Values, replace
from autofire.core.rolls import Ask, Reported
from autofire.core.terms import signed
from autofire.fight.contract import Health, Track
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
from autofire.games.aom.rules.harm import Harm

AomFighter = FighterOf[action.Shooter, action.Defence, action.Weapon]

_seen = partial(ConditionKind, is_public=True)
PRONE = _seen("prone", "Prone", remedy=Remedy("Stand up", "stands up", 0), by_hand=True)
PUSHED_BACK = _seen("pushed-back", "Pushed back", turns=0)
GAVE_UP = _seen("quit", "Gave up", stops="fighter", ends=("fight", "healing"), by_hand=True)
UNCONSCIOUS = GAVE_UP._replace(key="unconscious", text="Unconscious")
AGONY = _seen("agony", "In agony", term=-3, turns=0, ends=("fight", "healing"))
IN_PAIN = AGONY._replace(key="pain", text="In pain", term=-1)
CONDITIONS = (PRONE, PUSHED_BACK, GAVE_UP, UNCONSCIOUS, AGONY, IN_PAIN)
_PAINS = {"unconscious": UNCONSCIOUS, "agony": AGONY, "pain": IN_PAIN}

_MET = "defence.st", "defence.armour", "defence.athletics", "defence.pain"
# The AP that each effect of a knockback takes.
_AP_LOST = {"off-balance": 1, "pushed-back": 2, "falls": 2}


def action_points(fighter: AomFighter) -> int:
    return fighter.turn.allowance or fighter.shooter.ap


def in_words(wound: action.Wound) -> str:
    return "no wound" if wound == "none" else wound.title()


def health(fighter: AomFighter) -> Health:
    wound = fighter.defence.wound
    level, penalty = action.WOUNDS.index(wound), action.PENALTIES.get(wound)
    words = f"{wound.title()} {signed(penalty) if penalty else ''}".strip() if level else ""
    worst, fate = len(action.WOUNDS) - 1, "down" if wound == "fatal" else ""
    return Health(words, level / worst, "", fate, "", (Track("wound", level, worst),))


def healed(fighter: AomFighter) -> Values:
    return {"defence.wound": action.WOUNDS[max(0, action.WOUNDS.index(fighter.defence.wound) - 1)]}


def to_be_hit(attack: action.Attack) -> Sequence[str]:
    """Return the figures that some hits meet."""
    soaks = [it for it in attack.impacts if it.soaks and it.soak_result is None]
    return (*_MET, "defence.soak") if soaks else _MET


def harmed(fighter: AomFighter, harm: Harm | None) -> Effect:
    """Return what some hits do, however they came."""
    if not harm:
        return Effect(fighter)
    return _reeling(_wounded(fighter, harm), harm)


def _wounded(fighter: AomFighter, harm: Harm) -> AomFighter:
    worst = max(fighter.defence.wound, harm.after, key=action.WOUNDS.index)
    soaks = sum([hit.soak_result is not None for hit in harm.hits])
    if worst != fighter.defence.wound:
        fighter = fighter._replace(defence=replace(fighter.defence, wound=worst))
    return fighter.after_spending(soaks)


def _reeling(fighter: AomFighter, harm: Harm) -> Effect:
    """Return what knockback and pain do. Somebody who lacks the AP for a knockback falls."""
    knock = (harm.knockback and harm.knockback.effect) or ""
    pain = (harm.pain and harm.pain.effect) or ""
    hit = fighter.after_spending(lost := _AP_LOST.get(knock, 0))
    left = action_points(fighter) - hit.turn.used
    gains = [PRONE] * (knock == "falls" or (lost > 0 > left)) + [PUSHED_BACK] * (lost > 1)
    # Only the worse of two pains counts.
    if pain in _PAINS and not (pain == "pain" and fighter.has(AGONY)):
        gains.append(_PAINS[pain])
    hit = hit.after_spending(max(0, min(left, {"agony": left, "pain": 1}.get(pain, 0))))
    owes = [Owed(QUIT)] if harm.worst != "none" and _may_quit(hit) else []
    loses = [IN_PAIN] if pain == "agony" else []
    return Effect(hit, gains=[*map(Condition, gains)], loses=loses, owes=owes)


def _may_quit(fighter: AomFighter) -> bool:
    is_out = fighter.has(GAVE_UP) or fighter.has(UNCONSCIOUS)
    is_foe = fighter.is_listed and not fighter.is_player
    return fighter.defence.wound == "critical" and is_foe and not is_out


def _quit(fighter: AomFighter, owed: Owed, _scene: action.Action) -> list[Ask] | Effect:
    if not _may_quit(fighter):
        return Effect(fighter)
    if owed.reported is None:
        ways = Reported("Fights on", {"reported": True}), Reported("Gives up", {"reported": False})
        title = "is Critical, and by our ruling may give up"
        return [Ask(None, "saves", "", title=title, ways=ways)]
    said = "fights on" if owed.reported else "gives up the fight"
    return Effect(fighter, said, said, () if owed.reported else [Condition(GAVE_UP)])


QUIT = RollKind("quit", _quit)
