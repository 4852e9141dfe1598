"""Fighters and guns are known by id, whatever they are called."""

import pytest

from autofire.core.attributes import replace
from autofire.fight import commands as do
from autofire.fight.firing import why_not_fire
from autofire.games import GAMES
from tests.fight.test_one_off import jammed
from tests.support.table import heros_go, skirmish

HABITS = {
    "sr2": {"mode": "full-auto", "attacks__0__bullets": 8},
    "cp2020": {"rounds": 7},
    "aom": {"mode": "semi-auto", "shots": 1},
}


def test_a_renamed_target_is_not_a_new_one():
    def second_burst(name):
        table = heros_go("sr2", hero={"mode": "burst", "attack__bullets": 3}).load(then=2).fire()
        return table.change("Foe 1", name=name).result.volleys[0].stretch.tns

    assert second_burst("Bob") == second_burst("Foe 1")


def test_a_renamed_gun_is_still_jammed_and_another_of_its_name_is_not():
    table = jammed(heros_go("cp2020")).fire().change("Hero", weapon__name="Pistol")
    assert why_not_fire(table.fight).cause == "stopped"
    assert why_not_fire(table.do(do.Draw(table["Hero"].id, table.pistol)).fight) is None


@pytest.mark.parametrize("game", GAMES)
def test_once_a_target_has_left_the_next_attack_is_at_the_next_foe_standing(game):
    table = heros_go(game).roll_to_hit()
    table.do(do.Leave(table["Foe 1"].id)).fire()
    assert [it.name for it in table.fight.targets] == ["Foe 2"]
    assert [it.name for it in table.fight.fighters.values() if it.place != "left"] == [
        "Foe 2",
        "Hero",
    ]


@pytest.mark.parametrize(
    ("game", "habits"), [*HABITS.items(), ("sr2", {"mode": "burst", "attacks__0__bullets": 3})]
)
def test_a_gun_comes_back_as_it_was_put_away(game, habits):
    table = skirmish(game).do(do.KeepOrder(False))
    table.do(do.Act(table["Hero"].id)).edit(**habits)
    gun, spent = table["Hero"].gun, table.game.rounds_spent(table.result)
    table.do(do.Draw(table["Hero"].id, table.pistol))
    table.do(do.TakeUp(table["Hero"].id, gun.id), do.NextTurn(1), do.Act(table["Hero"].id))
    assert (table["Hero"].gun, table.game.rounds_spent(table.result)) == (gun, spent)


@pytest.mark.parametrize("game", GAMES)
def test_picking_the_model_that_is_in_hand_keeps_its_fittings(game):
    table = heros_go(game).change("Hero", weapon__name="Uzi", weapon__magazine=50)
    before = table.fight
    listed = replace(table["Hero"].gun.weapon, magazine=30)
    assert table.do(do.Draw(table["Hero"].id, listed, by_name=True)).fight == before
