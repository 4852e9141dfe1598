"""Copying frozen records and named tuples, and remembering an answer."""

from typing import NamedTuple

import pytest

from autofire.core.attributes import (
    attribute_at,
    changed_values,
    often_copied,
    remembered,
    remembered_by_identity,
    replace,
    with_attributes,
)
from autofire.games.cp2020.rules.action import Action, Attack, Impact, Shooter


def test_a_copy_leaves_its_record_alone():
    shooter = Shooter(ref=5)
    assert replace(shooter, skill=3) == Shooter(ref=5, skill=3)
    assert shooter == Shooter(ref=5)


def test_a_named_tuple_that_is_often_copied_is_copied_as_any_other():
    @often_copied
    class Pair(NamedTuple):
        left: int
        right: int

    assert repr(Pair(1, 2)._replace(right=3)) == "Pair(left=1, right=3)"
    with pytest.raises(KeyError):
        Pair(1, 2)._replace(middle=3)


def test_a_list_grows_to_reach_an_index_in_any_order():
    action = with_attributes(Action(), {"attacks.1.impacts.1.damage": 7, "attacks.0.luck": 2})
    assert action.attacks == (Attack(luck=2), Attack(impacts=(Impact(), Impact(damage=7))))
    assert attribute_at(action, "attacks.1.impacts.1.damage") == 7
    assert attribute_at(action, "attacks.2.luck") is None


def test_a_group_can_be_given_with_one_of_its_fields():
    action = with_attributes(Action(), {"shooter.skill": 3, "shooter": Shooter(ref=5), "zone": 2})
    assert changed_values(Action(), action, but=["zone"]) == {"shooter": Shooter(5, 3)}


@pytest.mark.parametrize("path", ["nothing", "shooter.nothing", "attacks.0.nothing"])
def test_a_field_that_is_not_known_cannot_be_set(path):
    with pytest.raises(KeyError):
        with_attributes(Action(), {path: 1})


def test_an_answer_is_remembered_until_the_question_changes():
    asked = []

    @remembered
    def length(items):
        asked.append(items)
        return len(items)

    assert [length(it) for it in ([1], [1], [1, 2], [1])] == [1, 1, 2, 1]
    assert asked == [[1], [1, 2], [1]]


def test_an_answer_that_is_remembered_by_identity_is_not_given_for_an_equal_question():
    copy, items = remembered_by_identity(list), [1]
    first = copy(items)
    assert copy(items) is first
    assert copy([1]) is not first
