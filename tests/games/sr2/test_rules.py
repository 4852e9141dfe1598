import copy
import itertools
import json
from collections import Counter

import pytest
from hypothesis import given

from autofire import resolve
from autofire.core.dice import fair_roll
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.examples import EXAMPLES
from tests.support.documents import assert_has, cases, first, problems, sr2, strength, tns, warnings
from tests.support.strategies import attacks

HOUSE = cases("sr2-house")


@pytest.mark.parametrize("case", HOUSE + cases("sr2-book"), ids=lambda case: case["name"])
def test_worked_case(case):
    document = copy.deepcopy(case["document"])
    result = resolve(document)
    assert_has(result, case["expect"])
    assert json.loads(json.dumps(result)) == result
    assert document == case["document"]


@pytest.mark.parametrize(("example", "case"), list(zip(EXAMPLES, (0, 2, 4, 5), strict=True)))
def test_the_pages_examples_are_the_posts(example, case):
    assert resolve(example.document) == resolve(HOUSE[case]["document"])


def test_without_dice_the_ladder_is_known_and_the_rest_is_null():
    expected = {"tns": [4, 4, 4, 5, 6, 7], "hits": None, "successes": None, "allocation": None}
    assert_has(first(sr2()), expected)


def test_heavy_weapons_double_what_compensation_leaves():
    assert tns(sr2(weapon__heavy=True)) == [[4, 4, 4, 6, 8, 10]]


def test_the_floor_of_2_applies_after_recoil():
    assert tns(sr2(shooter__modifier=-4)) == [[2, 2, 2, 2, 2, 3]]


def test_each_different_earlier_target_adds_2():
    shots = [{"target": name, "bullets": 1} for name in ("A", "a ", "B", "A", "C", None, None)]
    ladder = tns(sr2(*shots, weapon__recoil_compensation=9))
    assert ladder == [[4], [4], [6], [6], [8], [10], [12]]


def test_unlisted_attacks_carry_recoil_and_targets():
    document = sr2({"target": "B", "bullets": 2}, fired_before=3, earlier_targets=["A", "B"])
    assert tns(document) == [[7, 8]]
    assert resolve(document)["rounds_spent"] == 2


@pytest.mark.parametrize(
    ("fields", "wasted"),
    [
        ({}, 2),
        ({"weapon__hcr": 3}, 6),
        ({"weapon__sight": "laser"}, 2),
        ({"weapon__sight": "smartlink"}, 0),
        ({"weapon__sight": "goggles"}, 0),
        ({"mode": "burst"}, 0),
    ],
)
def test_walking_fire(fields, wasted):
    result = resolve(sr2({"bullets": 3, "gap": 9}, {"bullets": 3, "gap": "2,5"}, **fields))
    assert [attack["wasted"] for attack in result["attacks"]] == [0, wasted]
    assert result["rounds_spent"] == 6 + wasted


def test_each_attack_starts_a_new_clump():
    same = {"target": "A", "bullets": 3}
    assert tns(sr2(same, same, weapon__hcr=2, weapon__recoil_compensation=0)) == [[4, 6], [7, 9]]


def test_a_gun_fires_what_is_loaded():
    document = sr2({"bullets": 3}, {"bullets": 3, "gap": 1}, {"bullets": 3}, weapon__loaded=5)
    assert tns(document) == [[4, 4, 4], [8], []]
    assert resolve(document)["rounds_spent"] == 5
    assert "fires 1 of the 3" in warnings(document)["attacks.1.bullets"]
    assert "empty" in warnings(document)["attacks.2.bullets"]


def test_exploding_sixes_against_a_tn_above_6():
    attack = first(sr2({"bullets": 3, "modifier": 3, "dice": "6+6+3, 6+1, 4"}))
    assert_has(attack, {"tns": [7, 7, 7], "allocation": [7, 15, None], "successes": 2})


def test_successes_can_be_counted_against_the_base_tn():
    document = sr2({"bullets": 1, "dice": [4, 5, 8]}, fired_before=5)
    assert first(document)["successes"] == 1
    assert first({**document, "rules": {"successes_against": "base"}})["successes"] == 3


