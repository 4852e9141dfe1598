"""Age of Magic's odds, against every roll put through `resolve`."""

import itertools

import pytest

from autofire import odds, resolve
from tests.support.documents import aom


@pytest.mark.parametrize("risk", range(4))
@pytest.mark.parametrize("value", [6, 9.5])
def test_age_of_magics_odds_equal_every_roll_counted(value, risk):
    def document(**more):
        return aom(
            {"difficulty": 12, "risk": risk, **more}, shooter__value=value, rules__die_cost=2.5
        )

    rolls = itertools.product(range(1, 7), repeat=risk)
    hits = [resolve(document(dice=dice))["attacks"][0]["hits"] for dice in rolls]
    counted = [hits.count(number) / len(hits) for number in range(11)]
    assert odds(document(dice="junk"))["attacks"][0]["hits"] == pytest.approx(counted, abs=1e-12)
