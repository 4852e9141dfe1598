"""The worked cases, and every listed gun."""

import copy
import json

import pytest

from autofire import resolve
from autofire.games.cp2020.rules.guns import GUNS
from tests.support.documents import assert_has, cases, cp


@pytest.mark.parametrize("case", cases("cp2020"), ids=lambda case: case["name"])
def test_worked_case(case):
    document = copy.deepcopy(case["document"])
    result = resolve(document)
    assert_has(result, case["expect"])
    assert json.loads(json.dumps(result)) == result
    assert document == case["document"]


@pytest.mark.parametrize("gun", GUNS, ids=lambda gun: gun.name)
def test_every_gun_fires_in_its_own_mode(gun):
    mode = "full-auto" if gun.gun_class in ("SMG", "rifle") else "single"
    result = resolve(cp(mode=mode, shooter__bod=12, weapon=gun.weapon))
    assert result["rounds_spent"] > 0
    assert len(result["warnings"]) == (gun.rof > gun.shots)
