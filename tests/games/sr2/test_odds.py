"""Shadowrun's odds, against brute force, icepool and `resolve` itself."""

import itertools
import json
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

import autofire
from autofire.core.document import with_value
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.odds import plain, run_to_end, sampled, split
from autofire.games.sr2.rules.odds.attack import MOST_SPLIT_DICE
from tests.support.documents import problems, sr2
from tools.bench.odds import icepool_hits

TARGET = {"body": 5, "ballistic": 4}


def odds(document):
    return autofire.odds(document)["attacks"][-1]


def rolls(dice, totals):
    """Yield every roll, in one order only, with its chance. `totals` gives one die's."""
    for roll in itertools.combinations_with_replacement(totals, dice):
        orders = math.factorial(dice) / math.prod(map(math.factorial, Counter(roll).values()))
        yield list(roll), orders * math.prod(totals[value] for value in roll)


def die(sixes):
    """A die that stops at some number of sixes, as if a 1 came next."""
    totals = {6 * n + face: 6.0 ** -(n + 1) for n in range(sixes) for face in range(1, 6)}
    return totals | {6 * sixes + 1: 6.0**-sixes}


@pytest.mark.parametrize(
    ("rules", "bullets", "boxes"),
    [("book", 3, 8.76), ("book", 10, 2.45), ("per-bullet", 3, 9.49), ("per-bullet", 10, 9.49)],
)
def test_by_the_book_more_bullets_do_less(rules, bullets, boxes):
    document = sr2({"bullets": bullets, "defence": TARGET}, shooter__skill=10)
    assert round(odds(with_value(document, "rules.autofire", rules))["expected_boxes"], 2) == boxes


OPTIONS = [
    ({}, {}),
    ({}, {"rules__autofire": "book", "rules__split_dice": True}),
    ({}, {"weapon__hcr": 3, "weapon__loaded": 4}),
    ({}, {"fired_before": 4, "rules__successes_against": "base"}),
    ({"range": "medium"}, {"weapon__ammunition": "tracer"}),
    ({"called_shot": True, "modifier": -4}, {"weapon__ammunition": "flechette-gun"}),
    ({}, {"weapon__ammunition": "apds", "weapon__heavy": True}),
    ({"modifier": -2}, {"weapon__ammunition": "gel", "weapon__damage": "6L"}),
]


@pytest.mark.parametrize(("attack", "fields"), OPTIONS)
def test_every_roll_of_both_sides_through_resolve(attack, fields):
    defence = {"body": 1, "pool": 2, "ballistic": 4}
    attack = {"bullets": 5, "defence": defence, **attack}
    hits, wounds = Counter(), Counter()
    resisted = {}
    for roll, chance in rolls(3, die(2)):
        result = autofire.resolve(sr2({**attack, "dice": roll}, **fields))["attacks"][0]
        hits[result["hits"]] += chance
        key = result["hits"], result["successes"]
        if key not in resisted:
            resisted[key] = wounds_after({**attack, "dice": roll}, fields, result["resist"])
        for wound, share in resisted[key].items():
            wounds[wound] += chance * share
    found = odds(sr2(attack, shooter__skill=3, **fields))
    assert found["hits"] == pytest.approx([hits[n] for n in range(6)], abs=1e-12)
    assert found["wounds"] == pytest.approx({it: wounds[it] for it in found["wounds"]}, abs=1e-12)


def wounds_after(attack, fields, resist):
    if not resist:
        return {"none": 1}
    success = sum(chance for value, chance in die(4).items() if value >= resist["tn"])
    wounds = Counter()
    for faces in itertools.product((1, 25), repeat=3):
        defence = {**attack["defence"], "body_dice": faces[:1], "pool_dice": faces[1:]}
        wound = autofire.resolve(sr2({**attack, "defence": defence}, **fields))["attacks"][0]
        wounds[wound["wound"] or "none"] += math.prod(
            success if face > 1 else 1 - success for face in faces
        )
    return wounds


@pytest.mark.parametrize("dice", [1, 8, 14])
@pytest.mark.parametrize("tns", [[4, 4, 4, 5, 6, 7, 8, 9, 10, 11], [2, 2, 6, 12, 13, 14], [9]])
def test_icepool_agrees(tns, dice):
    theirs = icepool_hits(tns, dice)
    at_least = [sum(theirs[rung + 1 :]) for rung in range(len(tns))]
    assert plain.at_least(tns, dice) == pytest.approx(at_least, abs=1e-12)


