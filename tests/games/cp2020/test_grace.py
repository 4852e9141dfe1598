import itertools
from fractions import Fraction

import pytest

from autofire import resolve
from autofire.games.cp2020.rules.dice import throw
from autofire.games.cp2020.rules.resolution import resolve_action
from tests.support.documents import assert_has, cp
from tests.support.player import Player


def checked(*checks, **fields):
    return resolve(cp(checks=list(checks), **fields))["checks"]


@pytest.mark.parametrize(
    ("kind", "needs", "failure"),
    [
        ("complex-action", 9, "does something simple instead"),
        ("morale", 6, "seeks cover"),
        ("seek-cover", 7, "looks around, or shoots back"),
        ("enter-fire", 7, "stays put"),
    ],
)
def test_each_check_takes_only_its_own_bonus_and_a_tie_passes(kind, needs, failure):
    check = {"kind": kind, "cool": 6, "combat_sense": 2, "led": True}
    tie, short = checked(check | {"dice": needs}, check | {"dice": needs - 1}, leadership=3)
    assert_has(tie, {"passed": True, "chance": (11 - needs) / 10})
    assert_has(short, {"passed": False, "consequence": failure})


def test_a_squad_checks_morale():
    squad = [{"cool": 5, "dice": 7, "led": True}, {"cool": 5, "dice": 7}, {"cool": 20, "dice": 1}]
    found = [check["consequence"] for check in checked(*squad, {}, leadership=3)]
    assert found == ["fights on", "seeks cover", "seeks cover, and may flee", None]


@pytest.mark.parametrize(("kind", "field"), [("seek-cover", "trained"), ("enter-fire", "immune")])
def test_the_exempt_do_not_roll(kind, field):
    exempt, other = checked({"kind": kind, field: True, "dice": 1}, {field: True})
    assert_has(exempt, {"passed": True, "chance": 1})
    assert other["passed"] is None


def test_the_referee_may_raise_the_difficulty():
    assert_has(checked({"cool": 6, "difficulty": 20})[0], {"difficulty": 20, "chance": 0.07})


@pytest.mark.parametrize("most_faces", [2, 3])
def test_chances_equal_enumeration(most_faces):
    rolls = list(itertools.product(range(1, 11), repeat=most_faces))
    for difficulty in range(-1, 33):
        passes = sum(throw([], difficulty, faces, most_faces).passed for faces in rolls)
        assert throw([], difficulty, (), most_faces).chance == Fraction(passes, len(rolls))


def test_leadership_counts_for_all_but_those_out_of_touch():
    squad = [{"cool": 5, "dice": 6, "led": led} for led in (None, None, False)]
    assert [check["total"] for check in checked(*squad, leadership=4)] == [15, 15, 11]


def test_on_the_page_each_switch_for_the_leader_acts_alone():
    player = Player(cp(checks=[{"led": True}, {}, {"led": True}], leadership=4))

    def bonuses():
        return [nerve.throw.bonus for nerve in player.state.result.nerves]

    assert bonuses() == [4, 0, 4]
    player.type("checks.0.led", False).type("checks.1.led", True)
    assert bonuses() == [0, 4, 4]


def test_a_natural_1_says_why_it_failed():
    fumbled, short = resolve_action(cp(checks=[{"cool": 14, "dice": 1}, {"dice": 2}])).nerves
    assert (fumbled.passed, fumbled.throw.total, short.reason) == (False, 15, "")
    assert "natural 1" in fumbled.reason
