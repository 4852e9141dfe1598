"""The chart and the advice, against asking `odds` about every choice."""

import itertools

import pytest

import autofire
from autofire.games.sr2.rules.advice import CURVES, best_split, curve, shortest_burst
from autofire.games.sr2.rules.odds import run_to_end
from autofire.games.sr2.rules.resolution import resolve_phase
from tests.support.documents import sr2

TARGET = {"body": 5, "ballistic": 4}


def boxes(*attacks, **fields):
    return [it["expected_boxes"] for it in autofire.odds(sr2(*attacks, **fields))["attacks"]]


@pytest.mark.parametrize("name", CURVES)
def test_each_point_is_what_odds_gives(name):
    first, second = {"target": "A", "bullets": 3, "defence": TARGET}, {"target": "A", "bullets": 4}
    points = run_to_end(curve(resolve_phase(sr2(first, second)), 1, name))
    expected = [boxes(first, {**second, "bullets": n}, **CURVES[name])[1] for n in range(1, 11)]
    assert [it.expected_boxes for it in points] == expected


@pytest.mark.parametrize("rules", ["book", "per-bullet"])
def test_the_shortest_burst(rules):
    attack = {"bullets": 10, "defence": {"body": 12, "ballistic": 8}}
    fields = {"rules__autofire": rules, "shooter__skill": 12}
    burst = run_to_end(shortest_burst(resolve_phase(sr2(attack, **fields)), 0))
    by_bullets = {n: boxes({**attack, "bullets": n}, **fields)[0] for n in range(3, 11)}
    assert burst.most_boxes == max(by_bullets.values())
    assert burst.bullets == min(n for n in by_bullets if by_bullets[n] >= 0.95 * burst.most_boxes)


@pytest.mark.parametrize(
    "fields",
    [{"mode": "burst"}, {"shooter__skill": 0}, {"weapon__loaded": 0}, {"weapon__always_fires": 15}],
)
def test_no_burst_is_advised_where_there_is_no_choice(fields):
    assert run_to_end(shortest_burst(resolve_phase(sr2(**fields)), 0)) is None


@pytest.mark.parametrize(
    "fields", [{}, {"rules__autofire": "book"}, {"weapon__recoil_compensation": 7}]
)
def test_no_split_is_better_than_the_best(fields):
    fields = {"shooter__combat_pool": 4, **fields}
    targets = [{"defence": TARGET}, {"gap": 1, "defence": {"body": 2}}]

    def attacks(bullets, pool):
        shares = zip(targets, bullets, pool, strict=True)
        return [{**target, "bullets": n, "pool": dice} for target, n, dice in shares]

    now = attacks((3, 3), (0, 0))
    best = run_to_end(best_split(resolve_phase(sr2(*now, **fields))))
    every = [
        sum(boxes(*attacks(bullets, (dice, 4 - dice)), **fields))
        for bullets in itertools.product(range(3, 7), repeat=2)
        for dice in range(5)
        if sum(bullets) <= 9
    ]
    assert best.boxes == pytest.approx(max(every), abs=0.01)
    assert best.boxes == pytest.approx(sum(boxes(*attacks(best.bullets, best.pool), **fields)))
    assert best.boxes_now == pytest.approx(sum(boxes(*now, **fields)))
    assert not autofire.resolve(sr2(*attacks(best.bullets, best.pool), **fields))["warnings"]


def test_bursts_keep_their_size_and_a_minigun_its_rate():
    attacks = [{"bullets": 3, "pool": 1, "defence": TARGET}] * 2
    best = run_to_end(best_split(resolve_phase(sr2(*attacks, mode="burst"))))
    assert (best.bullets, sum(best.pool)) == ((3, 3), 2)
    best = run_to_end(best_split(resolve_phase(sr2(*attacks, weapon__always_fires=15))))
    assert sum(best.bullets) == 15


@pytest.mark.parametrize(
    "document",
    [
        sr2(attacks=[]),
        sr2(*[{"bullets": 100}] * 3, weapon__always_fires=300),
        sr2(*[{"bullets": 3}] * 2, weapon__loaded=5),
        sr2({"bullets": 3}, {"bullets": 3, "dice": [4] * 6}),
    ],
)
def test_no_split_is_advised_of_too_little_or_too_much(document):
    assert run_to_end(best_split(resolve_phase(document))) is None


def test_a_minigun_shares_its_fifteen_with_the_gap_however_many_are_asked_for():
    attacks = {"bullets": 15, "defence": TARGET}, {"bullets": 4, "gap": 1, "defence": TARGET}
    gun = {"weapon__always_fires": 15, "weapon__hcr": 4}
    assert sum(run_to_end(best_split(resolve_phase(sr2(*attacks, **gun)))).bullets) == 11


def test_a_split_shares_only_the_pool_that_is_left():
    attacks = [{"bullets": 3, "defence": TARGET}] * 2
    document = sr2(*attacks, shooter__combat_pool=6, shooter__pool_spent=5)
    assert sum(run_to_end(best_split(resolve_phase(document))).pool) == 1


def test_advice_shares_what_a_rolled_attack_has_left():
    rolled = {"bullets": 7, "pool": 4, "dice": [5] * 10}
    attack = {"bullets": 1, "defence": TARGET}
    resolution = resolve_phase(sr2(rolled, attack, shooter__combat_pool=6))
    split = run_to_end(best_split(resolution))
    assert split.fields == {"attacks.1.bullets": 3, "attacks.1.pool": 2}
    assert run_to_end(shortest_burst(resolution, 0)) is None
    assert run_to_end(shortest_burst(resolution, 1)).fields == {"attacks.1.bullets": 3}
