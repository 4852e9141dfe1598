"""Damage from anything but an attack."""

import pytest

from tests.support.turns import conditions, duel, loaded, scores


def hit_by(player, damage, **victims):
    player.play("show damage").type("view.damage", damage)
    for name, own in victims.items():
        who = player.who(name)
        player.type(f"view.victim.{who}", True).type(f"view.damage.{who}", own)
    return player.play("damage")


def test_a_grenade_has_a_figure_for_each_victim_who_resists_as_usual():
    player = hit_by(duel("sr2", {"defence__impact": "3"}), "10s", Foe="", Hero="6M stun")
    assert "Foe resists 10S at TN 7" in player.text("console")
    loaded(player, 6, 1, 6, 2, then=1).play("go answer roll", "go answer 0")
    assert (player.field_of("Foe", "defence.physical"), conditions(player, "Foe")) == (3, ["Prone"])
    assert "Roll with 6 pool" in player.text("console")
    assert player.play("go answer 0").field_of("Hero", "defence.stun") == 3
    assert "Stun M +2" in player.text("roster")


def test_a_player_may_add_their_combat_pool_and_it_is_spent():
    player = hit_by(duel("sr2", hero={"shooter__combat_pool": "4"}), "5S", Hero="")
    assert "Roll with 4 pool" in player.text("console")
    dice = player.field_of("Hero", "defence.body") + 4
    loaded(player).play("go answer other")
    assert player.log()[-1]["note"].partition("(")[2].count("5") == dice
    assert player.field_of("Hero", "defence.pool_spent") == 4


def test_pool_spent_on_other_damage_in_ones_own_go_counts_against_the_attack():
    player = scores(duel("sr2", hero={"shooter__combat_pool": "4"}), Foe=3, Hero=9)
    loaded(hit_by(player, "2L", Hero="")).play("go answer other")
    assert player.state.result.phase.shooter.pool_spent == 4
    assert (player.state.record.attacks[0].pool, player.state.warnings) == (0, ())


@pytest.mark.parametrize(
    ("game", "damage", "path", "after"),
    [("cp2020", "17", "defence.damage_taken", 4), ("aom", "12", "defence.wound", "medium")],
)
def test_other_damage_meets_armour_in_the_other_games(game, damage, path, after):
    player = hit_by(duel(game), damage, Foe="")
    loaded(player, 3).play("go answer 0" if game == "aom" else "go answer roll")
    assert player.field_of("Foe", path) == after


def test_damage_that_cannot_be_read_says_so_and_is_kept():
    player = hit_by(duel("sr2"), "10Q", Foe="")
    assert [it["name"] for it in player.having("aria-invalid")] == ["view.damage"]
    assert player.field_of("Foe", "due") is None


def test_whoever_is_asked_stands_in_place_of_the_next_attack():
    player = hit_by(scores(duel("sr2"), Foe=9, Hero=8), "6M", Hero="")
    assert (player.text("aim", "board"), player.tns()) == ("Hero", [])
    assert player.play("go answer 2").tns()
