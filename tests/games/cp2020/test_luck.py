"""Luck, declared before a roll."""

from itertools import repeat

import autofire
from tests.support.player import Player


def can_declare(player):
    return "attacks.0.luck" in [it["name"] for it in player.having("name")]


def test_luck_adds_to_the_roll_and_warns_past_the_pool():
    shooter = {"ref": 5, "luck": 4, "luck_spent": 2}
    document = {"game": "cp2020", "mode": "single", "shooter": shooter, "weapon": {"damage": "2d6"}}
    document["attacks"] = [{"luck": 3, "dice": [7]}]
    result = autofire.resolve(document)
    assert (result["attacks"][0]["total"], result["luck_spent"]) == (15, 3)
    assert [it["path"] for it in result["warnings"]] == ["attacks.0.luck"]
    assert autofire.odds(document)["attacks"][0]["any_hit"] == 0.4


def test_luck_is_offered_only_before_the_roll_and_to_those_who_have_some():
    player = Player(faces=repeat(5)).type("game", "cp2020")
    assert not can_declare(player)
    assert can_declare(player.type("shooter.luck", 3))
    assert not can_declare(player.play("roll attack"))


def test_luck_comes_off_the_character_and_stays_off_until_it_is_refilled():
    player = Player(faces=repeat(5)).type("game", "cp2020").add("Booster")
    player.add("Razor", "player", shooter__luck=5).tap("Razor", "Booster")
    player.type("attacks.0.luck", 2).play("roll attack", "roll damage", "finish")
    assert "luck" not in player.attack()
    assert "2 Luck" in player.play("show log").text("dialog")
    assert player.play("new-fight").field_of("Razor", "shooter.luck_spent") == 2
    player.play("show fight", f"editor open {player.who('Razor')}")
    assert "Refill Luck" in player.text("dialog")
    assert not player.play("editor clear shooter.luck_spent").field_of(
        "Razor", "shooter.luck_spent"
    )
