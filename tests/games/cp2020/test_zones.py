"""Zones: whose hits they are where several guns fire, and what the page says of them."""

import pytest

from autofire import resolve
from autofire.fight import commands as do
from autofire.fight.asks import owed_asks
from autofire.fight.order import covered_ground
from autofire.play.presses import move_for
from tests.support.documents import cp
from tests.support.player import Player, playing
from tests.support.turns import duel, loaded, scores

HEAVY = {"rounds": 10, "damage": "6d6", "armour_piercing": True, "grazing": True}


def test_each_hit_has_its_own_guns_damage_ap_and_grazing():
    impacts = [{"location": 2, "damage": it} for it in (12, 30, 12)]
    attack = {"hits": 3, "impacts": impacts, "defence": {"outer": "leather-suit"}}
    zone = {"mode": "suppressive", "rounds": 20, "other_guns": [HEAVY]}
    result = resolve(cp(attack, weapon__damage="2d6", **zone))
    assert (result["save"], result["warnings"]) == (15, [])
    assert [it["working"] for it in result["attacks"][0]["impacts"]] == [
        "Torso, by 2d6: 8 = 12 damage − 4 SP",
        "Right leg, by 6d6 AP: 14 = 30 damage − 2 half of SP 4 − 14 halved by AP; destroyed",
        "Torso, by 2d6: 9 = 12 damage − 3 SP",
    ]


@pytest.mark.parametrize(("own", "hits", "theirs"), [(10, 6, 3), (20, 6, 2), (2, 6, 5), (2, 1, 1)])
def test_hits_are_shared_by_rounds(own, hits, theirs):
    attack = {"hits": hits, "impacts": [{"location": 2}] * hits}
    result = resolve(cp(attack, mode="suppressive", rounds=own, other_guns=[HEAVY]))
    assert sum("leg" in it["location"] for it in result["attacks"][0]["impacts"]) == theirs


def one_zone_laid():
    light = {"mode": "suppressive", "rounds": "20"}
    heavy = {"mode": "grazing", "rounds": "10", "weapon__damage": "4d6", "weapon__grip": "braced"}
    player = duel("cp2020", foe=light, hero={"defence__bod": "20"}, third=heavy)
    player = scores(loaded(player), Foe=30, Third=20, Hero=10).play("go answer skip")
    return player.play("remove-target 0", "go finish")


def entering():
    player = one_zone_laid().play("remove-target 0", "go finish")
    zones = tuple(it.id for _, it in covered_ground(player.state.fight))
    return player.play(move_for(do.Enter(player.who("Hero"), zones)), "go answer 0")


def type_owed(player, text):
    player.play(f"type {owed_asks(player.state.fight)[0].id}").type("keypad", text)
    return player.play(f"enter-text {text.replace(' ', ',')}")


def test_hits_where_zones_overlap_can_be_typed_across_a_reload_and_are_logged():
    player = entering()
    assert "against 15" in player.text("console")
    player = type_owed(player.play("go answer 2"), "2 11").reopened()
    assert "2 hits of 2d6+3 or 4d6" in player.text("console")
    assert owed_asks(player.state.fight)[1].dice == "4d6"
    type_owed(player, "2 4")
    assert player.field_of("Hero", "defence.damage_taken") == 2
    assert "Right leg, by 4d6: 1 = 4 damage" in str(player.log())


def test_other_guns_rounds_typed_in_a_fight_are_those_of_the_zone_that_stands():
    player = one_zone_laid().type("other_rounds", "2").type("other_rounds", "20")
    player = player.type("attacks.0.hits", "3").reopened()
    assert [it.dice for it in player.state.shown.asks if it.dice] == ["2d6+3", "4d6", "2d6+3"]
    assert "other_guns" not in player.type("other_rounds", "").state.document


def test_alone_the_other_guns_damage_has_a_field():
    player = playing("cp2020", mode="suppressive", other_rounds="10", attacks__0__hits="2")
    assert "Their damage" in player.play("drawer target").text("drawer")
    player.type("other_guns.0.damage", "5d6")
    assert [it.dice for it in player.state.shown.asks if it.dice] == ["2d6+3", "5d6"]


def test_the_chance_beside_a_save_is_that_of_making_it():
    assert "90%" in playing("cp2020", mode="suppressive").text("board")


def test_one_victims_escape_is_not_the_headline_while_another_dies():
    player = Player(faces=[9, 1, 1, 1, 6, 6]).type("game", "cp2020").type("mode", "suppressive")
    player.play("add-target", "activate 0", "roll attack", "roll damage")
    assert "Dead: head hit" in player.text("console")
    assert player.state.view.active == Player(player.state.document).state.view.active == 1
    assert "Booster 2: Dead: head hit" in player.play("activate 0").text("dock")
