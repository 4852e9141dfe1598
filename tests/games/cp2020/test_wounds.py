import pytest

from autofire.games.cp2020.rules.body import btm, combine_layers, wound_state
from tests.support.documents import assert_has, column, cp, first, warnings
from tests.support.player import Player

HEAD, TORSO, ARM, LEG = 1, 3, 5, 9


def hit_by(*impacts, **defence):
    """Each impact is a location, then damage, a stun save and a death save as far as given."""
    names = ("location", "damage", "stun_save", "death_save")
    rolled = [dict(zip(names, impact, strict=False)) for impact in impacts]
    return {"hits": len(impacts), "impacts": rolled, "defence": {"bod": 6, **defence}}


def wounds(attack, **fields):
    return first(cp(attack, **fields))["wounds"]


def test_locations():
    impacts = first(cp(hit_by(*[(face,) for face in range(1, 11)])))["impacts"]
    expected = ["head", *["torso"] * 3, "right_arm", "left_arm", *["right_leg"] * 2]
    assert [hit["location"] for hit in impacts] == [*expected, "left_leg", "left_leg"]


def test_the_tables():
    assert [-btm(bod) for bod in range(2, 13)] == [0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 5]
    differences = (4, 5, 8, 9, 14, 15, 20, 21, 26, 27)
    assert [combine_layers([30, 30 - by]) - 30 for by in differences] == [
        5,
        4,
        4,
        3,
        3,
        2,
        2,
        1,
        1,
        0,
    ]
    assert [wound_state(points)[:3] for points in (4, 5, 12, 13, 40)] == [
        ("Light", 0, None),
        ("Serious", -1, None),
        ("Critical", -2, None),
        ("Mortal 0", -3, 0),
        ("Mortal 6", -9, 6),
    ]


def test_layers_and_cover_combine_from_the_inside_out():
    defence = {"sp": {"torso": 4}, "inner": "kevlar-vest", "outer": "light-jacket", "cover": 10}
    attack = hit_by((TORSO,), (ARM,), (LEG,), (HEAD,), covered="below-head", **defence)
    assert [hit["sp"] for hit in first(cp(attack))["impacts"]] == [22, 19, 10, 0]


def test_a_fourth_layer_is_a_warning():
    pieces = dict.fromkeys(("inner", "middle", "outer"), "kevlar-vest")
    assert not warnings(cp(hit_by(**pieces)))
    assert list(warnings(cp(hit_by(sp={"torso": 2}, **pieces)))) == ["attacks.0.defence.outer"]


def test_layers_add_to_ev():
    pieces = {"inner": "kevlar-vest", "middle": "flak-vest", "outer": "medium-jacket"}
    assert {"value": -5, "name": "EV"} in first(cp({"defence": pieces}, mode="grazing"))["terms"]


def test_btm_leaves_at_least_1_and_armour_wears():
    attack = hit_by((TORSO, 10), (TORSO, 11), (TORSO, 10), (TORSO, 15), sp={"torso": 10})
    assert wounds(attack) == [0, 1, 1, 5]
    assert first(cp(attack))["body"]["sp"]["torso"] == 7
    assert wounds(attack, rules__armour_wear=False) == [0, 1, 0, 3]


def test_ap_halves_armour_with_cover_and_then_the_damage_rounding_down():
    attack = hit_by((TORSO, 14), (TORSO, 8), bod=2, sp={"torso": 10}, cover=10)
    assert wounds(attack, weapon__armour_piercing=True) == [3, 0]


def test_head_hits_double_after_btm_or_by_the_switch_before():
    attack = hit_by((HEAD, 6))
    assert_has(first(cp(attack)), {"wounds": [8], "verdict": "Serious wound"})
    assert first(cp(attack))["impacts"][0]["working"] == "Head: 8 = 6 damage − 2 BTM + 4 doubled"
    doubled_first = first(cp(attack, rules__double_before_btm=True))
    assert_has(doubled_first, {"wounds": [10], "verdict": "dead: head hit"})


def test_point_blank_does_the_most_and_a_called_shot_needs_no_location():
    attack = {"hits": 2, "range": "point-blank", "called": "left_arm"}
    assert_has(first(cp(attack)), {"wounds": [15, None], "verdict": None})


