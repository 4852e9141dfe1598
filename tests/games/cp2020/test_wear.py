"""Wear belongs to the piece, by whichever door armour or cover is changed."""

from dataclasses import replace
from random import Random

import pytest

from autofire import resolve
from autofire.fight import commands as do
from autofire.fight.figures import unhurt
from autofire.games.cp2020.rules.action import Defence, StoppingPower, Wear
from autofire.games.cp2020.rules.options import PIECES
from autofire.games.cp2020.rules.wear import with_wear_of
from tests.support.documents import cp
from tests.support.player import Player, playing, save
from tests.support.table import heros_go
from tests.support.turns import duel


def shot_through(who="Foe 1", **figures):
    """Return a table at which somebody has taken three hits through the torso."""
    table = heros_go("cp2020", foe=figures, hero=figures)
    table.change(who, defence__bod=20).hazard(who, 25).fire()
    for _ in range(2):
        settled(table).hazard(who, 25).fire()
    return settled(table)


def settled(table):
    while table.skip_offers().fight.owed:
        table.press()
    return table


def sp(table, who="Foe 1", place="torso"):
    defence = table[who].defence
    return defence.sp_after(vars(defence.wear))[place]


def by_editor(table, **figures):
    return table.change("Foe 1", **{f"defence__{name}": it for name, it in figures.items()})


def by_board(table, **figures):
    return table.edit(**{f"attacks__0__defence__{name}": it for name, it in figures.items()})


DOORS = pytest.mark.parametrize("door", [by_editor, by_board])
COVER = {"defence__inner": "none", "defence__cover": 10}


@DOORS
def test_a_new_vest_is_whole_and_the_table_is_told(door):
    table = shot_through()
    assert sp(table) == 7
    assert sp(door(table, inner="flak-vest")) == 20
    assert any("What they have now is whole" in it.text for it in table.events)


@DOORS
def test_new_cover_is_whole_and_leaves_the_armours_wear(door):
    table = door(shot_through(defence__cover=5), cover=25)
    assert table["Foe 1"].defence.wear == Wear(torso=3)


@DOORS
def test_each_layer_keeps_its_own_wear(door):
    table = door(shot_through(), outer="light-jacket")
    assert (sp(table), sp(table, place="left_arm")) == (18, 14)  # 7 under 14
    table.do(do.NextTurn(1)).hazard("Foe 1", 19).fire()
    assert sp(door(settled(table), inner="none")) == 13
    assert sp(door(table, inner="kevlar-vest", outer="none")) == 6


@DOORS
def test_a_piece_keeps_its_wear_in_another_layer(door):
    assert sp(door(door(shot_through(), inner="none"), outer="kevlar-vest")) == 7


@DOORS
def test_cover_of_the_same_sp_in_a_later_turn_is_other_cover(door):
    table = door(shot_through(**COVER), cover=0)
    assert sp(by_editor(table.do(do.NextTurn(1)), cover=10)) == 10


def test_a_new_fight_ends_a_players_cover_and_pace_and_leaves_their_armours_wear():
    table = shot_through("Hero", defence__cover=5, attack__movement="ref-over-10")
    table.do(do.NewFight(False))
    assert (table["Hero"].defence.wear, table["Hero"].defence.cover) == (Wear(torso=3), 0)
    assert table.figure("Hero", "attack.movement") == "normal"
    assert sp(table.change("Hero", defence__cover=10), "Hero", "head") == 10


def test_healing_leaves_wear():
    table = shot_through()
    assert sp(table.do(do.Heal(table["Foe 1"].id))) == 7
    assert table.harm("Foe 1") == 0


@pytest.mark.parametrize("who", ["Foe 1", "Hero"])
def test_somebody_saved_is_whole_and_keeps_their_cover(who):
    table = shot_through(who, defence__cover=5).change(who, defence__outer="light-jacket")
    saved = unhurt(table.game, table[who]).defence
    assert (saved.wear, saved.layer_wear, saved.cover) == (Wear(), (), 5)


def worn_hero():
    player = duel("cp2020", hero={"defence__cover": "10"}).tap("Foe", "Hero")
    return player.change("Hero", defence__wear__torso="3", defence__wear__cover="2")


@pytest.mark.parametrize("field", ["attacks.0.defence.cover", "editor.defence.cover"])
@pytest.mark.parametrize("keys", [["1", "", "1", "10"], ["100", "100x", "100", "10"]])
def test_keys_typed_one_by_one_lose_no_wear(field, keys):
    player = worn_hero()
    player.play(*([f"editor open {player.who('Hero')}"] if "editor" in field else []))
    for text in keys:
        player.type(field, text)
    assert player.field_of("Hero", "defence.wear") == {"torso": 3, "cover": 2}


def test_a_correction_after_the_roll_says_so_and_can_be_taken_back_after_a_reload():
    player = worn_hero().type("attacks.0.hits", "1").type("attacks.0.defence.inner", "flak-vest")
    assert "leaves wear with the piece that has it. Worn SP: cover 8/10" in player.text("console")
    again = player.reopened().type("attacks.0.defence.inner", "kevlar-vest")
    assert again.field_of("Hero", "defence.wear") == {"torso": 3, "cover": 2}


def test_the_card_and_the_board_show_wear_until_the_editor_mends_it():
    player = worn_hero()
    for region in ("roster", "board"):
        assert "Worn SP: torso 7/10, cover 8/10" in player.text(region)
    player.play(f"editor open {player.who('Hero')}")
    moves = (it["data-do"] for it in player.having("data-do"))
    repair, fresh = (it for it in moves if it.startswith("editor clear defence.wear"))
    assert "Worn SP: cover 8/10" in player.play(repair).text("roster")
    assert "Worn" not in player.play(fresh).text("roster", "board")


def test_a_saved_target_put_in_a_worn_ones_place_is_whole():
    player = playing("cp2020", attacks__0__defence__wear__torso="3")
    save(player, "targets", "Guard").play(f"saved use {player.saved('targets')['Guard']}")
    assert player.attack()["target"] == "Guard"
    assert "wear" not in player.attack()["defence"]


def test_a_documents_wear_counts_against_the_armour_that_it_gives():
    defence = {"outer": "flak-vest", "wear": {"torso": 3}}
    document = cp({"hits": 1, "impacts": [{"location": 2, "damage": 5}], "defence": defence})
    assert resolve(document)["attacks"][0]["impacts"][0]["sp"] == 17
    assert Player(document).attack()["defence"]["wear"] == {"torso": 3}


def test_a_later_attack_on_the_same_target_meets_other_cover_whole():
    hit = {"target": "A", "hits": 1, "impacts": [{"location": 2, "damage": 12}]}
    attacks = ({**hit, "defence": {"bod": 20, "cover": it}} for it in (5, 10, 5))
    document = cp(*attacks, mode="single")
    assert [it["impacts"][0]["sp"] for it in resolve(document)["attacks"]] == [5, 10, 4]


def test_any_run_of_changes_that_ends_where_it_began_leaves_the_wear_as_it_was():
    chance = Random(1)

    def dressed():
        pieces = {it: chance.choice([*PIECES]) for it in ("inner", "middle", "outer")}
        own = StoppingPower(torso=chance.choice([0, 12]))
        return Defence(sp=own, cover=chance.choice([0, 5, 10]), **pieces)

    for _ in range(300):
        first = dressed()
        whole = {**first.armour.sp, "cover": first.cover}
        wear = Wear(**{at: chance.randint(0, it) for at, it in whole.items()})
        now = replace(first, wear=wear)
        for defence in dressed(), dressed(), first:
            now = with_wear_of(now, defence)
        assert now.wear == wear
