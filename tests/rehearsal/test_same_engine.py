"""A rehearsed fight is one that the table could have played, with the same dice."""

from dataclasses import replace

import pytest

from autofire.core.problems import Report
from autofire.fight import commands as do
from autofire.fight.board import board_of
from autofire.fight.engine import apply
from autofire.fight.figures import changed_figures
from autofire.fight.order import both_sides_stand
from autofire.games import GAMES
from autofire.play import board
from autofire.play.presses import move_for
from autofire.rehearsal.encounter import read_encounter
from autofire.rehearsal.playing import Chance, Setup, play
from autofire.rehearsal.tactics import Lacking
from tests.fight.test_random_play import steps as random_steps
from tests.support.encounters import encounter, fighter
from tests.support.player import Player

BLADES = {
    "sr2": {"name": "Knife", "kind": "melee", "damage": "7M"},
    "cp2020": {"name": "Knife", "kind": "melee", "damage": "3d6"},
    "aom": {"name": "Knife", "kind": "melee", "damage": 8, "ap": 2},
}
GRENADES = {
    "sr2": {"kind": "grenade", "damage": "8M", "magazine": 1},
    "cp2020": {"kind": "grenade", "damage": "4d6", "magazine": 1},
    "aom": {"kind": "grenade", "damage": 9, "ap": 3, "magazine": 1},
}


class Noted(Chance):
    """Keeps the faces that the engine rolls, and not those that pick a target."""

    def __init__(self, seed):
        super().__init__(seed, 0)
        self.faces = []

    def roll(self, sides):
        self.faces.append(super().roll(sides))
        return self.faces[-1]

    def pick(self, fighter, count):
        picked = super().pick(fighter, count)
        self.faces.pop()
        return picked


def mixed(game):
    """Gunmen who must reload, a knife, and one grenade with a gun to follow."""
    melee = {} if game == "aom" else {"melee_skill": 3}
    own = {"defence": melee, "shooter": {"strength": 4, "professional": 2} if game == "sr2" else {}}
    given = encounter(game, hero=own, foe={**own, "weapon": {"magazine": 6}})
    thrower = fighter(game, "Thrower", **own)
    given["players"].append({**fighter(game, "Blade", **own), "weapons": [BLADES[game]]})
    given["foes"].append({**thrower, "weapons": [GRENADES[game], *thrower["weapons"]]})
    return read_encounter(given, Report())[0]


def press(player, command):
    """Give a command as the table would: by a button that is on the page, or by a field."""
    if isinstance(command, do.Aim):
        move = f"tap {command.who}"
    elif isinstance(command, do.Edit):
        _, (soaks,) = changed_figures(player.state.record, command.record)
        for at, it in enumerate(soaks["attack.impacts"]):
            if it.soaks:
                player.play("drawer hits").type(f"attacks.0.impacts.{at}.soaks", True).play("close")
        return
    else:
        move = move_for(command)
    if isinstance(command, do.GiveCondition):
        player.play("show fight", f"editor open {command.who}")
    assert move in [it["data-do"] for it in player.having("data-do")], player.text("console")
    assert not player.play(move).state.cue.refused
    player.play(*["close"] * isinstance(command, do.GiveCondition))


def bare(fight):
    return fight.fighters, fight.attack.id, fight.owed, board_of(fight).record


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("seed", "ambush"), [(1, ""), (2, ""), (3, "foes"), (4, "players")])
def test_its_dice_give_the_same_events_through_the_pages_presses(game, seed, ambush, monkeypatch):
    start, chance, seen = mixed(game), Noted(seed), []
    start = apply(start, do.Ambush(ambush), None).fight if ambush else start
    steps = [*play(Setup(start), chance, is_told=True)]
    player, faces = Player().type("game", game), iter(chance.faces)
    player.show(board.with_fight(player.state, start))
    player.state = replace(player.state, roller=lambda _: next(faces))

    def watched(*given):
        outcome = apply(*given)
        seen.extend(outcome.events)
        return outcome

    monkeypatch.setattr(board, "apply", watched)
    for command, outcome in steps:
        press(player, command)
        assert bare(player.state.fight) == bare(outcome.fight)
    assert seen == [it for _, outcome in steps for it in outcome.events]
    assert sum(it.kind == "attack" for it in seen) > 2
    assert next(faces, None) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_that_is_told_is_the_one_that_was_counted(game):
    start = mixed(game)
    for number in range(5):
        told, untold = (
            [*play(Setup(start), Chance(7, number), is_told=it)] for it in (True, False)
        )
        assert [(it, out.fight) for it, out in told] == [(it, out.fight) for it, out in untold]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2, 4, 5, 7, 8])
def test_it_plays_to_an_end_from_wherever_a_fight_stands(game, seed):
    stands = [outcome.fight for _, _, outcome in random_steps(game, seed)][seed::11]
    ended = 0
    for start in filter(both_sides_stand, stands):
        while True:
            try:
                commands = sum(1 for _ in play(Setup(start), Chance(seed, 0)))
            except Lacking as lack:
                start = apply(start, lack.usual, None).fight
            else:
                break
        assert commands < 400 * len(start.listed)
        ended += 1
    assert ended