def test_a_shotgun_weakens_with_range():
    gun = {"mode": "single", "weapon": {"damage": "4d6", "kind": "shotgun"}}
    for band, words in (("medium", "3d6 cannot"), ("long", "2d6 cannot")):
        found = warnings(cp(hit_by((TORSO, 19)) | {"range": band}, **gun))
        assert words in found["attacks.0.impacts.0.damage"]


@pytest.mark.parametrize(
    ("attack", "verdict"),
    [
        (hit_by(), "unhurt"),
        (hit_by((TORSO, 9), inner="kevlar-vest"), "unhurt: nothing got through"),
        (hit_by(damage_taken=6), "still Serious wound"),
        (hit_by((TORSO, 9, 5)), "Serious wound"),
        (hit_by((TORSO, 9, 6)), "Serious wound: stunned"),
        (hit_by((LEG, 10, 1, 10)), "Serious wound"),
        (hit_by((LEG, 11, 1, 6)), "Critical wound: left leg destroyed"),
        (hit_by((LEG, 11, 1, 7)), "dead: failed death save"),
        (hit_by((TORSO, 9, 1), damage_taken=10) | {"death_save": 5}, "Mortal 1"),
        (hit_by((TORSO, 9, 1), damage_taken=10) | {"death_save": 6}, "dead: failed death save"),
        (hit_by((TORSO, 9), damage_taken=33, bod=0), "dead: past Mortal 6"),
        (hit_by((TORSO, 7), damage_taken=33, bod=0), "Mortal 6"),
        (hit_by((), (HEAD, 15)), "dead: head hit"),
    ],
)
def test_verdicts(attack, verdict):
    assert first(cp(attack))["verdict"] == verdict


def test_saves_not_yet_rolled_are_null():
    body = first(cp(hit_by((TORSO, 15))))["body"]
    assert_has(body, {"stunned": None, "dead": None, "death_save": {"needs": 6, "passed": None}})


def test_a_missing_roll_hides_only_what_it_could_change():
    attack = hit_by((TORSO,), (TORSO, 12), (LEG, 6), sp={"torso": 5, "left_leg": 1})
    assert wounds(attack) == [None, None, 3]
    assert wounds(hit_by((TORSO,), outer="metalgear")) == [0]


def test_the_same_name_carries_its_wounds_and_wear():
    one = hit_by((TORSO, 15, 1), sp={"torso": 10}) | {"target": "Razor"}
    two = {"target": "razor", "hits": 1, "impacts": one["impacts"]}
    assert column(cp(one, two), "wounds") == [[3], [4]]
    assert column(cp(one, two), "verdict") == ["Light wound", "Serious wound"]


def test_surplus_rolls_are_ignored_without_a_warning():
    attack = hit_by((TORSO, 9), (HEAD, 99)) | {"hits": 1, "jam_die": 1, "death_save": 10}
    assert wounds(attack) == [7]
    assert not warnings(cp(attack))


def sps(attack, **fields):
    return [hit["sp"] for hit in first(cp(attack, **fields))["impacts"]]


def test_cover_wears_by_the_hits_that_pass_it_even_where_armour_stops_them():
    attack = hit_by((LEG, 5), (TORSO, 6), (HEAD, 9), (ARM, 5), cover=5, covered="below-head")
    attack["defence"]["outer"] = "kevlar-vest"
    assert sps(attack) == [5, 14, 0, 4]
    assert sps(attack, rules__armour_wear=False) == [5, 14, 0, 5]
    assert sps(hit_by((LEG, 6), (ARM, 6), cover=10), weapon__armour_piercing=True) == [10, 9]


def test_a_hit_behind_cover_waits_for_an_earlier_one_that_may_wear_it():
    assert sps(hit_by((LEG,), (ARM, 9), cover=8)) == [8, None]


def test_worn_cover_and_armour_carry_to_the_next_turn_apart():
    player = Player(cp(hit_by((LEG, 6, 1), (TORSO, 15, 1), cover=5, outer="kevlar-vest")))
    assert player.play("next-turn").attack()["defence"]["wear"] == {"torso": 1, "cover": 2}
    assert sps(hit_by((ARM, 1), (TORSO, 1), **player.attack()["defence"])) == [3, 13]
