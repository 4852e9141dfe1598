"""How a fight in Age of Magic ends: by pain, or by giving up."""

import pytest

from autofire import resolve
from autofire.fight import commands as do
from autofire.fight.order import is_out
from autofire.fight.policy import Halt, next_command
from tests.support.player import Player
from tests.support.table import Table


def hit(damage, weapon=(), impact=(), location="chest", **defence):
    impacts = [{"damage": damage, **dict(impact)}]
    attack = {"dice": [], "location": location, "impacts": impacts, "defence": defence}
    document = {"game": "aom", "mode": "semi-auto", "shots": 1, "weapon": dict(weapon)}
    return resolve({**document, "attacks": [attack]})["attacks"][0]


@pytest.mark.parametrize(
    ("pain", "effect"),
    [(0, "unconscious"), (0.5, "agony"), (3, "agony"), (4, "pain"), (6, "pain"), (7, "none")],
)
def test_a_medium_wound_leaves_the_roll_as_it_is(pain, effect):
    assert hit(9, pain=pain)["pain_effect"] == effect


@pytest.mark.parametrize(
    ("damage", "more", "modifier"),
    [
        (3, {}, 6),
        (6, {}, 3),
        (12, {}, -3),
        (15, {}, -6),
        (9, {"location": "arm"}, 3),
        (9, {"location": "groin"}, -3),
        (9, {"weapon": {"damage_type": "blunt"}}, -2),
        (9, {"wound": "serious"}, -4),
        (12, {"impact": {"soak_result": 6}}, 3),
    ],
)
def test_each_modifier_moves_the_point_of_unconsciousness(damage, more, modifier):
    assert hit(damage, pain=-modifier, **more)["pain_effect"] == "unconscious"
    assert hit(damage, pain=1 - modifier, **more)["pain_effect"] == "agony"


def test_there_is_no_roll_without_the_figure_without_a_wound_or_for_the_dead():
    for result in hit(9), hit(2, pain=0, armour=2), hit(16, pain=0):
        assert result["pain_effect"] is None


@pytest.mark.parametrize(("damage", "wound"), [(18, "Critical"), (21, "Fatal"), (60, "Fatal")])
def test_levels_past_fatal_count_before_a_soak(damage, wound):
    assert hit(damage, impact={"soak_result": 5})["impacts"][0]["wound"] == wound


def shot(**figures):
    """The hero shoots a foe for 11 against 4, which is Medium, and the foe has yet to act."""
    foe = {"defence__risk": 0, "defence__athletics": 30, **figures}
    table = Table("aom").join("Foe", **foe).join("Other").join("Hero", player=True)
    table.change("Hero", attack__damage_risk=0).start(Hero=9, Foe=5, Other=1)
    return table.aim("Foe").fire()


@pytest.mark.parametrize(("pain", "name", "used"), [(2, "In agony", 5), (5, "In pain", 1)])
def test_pain_takes_ap_and_lasts_the_turn(pain, name, used):
    table = shot(defence__pain=pain)
    assert (table.conditions("Foe"), table["Foe"].turn.used) == ([name], used)
    assert not table.do(do.NextTurn(1)).conditions("Foe")


def test_the_unconscious_are_out_until_they_are_healed():
    table = shot(defence__pain=0)
    assert is_out(table.game, table["Foe"])
    assert not is_out(table.game, table.do(do.Heal(table["Foe"].id))["Foe"])


def test_a_critical_foe_may_give_up():
    table = shot(defence__pain=20, defence__st=-2, defence__armour=0)
    assert table.owed() == [("Foe", "quit")]
    assert table.press().conditions("Foe") == ["Gave up"]


def test_a_hazard_calls_for_the_pain_roll_of_the_wound_that_the_soak_leaves():
    figures = {"defence__risk": 0, "defence__pain": 3, "defence__athletics": 30}
    table = Table("aom").join("Foe", **figures).join("Hero", player=True)
    table.hazard("Foe", 16).edit(attacks__0__impacts__0__soaks=True).fire()
    assert (table.figure("Foe", "defence.wound"), table.conditions("Foe")) == ("light", ["In pain"])


def test_nine_in_ten_fights_of_two_against_two_end_within_twenty_turns():
    ended = 0
    for seed in range(100):
        table = Table("aom", seed).join("Foe", 2).join("Hero", 2, player=True)
        while table.fight.turn <= 20 and not isinstance(command := next_command(table.fight), Halt):
            table.do(command)
        ended += isinstance(command, Halt) and command.cause == "decided"
    assert ended >= 90


def test_a_listed_gun_keeps_the_magazine_that_the_table_gave():
    player = Player().type("game", "aom").type("weapon.magazine", "24").play("pick-gun 3")
    assert player.state.record.weapon.magazine == 24
    player.add("Foe", weapon__magazine="12").change("Foe", gun="4")
    assert player.field_of("Foe", "weapon.magazine") == 12
