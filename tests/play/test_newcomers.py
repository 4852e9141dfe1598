"""Something new has nothing of what came before it, and what is put away comes back whole."""

import pytest

from autofire.games import GAMES
from autofire.games.aom.rules.shots import metres_to
from autofire.play.start import link
from tests.support.documents import sr2
from tests.support.player import MODERATE, Player, street, with_link


def test_a_new_target_in_a_spray_is_unhurt_and_as_far_off_as_their_hex():
    player = Player().type("game", "aom").type("attacks.0.defence.wound", "serious")
    player.type("attacks.0.metres", "30")
    new = player.type("mode", "spray").play("add-target").state.record.attacks[1]
    assert (new.defence.wound, metres_to(new)) == ("none", 4)
    assert "Bandit 2 is at 4 m, by the map. Bandit 1 keeps a set 30 m." in player.text("console")


def test_a_spray_takes_every_range_from_the_map_unless_one_was_typed():
    player = Player().type("game", "aom").type("mode", "spray").play("add-target")
    assert [metres_to(it) for it in player.state.record.attacks] == [4, 4]


def test_the_lesson_waits_while_the_keypad_still_takes_rerolls():
    player = Player()
    assert "1/3" in player.text("console")
    player.play("type", *(f"key {face}" for face in "6654321653"))
    assert "No reroll can change the hits." in player.text("console")
    assert "2/3" in player.play("close").text("console")


def test_a_new_target_does_not_take_the_name_of_one_who_has_gone():
    player = Player().type("game", "cp2020").play("add-target", "remove-target 0", "add-target")
    assert [it.target for it in player.state.record.attacks] == ["Booster 2", "Booster 3"]


def test_what_an_attack_did_does_not_hide_whose_go_is_next():
    player = street().play("go start", "roll", "place-best", MODERATE, "go finish")
    assert "Moderate +2" in player.text("console")
    assert "rounds left" in player.spoken()
    assert "rounds left" not in player.text("console")
    assert f"{player.state.shooter.name}’s go" in player.text("console")


def test_a_new_target_is_built_like_the_last_only_when_that_is_asked_for():
    player = Player().type("attacks.0.defence.body", "9").type("attacks.0.defence.physical", "3")
    attacks = player.play("add-target alike", "add-target").state.record.attacks
    assert [(it.defence.body, it.defence.physical) for it in attacks] == [(9, 3), (9, 0), (6, 0)]


def test_a_name_typed_over_a_fighters_is_a_stranger():
    player = street().change("Razor", defence__physical="9", defence__body="9")
    player.tap("Ganger 1", "Razor").type("attacks.0.target", "Stranger")
    defence = player.state.record.attacks[0].defence
    assert (defence.physical, defence.body) == (0, 6)
    assert player.field_of("Razor", "defence.physical") == 9


def test_a_new_fighter_is_plain_until_somebody_is_copied():
    player = Player().add("Troll", "player", defence__body="9", defence__physical="3")
    player.add("Cop").add("Elf", "player").play("editor new player").fill(name="Twin")
    player.fill(like=player.who("Troll")).play("editor add 1")
    assert [player.field_of(it, "defence.body") for it in ("Cop", "Elf", "Twin")] == [6, 6, 9]
    assert (player.field_of("Twin", "defence.physical"), player.field_of("Twin", "player")) == (
        None,
        True,
    )


def test_a_gun_that_is_put_away_keeps_its_fittings_even_into_the_next_fight():
    player = street().tap("Razor").play("pick-gun 30").type("weapon.ammunition", "apds")
    player.type("weapon.sight", "smartlink").type("weapon.loaded", "7")
    fitted = player.field_of("Razor", "weapon")
    assert player.play("pick-gun 31", "pick-gun 30").field_of("Razor", "weapon") == fitted
    player.play("pick-gun 31", "new-fight").change("Razor", gun="30")
    assert {**player.field_of("Razor", "weapon"), "loaded": 7} == fitted
    assert player.field_of("Razor", "weapon.loaded") is None


@pytest.mark.parametrize("game", GAMES)
def test_a_gun_with_no_name_can_be_taken_up_again(game):
    player = Player().type("game", game).add("Hero", "player", weapon__name="")
    own = player.type("weapon.loaded", "7").field_of("Hero", "weapon")
    player = player.play("pick-gun 1").reopened("one")
    assert player.play("go take 0").field_of("Hero", "weapon") == own
    player.play("go take 0")
    take = f"editor take {player.fighter('Hero').put_away[0].id}"
    player.play(f"editor open {player.who('Hero')}", take, "close")
    assert player.field_of("Hero", "weapon") == own


