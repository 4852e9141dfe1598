"""What a fight's screen says: the cards, the story so far, and one press to aim and roll."""

import pytest

from autofire.games import GAMES
from tests.support.encounters import at_the_table, encounter
from tests.support.player import MODERATE, Player, burst, street
from tests.support.turns import loaded


def wide(player):
    return player.show(player.state.with_host(wide=True))


def fire_at(player, name):
    """Return the move of the button that fires at somebody who is not yet aimed at."""
    moves = (it["data-do"] for it in player.having("data-do"))
    return next((it for it in moves if f"{player.who(name)} 0 then roll-to-hit" in it), None)


def foes_go():
    player = street()
    return player.type(f"view.turn.score.{player.who('Ganger 1')}", "40").play("go start")


def test_one_press_aims_and_rolls_and_the_next_finishes_that_attack_first():
    player = foes_go()
    move = fire_at(player, "Wisp")
    rolled = player.play(move).state.fight
    assert (rolled.targets[0].name, player.state.result.volleys[0].outcome.hits) == ("Wisp", 3)
    assert player.play(move).state.fight == rolled  # a double tap
    assert not fire_at(player, "Razor")  # until Wisp has resisted
    player.play(MODERATE, "skip").play(fire_at(player, "Razor"))
    assert (player.fighter("Wisp").defence.physical, player.state.fight.targets[0].name) == (
        3,
        "Razor",
    )
    assert not fire_at(player, "Wisp")  # that one missed, and the go has no third burst
    assert [it["struck"] for it in player.log() if not it["note"]] == [""]


def test_a_players_dice_are_never_rolled_by_aiming_and_a_friend_in_the_sights_is_named():
    player = street().tap("Razor", "Ganger 1")
    assert not fire_at(player, "Ganger 2")
    assert "Wisp is on their own side." in player.aim("Wisp").text("console")


def test_a_card_says_both_wounds_and_what_is_left_and_only_the_chosen_have_buttons():
    hurt = {"defence__physical": "6", "defence__stun": "1", "shooter__karma": "2"}
    player = foes_go().change("Wisp", **hurt).aim("Razor")
    assert "Serious, Light stun +430 loaded" in player.text("roster")
    assert "pool 6 of 6 · Karma 2" in player.text("roster")
    editing = [it.get("data-do", "") for it in player.page("roster").elements]
    chosen = [f"editor open {player.who(it)}" for it in ("Ganger 1", "Razor")]
    assert [it for it in editing if it.startswith("editor")] == chosen


def test_the_fallen_keep_no_score_or_rounds_and_only_the_dead_are_struck_out():
    player = foes_go().change("Ganger 2", out="dead").change("Ganger 3", out="quit")
    cards = {it["data-fighter"]: it for it in player.having("data-fighter")}
    assert ["dead" in cards[f"Ganger {it}"]["class"] for it in "23"] == [True, False]
    assert not any("data-initiative" in cards[f"Ganger {it}"] for it in "23")
    assert "Ganger 3a foegave up" in player.text("roster")


def test_the_story_is_in_sentences_latest_first_and_follows_undo():
    player = wide(street().change("Ganger 1", defence__physical="9"))
    assert "Nothing has happened yet." in player.text("story")
    burst(burst(player, "Ganger 2", "Razor"), "Razor", "Ganger 1", MODERATE)
    first = "Ganger 2 fires 8M gun at Razor. 10S (no wound)."
    last = "Razor fires 8M gun at Ganger 1. 10S (a Moderate wound). Ganger 1 is down."
    assert f"{last}{first}" in player.text("story")
    assert last not in player.play("undo").text("story")


@pytest.mark.parametrize("game", GAMES)
def test_the_story_has_each_attack_of_a_whole_fight_and_no_dice(game):
    player = wide(at_the_table(encounter(game, 1, 1)))
    while player.having("data-primary")[0]["data-do"] != "show ending":
        player.go_on()
    story = player.text("story")
    assert story.count(" fires SMG at ") == sum(not it["note"] for it in player.log()) > 0
    assert "d10" not in story


def test_the_gun_and_its_odds_are_a_tap_away_and_come_for_a_mistake():
    player = wide(foes_go())
    assert not player.text("form", "odds")
    assert "Damage" in player.play("show form").text("form")
    player.type("weapon.damage", "x").play("toggle gun-beside")
    assert "Damage" in player.press("data-primary").text("form")
    assert not wide(Player()).text("story")


def test_initiative_is_typed_for_the_players_and_the_foes_are_a_tap_away():
    player = street().play("drawer initiative")
    assert "Ganger" not in player.text("drawer")
    assert not player.having("data-rung")
    assert "Ganger 4" in player.play("toggle foes-totals").text("drawer")


def test_the_story_leaves_bookkeeping_to_the_log_and_tells_alike_rolls_once():
    player = wide(at_the_table(encounter("cp2020", 1, 3, foe={"shooter": {"cool": 1}})))
    loaded(player, then=2).play("go start", "go answer roll").change("Hero", shooter__cool="9")
    assert (
        player.change("Guard 1", out="quit")
        .text("story")
        .endswith("Turn 1  Guard 1: Gave up. Each of 3 looks around, or shoots back. ")
    )


def test_the_question_for_a_count_outlasts_the_news_of_the_last_attack():
    player = foes_go().draw("Razor", "Katana").play(f"go act {street().who('Razor')}")
    player.state = player.state.with_cue(say="Ganger 2: down.")
    assert "Ganger 2: down.Razor: how many successes?" in player.text("console")
