"""How fast the odds are on CPython, beside icepool on the same ladders."""

import gc
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import icepool

import autofire
from autofire.core.document import Document

RUNS = 15


class RungsHit(icepool.MultisetEvaluator[int, int]):
    """Walks up the totals, placing each die on the lowest free rung if it reaches that."""

    def __init__(self, tns: Sequence[int]) -> None:
        self.tns = tns

    def initial_state(self, order: Any, outcomes: Any, /, *sizes: Any, **options: Any) -> int:
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0

    def next_state(self, state: Any, order: Any, outcome: int, *counts: Any) -> int:
        hit: int = min(state + counts[0], sum(tn <= outcome for tn in self.tns))
        return hit


def icepool_hits(tns: Sequence[int], dice: int) -> list[float]:
    """A new die and a new evaluator each time, since icepool keeps its answers in those."""
    die = icepool.d6.explode(depth=max(tns) // 6).clip(min(tns) - 1, max(tns))
    hits: Any = RungsHit(tns).evaluate(die.pool(dice))
    return [float(hits.probability(count)) for count in range(len(tns) + 1)]


def _document(dice: int, *, split: bool = False, **attack: Any) -> Document:
    return {
        "game": "sr2",
        "rules": {"split_dice": split},
        "shooter": {"skill": dice},
        "weapon": {"damage": "8M", "recoil_compensation": 2},
        "attacks": [{"bullets": 10, **attack}],
    }


def _forget() -> None:
    """Empty icepool's caches of pools and of binomial rows. Our odds keep none."""
    for kept in gc.get_objects():
        if type(kept).__name__ == "_lru_cache_wrapper" and kept.__module__.startswith("icepool"):
            kept.cache_clear()
    icepool.math.comb_row_cache.clear()


def _milliseconds(run: Callable[[], object], before: Callable[[], None] = lambda: None) -> float:
    times = []
    for _ in range(RUNS):
        before()
        start = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def odds(browser: object) -> None:
    """`autofire.odds` is timed whole, reading included; icepool is handed the finished TNs."""
    print(f"10 bullets on CPython, median of {RUNS}")
    for band in ("short", "long"):
        for dice in (8, 12, 16, 20):
            document = _document(dice, range=band)
            (attack,) = autofire.odds(document)["attacks"]
            theirs = partial(icepool_hits, attack["tns"], dice)
            apart = max(abs(a - b) for a, b in zip(attack["hits"], theirs(), strict=True))
            slow = _milliseconds(theirs, _forget)
            fast = _milliseconds(partial(autofire.odds, document))
            print(
                f"{dice} dice, {band} range: odds {fast:.2f} ms, icepool {slow:.2f} ms, "
                f"{slow / fast:.1f} times as fast, {apart:.0e} apart"
            )
    for name, split in (("with wounds", False), ("split, with wounds", True)):
        document = _document(12, split=split, defence={"body": 5, "ballistic": 4})
        print(f"12 dice, {name}: {_milliseconds(partial(autofire.odds, document)):.2f} ms")