@pytest.mark.parametrize("tns", [[2] * 100, [2 + n // 20 for n in range(100)], [*range(2, 40)]])
def test_rounding_stays_small_at_the_limit_on_dice(tns):
    found = plain.at_least(tns, 100)
    reaches = [Fraction(plain.reach(tn)).limit_denominator(6**7) for tn in tns]
    for rung in (len(tns) // 3, len(tns) // 2, 2 * len(tns) // 3):
        exact = 1 - sum(plain._shortfalls(reaches, rung, 100))
        assert found[rung] == pytest.approx(float(exact), abs=1e-11)


@pytest.mark.parametrize(
    ("tns", "against"),
    [
        ([4, 4, 4, 5, 6, 7, 8, 9, 10, 11], 4),
        ([2, 4, 6, 8, 10, 12, 14, 16], 2),
        ([8, 9, 10, 11, 12, 13, 14], 5),
        ([6, 7, 8], 6),
        ([3, 3, 3, 3, 3, 3], 3),
        ([15, 17, 20], 15),
    ],
)
def test_split_dice_against_every_roll(tns, against):
    expected = Counter()
    for roll, chance in rolls(3, die(9)):
        parts = sorted(part for value in roll for part in range(value, 0, -6))
        hit = 0
        for part in parts:
            hit += hit < len(tns) and part >= tns[hit]
        expected[hit, sum(part >= against for part in parts)] += chance
    found = run_to_end(split.tally(tns, against, 3))
    assert found.error <= split.MOST_ERROR
    keys = {*expected, *found.chances}
    assert sum(abs(expected[key] - found.chances.get(key, 0)) for key in keys) < 5e-6


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"rules__split_dice": True, "weapon__hcr": 2},
        {"rules__split_dice": True, "rules__successes_against": "base", "weapon__heavy": True},
    ],
)
def test_seeded_runs_of_resolve(fields):
    generator, runs = random.Random(7), 1000

    def roll(dice):
        return [roll_die(lambda sides: generator.randint(1, sides)) for _ in range(dice)]

    first = {"target": "A", "bullets": 3, "defence": TARGET}
    second = {"target": "a", "bullets": 7, "pool": 3, "defence": {"pool": 3}}
    hits, wounds = Counter(), Counter()
    for _ in range(runs):
        defence = {**TARGET, "pool": 3, "body_dice": roll(5), "pool_dice": roll(3)}
        document = sr2(first, {**second, "dice": roll(9), "defence": defence}, **fields)
        result = autofire.resolve(document)["attacks"][1]
        hits[result["hits"]] += 1
        wounds[result["wound"] or "none"] += 1
    found = odds(sr2(first, second, **fields))
    for seen, chances in ((hits, enumerate(found["hits"])), (wounds, found["wounds"].items())):
        for key, chance in chances:
            assert abs(seen[key] - runs * chance) <= 1 + 4 * (runs * chance * (1 - chance)) ** 0.5


def test_an_estimate_is_within_its_error():
    tns = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    exact, estimate = (
        run_to_end(split.tally(tns, 4, 14)),
        run_to_end(sampled.tally(tns, 4, 14, 4000)),
    )
    for side, most in itertools.product((0, 1), range(15)):
        one, other = (
            sum(chance for key, chance in tally.chances.items() if key[side] <= most)
            for tally in (exact, estimate)
        )
        assert abs(one - other) < estimate.error


def test_past_the_size_limit_the_same_estimate_is_given_each_time():
    document = sr2(shooter__skill=MOST_SPLIT_DICE + 1, rules__split_dice=True)
    found = odds(document)
    assert (found["estimated"], found["error"]) == (True, 0.015)
    assert odds(document) == found
    document = with_value(document, "shooter.skill", MOST_SPLIT_DICE)
    assert not odds(document)["estimated"]
    assert odds(with_value(document, "attacks.0.bullets", 300))["estimated"]


@pytest.mark.parametrize("split_dice", [False, True])
def test_rung_chances_are_those_of_the_full_odds(split_dice):
    full = odds(sr2({"bullets": 10, "defence": TARGET}, rules__split_dice=split_dice))
    alone = odds(sr2({"bullets": 10}, rules__split_dice=split_dice))
    assert alone["rungs"] == pytest.approx(full["rungs"], abs=1e-12)


@pytest.mark.parametrize("split_dice", [False, True])
@pytest.mark.parametrize(
    "fields", [{"shooter__skill": 0}, {"weapon__loaded": 0}, {"shooter__modifier": 1000}]
)
def test_a_sure_miss(fields, split_dice):
    found = odds(sr2({"bullets": 2, "defence": {}}, rules__split_dice=split_dice, **fields))
    assert found["hits"] == pytest.approx([1, 0, 0])
    assert found["expected_boxes"] == pytest.approx(0)


def test_rolls_are_ignored_even_if_unreadable():
    rolled = {"Dice": "x", "allocation": [9], "defence": {**TARGET, "Clean miss": True}}
    result = autofire.odds(sr2({"bullets": 4, **rolled}))
    assert result == autofire.odds(sr2({"bullets": 4, "defence": TARGET}))
    assert json.loads(json.dumps(result, allow_nan=False)) == result


def test_without_a_defence_there_are_no_wounds():
    assert odds(sr2())["wounds"] is odds(sr2())["expected_boxes"] is None
    assert autofire.odds({"game": "sr2", "weapon": {"damage": "8M"}})["attacks"] == []


@pytest.mark.parametrize(
    "document",
    [
        [],
        sr2(attacks="many"),
        sr2(7, {"bullets": "x", "pool": 99, "defence": [1]}, weapon__damage="8"),
    ],
)
def test_bad_input_is_refused_as_by_resolve(document):
    with pytest.raises(autofire.InputError) as raised:
        autofire.odds(document)
    assert {it["path"]: it["message"] for it in raised.value.problems} == problems(document)
