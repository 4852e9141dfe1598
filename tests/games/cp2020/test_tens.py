"""A typed 10 takes its next face, even where that face cannot matter."""

import pytest

from autofire.fight import commands as do
from autofire.fight.asks import is_over, owed_asks
from tests.fight.test_any_path import enter, zone
from tests.support.documents import cp
from tests.support.player import Player, playing
from tests.support.table import skirmish


def by_text(player, text):
    return player.type("keypad", text)


def by_keys(player, text):
    return player.play(*(f"key {it}" for it in text.replace("+", " ").split()))


WAYS = pytest.mark.parametrize("way", [by_text, by_keys])


@WAYS
@pytest.mark.parametrize(("mode", "field"), [("full-auto", "dice"), ("suppressive", "save_dice")])
def test_the_next_face_is_not_the_next_targets(way, mode, field):
    player = way(playing("cp2020", mode=mode).play("add-target", "type attack"), "10+3 8")
    assert [player.attack(at)[field] for at in (0, 1)] == [[10, 3], [8]]


@WAYS
def test_the_next_face_is_not_a_bursts_hits_die(way):
    player = way(playing("cp2020", mode="burst").play("type attack"), "10+6 1")
    assert (player.attack()["dice"], player.attack()["hits_die"]) == ([10, 6], 1)


@WAYS
def test_a_second_ten_stops(way):
    player = way(playing("cp2020", mode="burst").play("type attack"), "10+10 1")
    assert (player.attack()["dice"], player.attack()["hits_die"]) == ([10, 10], 1)


@WAYS
def test_a_strength_feat_takes_its_next_face(way):
    player = playing("cp2020", weapon__damage="5d6", shooter__strength_feat="9")
    way(player.play("type attack"), "2 10+4")
    assert player.state.record.shooter.feat_dice == (10, 4)


@WAYS
def test_each_cool_check_takes_its_own(way):
    player = playing("cp2020").play("drawer checks", "add-checks 2", "type check")
    assert [it.dice for it in way(player, "10+3 8").state.record.checks] == [(10, 3), (8,)]


def answered(table, *faces):
    for face in faces:
        table.do(do.Answer(owed_asks(table.fight)[0].id, face))
    return table


def test_a_foes_cool_takes_its_next_face_before_the_next_foe_rolls():
    table = skirmish("cp2020", foe={"shooter__cool": 6}).do(do.StartTurn(1))
    assert answered(table, 10, 3).owed() == [("Foe 2", "seek-cover")]
    assert "(19 = 6 COOL + 10" in table.events[-1].text


def test_a_save_on_entering_a_zone_takes_its_next_face():
    table = answered(enter(zone(10, 2)), 10)
    assert table.owed() == [("Foe 1", "cross")]
    assert not answered(table, 3).owed()


def test_a_finished_document_with_a_bare_ten_is_still_finished():
    impacts = [{"location": 2, "damage": 5}]
    player = Player(cp({"dice": [10], "typed": True, "impacts": impacts}, mode="single"))
    assert is_over(player.state.fight)
    assert "Next turn" in player.text("console")
