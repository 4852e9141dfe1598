import copy
import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from autofire import resolve
from autofire.core import rolls
from autofire.core.document import with_values
from autofire.core.reading import without
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.resolution import resolve_action
from autofire.games.cp2020.rules.rolls import missing_rolls
from tests.support.documents import cp
from tests.support.strategies import actions


def answered(document, roll, value, **marks):
    record = resolve_action(document).action
    fields = rolls.fields_for(record, roll, [value], typed=marks.get("typed", False))
    return with_values(document, json.loads(json.dumps(fields)))


def roll_all(document, roller, keep=lambda roll: True):
    while asked := [roll for roll in missing_rolls(resolve_action(document)) if keep(roll)]:
        for roll in asked:
            document = answered(document, roll, *roll.roll(roller))
    return document


def due(document):
    return missing_rolls(resolve_action(document))


def seeded(seed):
    random = Random(seed)
    return lambda sides: random.randint(1, sides)


def test_a_table_types_an_attack_from_initiative_to_morale():
    document = cp({"defence": {"bod": 6}}, rounds=7, shooter__ambush="corridor", checks=[{}])
    document["attacks"][0]["range"] = "medium"
    for prompt, value in [
        ("Initiative", 4),
        ("Attack", 10),
        ("Attack, again after the 10", 1),
        ("Hit 1: location", 7),
        ("Hit 1, right leg: damage", 15),
        ("Hit 1: stun save at 3 or under", 2),
        ("Hit 1: death save at 6 or under", 3),
        ("Death save at 6 or under", 6),
        ("Check 1: morale", 5),
    ]:
        roll = due(document)[0]
        assert roll.prompt == prompt
        assert (roll.least, roll.most) == ((5, 15) if roll.is_total else (1, 10))
        document = answered(document, roll, value, typed=True)
    assert not due(document)
    assert document["attacks"][0]["dice"] == [10, 1]
    assert document["attacks"][0]["typed"] and document["shooter"]["typed"]
    assert resolve(document)["attacks"][0]["verdict"] == "Mortal 0: right leg destroyed"


def test_nothing_is_asked_about_the_dead():
    assert not due(cp({"hits": 9, "impacts": [{"location": 1, "damage": 9}]}))


def test_only_the_kept_rolls_are_made():
    document = roll_all(
        cp({}, {}), lambda sides: 6, lambda w: w.attack == 1 and w.stage == "attack"
    )
    assert document["attacks"] == [{}, {"dice": [6]}]


def test_a_die_that_only_rolls_tens_comes_to_an_end():
    document = roll_all(cp({"modifier": -170}, rules__tens_keep_rolling=True), lambda sides: sides)
    assert document["attacks"][0]["dice"] == [10] * 20


@given(actions(), st.integers())
def test_roll_all_leaves_nothing_wanted_and_the_terms_add_up(document, seed):
    before = copy.deepcopy(document)
    rolled = roll_all(document, seeded(seed))
    assert not due(rolled)
    assert document == before
    assert without(Action, rolled, ["roll"]) == without(Action, document, [])
    resolution = resolve_action(rolled)
    for volley in resolution.volleys:
        throw = volley.shot.throw
        assert throw.total in (None, sum(term.value for term in throw.terms))
        assert volley.harm.verdict
        assert len(volley.harm.hits) == volley.shot.hits <= volley.shot.rounds
        for hit in volley.harm.hits:
            assert (hit.wound or 0) == sum(term.value for term in hit.terms) >= 0


@settings(max_examples=40)
@given(actions(), st.integers())
def test_every_roll_can_be_typed_in_any_order_and_survives_a_change(document, seed):
    random = Random(seed)
    while missing := due(document):
        roll = random.choice(missing)
        document = answered(document, roll, random.randint(roll.least, roll.most), typed=True)
    assert all(attack["verdict"] for attack in resolve(document)["attacks"])
    for mode in ("single", "burst", "full-auto", "grazing"):
        resolve(document | {"mode": mode, "weapon": {"damage": "1d6"}})
