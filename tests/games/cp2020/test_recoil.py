import pytest

from autofire import resolve
from tests.support.documents import assert_has, cp, first, warnings


def heavy(*attacks, **fields):
    """A BOD Minimum of 15 against BOD 12."""
    gun = {"weapon__damage": "4d10+3", "weapon__rof": 11, "shooter__bod": 12}
    return cp(*attacks, **gun | fields)


@pytest.mark.parametrize(
    ("weapon", "minimum"),
    [
        ({"damage": "6d6"}, 6),
        ({"damage": "2d6+3"}, 3),
        ({"damage": "2d6+2"}, 3),
        ({"damage": "6d10"}, 12),
        ({"damage": "6d6", "grip": "one-hand"}, 12),
        ({"damage": "5d6", "grip": "braced"}, 3),
        ({"damage": "4d6", "kind": "shotgun"}, 6),
        ({"damage": "5d10", "kind": "railgun"}, 18),
        ({"damage": "7d6", "kind": "grenade-launcher", "calibre": 25}, 8),
        ({"damage": "7d6", "kind": "grenade-launcher", "calibre": 40, "high_pressure": True}, 18),
        ({"damage": "6d6", "calibre": 40, "high_pressure": True}, 6),
    ],
)
def test_base_and_multipliers_round_up(weapon, minimum):
    assert resolve(cp(mode="single", weapon=weapon))["bod_min"] == minimum


@pytest.mark.parametrize(
    ("rof", "minimum"),
    [(16, 7), (17, 8), (30, 8), (31, 10), (60, 10), (61, 12), (120, 12), (121, 14)],
)
def test_automatic_fire_takes_the_band_of_the_full_rof(rof, minimum):
    gun = {"weapon": {"damage": "4d6", "rof": rof}, "rounds": 2}
    modes = ("full-auto", "suppressive", "grazing", "burst", "single")
    assert [resolve(cp(mode=mode, **gun))["bod_min"] for mode in modes] == [*[minimum] * 3, 7, 4]


def test_the_working_is_exact():
    working = "15 ≈ 15.05 = 8.6 base (43 damage ÷ 5) × 1 two hands × 1.75 ROF 11"
    assert resolve(heavy())["recoil"]["working"] == working


@pytest.mark.parametrize(
    ("support", "kind", "bod", "holds"),
    [
        ("cyberarm", "pistol", 5, 12),
        ("cyberarm", "gun", 5, 5),
        ("cyberarm", "pistol", 14, 14),
        ("exo-mount", "gun", 5, 18),
    ],
)
def test_cyberarm_and_exo_mount(support, kind, bod, holds):
    result = resolve(heavy(shooter__support=support, weapon__kind=kind, shooter__bod=bod))
    assert (result["recoil"]["bod"], result["d_fac"]) == (holds, max(0, 15 - holds))


@pytest.mark.parametrize(("bod", "rate"), [(5, 1), (10, 1), (11, 2)])
def test_two_points_to_spare_give_rof_2(bod, rate):
    gun = {"damage": "4d6+1", "grip": "one-hand"}
    document = cp({}, {}, mode="single", weapon=gun, shooter__bod=bod)
    assert resolve(document)["recoil"]["rate"] == rate
    assert bool(warnings(document)) == (rate == 1)


def test_d_fac_costs_accuracy_and_half_the_rate():
    assert first(heavy())["rounds"] == 5
    assert {"value": -6, "name": "D-fac 3"} in first(heavy())["terms"]
    assert "D-fac 3 this gun fires 5" in warnings(heavy(rounds=10))["rounds"]


def test_the_switch_makes_an_automatic_fire_every_other_round():
    expected = {"rounds_spent": 1, "recoil": {"every_other_round": True}}
    assert_has(resolve(heavy(rules__reduced_rate="one-shot")), expected)


def test_single_shots_with_d_fac_come_every_other_round():
    document = heavy({}, {}, mode="single", weapon__grip="one-hand")
    assert "every other round" in warnings(document)["attacks.1.target"]


@pytest.mark.parametrize(
    ("feat", "dice", "arm", "dropped"),
    [(9, [9], 0, False), (9, [8], 3, False), (0, [10, 8], 0, False), (30, [1], 3, True)],
)
def test_strength_feat_against_twice_the_minimum(feat, dice, arm, dropped):
    recoil = resolve(heavy(shooter__strength_feat=feat, shooter__feat_dice=dice))["recoil"]
    assert_has(recoil, {"feat": {"difficulty": 30}, "arm_damage": arm, "dropped": dropped})


def test_the_arm_is_unknown_until_the_roll_and_safe_with_an_empty_gun():
    assert resolve(heavy())["recoil"]["arm_damage"] is None
    assert resolve(heavy(weapon__loaded=0))["recoil"]["arm_damage"] == 0


@pytest.mark.parametrize(
    ("fields", "grip"),
    [
        ({}, "braced"),
        ({"weapon__grip": "one-hand", "shooter__bod": 15}, "two-hands"),
        ({"weapon__damage": "10d10"}, None),
        ({"shooter__bod": 15}, None),
    ],
)
def test_the_grip_that_would_remove_the_penalty(fields, grip):
    assert resolve(heavy(**fields))["recoil"]["better_grip"] == grip
