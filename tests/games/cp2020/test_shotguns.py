"""Patterns, slugs and the autoshotgun."""

from itertools import repeat

import pytest

import autofire
from tests.support.player import Player


def fire(*attacks, mode="single", rounds=None, **weapon):
    return {
        "game": "cp2020",
        "mode": mode,
        "rounds": rounds,
        "shooter": {"ref": 10, "skill": 8, "bod": 12},
        "weapon": {"damage": "4d6", "kind": "shotgun", "rof": 10, **weapon},
        "attacks": list(attacks),
    }


@pytest.mark.parametrize(
    ("defence", "wound"),
    [
        ({"outer": "flak-vest"}, 6),
        ({"outer": "heavy-jacket"}, 3),
        ({"sp": {"torso": 20}, "hard": True}, 6),
        ({"sp": {"torso": 20}, "outer": "steel-helmet"}, 3),
        ({"cover": 20}, 6),
        ({}, 16),
    ],
)
def test_a_slug_halves_sp_and_only_soft_armour_halves_the_rest(defence, wound):
    attack = {"dice": [9], "defence": defence, "impacts": [{"location": 3, "damage": 16}]}
    assert autofire.resolve(fire(attack, slugs=True))["attacks"][0]["wounds"] == [wound]


@pytest.mark.parametrize(("slugs", "dice"), [(True, "4d6"), (False, "2d6")])
def test_a_slug_keeps_its_dice(slugs, dice):
    document = fire({"range": "long", "dice": [9], "impacts": [{"location": 3}]}, slugs=slugs)
    assert f"Damage, {dice} a hit" in Player(document).play("show working").text("dialog")


def test_shot_hits_all_in_its_pattern_with_one_shell():
    document = fire({"range": "medium", "dice": [2]}, {"caught": True, "range": "close"})
    result = autofire.resolve(document)
    assert [(it["hits"], it["pattern"]) for it in result["attacks"]] == [(1, 2), (1, 1)]
    assert (result["rounds_spent"], result["warnings"]) == (1, [])
    odds = autofire.odds(document)
    assert (odds["attacks"][1]["hits"], odds["jam"]) == ([0.1, 0.9], 0.05)
    document["weapon"]["slugs"] = True
    assert "attacks.1.caught" in [it["path"] for it in autofire.resolve(document)["warnings"]]


@pytest.mark.parametrize(("face", "hits"), [(5, 0), (6, 3)])
def test_an_autoshotgun_takes_two_off_for_each_further_shell(face, hits):
    document = fire({"range": "medium", "dice": [face]}, mode="full-auto", rounds=3)
    result = autofire.resolve(document)
    (attack,) = result["attacks"]
    assert (attack["total"], attack["hits"], result["warnings"]) == (14 + face, hits, [])
    assert autofire.odds(document)["attacks"][0]["hits"] == [0.5, 0, 0, 0.5]


def test_an_autoshotgun_rolls_one_die_for_all_its_targets():
    document = fire({}, {"caught": True}, {"range": "long"}, mode="full-auto", rounds=4)
    player = Player(document, faces=repeat(5)).play("activate 2", "type attack", "key 5")
    assert [it.get("dice") for it in player.state.document["attacks"]] == [[5], None, None]
    assert [volley.shot.hits for volley in player.state.result.volleys] == [2, 2, 0]
    assert "Autoshotgun" in player.play("roll damage", "show working").text("dialog")
    assert Player(document, faces=[7, 2, 2]).play("roll attack").attack()["dice"] == [7]
