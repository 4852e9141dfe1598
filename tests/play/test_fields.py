"""Stepping a number, and what an empty field stands for."""

import pytest

from tests.support.player import Player, playing


def shown(player, path):
    (field,) = [it for it in player.having("name") if it["name"] == path]
    return field["value"], field.get("placeholder")


def assert_steps_from(player, path, blank):
    for by in (1, -1):
        assert shown(player.type(path, ""), path) == ("", str(blank))
        assert shown(player.play(f"step {path} {by}"), path)[0] == str(blank + by)


@pytest.mark.parametrize(
    ("game", "fields", "moves", "path", "blank"),
    [
        ("sr2", {}, ["toggle weapon"], "weapon.burst", 3),
        ("sr2", {"weapon__magazine": "38"}, ["toggle weapon"], "weapon.loaded", 38),
        ("cp2020", {"weapon__magazine": "35"}, ["toggle weapon"], "weapon.loaded", 35),
        ("cp2020", {}, [], "rounds", 20),
        ("cp2020", {"weapon__damage": "5d6"}, [], "rounds", 10),
        ("cp2020", {"mode": "suppressive"}, [], "zone", 2),
        ("cp2020", {"attacks__0__dice": "5"}, ["drawer target"], "attacks.0.hits", 4),
        (
            "cp2020",
            {},
            ["drawer checks", "add-checks 1", "toggle checks.0"],
            "checks.0.difficulty",
            15,
        ),
        ("aom", {"weapon__magazine": "25"}, ["toggle weapon"], "weapon.loaded", 25),
    ],
)
def test_a_blank_shows_what_it_stands_for_and_steps_from_there(game, fields, moves, path, blank):
    assert_steps_from(playing(game, **fields).play(*moves), path, blank)


def test_on_the_map_the_arc_gives_the_hexes_and_a_targets_hex_the_metres():
    player = playing("aom", mode="spray").play("hold token-0", "hex -1 3")
    assert_steps_from(player, "attacks.0.metres", 3)
    assert shown(player, "hexes") == ("", "3")
    assert shown(player.play("step hexes 1"), "hexes")[0] == "4"


def test_a_total_that_the_page_rolled_steps_from_that_roll():
    player = Player(faces=[2, 2, 2, 4, 3, 4, 3, 1, 1]).type("game", "aom")
    player.play("roll attack", "roll damage", "drawer hits")
    harm = player.state.result.volleys[0].harm
    assert_steps_from(player, "attacks.0.defence.knockback_result", int(harm.knockback.result))
    assert_steps_from(player, "attacks.0.impacts.1.damage", int(harm.hits[1].damage))


@pytest.mark.parametrize(
    ("game", "fields", "path", "blank"),
    [("sr2", {}, "weapon.burst", 3), ("cp2020", {"weapon__rof": "12"}, "rounds", 12)]
    + [(it, {"weapon__magazine": "17"}, "weapon.loaded", 17) for it in ("sr2", "cp2020", "aom")],
)
def test_in_the_editor_a_blank_stands_for_the_fighters_own_figure(game, fields, path, blank):
    player = playing(game).add("Hero", "player").add("Foe", **fields).tap("Hero")
    player.play("show fight", f"editor open {player.who('Foe')}").unfold()
    assert_steps_from(player, f"editor.{path}", blank)


def test_a_figure_is_corrected_again_once_a_second_target_is_added():
    player = Player(faces=[5] * 20).play("roll").press("data-primary").type("weapon.damage", "9L")
    player.play("add-target").type("weapon.damage", "9S")
    assert (len(player.state.result.volleys), " is now " in player.state.cue.say) == (2, True)


def test_a_mistake_in_one_hit_is_stored_with_the_board():
    player = Player(faces=[6] * 20).type("game", "aom").play("roll attack")
    player.type("attacks.0.impacts.0.damage", "x")
    assert [it.path for it in player.reopened("one").state.errors] == ["attacks.0.impacts.0.damage"]


def test_a_refused_name_hides_no_other_mistake():
    player = Player().type("weapon.damage", "x").type("attacks.0.target", "W" * 999)
    assert [it.path for it in player.state.errors] == ["attacks.0.target", "weapon.damage"]
