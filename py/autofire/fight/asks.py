"""What is owed now, by the attack in play or outside it, each with its id and its press."""

from collections.abc import Sequence

from autofire.core.attributes import remembered
from autofire.core.rolls import Ask
from autofire.fight import lacking
from autofire.fight.board import board_of, is_under_way
from autofire.fight.fighter import Effect, Fighter, Owed
from autofire.fight.model import Fight


def _press(fight: Fight, ask: Ask, who: str = "") -> str:
    """Return which press rolls an ask. Saves go with the damage, but a player's are their own."""
    if ask.stage != "saves":
        return ask.stage
    roller = fight.fighters[who or _roller_of(fight, ask)]
    press = f"{roller.id}:saves" if roller.is_player and roller.is_listed else "damage"
    return f"{press}?" if ask.is_optional else press


def _with_id(ask: Ask, owner: str, who: str, batch: str) -> Ask:
    """Give an ask an id that changes with each face that is answered."""
    name = f"{owner}:{ask.attack}:{ask.path or ask.stage}:{sum(ask.before or ())}"
    instead = ask.instead and _with_id(ask.instead, owner, who, batch)
    return ask._replace(id=name, who=who, batch=f"{owner}:{batch}", instead=instead)


def _roller_of(fight: Fight, ask: Ask) -> str:
    attack, at = fight.attack, ask.attack
    is_theirs = ask.stage in ("parry", "saves", "check") and at is not None
    return attack.targets[at or 0].who if is_theirs else attack.shooter


def named(fight: Fight, ask: Ask) -> Ask:
    """Return one of the board's asks with its id, and whose it is."""
    who = _roller_of(fight, ask)
    press = _press(fight, ask, who) + (str(ask.attack) if fight.rolls_apart else "")
    return _with_id(ask, fight.attack.id, who, press)


def unskipped(fight: Fight) -> Sequence[Ask]:
    """Return what the attack in play still asks for, without ids."""
    asks, waved = board_of(fight).asks, fight.attack.waved
    return [it for it in asks if not (it.skip and it.about in waved)] if waved else asks


def attack_asks(fight: Fight) -> list[Ask]:
    return [named(fight, it) for it in unskipped(fight)]


def is_needed(ask: Ask) -> bool:
    return not ask.is_optional and ask.stage != "check"


def is_over(fight: Fight) -> bool:
    """Say whether the attack in play has nothing left that it must wait for."""
    return not (any(map(is_needed, unskipped(fight))) or lacking.for_attack(fight))


def settle(fight: Fight, owed: Owed) -> Sequence[Ask] | Effect:
    """Return what an owed roll still asks for, or else what it comes to."""
    if lack := lacking.for_owed(fight, owed):
        return [Ask(None, "saves", "", lacks=lack.path)]
    return _settled(owed, fight.fighters[owed.who], fight.scene)


@remembered
def _settled(owed: Owed, fighter: Fighter, scene: object) -> Sequence[Ask] | Effect:
    return owed.kind.settle(fighter, owed, scene)


def asks_for(fight: Fight, owed: Owed) -> list[Ask]:
    if isinstance(asks := settle(fight, owed), Effect):
        return []
    if owed.kind.is_offer:
        return [_with_id(it._replace(skip="Skip"), owed.id, owed.who, "offer") for it in asks]
    return [_with_id(it, owed.id, owed.who, _press(fight, it, owed.who)) for it in asks]


def first_owed(fight: Fight) -> list[Owed]:
    """Return what is to be answered first outside an attack. Offers come last, and together."""
    if needed := [it for it in fight.owed if not it.kind.is_offer]:
        return needed[:1]
    return [it for it in fight.owed if it.kind is fight.owed[0].kind]


def owed_asks(fight: Fight) -> list[Ask]:
    """Return what is asked outside the attack. One that has begun comes before any of that."""
    is_due = fight.owed and not is_under_way(fight)
    return asks_for(fight, first_owed(fight)[0]) if is_due else []


def open_asks(fight: Fight) -> list[Ask]:
    return [*owed_asks(fight), *attack_asks(fight)]


def rolled_with(fight: Fight, first: Ask) -> list[Ask]:
    """Return those of the attack's asks that the press for one rolls.

    A target's saves lead on to any that they need not make.
    """
    due: list[Ask] = []
    if not (asks := unskipped(fight)):
        return due
    press, is_apart = _press(fight, first), fight.rolls_apart
    presses = (press, f"{press}?") if first.stage == "saves" else (press,)
    for it in asks:
        is_theirs = not is_apart or it.attack == first.attack
        if is_theirs and it.path and not it.lacks and _press(fight, it) in presses:
            due.append(it)
    return due


def next_ask(fight: Fight, at: int = 0) -> Ask | None:
    """Return what the attack in play asks for next, where the target at an index is in view."""
    return _next_ask(fight, at)


@remembered  # it is asked for again, to be answered
def _next_ask(fight: Fight, at: int) -> Ask | None:
    asks = [
        it
        for it in unskipped(fight)
        if (it.attack == at and it.path and it.stage not in ("check", "spare")) or is_needed(it)
    ]
    if not asks:
        return None
    if asks[0].attack == at or not fight.rolls_apart:
        return named(fight, asks[0])
    own = next((it for it in asks if it.attack == at), None)
    # Bullets leave the gun in order, whichever target was set up last.
    if own and own.stage == "attack" and not own.is_optional:
        own = next(it for it in asks if it.stage in ("aim", "attack"))
    return named(fight, own or asks[0])
