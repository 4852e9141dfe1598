"""Karma rerolls and Threat Ratings."""

from itertools import chain, repeat

import pytest

import autofire
from tests.support.player import Player


def burst(karma=3, defence=(), **attack):
    """Three bullets at TN 4, 5 and 6, with four dice."""
    return {
        "game": "sr2",
        "mode": "burst",
        "shooter": {"skill": 4, "karma": karma},
        "weapon": {"damage": "6M"},
        "attacks": [{"bullets": 3, "defence": {"body": 3, **dict(defence)}, **attack}],
    }


def offers(player):
    return [it["data-do"] for it in player.having("data-do") if "karma" in it["data-do"]]


def test_a_reroll_takes_the_failed_dice_and_leaves_the_placed_ones():
    player = Player(burst(), faces=[5, 3, 1, 4, 5, 2]).play("roll", "pick die-0-0-0", "drop 0 0")
    player.play("karma")
    assert player.attack()["dice"] == [5, 5, 2, 4]
    assert player.attack()["before_karma"] == [[5, 3, 1, 4]]
    assert player.state.view.places == {"die-0-0-0": 0}
    assert player.state.cue.fresh == {"die-0-1-0", "die-0-2-0"}
    assert "5, 4, 3, 1. With Karma: 5, 5, 4, 2" in player.play("show working").text("dialog")


def test_each_reroll_costs_one_more_until_the_pool_is_short():
    player = Player(burst(karma=5), faces=repeat(2)).play("roll")
    for price in (1, 2):
        assert f"{price} Karma" in player.text()
        player.play("karma")
    assert offers(player) == []
    assert player.play("karma").state.cue.refused
    assert autofire.resolve(player.state.document)["attacks"][0]["karma"]["shooter"] == 3


@pytest.mark.parametrize(("karma", "face"), [(None, 2), (0, 2), (3, 5)])
def test_there_is_no_button_without_karma_or_a_failed_die(karma, face):
    assert offers(Player(burst(karma), faces=repeat(face)).play("roll")) == []


def test_real_dice_are_typed_again_and_those_that_hit_cannot_be_erased():
    player = Player(burst()).play("type", "key 2", "key 5", "rest-missed", "karma")
    assert player.play("erase").attack()["dice"] == [5]
    player.play("key 4", "key 1", "key 3")
    assert (player.attack()["dice"], player.attack()["before_karma"]) == ([5, 4, 1, 3], [[2, 5]])
    assert not player.state.fight.attack.by_page
    assert not player.state.warnings


def test_one_point_makes_all_ones_a_plain_miss_and_no_more():
    player = Player(burst(), faces=repeat(1)).play("roll", "karma")
    (attack,) = autofire.resolve(player.state.document)["attacks"]
    assert (attack["disaster"], attack["hits"], attack["karma"]["shooter"]) == (False, 0, 1)
    assert offers(player) == []


def test_a_target_rerolls_body_and_pool_and_keeps_the_knockdown_dice():
    document = burst(None, {"karma": 1, "pool": 1, "ballistic": 2}, dice=[4, 1, 1, 1])
    player = Player(document, faces=[5, 1, 2, 3, 2, 2, 2, 4, 1, 5]).play("roll-defence 0")
    defence = player.play("karma-defence").attack()["defence"]
    assert (defence["body_dice"], defence["body_before_karma"]) == ([5, 4, 1], [[5, 1, 2]])
    assert (defence["pool_dice"], defence["knockdown_dice"]) == ([5], [2, 2, 2])
    assert player.state.result.volleys[0].aftermath.resisted.wound == "L"
    assert offers(player) == []


def test_a_target_types_only_the_dice_that_failed():
    player = Player(burst(None, {"karma": 1, "ballistic": 2}, dice=[4, 1, 1, 1]))
    player.play("type-defence 0", "key 5", "rest-missed", "karma-defence", "key 4", "key 2")
    assert player.attack()["defence"]["body_dice"] == [5, 4, 2]


def test_a_failed_die_that_was_typed_past_the_last_is_not_rerolled():
    player = Player(burst(dice=[5, 5, 5, 5, 1], typed=True))
    assert offers(player) == []
    assert player.play("karma").state.cue.refused
    assert offers(player.type("shooter.skill", "5")) == ["karma"]


def test_a_target_cannot_reroll_while_the_attack_lacks_a_die():
    player = Player(burst(None, {"karma": 1, "body_dice": [1] * 3}, dice=[4, 1, 1, 1], typed=True))
    assert offers(player) == ["karma-defence"]
    assert offers(player.type("shooter.skill", "5")) == []
    assert player.play("karma-defence").state.cue.refused


def test_a_target_rerolls_a_resistance_that_was_once_skipped():
    player = Player(burst(None, {"karma": 1}, dice=[4, 1, 1, 1])).play("skip")
    player.type("attacks.0.defence.body_dice", "1 1 1").play("karma-defence")
    assert player.play("key 2", "key 3", "key 4").attack()["defence"]["body_dice"] == [2, 3, 4]


def test_karma_is_one_pool_for_both_tests_is_logged_and_returns_with_a_new_fight():
    player = Player(faces=chain([2] * 9, repeat(5))).add("Ganger")
    player.add("Razor", "player", shooter__karma=4).tap("Razor", "Ganger")
    player.play("roll", "karma", "place-best", "resisted 0 30", "finish").tap("Ganger", "Razor")
    player.play("roll", "resisted 0 0", "karma-defence", "resisted 0 30", "finish")
    assert player.field_of("Razor", "shooter.karma_spent") == 2
    assert [entry["struck"] for entry in player.log()] == ["", ""]
    assert "2, 2, then with Karma 5, 5" in player.play("show log").text("dialog")
    assert not player.play("new-fight").field_of("Razor", "shooter.karma_spent")


def test_spending_too_much_is_a_warning_and_a_bad_roll_an_error():
    document = burst(2, dice=[4, 4, 4, 4], before_karma="1 2 2 4 / 1 4 4 4")
    (warning,) = autofire.resolve(document)["warnings"]
    assert warning["message"] == "That is 1 Karma more than the shooter has."
    for bad in ([1, 2], [[0]], [[1]] * 11, 3):
        with pytest.raises(autofire.InputError, match="before_karma"):
            autofire.resolve(burst(before_karma=bad))


def test_threat_dice_replace_the_pool_and_can_make_a_clean_miss():
    threat, pool = burst(defence={"threat": 2}), burst(defence={"pool": 2}, pool=3)
    threat["shooter"]["threat"] = 3
    assert autofire.odds(threat) == autofire.odds(pool)
    threat["attacks"][0] |= {"pool": 2, "dice": [4, 1, 1, 1, 1, 1, 1]}
    threat["attacks"][0]["defence"]["pool_dice"] = [7, 8]
    result = autofire.resolve(threat)
    assert result["attacks"][0]["clean_miss"]
    assert [it["path"] for it in result["warnings"]] == ["attacks.0.pool"]


def test_a_foe_with_a_threat_rating_never_spends_pool():
    player = Player(faces=repeat(5)).add("Guard", shooter__threat=2).add("Razor", "player")
    player.tap("Guard", "Razor")
    assert "attacks.0.pool" not in [it["name"] for it in player.having("name")]
    assert len(player.play("roll").attack()["dice"]) == 6 + 2
    player.play("resisted 0 30", "finish").tap("Razor", "Guard").play("roll", "place-best")
    assert player.play("roll-defence 0").attack()["defence"]["pool_dice"] == [5, 5]
    assert not player.play("finish").field_of("Guard", "defence.pool_spent")
