import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire import InputError, resolve
from autofire.core.document import with_value
from autofire.core.problems import Report
from autofire.core.reading import read, write
from autofire.games.sr2.rules.phase import Phase
from tests.support.documents import problems, sr2
from tests.support.strategies import JSON, assert_result_or_input_error, paths_in

CLEAN = sr2(
    {"bullets": 3, "range": "short", "dice": [1, 1, 2, 9, 15], "modifier": 2},
    {"bullets": 3, "gap": 2.5},
    shooter__wound="M",
    shooter__modifier=-1,
    weapon__heavy=True,
    mode="full-auto",
)


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("weapon.damage", "8m"),
        ("weapon.damage", " 8\u00a0M "),
        ("weapon.damage", "８Ｍ"),
        ("weapon.damage", "8 moderate"),
        ("weapon.heavy", "Yes"),
        ("weapon.recoil_compensation", 2.0),
        ("game", "SR2"),
        ("format", "1"),
        ("mode", "Full Auto"),
        ("mode", "full_auto"),
        ("mode", ""),
        ("shooter.skill", "\u00a06\u200b "),
        ("shooter.modifier", "−1"),
        ("shooter.modifier", "- 1"),
        ("shooter.wound", "medium"),
        ("shooter.wound", "Moderate"),
        ("shooter.wound", "m"),
        ("attacks.0.modifier", "+2"),
        ("attacks.0.range", "CLOSE"),
        ("attacks.0.dice", "1, 1 2;9 6+6+3"),
        ("attacks.0.dice", "[1,1,2, 6 + 3,\n15,]"),
        ("attacks.0.dice", ["1", 1, 2.0, "6+3", "12+3"]),
        ("attacks.1.gap", "2,5"),
        ("attacks.1.gap", "2.5 m"),
    ],
)
def test_as_people_type_gives_the_clean_result(path, typed):
    assert resolve(with_value(CLEAN, path, typed)) == resolve(CLEAN)


def test_field_names_take_any_case_and_null_is_absent():
    typed = {"Game": "sr2", "WEAPON": {"Damage": "8M", "Recoil Compensation": 2, "hcr": None}}
    typed |= {"shooter": {"skill": 6}, "rules": None, "attacks": [{"Bullets": 6, "dice": None}]}
    assert resolve(typed) == resolve(sr2())


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("attacks.0.pool", 9_999_999, "100 dice"),
        ("attacks.0.pool", 95, "100 dice"),
        ("attacks.0.dice", [3] * 101, "100 dice"),
        ("attacks.0.dice", [201], "200 on one die"),
        ("attacks.0.dice", "6+" * 34 + "1", "200 on one die"),
        ("attacks.0.bullets", 301, "300 rounds"),
        ("attacks.1.bullets", 298, "300 rounds"),
        ("attacks.1.gap", 400, "300 rounds"),
        ("attacks.1.gap", 10_001, "10,000 metres"),
        ("attacks", [{}] * 31, "30 attacks"),
        ("shooter.modifier", -1001, "1,000"),
        ("shooter.modifier", "9" * 5000, "1,000"),
        ("weapon.damage", "1001M", "1,000"),
        ("attacks.0.target", "x" * 81, "80 characters"),
        ("format", 2, "newer"),
        ("game", "chess", "sr2"),
        ("game", None, "Name the game"),
        ("weapon.damage", None, "damage code"),
        ("weapon.damage", 8, "Damage Level"),
        ("weapon.hcr", 0, "less than 1"),
        ("weapon.loaded", "1,000", "thousands"),
        ("shooter.skill", True, "not a number"),
        ("shooter.skill", float("nan"), "not a number"),
        ("shooter.skill", "1 2", "not a number"),
        ("shooter.skill", "2,5", "whole number"),
        ("attacks.0.dice", "5+3", "Only a 6"),
        ("attacks.0.dice", "6+", "missing"),
        ("attacks.0.dice", "0", "least is 1"),
        ("attacks.0.range", "far", "short, medium, long or extreme"),
        ("attacks", "three", "list"),
        ("shooter", [], "group of fields"),
    ],
)
def test_bad_input_is_refused_by_name(path, value, words):
    found = problems(with_value(CLEAN, path, value))
    assert list(found) == [path]
    assert words in found[path]


def test_input_at_the_limits_is_taken():
    attack = {"target": "x" * 80, "bullets": 300, "pool": 94, "dice": [200] * 100, "gap": 10_000}
    assert resolve(sr2(attack, *[{}] * 29, shooter__modifier=-1000))["attacks"][0]["hits"] == 100


def test_a_document_over_64_kb_is_refused():
    assert "64 kB" in problems(sr2(notes="é" * 33_000))[""]


def test_every_bad_field_is_reported_at_once():
    attack = {"bullets": 1, "dice": [2], "allocation": [2]}
    with pytest.raises(InputError) as raised:
        resolve(sr2(attack, weapon__damage="8Q", shooter__skill="six"))
    error = pickle.loads(pickle.dumps(raised.value))
    paths = [problem["path"] for problem in error.problems]
    assert paths == ["shooter.skill", "weapon.damage", "attacks.0.allocation"]
    assert all(path in str(error) for path in paths)
    assert isinstance(error, ValueError)


@given(JSON)
def test_any_json_gives_a_result_or_an_input_error(document):
    assert_result_or_input_error(document)


@given(st.data())
def test_any_value_in_any_field_gives_a_result_or_an_input_error(data):
    value = data.draw(JSON)
    for path in paths_in(Phase):
        assert_result_or_input_error(with_value(CLEAN, path, value))


@given(st.sampled_from(list(paths_in(Phase))), JSON)
def test_a_document_written_back_reads_the_same(path, value):
    phase = read(Phase, with_value(CLEAN, path, value), Report())
    assert read(Phase, json.loads(json.dumps(write(phase))), Report()) == phase
