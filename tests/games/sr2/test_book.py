"""The book's automatic fire, its modifiers and its ammunition."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire import resolve
from autofire.games.sr2.rules.guns import GUNS
from tests.support.documents import assert_has, first, sr2, strength, tns, warnings
from tests.support.player import Player
from tests.support.strategies import attacks

BOOK = {"rules__autofire": "book", "weapon__recoil_compensation": 0}


def terms(attack=(), **fields):
    found = first(sr2({"bullets": 3, **dict(attack)}, **fields))["terms"][0]
    return {term["name"]: term["value"] for term in found}


@pytest.mark.parametrize(("loaded", "tn", "damage"), [(3, 7, "11S"), (2, 6, "10M"), (1, 4, "8M")])
def test_a_gun_that_runs_dry_fires_a_short_burst(loaded, tn, damage):
    document = sr2({"bullets": 3, "dice": [9]}, mode="burst", weapon__loaded=loaded, **BOOK)
    assert_has(first(document), {"tns": [tn], "damage": damage, "hits": loaded})


def test_by_the_book_there_are_neither_clumps_nor_split_dice():
    two = [{"bullets": 3, "dice": [15]}, {"bullets": 3, "gap": 1}]
    document = sr2(*two, weapon__hcr=3, rules__split_dice=True, **BOOK)
    assert tns(document) == [[7], [13]]
    assert first(document)["successes"] == 1


@pytest.mark.parametrize(
    ("attack", "fields", "expected"),
    [
        ({"metres": 15}, {"weapon__kind": "Assault rifle"}, {"short": 4}),
        ({"metres": "15,5"}, {"weapon__kind": "assault-rifle"}, {"medium": 5}),
        ({"metres": 90}, {"weapon__kind": "SMG"}, {"extreme": 9}),
        ({"range": "extreme"}, {"weapon__magnification": 2}, {"extreme": 9, "magnification": -4}),
        ({"range": "medium"}, {"weapon__magnification": 3}, {"medium": 5, "magnification": -1}),
        ({}, {"visibility": "minimal light"}, {"minimal light": 6}),
        ({}, {"visibility": "minimal light", "shooter__vision": "low-light"}, {"minimal light": 2}),
        ({}, {"visibility": "glare", "shooter__vision": "thermographic-cyber"}, {"glare": 4}),
        ({}, {"visibility": "light-smoke", "shooter__vision": "thermographic"}, {}),
        (
            {"cover": "partial", "movement": "running"},
            {},
            {"partial cover": 4, "target running": 2},
        ),
        ({"cover": "blind", "aim": 2}, {}, {"blind fire": 8, "aiming": -2}),
        ({}, {"shooter__movement": "running", "shooter__melee": 2}, {"running": 4, "in melee": 4}),
        ({}, {"shooter__wound": "S", "shooter__stun": "L"}, {"Serious wound": 3, "Light stun": 1}),
        ({}, {"shooter__second_gun": True, "weapon__sight": "smartlink"}, {"second gun": 2}),
        ({"metres": 50}, {"weapon__sight": "laser"}, {"laser": -1}),
        ({"metres": 51}, {"weapon__sight": "laser"}, {}),
        ({}, {"weapon__sight": "laser", "visibility": "mist"}, {"mist": 2}),
        (
            {"called_shot": True},
            {"weapon__sight": "Smartlink II"},
            {"called shot": 4, "smartlink II": -2, "smartlink II on a called shot": -2},
        ),
        (
            {"range": "long", "bullets": 7},
            {"weapon__ammunition": "tracer"},
            {"long": 6, "tracers": -2},
        ),
        ({"bullets": 7}, {"weapon__ammunition": "tracer"}, {}),
    ],
)
def test_each_modifier_is_a_named_term(attack, fields, expected):
    has_range = {"medium", "long", "extreme"} & set(expected)
    assert terms(attack, **fields) == (expected if has_range else {"short": 4, **expected})


def test_compensation_is_built_up_from_its_parts():
    parts = {"weapon__gas_vent": "III", "weapon__shock_pad": True, "weapon__mount": "bipod"}
    assert tns(sr2({"bullets": 10}, **parts)) == [[4] * 9 + [5]]


def test_a_gyro_cancels_recoil_first_and_movement_with_the_rest():
    fields = {"weapon__gyro": 5, "weapon__recoil_compensation": 0, "shooter__movement": "running"}
    assert tns(sr2({"bullets": 7}, weapon__heavy=True, **fields)) == [[4, 4, 5, 6, 7, 8, 10]]


@pytest.mark.parametrize(
    ("ammunition", "per_bullet", "book"),
    [
        ("explosive", "11S", "12S"),
        ("EX", "12S", "13S"),
        ("gel", "8S", "9S"),
        ("tracer", "9S", "10S"),
    ],
)
def test_ammunition_changes_the_power(ammunition, per_bullet, book):
    attack = {"bullets": 3, "dice": [9, 9, 9]}
    assert first(sr2(attack, weapon__ammunition=ammunition))["damage"] == per_bullet
    assert first(sr2(attack, weapon__ammunition=ammunition, **BOOK))["damage"] == book


def test_a_called_shot_adds_one_level():
    assert first(sr2({"bullets": 3, "called_shot": True, "dice": [9, 9]}))["damage"] == "9S"


@given(attacks(12, 10), st.sampled_from(["tracer", "gel"]), st.integers(0, 7))
def test_with_tracers_and_gyros_one_more_bullet_still_never_does_less(document, rounds, gyro):
    document["weapon"] |= {"ammunition": rounds, "gyro": gyro}
    document["shooter"]["movement"] = "running"
    before = first(document)
    assert before["tns"] == sorted(before["tns"])
    document["attacks"][0]["bullets"] += 1
    after = strength(first(document))
    assert all(now >= was for now, was in zip(after, strength(before), strict=True))


@pytest.mark.parametrize(
    ("attack", "fields", "path", "words"),
    [
        ({}, {"weapon__modes": "sa, Burst Fire"}, "mode", "only semi-auto and burst"),
        ({}, {"weapon__always_fires": 15}, "attacks.0.bullets", "always fires 15"),
        ({}, {"weapon__burst": 6, "mode": "burst"}, "attacks.0.bullets", "is 6 rounds"),
        ({}, {"weapon__magazine": 2}, "attacks.0.bullets", "runs dry"),
        ({}, {"weapon__magazine": 5, "weapon__loaded": 6}, "weapon.loaded", "holds 5"),
        ({}, {"weapon__ammunition": "tracer", "mode": "burst"}, "weapon.ammunition", "full auto"),
        ({"aim": 4}, {}, "attacks.0.aim", "half the skill"),
        ({"called_shot": True}, {}, "attacks.0.called_shot", "full auto"),
        ({"metres": 151}, {"weapon__kind": "smg"}, "attacks.0.metres", "reaches 150 m"),
        ({"metres": 20}, {}, "attacks.0.metres", "class"),
        ({"dice": [1] * 6}, {"weapon__ammunition": "explosive"}, "attacks.0.dice", "resists 8M"),
    ],
)
def test_what_the_book_forbids_is_a_warning_that_names_the_rule(attack, fields, path, words):
    found = warnings(sr2({"bullets": 3, **attack}, **fields))
    assert list(found) == [path]
    assert words in found[path]


@pytest.mark.parametrize("number", range(len(GUNS)), ids=lambda number: GUNS[number].weapon["name"])
def test_every_gun_fills_the_form_with_a_legal_attack(number):
    player = Player().play(f"pick-gun {number}")
    assert player.state.document["weapon"] == GUNS[number].weapon
    assert not resolve(player.state.document)["warnings"]


def test_the_picker_searches_and_owns_up_to_doubts():
    text = Player().play("show guns").type("view.search", " m22  Rifle").text("dialog")
    assert "Sources disagree on compensation: 1 or 2" in text
    assert "M-23" not in text


def test_metres_set_the_range_and_choosing_a_range_clears_them():
    player = Player().type("weapon.kind", "smg").type("attacks.0.metres", "60")
    assert (player.attack()["range"], player.tns()[0]) == ("long", 6)
    assert "metres" not in player.type("attacks.0.range", "medium").attack()


def test_one_line_gives_the_other_rule_set():
    player = Player(faces=[4, 4, 5, 6, 3, 1, 1, 1, 1, 1]).play("end-lesson")
    assert "By the book: TN 8, for 14D" in player.text("board")
    assert "By the book: TN 8, 14D, 1 success" in player.play("roll").text("board")
    player.type("rules.autofire", "book")
    assert "14D, 1 success, 6 of 6 hit" in player.text("dock")
    assert "Per bullet: TN 4–7, 11S, 4 successes" in player.text("board")