def test_an_unfinished_six_counts_as_it_stands_and_is_asked_for():
    document = sr2({"bullets": 2, "modifier": 2, "dice": [6, 6]}, shooter__skill=2, fired_before=2)
    assert first(document)["hits"] == 1
    assert "Roll it again" in warnings(document)["attacks.0.dice"]


def test_all_ones_is_a_disaster_unless_some_dice_were_not_typed():
    assert "disaster" in warnings(sr2({"bullets": 3, "dice": [1] * 6}))["attacks.0.dice"]
    assert not warnings(sr2({"bullets": 3, "dice": [1], "missed": 5}))


@pytest.mark.parametrize(
    ("document", "path", "words"),
    [
        (sr2({"bullets": 2}), "attacks.0.bullets", "at least 3"),
        (sr2({"bullets": 6}, {"bullets": 4, "gap": 1}), "attacks.1.bullets", "at most 10"),
        (sr2({"bullets": 16}, weapon__hcr=4), "attacks.0.bullets", "at most 15"),
        (sr2({"bullets": 4}, mode="burst"), "attacks.0.bullets", "is 3 rounds"),
        (sr2(*[{"bullets": 3}] * 3, mode="burst"), "attacks.2.bullets", "two bursts"),
        (sr2({"bullets": 2}, mode="semi-auto"), "attacks.0.bullets", "is 1 round"),
        (sr2({"bullets": 3, "pool": 7}), "attacks.0.pool", "skill of 6"),
        (sr2({"bullets": 3, "pool": 3}, shooter__combat_pool=2), "attacks.0.pool", "Pool of 2"),
        (HOUSE[4]["document"], "attacks.1.dice", "10 dice given"),
        (sr2(weapon__colour="red"), "weapon.colour", "colour"),
    ],
)
def test_what_the_book_forbids_is_one_warning(document, path, words):
    assert list(warnings(document)) == [path]
    assert words in warnings(document)[path]


@pytest.mark.parametrize(
    ("allocation", "words"),
    [
        ([9, None, None], "No 9 was rolled"),
        ([5, 5, None], "used twice"),
        ([3, None, None], "below its TN"),
        ([5], "lists 1 place"),
    ],
)
def test_impossible_allocations(allocation, words):
    found = problems(sr2({"bullets": 3, "dice": [3, 5], "allocation": allocation}))
    assert words in found["attacks.0.allocation"]


def test_a_six_is_rolled_again_without_end():
    faces = iter([6, 6, 6, 2])
    assert roll_die(lambda sides: next(faces)) == 20


def test_the_system_source_favours_no_face():
    counts = Counter(fair_roll(6) for _ in range(60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # A fair die passes 60 about once in 10^11 runs. Taking 3 bits modulo 6 would score 7,500.
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 60


@given(attacks(most_dice=4))
def test_the_best_allocation_equals_a_brute_force_search(document):
    best = first(document)
    attack, hcr = document["attacks"][0], document["weapon"]["hcr"]
    step = 6 if document["rules"]["split_dice"] else 99
    dice = Counter(part for die in attack["dice"] for part in range(die, 0, -step))
    sizes = [min(hcr, attack["bullets"] - start) for start in range(0, attack["bullets"], hcr)]
    scores = []
    for placed in itertools.product(*([None, *(d for d in dice if d >= tn)] for tn in best["tns"])):
        if Counter(filter(None, placed)) <= dice:
            hit = [rung for rung, die in enumerate(placed) if die]
            successes = sum(die >= best["tns"][hit[0]] for die in dice.elements()) if hit else 0
            scores.append((sum(sizes[rung] for rung in hit), successes, [-rung for rung in hit]))
    chosen = [-rung for rung, die in enumerate(best["allocation"]) if die]
    assert (best["hits"], best["successes"], chosen) == max(scores)
    attack["allocation"] = best["allocation"]
    assert first(document) == best


@given(attacks(most_dice=12, most_rungs=10))
def test_one_more_bullet_never_does_less(document):
    before = strength(first(document))
    document["attacks"][0]["bullets"] += 1
    assert all(now >= was for now, was in zip(strength(first(document)), before, strict=True))


@given(attacks(most_rungs=10))
def test_the_named_terms_add_up_to_each_tn(document):
    attack = first(document)
    assert [sum(term["value"] for term in terms) for terms in attack["terms"]] == attack["tns"]
