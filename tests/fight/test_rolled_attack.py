"""From its first die, an attack belongs to its shooter, its gun and its targets."""

import pytest

from autofire.fight import commands as do
from autofire.fight.model import LATE
from autofire.fight.policy import next_command
from autofire.games import GAMES
from tests.support.table import Table, heros_go

pytestmark = pytest.mark.parametrize("game", GAMES)

AFTERWARDS = {
    "another gun": lambda it: do.Draw(it.fight.attack.shooter, it.pistol),
    "a reload": lambda it: do.Reload(it.attack),
    "a new turn": lambda it: do.NextTurn(it.fight.turn),
    "a new fight": lambda it: do.NewFight(),
}
IN_A_FIGHT = {
    **AFTERWARDS,
    "the shooter leaves": lambda it: do.Leave(it["Hero"].id),
    "the target leaves": lambda it: do.Leave(it["Foe 1"].id),
    "another acts": lambda it: do.Act(it["Foe 2"].id),
    "the shooter waits": lambda it: do.Wait(it.attack),
    "another target": lambda it: do.Aim(it.attack, it["Foe 2"].id),
    "the target heals": lambda it: do.Heal(it["Foe 1"].id),
    "the shooter's sheet": lambda it: do.Change(it["Hero"].id, {"shooter.modifier": 9}),
    "no order": lambda it: do.KeepOrder(False),
}


@pytest.mark.parametrize("what", IN_A_FIGHT)
def test_whatever_comes_next_it_counts_first_as_it_was_fired(game, what):
    table = heros_go(game).roll()
    fired = table.record
    assert [it.record for it in table.do(IN_A_FIGHT[what](table)).attacks()] == [fired]


@pytest.mark.parametrize("what", AFTERWARDS)
def test_so_does_a_one_off_attack(game, what):
    table = Table(game).roll()
    fired = table.record
    assert [it.record for it in table.do(AFTERWARDS[what](table)).attacks()] == [fired]


@pytest.mark.parametrize("what", [*AFTERWARDS, "another acts", "another target"])
def test_one_that_still_owes_a_roll_makes_all_else_wait(game, what):
    table = heros_go(game).roll_to_hit()
    assert "Finish the attack" in table.refusal(IN_A_FIGHT[what](table))


def test_the_gun_that_fired_loses_the_rounds_and_its_wound_lands(game):
    table, plain = heros_go(game).roll(), heros_go(game).fire()
    table.do(do.Draw(table["Hero"].id, table.pistol))
    assert [it.weapon for it in table["Hero"].put_away] == [plain["Hero"].gun.weapon]
    assert table["Hero"].gun.weapon.rounds == 11
    assert table.harm("Foe 1") == plain.harm("Foe 1") > 0


@pytest.mark.parametrize("is_over", [False, True])
def test_the_wound_lands_though_the_shooter_has_left(game, is_over):
    table = heros_go(game).roll() if is_over else heros_go(game).roll_to_hit()
    table.do(do.Leave(table["Hero"].id))
    table = table if is_over else table.fire()
    assert table.harm("Foe 1") == heros_go(game).fire().harm("Foe 1") > 0
    assert [it.name for it in table.fight.fighters.values()] == ["Foe 1", "Foe 2"]


def test_a_reload_after_the_last_rounds_leaves_a_full_gun(game):
    table = Table(game).edit(weapon__magazine=40, weapon__loaded=20).roll()
    table.do(do.Reload(table.attack))
    assert table.do(do.NextTurn(table.fight.turn)).record.weapon.rounds == 40


def test_an_answer_names_what_it_answers(game):
    table = heros_go(game, foes=9)
    for _ in range(6):
        command = next_command(table.fight)
        assert table.do(command).refusal(command) == LATE