@pytest.mark.parametrize("own", [None, "1, 3"])
def test_a_links_tables_never_touch_the_players_own(own):
    theirs = link(Player().type("game", "aom").type("rules.hits_table", "1, 3, 5").state)
    player = Player().type("game", "aom").type("rules.hits_table", own or "")
    saved = player.state.settings.fields
    with_link(player, theirs)
    for typed in ("1, 3", "1", ""):
        assert player.type("rules.hits_table", typed).state.settings.fields == saved


def test_another_kind_of_check_is_unrolled():
    player = Player().type("game", "cp2020").play("add-checks 1", "roll check")
    assert player.type("checks.0.kind", "morale").state.record.checks[0].dice
    assert not player.type("checks.0.kind", "complex-action").state.record.checks[0].dice
    assert player.state.view.undo


def test_more_of_a_kind_are_numbered_on_from_the_one_already_there():
    fighters = Player().add("Ganger").add("Ganger", count=2).state.fight.fighters
    assert [it.name for it in fighters.values()] == ["Ganger", "Ganger 2", "Ganger 3"]


def test_a_die_that_has_come_up_6_twice_is_not_called_a_12():
    player = Player().type("attacks.0.modifier", "12").play("type", "key 6", "rest-missed", "key 6")
    assert "12 so far: roll that 6 again." in player.text("console")


def test_a_picked_gun_is_named_once_in_the_form():
    player = Player().play("pick-gun 0")
    assert player.text("form").count(player.state.record.weapon.name) == 1


@pytest.mark.parametrize("game", ["cp2020", "aom"])
def test_once_the_dice_are_out_the_chances_of_hitting_go(game):
    player = Player().type("game", game).play("show odds").wait()
    assert "Any hit" in player.text("odds")
    assert "The odds return" in player.play("roll attack", "show odds").wait().text("odds")


def test_the_lesson_points_to_the_die_that_place_best_would_put_first():
    player = Player().play("type").type("keypad", "10 9 8 4 4 4 2 2 1").play("close")
    dice = (it for it in player.having("data-die") if "beckons" in it["class"])
    assert [it["data-value"] for it in dice] == ["4"]


def test_an_edit_that_alters_an_earlier_attack_says_so_and_can_be_undone():
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5]})).play("skip", "same-target")
    before = player.state.result
    said = player.type("shooter.movement", "running").text("console")
    assert "Target 1: 10S is now a miss.Undo" in said
    assert player.play("undo").state.result == before


def test_a_corrected_gun_says_what_it_does_to_an_earlier_attack_and_its_wound():
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5], "defence": {"successes": 4}}))
    said = player.play("same-target").type("weapon.damage", "10S").state.cue.say
    assert said == "Target 1: 10S (a Serious wound) is now 12D."
    assert player.play("pick-gun 0").state.cue.refused


def test_the_guns_sheet_says_what_the_console_under_it_would():
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5]})).play("skip", "same-target")
    said = player.play("show form").type("weapon.damage", "10S").text("form")
    assert "Target 1: 10S is now 12D.Undo" in said
    assert player.play("undo").state.document["weapon"]["damage"] == "8M"


def test_an_edit_says_when_it_alters_an_earlier_wound_alone():
    defence = {"body": 2, "body_dice": [4, 4], "ballistic": 0}
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5], "defence": defence}))
    said = player.play("same-target").type("attacks.1.defence.ballistic", "8").state.cue.say
    assert said == "Target 1: 10S (a Deadly wound) is now 10S (a Serious wound)."


def test_the_menu_has_undo_once_a_later_edit_has_taken_it_from_the_console():
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5]})).play("skip", "same-target")
    player.type("weapon.damage", "10S").type("shooter.combat_pool", "2")
    assert "Undo" not in player.text("console")
    assert "Undo" in player.play("show menu").text("dialog")
    assert player.play("close then undo").state.document["weapon"]["damage"] == "8M"


def test_undo_goes_back_past_what_was_only_half_typed():
    player = Player(sr2({"bullets": 3, "dice": [4, 4, 5]})).play("skip", "same-target")
    for typed in ("1", "10", "10S"):
        player.type("weapon.damage", typed)
    assert (player.play("undo").state.document["weapon"]["damage"], player.state.errors) == (
        "8M",
        (),
    )


def test_a_d10_total_typed_as_one_number_is_not_taken_for_a_fumble():
    player = Player().type("game", "cp2020").play("type attack")
    player.type("keypad", "1").type("keypad", "14")
    assert "14 is not on a d10" in player.text("console")
    assert "dice" not in player.attack()
    assert player.type("keypad", "10 4").attack()["dice"] == [10, 4]
