"""A one-off attack is a fight whose fighters are not shown, and keeps all that a fight keeps."""

import pytest

from autofire.fight import commands as do
from autofire.fight.asks import next_ask
from autofire.fight.firing import why_not_fire
from autofire.fight.policy import what_next
from autofire.games import GAMES
from autofire.games.cp2020.rules.dice import Damage
from tests.support.table import Table, heros_go

HEAVY = Damage("").read("12d6")
TOUGH = {"sr2": {"mode": "semi-auto", "attacks__0__bullets": 1}, "cp2020": {"rounds": 1}, "aom": {}}


def next_turn(table):
    return table.do(do.NextTurn(table.fight.turn))


@pytest.mark.parametrize("game", GAMES)
def test_it_leaves_the_same_behind_as_an_attack_on_a_roster(game):
    alone = next_turn(Table(game).edit(weapon__magazine=30, **TOUGH[game]).roll())
    listed = heros_go(game)
    listed.fight = listed.fight.with_fighter(
        listed["Foe 1"]._replace(defence=Table(game).fight.targets[0].defence)
    )
    listed.edit(**TOUGH[game]).roll()
    next_turn(listed.do(do.Finish(listed.attack)).skip_offers())
    (target,), foe = alone.fight.targets, listed["Foe 1"]
    assert (target.defence, alone.conditions(target.name)) == (
        foe.defence,
        listed.conditions("Foe 1"),
    )
    assert alone.fight.shooter.gun.weapon == listed["Hero"].gun.weapon
    assert alone.harm(target.name) > 0


def test_a_target_stays_stunned_and_short_of_a_leg_and_is_asked_for_their_saves():
    # One hit in the right leg for 15, and then the stun save is failed and the death save passed.
    table = Table("cp2020").edit(rounds=1).load(6, 7, 6, 6, 10, 1).roll()
    assert {*next_turn(table).conditions("Booster 1")} == {"Stunned", "Right leg lost"}
    assert table.owed() == [("Booster 1", "death"), ("Booster 1", "recover")]
    assert why_not_fire(table.fight).cause == "owed"


def jammed(table):
    """Fumble into a jam that takes three turns to clear."""
    return table.load(1, 1, 3).roll()


def test_a_jammed_gun_does_not_fire_until_it_is_cleared():
    table, fired = jammed(Table("cp2020")), []
    for _ in range(4):
        fired.append(why_not_fire(next_turn(table).fight) is None)
    assert fired == [False, False, False, True]


def test_a_gun_that_fires_every_other_round_rests():
    table = Table("cp2020").edit(mode="single", shooter__bod=3, weapon__damage=HEAVY, rounds=1)
    table.edit(shooter__strength_feat=20).load(then=9).roll()
    assert table.result.recoil.every_other_round
    assert "Recovering from recoil" in why_not_fire(next_turn(table).fight).why


def test_a_gun_that_hurts_the_arm_asks_for_a_save_and_leaves_its_mark():
    table = Table("cp2020").edit(shooter__bod=2, weapon__grip="one-hand", rounds=20)
    table.load(then=2).roll()
    points = table.result.recoil.arm_damage
    shooter = next_turn(table).fight.shooter
    assert shooter.defence.damage_taken == points > 0
    assert ([it.name for it in shooter.conditions], table.owed()[0]) == (["Hurt arm"], ("", "stun"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["a press", "a name"])
def test_a_fresh_target_is_unhurt_and_built_alike(game, way):
    table = Table(game).edit(**TOUGH[game])
    (first,) = table.fight.targets
    next_turn(table.roll())
    assert table.harm(first.name) > 0
    table.do(
        do.FreshTarget(table.attack)
        if way == "a press"
        else do.NameTarget(table.attack, 0, "Troll")
    )
    (fresh,) = table.fight.targets
    assert (fresh.defence, fresh.conditions, fresh.id == first.id) == (first.defence, (), False)


def test_a_hit_that_is_not_resisted_comes_before_a_new_phase():
    table = Table("sr2").roll_to_hit()
    table.do(do.AddTarget(table.attack)).load(then=1)
    table.do(do.Roll(next_ask(table.fight, 1).id))
    assert "Finish the attack" in table.refusal(do.NextTurn(1))
    assert (what_next(table.fight, 1).ask.attack, what_next(table.fight, 1).ask.stage) == (
        0,
        "saves",
    )
