"""A figure that nobody gave never decides a result."""

import random

import pytest

from autofire.fight import commands as do
from autofire.fight.engine import apply
from autofire.fight.figures import entry_of, is_given, paths_in, with_figures
from autofire.fight.keeping import sample_fighter
from autofire.fight.policy import Halt, next_command
from autofire.games import GAMES
from tests.support.player import Player, primary, save
from tests.support.table import Table

DAMAGE = {"sr2": "15D", "cp2020": "30", "aom": "14"}
BODY = {"sr2": "defence.body", "cp2020": "defence.bod", "aom": "defence.st"}


def needed(game):
    return [it for it in paths_in(game.record) if entry_of(game.record, it).ordinary is not None]


def strangers(name, seed=None):
    """Three foes alike and a player, who have a gun and no other figure."""
    table = Table(name, seed)
    for who, count in ("Foe", 3), ("Hero", 1):
        fighter = sample_fighter(table.game, who, is_player=who == "Hero")
        fighter = with_figures(table.game, fighter, dict.fromkeys(needed(table.game)))
        table.do(do.Join(fighter, count))
    return table


def with_other_figures(fight):
    """Fill each figure that is still lacking with one that would show."""
    for fighter in fight.listed:
        lacks = (it for it in needed(fight.game) if not is_given(fight.game, fighter, it))
        usual = {it: entry_of(fight.game.record, it).ordinary for it in lacks}
        odd = {path: it if isinstance(it, str) else it + 5 for path, it in usual.items()}
        fight = fight.with_fighter(with_figures(fight.game, fighter, odd))
    return fight


def what_came_of(fight, command, seed):
    chance = random.Random(seed)
    after, events = apply(fight, command, lambda sides: chance.randint(1, sides))
    states = [
        (after.game.health(it), it.turn.score, [one.name for one in it.conditions])
        for it in after.listed
    ]
    return states, [it.text for it in events if it.kind in ("roll", "initiative")]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_no_step_of_a_fight_depends_on_a_figure_that_is_still_lacking(game, seed):
    table, asked = strangers(game, seed), []
    for step in range(120):
        if isinstance(command := next_command(table.fight), Halt):
            break
        if isinstance(command, do.Give):
            asked.append((table.fight.fighters[command.who].is_player, command.path))
        else:
            other = with_other_figures(table.fight)
            assert what_came_of(table.fight, command, step) == what_came_of(other, command, step)
        table.do(command)
    assert table.attacks()
    assert len(asked) == len(set(asked)) > 4


@pytest.mark.parametrize("game", GAMES)
def test_a_hazard_waits_for_the_victims_figures_and_then_wounds(game):
    table = strangers(game)
    table.load(then=1).hazard("Foe 2", 17 if game == "cp2020" else DAMAGE[game])
    assert next_command(table.fight).path == BODY[game]
    assert table.harm("Foe 2") == 0
    assert table.fire().harm("Foe 2") > 0
    assert table.figure("Foe 1", BODY[game]) == table.figure("Foe 3", BODY[game]) > 0
    assert not is_given(table.game, table["Hero"], BODY[game])


@pytest.mark.parametrize("game", GAMES)
def test_initiative_is_refused_without_its_figure_unless_the_total_is_typed(game):
    table = strangers(game)
    assert "Give Foe 1’s" in table.refusal(do.StartTurn(1))
    for _ in table.game.initiative_needs:
        table.press()
    table.do(do.Declare(table["Hero"].id, 30, None), do.StartTurn(1))
    assert table.fight.acting == table["Hero"].id


def test_a_latecomer_has_no_place_in_the_order_until_their_figure_is_given():
    table = Table("sr2").join("Foe").join("Hero", player=True).start(Hero=9)
    table.join("Late", shooter__reaction=None)
    assert table["Late"].turn.initiative is None
    assert table.press()["Late"].turn.initiative == 3 + 5


def test_a_hit_cannot_be_finished_or_resisted_until_the_armour_is_given():
    table = Table("sr2").join("Foe", defence__ballistic=None).join("Hero", player=True)
    table.start(Hero=30).roll_to_hit()
    assert "Finish the attack" in table.refusal(do.Finish(table.attack))
    give = next_command(table.fight)
    assert give == do.Give(table["Foe"].id, "defence.ballistic", "3")
    assert "done already" in table.do(give).refusal(do.Give(give.who, give.path, "9"))


def pasted_guards():
    text = "Guard\nSkills: Firearms 4\nWeapons: Ares Predator 9M\nInitiative: 4 + 1D6"
    player = Player().play("paste open").type("view.text", text).play("paste read", "paste add")
    player.play(f"editor open {player.who('Guard')}", "editor copy", "close")
    return player.add("Razor", "player").tap("Razor", "Guard").play("roll", "place-best")


def test_the_console_asks_once_for_all_alike_and_none_is_an_answer_that_is_kept():
    player = pasted_guards()
    assert "Body?Not yet given for Guard and 1 more like them." in player.text("console")
    assert "Ordinary (ours): 3" in player.text("console")
    field = f"view.figure.{player.who('Guard')}.defence.body"
    assert "not a number" in player.type(field, "x").press("data-primary").text("console")
    player.type(field, " 11").press("data-primary")
    assert player.field_of("Guard 2", "defence.body") == 11
    player.play(f"do Give {player.who('Guard')} defence.ballistic -")
    reopened = player.reopened()
    assert not isinstance(primary(reopened), do.Give)
    assert reopened.field_of("Guard 2", "defence.ballistic") == 0
    assert primary(player.play("undo")).path == "defence.ballistic"


def test_a_figure_that_is_rubbed_out_in_the_editor_is_asked_for_again():
    player = Player().add("Foe").add("Hero", "player").change("Foe", shooter__reaction="")
    assert primary(player) == do.Give(player.who("Foe"), "shooter.reaction", "3")
    assert isinstance(primary(player.change("Foe", shooter__reaction="0")), do.StartTurn)


@pytest.mark.parametrize(
    ("kind", "path"), [("shooters", "defence.body"), ("targets", "shooter.skill")]
)
def test_somebody_saved_by_halves_borrows_no_figure_of_the_opening_attack(kind, path):
    player = save(Player(), kind, "Half").add("Hero", "player")
    player.play(f"saved use {player.saved(kind)['Half']}")
    assert not is_given(player.state.rules, player.fighter("Half"), path)


@pytest.mark.parametrize("is_shot", [True, False])
def test_somebody_whose_body_is_none_takes_the_whole_wound(is_shot):
    table = Table("sr2").join("Foe", defence__body=0).join("Hero", player=True).start(Hero=30)
    if is_shot:
        table.fire()
    else:
        table.hazard("Foe", "6M").fire()
    while table.fight.owed:
        table.press()
    assert table.figure("Foe", "defence.physical") == (10 if is_shot else 3)


def test_neither_the_odds_nor_the_log_call_a_missing_figure_0():
    player = Player().add("Foe", defence__body="").add("Hero", "player").tap("Hero", "Foe")
    odds = player.play("show odds").wait().text("odds")
    assert "Wounds need their Body" in odds
    assert "Wound:" not in odds
    player.play("close", f"do Give {player.who('Foe')} defence.body -")
    assert player.log()[-1]["note"] == "Foe: Body not given → 0."
