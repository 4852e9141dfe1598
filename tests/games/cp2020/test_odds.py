"""Cyberpunk's odds, against every roll put through `resolve`."""

import itertools
from collections import Counter

import pytest

import autofire
from autofire.core.document import with_value
from tests.support.documents import problems

D6, D10 = range(1, 7), range(1, 11)
THROWS = [*(([face], 0.1) for face in range(1, 10)), *(([10, face], 0.01) for face in D10)]


def cp2020(*attacks, **fields):
    document = {
        "game": "cp2020",
        "shooter": {"ref": 6, "skill": 4, "bod": 12},
        "weapon": {"damage": "4d6", "rof": 20},
        "attacks": list(attacks) or [{}],
    }
    for path, value in fields.items():
        document = with_value(document, path.replace("__", "."), value)
    return document


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"rounds": 4, "rules__tie_hits": True},
        {"shooter__modifier": 12},
        {"shooter__modifier": -12},
        {"mode": "single"},
        {"mode": "burst"},
        {"mode": "burst", "weapon__loaded": 2},
        {"weapon__loaded": 0},
        {"shooter__bod": 9, "weapon__damage": "6d6"},
    ],
)
def test_hits(fields):
    hits = Counter()
    for (dice, chance), face in itertools.product(THROWS, D6):
        result = autofire.resolve(cp2020({"dice": dice, "hits_die": face}, **fields))["attacks"][0]
        hits[result["hits"]] += chance / 6
    found = autofire.odds(cp2020(**fields))["attacks"][0]
    assert found["hits"] == pytest.approx([hits[n] for n in range(result["rounds"] + 1)], abs=1e-12)


def test_tens_that_keep_rolling_reach_further():
    document = cp2020(shooter__modifier=-20, mode="single")
    assert autofire.odds(document)["attacks"][0]["any_hit"] == 0
    further = autofire.odds(with_value(document, "rules.tens_keep_rolling", True))
    assert further["attacks"][0]["any_hit"] == pytest.approx(0.006)


@pytest.mark.parametrize(
    "fields", [{}, {"weapon__reliability": "UR"}, {"mode": "single", "weapon__rof": 2}]
)
def test_jams(fields):
    rolls = [{"dice": [1], "fumble_die": a, "jam_die": b} for a in D10 for b in D10]
    jams = sum(autofire.resolve(cp2020(it, **fields))["attacks"][0]["jammed"] for it in rolls)
    found = autofire.odds(cp2020({}, {}, **fields))
    assert found["attacks"][0]["jam"] == pytest.approx(jams / 1000)
    if "mode" not in fields:
        assert found["jam"] == pytest.approx(1 - (1 - jams / 1000) ** 2)


@pytest.mark.parametrize(
    "fields", [{}, {"mode": "burst"}, {"mode": "single"}, {"mode": "single", "weapon__rof": 2}]
)
def test_a_later_attack_allows_for_a_gun_that_jammed_or_fell(fields):
    fumbles = [({"dice": [1], "fumble_die": a, "jam_die": b}, 0.001) for a in D10 for b in D10]
    fired = jams = 0
    for first, chance in [({"dice": [2], "hits_die": 1}, 0.9), *fumbles]:
        one, other = autofire.resolve(cp2020(first, {}, **fields))["attacks"]
        fired, jams = fired + chance * bool(other["rounds"]), jams + chance * one["jammed"]
    found = autofire.odds(cp2020({}, {}, **fields))
    first, second = found["attacks"]
    assert (fired < 0.999) == bool(fields)
    assert second["any_hit"] == pytest.approx(fired * first["any_hit"])
    assert second["jam"] == pytest.approx(fired * jams)
    assert found["jam"] == pytest.approx(jams + (fired if fields else 1 - jams) * jams)


@pytest.mark.parametrize("bod", [4, 9, 12])
def test_arm_damage(bod):
    document = cp2020(shooter__bod=bod, shooter__strength_feat=5, weapon__damage="5d6")
    hurt = sum(
        chance
        for dice, chance in THROWS
        if autofire.resolve(with_value(document, "shooter.feat_dice", dice))["recoil"]["arm_damage"]
    )
    assert autofire.odds(document)["arm_damage"] == pytest.approx(hurt)


def test_a_zone_runs_out_of_rounds():
    zone = {"mode": "suppressive", "rounds": 8, "zone": 2}
    fails = sum(
        chance
        for dice, chance in THROWS
        if autofire.resolve(cp2020({"save_dice": dice, "hits_die": 1}, **zone))["attacks"][0][
            "hits"
        ]
    )
    crossings = [({"save_dice": [9]}, 1 - fails)]
    crossings += [({"save_dice": [1], "hits_die": face}, fails / 6) for face in D6]
    hits = Counter()
    for (first, one), (second, other) in itertools.product(crossings, repeat=2):
        hits[autofire.resolve(cp2020(first, second, **zone))["attacks"][1]["hits"]] += one * other
    found = autofire.odds(cp2020({}, {}, **zone))["attacks"][1]
    assert (found["failed_save"], found["jam"]) == (pytest.approx(fails), 0)
    assert found["hits"] == pytest.approx([hits[n] for n in range(9)])


def test_rolls_are_ignored_even_if_unreadable():
    rolled = cp2020({"dice": "x", "hits": 3, "impacts": 7}, shooter__feat_dice=[11])
    assert autofire.odds(rolled) == autofire.odds(cp2020())


def test_bad_input_is_refused_as_by_resolve():
    document = cp2020({"range": "far"}, weapon__damage="x")
    with pytest.raises(autofire.InputError) as raised:
        autofire.odds(document)
    assert {it["path"]: it["message"] for it in raised.value.problems} == problems(document)
