"""What lasts on a Shadowrun fighter, and what they are asked outside an attack."""

from functools import partial

from autofire.core import limits
from autofire.core.attributes import Values, replace, with_attributes
from autofire.core.rolls import Ask, Reported
from autofire.core.words import counted
from autofire.fight.contract import Health, Track
from autofire.fight.fighter import Condition, ConditionKind, Effect, Owed, Remedy, RollKind
from autofire.games.sr2.fight.attacks import Sr2Fighter, spending
from autofire.games.sr2.rules.damage import BOXES, LEVEL_NAMES, TRACK, Monitor, level_at
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution

_seen = partial(ConditionKind, is_public=True)
PRONE = _seen("prone", "Prone", remedy=Remedy("Stand up", "stands up", 1), by_hand=True)
PUSHED_BACK = _seen("pushed-back", "Pushed back", turns=0)
GAVE_UP = _seen("quit", "Gave up", stops="fighter", ends=("fight", "healing"), by_hand=True)
CONDITIONS = (PRONE, PUSHED_BACK, GAVE_UP)

_KNOCKED = {"prone": [Condition(PRONE)], "pushed-back": [Condition(PUSHED_BACK)]}


def monitor_of(fighter: Sr2Fighter) -> Monitor:
    return Monitor(fighter.defence.physical, fighter.defence.stun)


def health(fighter: Sr2Fighter) -> Health:
    defence, monitor = fighter.defence, monitor_of(fighter)
    physical, stun = (LEVEL_NAMES.get(level_at(it) or "") for it in monitor)
    words = ", ".join(filter(None, (physical, stun and f"{stun} stun")))
    is_dead = monitor.is_dead(defence.most_overflow)
    fate = "" if max(monitor) < TRACK else "dead" if is_dead else "down"
    boxes = counted(monitor.physical, "box", "boxes") if monitor.physical else ""
    has_pool = defence.combat_pool and not defence.threat
    left = [f"pool {defence.pool_left} of {defence.combat_pool}"] if has_pool else []
    left += [f"Karma {max(0, defence.karma - defence.karma_spent)}"] if defence.karma else []
    words = fate or (words and f"{words} +{monitor.penalty}")
    tracks = Track("physical", monitor.physical, TRACK), Track("stun", monitor.stun, TRACK)
    return Health(words, max(monitor) / TRACK, boxes, fate, " · ".join(left), tracks)


def warning(fighter: Sr2Fighter) -> str:
    if fighter.has(PRONE) and (penalty := monitor_of(fighter).penalty):
        return f"To stand up, roll Willpower at TN {2 + penalty}."
    return ""


def healed(fighter: Sr2Fighter) -> Values:
    """Take each track down to where the next lighter wound begins."""

    def lighter(boxes: int) -> int:
        return [0, *(it for it in BOXES.values() if it <= boxes)][-2]

    return {f"defence.{name}": lighter(it) for name, it in monitor_of(fighter)._asdict().items()}


def levels(fighter: Sr2Fighter) -> Values:
    """Return the shooter's wound and stun, which their boxes give."""
    physical, stun = level_at(fighter.defence.physical), level_at(fighter.defence.stun)
    return {"wound": physical or "none", "stun": stun or "none"}


def with_level(fighter: Sr2Fighter, name: str, level: str) -> Sr2Fighter:
    """Fill the boxes of a wound that is chosen by name."""
    boxes = {"stun" if name == "stun" else "physical": BOXES.get(level, 0)}
    return fighter._replace(defence=with_attributes(fighter.defence, boxes))


def on_target(result: Resolution, at: int, fighter: Sr2Fighter) -> Effect:
    volley = result.volleys[at]
    rolled, aftermath = volley.attack.defence, volley.aftermath
    if volley.parry and (pool := result.phase.attacks[at].defence.pool):
        fighter = fighter._replace(defence=spending(fighter.defence, pool, 0))
    if not aftermath.threat:
        return Effect(fighter)
    spent, after = spending(fighter.defence, rolled.pool, karma_for(rolled)), aftermath.after
    defence = replace(spent, physical=min(limits.NUMBER, after.physical), stun=after.stun)
    hurt, gains = fighter._replace(defence=defence), _KNOCKED.get(aftermath.knocked, ())
    quits = _is_ready_to_quit(hurt) and not _is_ready_to_quit(fighter)
    return Effect(hurt, gains=gains, owes=[Owed(QUIT)] if quits else ())


def _is_ready_to_quit(fighter: Sr2Fighter) -> bool:
    rating = fighter.shooter.professional
    is_nervous = not fighter.is_player and 0 < rating < 4
    return is_nervous and BOXES["LMS"[rating - 1]] <= max(monitor_of(fighter)) < TRACK


def _quit(fighter: Sr2Fighter, owed: Owed, _scene: Phase) -> list[Ask] | Effect:
    if not _is_ready_to_quit(fighter) or fighter.has(GAVE_UP):
        return Effect(fighter)
    if owed.reported is None:
        title = "is hurt enough to quit, by their Professional Rating"
        ways = Reported("Fights on", {"reported": True}), Reported("Quits", {"reported": False})
        return [Ask(None, "saves", "", title=title, ways=ways)]
    said = "fights on" if owed.reported else "gives up the fight"
    return Effect(fighter, said, said, () if owed.reported else [Condition(GAVE_UP)])


QUIT = RollKind("quit", _quit)
