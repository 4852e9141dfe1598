"""What follows a natural 1: the fumble table, or for an automatic weapon the chance of a jam."""

from typing import NamedTuple

from autofire.core.words import counted
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.attack import Attack

JAMS_UP_TO = {"VR": 3, "ST": 5, "UR": 8}

_DROP, _JAM = 5, 7
_FUMBLES = {
    _DROP: "the weapon is dropped",
    6: "the weapon goes off, or hits something harmless",
    8: "the shooter is wounded; roll a location",
    9: "one of the shooter's party is wounded",
    10: "one of the shooter's party is wounded",
}


class Mishap(NamedTuple):
    text: str
    jammed: bool | None = False
    dropped: bool = False
    awaits: str = ""  # the attack's field for the roll that is still to be made


def mishap_of(action: Action, attack: Attack) -> Mishap:
    if action.mode == "single" and not action.weapon.automatic:
        face = attack.fumble_die
        if face is None:
            return Mishap("Fumble: roll on the fumble table.", None, awaits="fumble_die")
        if face != _JAM:
            return Mishap(f"Fumble: {_FUMBLES.get(face, 'only a miss')}.", dropped=face == _DROP)
    most = JAMS_UP_TO[action.weapon.reliability]
    if attack.jam_die is None:
        return Mishap(f"Fumble: the gun jams on 1 to {most}.", None, awaits="jam_die")
    if attack.jam_die > most:
        return Mishap(f"Fumble, but no jam: {attack.jam_die} is above {most}.")
    if attack.jam_turns is None:
        return Mishap("Jammed: clearing it takes 1d6 turns.", True, awaits="jam_turns")
    text = f"Jammed: clearing it takes {counted(attack.jam_turns, 'turn')}."
    return Mishap(text, True)
