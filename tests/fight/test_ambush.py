"""An ambush: a go for each of one side, and then the first turn afresh."""

import json

import pytest

from autofire.fight import commands as do
from autofire.fight.asks import attack_asks
from autofire.fight.order import can_wait
from autofire.fight.policy import next_command
from autofire.games import GAMES
from autofire.store.fight import read_fight, write_fight
from tests.support.table import Table, skirmish

every_game = pytest.mark.parametrize("game", GAMES)
POOL = {"defence__combat_pool": 6, "defence__body": 30, "defence__ballistic": 12}


def ambush(game, side="foes", **more):
    return skirmish(game, **more).do(do.Ambush(side))


def goes(table):
    """End each go of the ambush, and return who had them."""
    names = []
    while table.fight.ambush:
        names.append(table.fight.shooter.name)
        table.do(do.EndGo(table.attack))
    return names


@every_game
@pytest.mark.parametrize(("side", "names"), [("foes", {"Foe 1", "Foe 2"}), ("players", {"Hero"})])
def test_the_policy_plays_an_ambush_through_to_the_first_initiative(game, side, names):
    table = ambush(game, side, foe={"weapon__magazine": 60}, hero=POOL if game == "sr2" else ())
    for _ in range(60):
        stored = json.loads(json.dumps(write_fight(table.fight)))
        assert read_fight(table.game, stored).fight == table.fight
        if not table.fight.ambush:
            break
        table.load(then=2).press()
    assert {it.fighters[0].name for it in table.attacks()} == names
    assert next_command(table.skip_offers().fight) == do.StartTurn(1)
    assert {(it.turn.used, it.turn.initiative) for it in table.fight.listed} == {(0, None)}
    told = [(it.turn, it.public) for it in table.events if "ambush" in it.public]
    assert told == [(1, f"The {side} spring an ambush."), (1, "The ambush is over.")]


@every_game
def test_an_ambush_only_opens_a_fight_of_two_sides(game):
    late = ambush(game).do(do.EndAmbush())
    for table in Table(game).join("Foe", 2), ambush(game), late, skirmish(game).start():
        assert "opens a fight" in table.refusal(do.Ambush("foes"))
    assert "players’ or the foes’" in skirmish(game).refusal(do.Ambush("both"))
    assert late.refusal(do.EndAmbush())
    assert ambush(game).refusal(do.NextTurn(1)) == "End the ambush first."


def test_the_surprised_have_no_pool_and_then_everyone_has_all_of_theirs():
    table = ambush("sr2", foe=POOL, hero=POOL).roll()
    assert (table.record.attacks[0].pool, table.record.attacks[0].defence.extra) == (3, 0)
    table.do(do.Finish(table.attack))
    assert (table["Foe 1"].defence.pool_left, table["Hero"].defence.pool_left) == (3, 6)
    table.do(do.EndAmbush())
    assert table["Foe 1"].defence.pool_left == 6
    assert table.start(Foe_1=40).roll().record.attacks[0].defence.pool == 6


def test_the_surprised_lose_threat_dice_in_melee_too():
    table = skirmish("sr2", foe={"defence__threat": 3, "defence__melee_skill": 2})
    table.draw("Hero", "Katana", shooter__skill=6, shooter__strength=4).do(do.Ambush("players"))
    while table.record.attacks[0].defence.opposed_dice is None:
        table.press()
    assert len(table.record.attacks[0].defence.opposed_dice) == 2
    assert table["Foe 1"].defence.threat == 3


def test_an_ambusher_who_is_caught_in_the_blast_keeps_their_pool():
    table = skirmish("sr2", foe=POOL, hero=POOL).draw("Foe 1", "Offensive grenade")
    table.do(do.Ambush("foes")).aim("Hero").aim("Foe 2")
    assert [it.defence.pool_left for it in table.record.attacks] == [0, 6]


def test_in_cyberpunk_one_attack_has_the_five_and_cool_comes_with_initiative():
    table = ambush("cp2020")
    assert [it.path for it in attack_asks(table.fight)] == ["attacks.0.dice"]
    assert (5, "ambush") in table.load(then=2).roll().result.volleys[0].shot.throw.terms
    assert table.do(do.Finish(table.attack)).record.shooter.ambush == "none"
    assert (table["Foe 2"].shooter.ambush, table["Hero"].shooter.ambush) == ("ambush", "none")
    assert not table.do(do.EndAmbush()).owed()
    assert table["Foe 2"].shooter.ambush == "none"
    assert table.do(do.StartTurn(1)).owed() == [("Foe 1", "seek-cover"), ("Foe 2", "seek-cover")]


def test_the_dying_make_no_extra_save():
    table = ambush("cp2020", hero={"defence__damage_taken": 14})
    assert (goes(table), table.owed()) == (["Foe 1", "Foe 2"], [])


@every_game
def test_latecomers_take_their_sides_part_and_a_leaver_passes_the_go_on(game):
    table = ambush(game).join("Late").join("Friend", player=True)
    assert goes(table.do(do.Leave(table["Foe 1"].id))) == ["Foe 2", "Late"]
    assert not [it for it in table.events if it.kind == "initiative"]


@every_game
def test_an_ambush_ends_with_nobody_left_to_ambush(game):
    table = ambush(game, "players", foes=1)
    table.do(do.Leave(table["Foe"].id))
    assert (table.fight.ambush, table.fight.turn, table.fight.now) == ("", 1, None)


@every_game
def test_an_ambusher_may_wait_for_the_others_but_not_into_the_first_turn(game):
    table = ambush(game)
    table.do(do.Wait(table.attack))
    assert not can_wait(table.fight)
    assert goes(table) == ["Foe 2", "Foe 1"]


@every_game
@pytest.mark.parametrize("order", [1, -1])
def test_a_table_with_its_own_order_is_led_through_the_ambush_alone(game, order):
    table = skirmish(game).do(*[do.KeepOrder(False), do.Ambush("foes")][::order])
    assert goes(table) == ["Foe 1", "Foe 2"]
    assert (table.fight.has_order, table.fight.turn) == (False, 1)


def test_a_new_fight_keeps_nothing_of_an_ambush():
    table = ambush("cp2020", "players").do(do.NewFight())
    assert (table.fight.ambush, table["Hero"].shooter.ambush) == ("", "none")
    assert table.join("Next").do(do.Ambush("foes")).fight.shooter.name == "Next"


def test_typed_totals_wait_for_the_first_turn_and_conditions_count_the_ambush_as_one():
    table = skirmish("sr2")
    table.do(do.Declare(table["Hero"].id, 33, None), do.Ambush("foes"))
    table.do(*(do.GiveCondition(table["Foe 1"].id, "tag", str(it), it) for it in (0, 1, 2)))
    table.do(do.EndAmbush()).start()
    assert (table["Hero"].turn.score, table.conditions("Foe 1")) == (33, ["0", "2"])
    assert table.do(do.NextTurn(1)).conditions("Foe 1") == ["0"]
