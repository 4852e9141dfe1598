"""Each attack of an action, from its roll to its wounds."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core import parsing
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.attack import Attack, Defence
from autofire.games.cp2020.rules.fire import Fire
from autofire.games.cp2020.rules.harm import Harm, Victim
from autofire.games.cp2020.rules.shots import Shot, crossing, shot_at

_NOT_GIVEN = Defence()


class Volley(NamedTuple):
    attack: Attack
    defence: Defence  # its own, or else that of an earlier attack on the same target
    shot: Shot
    harm: Harm | None  # None until the hits are known


def volleys_of(action: Action, fire: Fire, d_fac: int) -> Iterator[Volley]:
    # The same name is the same target; unnamed targets all differ.
    names = [parsing.plain(attack.target) or index for index, attack in enumerate(action.attacks)]
    victims: dict[str | int, Victim] = {}
    landed = 0
    for index, (name, attack) in enumerate(zip(names, action.attacks, strict=True)):
        if name not in victims:
            victims[name] = Victim(action, attack.defence)
        elif attack.defence != _NOT_GIVEN:
            victims[name].defence = attack.defence
        victim = victims[name]
        if fire.zone:
            shot = crossing(action, attack, victim.defence, fire.zone, fire.zone.rounds - landed)
        else:
            shot = shot_at(action, index, fire.shares[index], d_fac)
        landed += shot.hits or 0
        harm = victim.suffer(attack, shot, last=name not in names[index + 1 :])
        yield Volley(attack, victim.defence, shot, harm)
