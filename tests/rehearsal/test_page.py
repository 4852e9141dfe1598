"""The rehearsal on the page: what it shows, what it leaves alone, and what one press applies."""

import re

import pytest

from autofire import rehearse
from autofire.fight.fighter import Condition
from autofire.games import GAMES
from autofire.games.cp2020.fight.conditions import SEEKING_COVER
from autofire.play import rehearsing
from autofire.play.board import with_fight
from tests.support.encounters import at_the_table, encounter, fighter
from tests.support.player import Player


def opened(game="sr2", players=1, foes=2, **more):
    return at_the_table(encounter(game, players, foes, **more)).press("data-rehearse").rehearse()


def fights(player):
    return int(player.having("data-fights")[0]["data-fights"])


def variant(player, label):
    """Return the move of a variant's button."""
    found = player.state.rehearsed
    (wanted,) = (it for it in found.variants if it.label == label)
    move = f"rehearsal apply {rehearsing.name_of(wanted, found.fight)}"
    assert move in [it["data-do"] for it in player.having("data-do")]
    return move


def labels(player):
    return [it.label for it in player.state.rehearsed.variants]


def prepared(**more):
    """Guards who are saved as "Lobby", with only the players left on the roster."""
    player = at_the_table(encounter("sr2", 2, 2, **more)).play("show fight")
    player.type("view.encounter", "Lobby").play("encounter save", "new-fight")
    return player.play(f"rehearsal open {player.saved('encounters')['Lobby']}").rehearse()


def foes_saved(player):
    return player.state.records.get(player.saved("encounters")["Lobby"])["foes"]


@pytest.mark.parametrize("game", GAMES)
def test_it_gives_the_answer_of_rehearse_and_changes_nothing(game):
    player = at_the_table(encounter(game, 1, 2))
    before, table = dict(player.texts), player.state.table
    player.press("data-rehearse").rehearse()
    tally, answer = player.state.rehearsed.tally, rehearse(encounter(game, 1, 2), 20)
    assert (tally.wins("players"), tally.attacks) == (answer["players_win"], answer["attacks"])
    assert "From 20 fights, give or take 22 points." in player.text("rehearsal")
    assert not re.search(r"[1-9]%", player.text("rehearsal"))
    player.play("rehearsal read worst").rehearse().play("rehearsal read", "rehearsal close")
    assert (player.texts, player.state.table) == (before, table)


def test_it_is_offered_only_while_both_sides_have_somebody_standing():
    player = at_the_table(encounter("sr2", 1, 1))
    player.state = player.state.with_host(wide=True)
    assert len(player.having("data-rehearse")) == 1
    assert not player.change("Guard", out="dead").having("data-rehearse")
    assert not Player().play("show fight").having("data-rehearse")


def test_the_variants_are_those_that_the_fight_allows_on_the_same_seeds():
    player = opened()
    assert labels(player) == [
        *("1 × Guard", "3 × Guard", "Players ambush", "Foes ambush", "By the book")
    ]
    assert {(it.fights, it.setup.seed) for it in player.state.rehearsed.compared} == {(20, 0)}
    begun = at_the_table(encounter("aom", 1, 1)).play("go start", "rehearsal open").rehearse()
    assert labels(begun) == ["2 × Guard"]


def test_a_variant_that_changes_nothing_gives_the_very_same_fights():
    """One bullet at a time is the same by either rules, but for recoil."""
    own = {"mode": "single-shot"}
    now, *_, book = opened(hero=own, foe=own).state.rehearsed.compared
    assert now._replace(setup=None) == book._replace(setup=None)


@pytest.mark.parametrize("label", ["1 × Guard", "3 × Guard", "Foes ambush", "By the book"])
def test_one_press_applies_a_variant_whose_answer_is_the_one_promised(label):
    player = opened()
    table, move = player.state.table, variant(player, label)
    promised = player.state.rehearsed.compared[1 + labels(player).index(label)]
    assert fights(player.play(move)) == 0  # the old answer stands in, and says so
    changed = player.state.table
    assert player.play(move).state.cue.refused
    assert player.state.table == changed != table
    assert player.rehearse().state.rehearsed.tally.kinds == promised.kinds
    assert player.play("undo").state.table.fighters == table.fighters


def test_it_stops_goes_on_from_there_and_starts_again_when_a_figure_changes():
    player = opened().play("rehearsal stop 1").rehearse(40)
    assert fights(player) == 20
    assert fights(player.play("rehearsal stop 0").rehearse(40)) == 40
    assert player.state.rehearsed.tally.attacks == rehearse(encounter("sr2", 1, 2), 40)["attacks"]
    player.play("rehearsal stop 1").change("Hero", shooter__skill="30").play("rehearsal open")
    assert fights(player.rehearse()) == 20
    assert player.state.rehearsed.fight == player.state.table


