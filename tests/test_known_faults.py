"""Faults that similar tools have shipped, as far as they show without a browser."""

import re
from dataclasses import replace
from time import process_time

import pytest

from autofire import resolve
from autofire.core.document import value_at, with_value
from autofire.play.asking import asked
from autofire.play.opening import game_named
from tests.support.documents import sr2
from tests.support.player import Player


def playing(game, **fields):
    """A game's opening attack, with some fields typed. `weapon__rof=3` types `weapon.rof`."""
    player = Player().type("game", game)
    for path, value in fields.items():
        player.type(path.replace("__", "."), value)
    assert not player.state.errors
    player.state = replace(player.state, roller=lambda _: pytest.fail("The page rolled a die."))
    return player


def test_a_spray_is_charged_for_the_rounds_it_wastes():
    player = playing("aom", weapon__burst="10", weapon__loaded="7", mode="spray", hexes="5")
    assert "2 to share" in player.text("console")
    assert "7 rounds · 5 wasted" in player.text("board")
    assert "The gun runs dry" in player.text("board")
    result = resolve(player.play("share-evenly").state.document)
    assert (result["rounds_spent"], result["attacks"][0]["shots"]) == (7, 2)

    player.type("weapon.loaded", "4")
    why = "Each hex wastes a shot, so 5 hexes leave no shots of the 4 fired."
    assert why in player.text("console")
    assert "dice" not in player.play("roll attack").attack()


@pytest.mark.parametrize("rolled", [[], ["type attack", "key 9"]])
def test_full_auto_at_long_range_leaves_no_modifier_in_suppressive_fire(rolled):
    used = playing("cp2020", mode="full-auto", attacks__0__range="long").play(*rolled)
    assert "− 1 for 10 rounds" in used.text("board")
    fresh = playing("cp2020", mode="suppressive")
    used.type("mode", "suppressive")
    for moves in ([], ["type attack", "key 1", "key 1"], ["type damage", "key 2", "key 9"]):
        assert used.play(*moves).text("board") == fresh.play(*moves).text("board")
        assert resolve(used.state.document) == resolve(fresh.state.document)
    assert used.attack()["impacts"] == [{"location": 2, "damage": 9}]


def test_a_total_below_the_shooters_ref_is_the_sum_of_the_terms_shown():
    player = playing(
        "cp2020",
        shooter__ref="8",
        shooter__damage_taken="5",
        shooter__skill="3",
        shooter__ev="1",
        shooter__running=True,
        attacks__0__range="long",
        attacks__0__dice="2",
    )
    assert "total 6 against 25" in player.text("board")
    words = player.play("show working").page("dialog").words
    total, terms = words[words.index("Attack") + 1].split(", against")[0].split(" = ")
    named = re.findall(r"([+−]) (\d+) [^+−]+", f"+ {terms}")
    values = [int(size) * (1 if sign == "+" else -1) for sign, size in named]
    assert values == [8, -2, -1, 3, -1, -3, 2]
    assert sum(values) == int(total) == 6


def test_exploding_sixes_against_tn_7_are_shown_as_their_totals():
    player = Player(sr2({"bullets": 3, "modifier": 3}, shooter__skill=3))
    player.type("attacks.0.dice", "6+6+3, 6+1, 4")
    assert player.tns() == [7, 7, 7]
    assert [die["data-value"] for die in player.having("data-die")] == ["15", "7", "4"]
    assert "2 successes" in player.play("place-best").text("board")


def test_every_shadowrun_roll_can_be_typed_and_outlasts_a_new_modifier():
    player = playing(
        "sr2",
        shooter__skill="2",
        attacks__0__pool="0",
        attacks__0__defence__body="2",
        attacks__0__defence__pool="1",
    )
    player.play("type", "key 5", "key 5", "place-best")
    player.play("type-defence 0", "key 1", "key 2", "key 3", "type-defence 0", "key 4", "key 5")
    typed = {
        "dice": [5, 5],
        "defence.body_dice": [1, 2],
        "defence.pool_dice": [3],
        "defence.knockdown_dice": [4, 5],
    }
    # The 9 makes every die miss, so that no later roll has a use.
    for modifier in ("", "1", "9", "-1"):
        player.type("shooter.modifier", modifier)
        assert not player.state.errors
        assert {path: value_at(player.attack(), path) for path in typed} == typed


