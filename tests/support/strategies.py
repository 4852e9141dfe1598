"""Hypothesis strategies, and what must hold of anything that they draw."""

import json

from hypothesis import strategies as st

from autofire import InputError, resolve
from autofire.core.reading import entries
from autofire.games.cp2020.rules import options
from autofire.games.cp2020.rules.guns import GUNS
from tests.support.documents import cp, sr2


def paths_in(record, prefix=""):
    for name, entry in entries(record).items():
        yield prefix + name
        if entry.record:
            yield from paths_in(entry.record, f"{prefix}{name}.{'0.' * bool(entry.most)}")


TEXT = st.text(st.characters()) | st.text("0123456789+-−,.; mMe²٣", max_size=8)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 20) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


def assert_result_or_input_error(document):
    try:
        answer = resolve(document)
    except InputError as error:
        answer = error.problems
        assert answer
    assert json.loads(json.dumps(answer, allow_nan=False, ensure_ascii=False).encode()) == answer


@st.composite
def attacks(draw, most_dice=5, most_rungs=4):
    hcr = draw(st.integers(1, 3))
    attack = {
        "bullets": draw(st.integers(1, most_rungs * hcr)),
        "range": draw(st.sampled_from(["short", "medium", "long", "extreme"])),
        "modifier": draw(st.integers(-5, 2)),
        "dice": draw(st.lists(st.integers(1, 16), max_size=most_dice)),
    }
    return sr2(
        attack,
        fired_before=draw(st.integers(0, 4)),
        weapon__hcr=hcr,
        weapon__heavy=draw(st.booleans()),
        weapon__recoil_compensation=draw(st.integers(0, 5)),
        rules__split_dice=draw(st.booleans()),
    )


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
        weapon=draw(one_of(GUNS)).weapon,
        weapon__grip=draw(one_of(options.GRIPS)),
        weapon__armour_piercing=draw(st.booleans()),
        shooter__skill=draw(st.integers(0, 20)),
        shooter__ambush=draw(one_of(options.AMBUSHES)),
        rules={name: draw(st.booleans()) for name in switches},
        checks=draw(st.lists(check, max_size=2)),
    )
