import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire import resolve
from autofire.core.document import with_value
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.hexes import Hex, why_no_arc
from autofire.games.aom.rules.resolution import resolve_action
from autofire.games.aom.views.harm import verdict
from tests.support.documents import aom, assert_has, cases, problems, warnings
from tests.support.strategies import JSON, assert_result_or_input_error, paths_in


def first(*attacks, **fields):
    return resolve(aom(*attacks, **fields))["attacks"][0]


@pytest.mark.parametrize("case", cases("aom"), ids=lambda case: case["name"])
def test_worked_case(case):
    assert_has(resolve(case["document"]), case["expect"])


def test_without_dice_the_ladder_is_known_and_the_rest_is_null():
    assert_has(first({"difficulty": 12}, weapon__burst=3), {"needs": [12, 15, 17], "hits": None})


@given(
    st.integers(0, 60),
    st.integers(0, 60),
    st.integers(1, 5),
    st.lists(st.integers(1, 6), max_size=4),
)
def test_hits_follow_the_margin_in_half_points(value, difficulty, recoil, dice):
    attack = first(
        {"difficulty": difficulty / 2, "dice": dice},
        shooter__value=value / 2,
        weapon__recoil=recoil,
    )
    margin = value / 2 + 5 - 3 * len(dice) + sum(dice) - difficulty / 2
    further = sum(margin > multiple * recoil for multiple in range(1, 10))
    assert attack["hits"] == (1 + further if margin >= 0 else 0)
    assert attack["total"] == sum(term["value"] for term in attack["terms"])


def test_the_games_own_difficulty_and_a_higher_defence():
    shot = {"metres": 20, "size": "bullseye", "difficulty": 1}
    assert first(shot)["difficulty"] == 14
    assert first({**shot, "defence": {"result": "15,5"}})["difficulty"] == 15.5
    assert first({**shot, "dice": []}, weapon__range=17)["total"] == 14


@pytest.mark.parametrize(
    ("impact", "defence", "wound"),
    [
        ({"damage": 20}, {"st": 2, "armour": 6}, "Serious"),
        ({"damage": 20, "soaks": True}, {"st": 2, "armour": 6, "soak": 5}, "Light"),
        ({"damage": 15}, {"st": 4, "armour": 4}, "Medium"),
        ({"damage": "3½"}, {}, "Light"),
        ({"damage": 15.5, "soak_result": 0}, {}, "Fatal"),
        ({"damage": 4}, {"armour": 4}, "None"),
        ({"dice": [6, 5]}, {"risk": 1}, "Critical"),
    ],
)
def test_wounds(impact, defence, wound):
    attack = {
        "difficulty": 17,
        "dice": [],
        "impacts": [impact],
        "defence": defence,
        "damage_risk": 2,
    }
    assert first({**attack, "location": "head"}, weapon__damage=8)["impacts"][0]["wound"] == wound


@pytest.mark.parametrize(
    ("defence", "effect"),
    [
        ({"st": 4, "athletics": 6, "risk": 3, "knockback_dice": [3, 5, 3]}, "off-balance"),
        ({"risk": 3}, None),
        ({"knockback_result": 15}, "none"),
        ({"knockback_result": 8.5}, "pushed-back"),
        ({"knockback_result": 8}, "falls"),
    ],
)
def test_knockback(defence, effect):
    attack = {"difficulty": 17, "dice": [], "impacts": [{"damage": 15}], "defence": defence}
    assert first(attack, weapon__damage_type="impaling")["knockback_effect"] == effect


def test_wasted_rounds_are_charged():
    spray = aom({"shots": 3, "dice": []}, mode="spray", hexes=5, weapon__loaded=7)
    assert_has(resolve(spray), {"rounds_spent": 7, "wasted": 5, "attacks": [{"shots": 2}]})
    assert "5 hexes leave no shots" in problems(with_value(spray, "weapon.loaded", 4))["hexes"]
    assert (
        "5 shots to share" in problems(aom({"shots": 6}, mode="spray", hexes=5))["attacks.0.shots"]
    )


@pytest.mark.parametrize(
    ("arc", "why"),
    [
        ([(-1, 3), (-3, 3), (-2, 3)], ""),
        ([(-1, 0), (-1, 1), (0, 1), (1, 0)], ""),
        ([(-1, 3), (-3, 3)], "adjoin"),
        ([(0, 2), (0, 3)], "behind"),
        ([(-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1)], "180"),
    ],
)
def test_arcs(arc, why):
    found = why_no_arc([Hex(*place) for place in arc])
    assert why in found if why else not found


@pytest.mark.parametrize(
    ("document", "path", "words"),
    [
        (aom(mode="semi-auto", shots=5), "shots", "at most 4"),
        (aom(weapon__mechanism="semi"), "mode", "not fully automatic"),
        (aom(weapon__loaded=4), "mode", "4 of 10"),
        (aom({"dice": [1] * 6}), "attacks.0.risk", "a third"),
        (aom({"shots": 8}, mode="spray", hexes=2, action="aimed"), "action", "snapshot"),
        (aom({"shots": 7}, mode="spray", hexes=2), "hexes", "not shared"),
        (aom({}, {}), "attacks.1.target", "spray"),
    ],
)
def test_warnings(document, path, words):
    assert list(warnings(document)) == [path]
    assert words in warnings(document)[path]


def test_a_tables_own_tables_replace_ours():
    own = first(rules={"bonus_table": "1: 0; 2–9 = +1,5, 10+: +8", "hits_table": "1 3"})
    assert_has(own, {"total": 20, "needs": [12, 15, 19], "hits": 3})
    assert "our table" in first()["terms"][1]["name"]
    assert "our table" not in own["terms"][1]["name"]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("rules.bonus_table", "4: 3, 2: 1", "rise"),
        ("rules.bonus_table", "1: 0, lots", "“lots” is not a row"),
        ("rules.hits_table", "2, 1", "rise"),
        ("rules.hits_table", "1,5 3", "ambiguous"),
        ("shooter.value", "2,25", "half"),
        ("shooter.value", 1001, "1,000"),
        ("attacks.0.dice", "7", "6 at most"),
    ],
)
def test_bad_input_is_refused_by_name(path, value, words):
    assert words in problems(with_value(aom(), path, value))[path]


@given(JSON)
def test_any_value_in_any_field_gives_a_result_or_an_input_error(value):
    document = aom({"shots": 2, "dice": []}, mode="spray", hexes=2, weapon__damage=9)
    for path in paths_in(Action):
        assert_result_or_input_error(with_value(document, path, value))


@pytest.mark.parametrize(
    ("soaks", "wound"), [(True, "Scratch"), (None, "Scratch"), (False, "Serious")]
)
def test_a_soak_result_counts_unless_the_soak_is_off(soaks, wound):
    impact = {"damage": 12, "soaks": soaks, "soak_result": 12}
    assert (
        first({"difficulty": 17, "dice": [], "impacts": [impact]})["impacts"][0]["wound"] == wound
    )


def test_the_penalty_is_that_of_the_worst_wound_old_or_new():
    attack = {"difficulty": 17, "dice": [], "impacts": [{"damage": 5}]}
    harm = resolve_action(aom({**attack, "defence": {"wound": "critical"}})).volleys[0].harm
    assert (harm.worst, harm.after) == ("light", "critical")
    assert "−6" in verdict(harm)