# Each has its game, the fields that call for the rolls, and each roll's field and answer in turn.
ROLLS = {
    "initiative, a burst and a Strength Feat": (
        "cp2020",
        {
            "mode": "burst",
            "shooter__fast_draw": True,
            "weapon__damage": "7d6",
            "attacks__0__range": "medium",
        },
        "initiative_die=4 dice=10 dice=8 hits_die=1 feat_dice=5 location=1 damage=30",
    ),
    "a fumble and a jam": (
        "cp2020",
        {"mode": "single", "weapon__rof": "2"},
        "dice=1 fumble_die=7 jam_die=2 jam_turns=3",
    ),
    "a zone, a lost limb and the saves": (
        "cp2020",
        {"mode": "suppressive", "attacks__0__defence__damage_taken": "4"},
        "save_dice=1 hits_die=1 location=8 damage=15 stun_save=1 death_save=1 death_save=2",
    ),
    "a COOL check": ("cp2020", {}, "dice=3"),
    "a hit, its soak and its knockback": (
        "aom",
        {"mode": "semi-auto", "shots": "1", "attacks__0__risk": "1"},
        "dice=5 dice=6 dice=5 soak_dice=1 soak_dice=2 knockback_dice=3 knockback_dice=4",
    ),
}


def answer(player, batch, answers):
    """Key in a batch of rolls, and return what each field should then hold."""
    typed = {}
    while wanted := asked(player.play(f"type {batch}").state):
        field, number = answers.pop(0).split("=")
        assert wanted.path.endswith(f".{field}")
        player.play(*[f"key {key}" for key in (number if wanted.is_total else [number])])
        if player.state.view.keys:
            player.play("enter")
        is_list = wanted.before is not None
        typed[wanted.path] = [*typed.get(wanted.path, []), int(number)] if is_list else int(number)
    return typed


@pytest.mark.parametrize(("game", "fields", "rolls"), ROLLS.values(), ids=ROLLS)
def test_every_other_roll_can_be_typed_and_outlasts_a_new_modifier(game, fields, rolls):
    player, answers = playing(game, **fields), rolls.split()
    if not fields:
        typed = answer(player.play("toggle checks", "add-checks 1"), "check", answers)
    else:
        typed = answer(player, "attack", answers)
        if game == "aom":
            player.type("attacks.0.impacts.0.soaks", True)
        typed |= answer(player, "damage", answers)
    assert not answers
    for modifier in ("", "1", "-30", "-1"):
        player.type("shooter.modifier", modifier)
        assert not player.state.errors
        assert {path: value_at(player.state.document, path) for path in typed} == typed


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("sr2", "shooter.skill", 9_999_999),
        ("sr2", "attacks.0.pool", 9_999_999),
        ("sr2", "attacks.0.missed", 9_999_999),
        ("sr2", "attacks.0.defence.body", 9_999_999),
        ("sr2", "attacks.0.defence.pool", 9_999_999),
        ("cp2020", "weapon.damage", "9999999d6"),
        ("aom", "attacks.0.risk", 9_999_999),
        ("aom", "attacks.0.damage_risk", 9_999_999),
        ("aom", "attacks.0.defence.risk", 9_999_999),
    ],
)
def test_a_link_for_9_999_999_dice_names_the_limit_at_once(game, path, value):
    document = with_value(game_named(game).opening, path, value)
    start = process_time()
    notice = Player(document).text("notice")
    assert process_time() - start < 0.5
    assert "The limit is 100 dice" in notice
