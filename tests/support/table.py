"""Plays a fight on the engine alone: no page, and no storage."""

import random
from itertools import chain, repeat

import pytest

from autofire.core.attributes import with_attributes
from autofire.fight import commands as do
from autofire.fight.asks import attack_asks, is_over, owed_asks
from autofire.fight.board import board_of
from autofire.fight.contract import ruleset_of
from autofire.fight.engine import apply
from autofire.fight.figures import figure_at, with_figures
from autofire.fight.guns import weapon_from
from autofire.fight.keeping import opening_fight, sample_fighter
from autofire.fight.model import Refused
from autofire.fight.policy import next_command
from autofire.fight.sheets import read_sheet
from autofire.games import weapons_of

# Dice on which each game's opening attack hits, and does harm.
HITTING = {"sr2": 5, "cp2020": 6, "aom": 5}
# What the opening figures lack. Tests give these as none, so that the dice alone decide.
UNSAMPLED = {
    "sr2": ("shooter.reaction", "defence.impact"),
    "cp2020": ("shooter.cool",),
    "aom": ("shooter.initiative",),
}
PISTOLS = {
    "sr2": {"name": "Pistol", "damage": "6L", "magazine": 11, "modes": ["semi-auto"]},
    "cp2020": {"name": "Pistol", "damage": "1d6", "magazine": 11, "rof": 2},
    "aom": {"name": "Pistol", "damage": 3, "magazine": 11, "ap": 1, "mechanism": "semi"},
}


# One of each kind.
OTHER_WEAPONS = {
    "sr2": [
        "Katana",
        "Offensive grenade",
        "Mana bolt",
        "Powerball",
        {"kind": "grenade", "damage": "6M", "magazine": 2},
    ],
    "cp2020": [
        "Sword",
        "Unarmed",
        "Fragmentation grenade",
        {"kind": "grenade", "damage": "2d6", "magazine": 2},
    ],
    "aom": [
        "Our sample blade",
        "Unarmed",
        {"kind": "grenade", "damage": 9, "ap": 3, "magazine": 2},
    ],
}


def paths(fields):
    return {path.replace("__", "."): it for path, it in fields.items()}


class Table:
    def __init__(self, game, seed=None):
        self.game, self.events = ruleset_of(game), []
        self.fight, chance = opening_fight(self.game), random.Random(seed)
        self.roller = lambda sides: chance.randint(1, sides)
        if seed is None:
            self.load()

    def load(self, *faces, then=None):
        rolls = chain(faces, repeat(then or HITTING[self.game.name]))
        self.roller = lambda sides: min(sides, next(rolls))
        return self

    def do(self, *commands):
        for command in commands:
            self.fight, events = apply(self.fight, command, self.roller)
            self.events += events
        return self

    def refusal(self, command):
        with pytest.raises(Refused) as raised:
            apply(self.fight, command, self.roller)
        return str(raised.value)

    def join(self, name, count=1, player=False, **fields):
        fighter = sample_fighter(self.game, name, is_player=player)
        figures = {**dict.fromkeys(UNSAMPLED[self.game.name], 0), "weapon.magazine": 30}
        fighter = with_figures(self.game, fighter, {**figures, **paths(fields)})
        return self.do(do.Join(fighter, count))

    def __getitem__(self, name):
        (found,) = (it for it in self.fight.fighters.values() if it.name == name)
        return found

    @property
    def attack(self):
        return self.fight.attack.id

    @property
    def record(self):
        return board_of(self.fight).record

    @property
    def result(self):
        return board_of(self.fight).result

    @property
    def pistol(self):
        return read_sheet(self.game, {"weapon": PISTOLS[self.game.name]})[0].gun.weapon

    def figure(self, name, path):
        return figure_at(self.game, self[name], path)

    def harm(self, name):
        return self.game.health(self[name]).share

    def conditions(self, name):
        return [it.name for it in self[name].conditions]

    def change(self, who, /, **fields):
        return self.do(do.Change(self[who].id, paths(fields)))

    def edit(self, **fields):
        return self.do(do.Edit(self.attack, with_attributes(self.record, paths(fields))))

    def aim(self, name):
        return self.do(do.Aim(self.attack, self[name].id))

    def start(self, **scores):
        """Roll initiative, and wave away whatever it offers. `Foe_1=8` is Foe 1's own total."""
        self.do(
            *(do.Declare(self[who.replace("_", " ")].id, it, None) for who, it in scores.items())
        )
        return self.do(do.StartTurn(self.fight.turn)).skip_offers()

    def skip_offers(self):
        while (asks := owed_asks(self.fight)) and asks[0].skip:
            self.do(do.Skip(asks[0].id))
        return self

    def press(self):
        return self.do(next_command(self.fight))

    def roll(self):
        """Roll all that the attack in play needs, and leave it unfinished."""
        while not is_over(self.fight):
            self.press()
        return self

    def roll_to_hit(self):
        return self.do(do.Roll(attack_asks(self.fight)[0].id))

    def fire(self):
        return self.roll().do(do.Finish(self.attack))

    def weapon(self, weapon):
        """Return the record of a listed weapon that is no gun, by its name, or of a document's."""
        listed = (it for it in weapons_of(self.game.name).WEAPONS if it["name"] == weapon)
        return weapon_from(self.game, next(listed, weapon))

    def draw(self, name, weapon, **fields):
        self.do(do.Draw(self[name].id, self.weapon(weapon)))
        return self.change(name, **fields) if fields else self

    def report(self, *values):
        """Call out each count that is asked for next."""
        for value in values:
            self.do(do.Report(self.attack, self.game.next_count(self.result, 0).path, value))
        return self

    def hazard(self, name, damage, **fields):
        """Put a hazard on the board. In Cyberpunk its damage is a total, to the torso."""
        self.do(do.Hazard(self.attack, self[name].id))
        if self.game.name == "cp2020":
            return self.edit(
                attacks__0__called="torso", attacks__0__impacts__0__damage=damage, **fields
            )
        code = self.weapon({"damage": damage}).damage
        return self.edit(weapon__damage=code, **fields)

    def owed(self):
        return [(self.fight.fighters[it.who].name, it.kind.key) for it in self.fight.owed]

    def attacks(self):
        return [it for it in self.events if it.kind == "attack"]


def skirmish(game, seed=None, foes=2, foe=(), hero=()):
    """Some foes and a player, before initiative."""
    return Table(game, seed).join("Foe", foes, **dict(foe)).join("Hero", player=True, **dict(hero))


def heros_go(game, **more):
    return skirmish(game, **more).start(Hero=40)