def test_it_starts_from_the_wounds_and_the_dice_on_the_board():
    player = at_the_table(encounter("sr2", 1, 2)).change("Guard 1", out="dead").play("go start")
    player.press("data-primary").play("rehearsal open").rehearse()
    assert player.state.rehearsed.tally.share(player.who("Guard 1"), "dead") == 1
    assert labels(player)[0] == "2 × Guard"


def test_a_figure_that_was_never_given_is_asked_for_first_and_serves_all_alike():
    player = opened(foe={"defence": {"ballistic": None}}, hero={"shooter": {"skill": None}})
    for _ in range(2):
        assert not player.having("data-rehearsal")
        assert re.search(r"(Skill|Ballistic armour)\?", player.text("rehearsal"))
        moves = [it["data-do"] for it in player.having("data-do")]
        player.play(next(it for it in moves if re.match("rehearsal give .* 5", it))).rehearse()
    assert fights(player) == 20
    assert [player.fighter(f"Guard {it}").defence.ballistic for it in "12"] == [5, 5]
    assert player.field_of("Hero", "shooter.skill") == 5


def test_ordinary_figures_can_stand_in_for_all_and_reach_neither_the_fight_nor_an_added_foe():
    player = opened(foe={"defence": {"ballistic": None}, "shooter": {"skill": None}})
    table = player.state.table
    assert fights(player.play("rehearsal assume").rehearse()) == 20
    assert re.search(
        r"ours stands in: (Skill and Ball|Ballistic armour and S)", player.text("rehearsal")
    )
    assert player.state.table == table
    assert fights(player.play(variant(player, "3 × Guard")).rehearse()) == 20
    assert player.field_of("Guard 3", "defence.ballistic") is None


def test_it_says_who_casts_with_no_drain_and_whose_grenades_never_run_out():
    player = at_the_table(encounter("sr2", 2, 1)).draw("Hero 1", "Mana bolt")
    player.draw("Hero 2", "Offensive grenade").play("rehearsal open", "rehearsal assume")
    said = "Spells with no drain: Hero 1.Grenades that never run out: Hero 2."
    assert said in player.rehearse().text("rehearsal")


def test_a_foe_whose_morale_has_failed_already_runs():
    player = at_the_table(encounter("cp2020", 1, 2))
    guard = player.fighter("Guard 1")
    shaken = guard._replace(conditions=(Condition(SEEKING_COVER, until=2, id="u0000099"),))
    player.show(with_fight(player.state, player.state.table.with_fighter(shaken)))
    assert (
        player.play("rehearsal open").rehearse().state.rehearsed.tally.share(guard.id, "down") == 1
    )


def test_the_story_says_why_somebody_does_not_attack():
    player = opened("aom", 1, 3, hero={"shooter": {"initiative": 1}, "defence": {"armour": 8}})
    text = player.play("rehearsal read worst").rehearse().text("rehearsal")
    assert re.search(r"Hero has \d AP left\..*They do not attack\.", text)


def test_whoever_has_no_skill_is_named():
    hero = {"shooter": {"skill": 0}, "pool": 0}
    assert "Hero passes: their SMG" in opened(hero=hero).text("rehearsal")


def test_a_prepared_encounter_is_rehearsed_and_changed_without_being_started():
    player = prepared()
    table = player.state.table
    assert "Lobby" in player.text("rehearsal")
    player.play(variant(player, "3 × Guard")).rehearse()
    assert [it["name"] for it in foes_saved(player)] == ["Guard 1", "Guard 2", "Guard 3"]
    assert "Guard 3" in player.text("rehearsal")
    assert player.state.table == table
    assert len(foes_saved(player.play("undo"))) == 2


def test_a_prepared_foes_missing_figure_is_given_to_the_encounter():
    player = prepared(foe={"defence": {"ballistic": None}})
    player.play(f"rehearsal give {player.state.rehearsed.lack.who} defence.ballistic 2").rehearse()
    assert [it["defence"]["ballistic"] for it in foes_saved(player)] == [2, 2]
    assert fights(player) == 20


@pytest.mark.parametrize("game", GAMES)
def test_the_worst_fight_reads_as_it_was_counted_and_names_stay_text(game):
    given = encounter(game, 1, 3) | {"players": [fighter(game, "<b>Kit</b>")]}
    player = at_the_table(given).press("data-rehearse").rehearse()
    text = player.play("rehearsal read worst").rehearse().text("rehearsal")
    assert "The foes win in" in text
    assert re.search(r"Guard \d fires SMG at <b>Kit</b>\. \w", text)
    assert player.state.rehearsed.story.number == player.state.rehearsed.tally.worst[1]
    assert "A typical fight" in player.play("rehearsal read typical").rehearse().text("rehearsal")
