"""Cyberpunk documents for the other tests to start from, and the worked cases."""

import copy
import json

import pytest
from hypothesis import strategies as st

from autofire import resolve
from autofire.core.document import with_value
from autofire.cp2020 import options
from autofire.cp2020.guns import GUNS
from tests.support.documents import assert_has, cases


def cp(*attacks, **fields):
    """REF 6, skill 4 and BOD 8 with a 2d6+3 gun of ROF 30. `weapon__wa=2` sets `weapon.wa`."""
    document = {
        "game": "cp2020",
        "shooter": {"ref": 6, "skill": 4, "bod": 8},
        "weapon": {"damage": "2d6+3", "rof": 30},
        "attacks": list(attacks) or [{}],
    }
    for path, value in fields.items():
        document = with_value(document, path.replace("__", "."), value)
    return document


def first(document):
    return resolve(document)["attacks"][0]


def column(document, name):
    return [attack[name] for attack in resolve(document)["attacks"]]


def one_of(choices):
    return st.sampled_from(list(choices))


@st.composite
def actions(draw):
    """Documents of every mode, with no roll made."""
    defence = st.fixed_dictionaries(
        {"bod": st.integers(0, 14), "inner": one_of(options.PIECES), "ref": st.integers(0, 10)},
        optional={"cover": st.integers(0, 20), "damage_taken": st.integers(0, 45)},
    )
    attack = st.fixed_dictionaries(
        {"target": one_of(["", "A", "B"]), "range": one_of(options.RANGES)},
        optional={"defence": defence, "gap": st.integers(0, 3), "called": one_of(options.CALLED)},
    )
    check = st.fixed_dictionaries({"kind": one_of(options.CHECKS), "cool": st.integers(0, 10)})
    switches = ("tie_hits", "tens_keep_rolling", "double_before_btm", "armour_wear")
    return cp(
        *draw(st.lists(attack, min_size=1, max_size=3)),
        mode=draw(one_of(options.MODES)),
        weapon=draw(one_of(GUNS)).document["weapon"],
        weapon__grip=draw(one_of(options.GRIPS)),
        weapon__armour_piercing=draw(st.booleans()),
        shooter__skill=draw(st.integers(0, 20)),
        shooter__ambush=draw(one_of(options.AMBUSHES)),
        rules={name: draw(st.booleans()) for name in switches},
        checks=draw(st.lists(check, max_size=2)),
    )


@pytest.mark.parametrize("case", cases("cp2020"), ids=lambda case: case["name"])
def test_worked_case(case):
    document = copy.deepcopy(case["document"])
    result = resolve(document)
    assert_has(result, case["expect"])
    assert json.loads(json.dumps(result)) == result
    assert document == case["document"]


@pytest.mark.parametrize("gun", GUNS, ids=lambda gun: gun.name)
def test_every_gun_fires_in_its_own_mode(gun):
    result = resolve(cp(mode=gun.mode, shooter__bod=12, **gun.document))
    assert result["rounds_spent"] > 0
    assert len(result["warnings"]) == (gun.rof > gun.shots)
