"""The keypad takes the dice that are meant, and no others."""

import pytest

from autofire.fight import commands as do
from autofire.games import GAMES
from tests.support.documents import sr2
from tests.support.player import Player, playing, primary

ROLLS = {
    "sr2": ("1 1 2 3 3 9 10 17 4", [1, 1, 2, 3, 3, 9, 10, 17, 4]),
    "cp2020": ("10 7", [10, 7]),
    "aom": ("6 4 3", [6, 4, 3]),
}


def keys(faces):
    return [f"key {face}" for face in faces]


def buttons(player):
    return [it["data-do"] for it in player.page("console").elements if "data-do" in it]


def opened(game):
    return playing(game).press("data-keypad")


@pytest.mark.parametrize("game", GAMES)
def test_a_roll_typed_key_by_key_is_the_roll_pasted(game):
    text, dice = ROLLS[game]
    typed, pasted = opened(game), opened(game).type("keypad", text)
    for length in range(1, len(text) + 1):
        typed.type("keypad", text[:length])
    assert typed.state.document == pasted.state.document
    assert [it["dice"] for it in typed.state.document["attacks"]] == [dice]
    assert "dice" not in typed.type("keypad", "").attack()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("more", "words"), [(" 2", "left over"), (" x", "“"), ("1" * 2000, "limit")]
)
def test_text_that_is_no_roll_stays_in_the_field_and_spoils_no_dice(game, more, words):
    text, dice = ROLLS[game]
    player = opened(game).type("keypad", text).type("keypad", text + more)
    assert player.attack()["dice"] == dice
    assert words in player.text("console")
    assert [it["value"] for it in player.having("name") if it["name"] == "keypad"] == [text + more]


@pytest.mark.parametrize(("game", "faces"), [("sr2", "112334455"), ("cp2020", "7"), ("aom", "643")])
def test_a_finished_keypad_keeps_its_keys_and_more_taps_change_nothing(game, faces):
    player = opened(game)
    shown = [it for it in buttons(player) if it.startswith("key")]
    typed = player.play(*keys(faces)).state.document
    assert player.play(*keys("12")).state.document == typed
    assert [it for it in buttons(player) if it.startswith("key")] == shown
    assert player.play("erase").state.document != typed
    player.play(f"key {faces[-1]}", "close")
    assert player.state.document == typed
    assert not {*shown} & {*buttons(player)}


def test_sixes_that_cannot_matter_say_so_and_their_rerolls_are_still_taken():
    player = Player(sr2({"bullets": 3, "modifier": -1}, shooter__skill=8)).press("data-keypad")
    assert "No reroll can change" in player.play(*keys("11233666")).text("console")
    assert player.play(*keys("3465")).attack()["dice"] == [1, 1, 2, 3, 3, 9, 10, 17]
    assert "All the dice are in" in player.play("key 2").text("console")


def test_the_reroll_that_the_books_line_asks_for_is_taken():
    player = playing("sr2").play("end-lesson", "type", *keys("124455566"), "key 1")
    assert "depends on rerolling the sixes" in player.text("board")
    assert player.play("key 3").attack()["dice"][-2:] == [7, 9]
    assert "By the book: TN 8, 14D" in player.text("board")


def test_a_keypad_closed_early_has_dice_to_come_and_no_verdict():
    player = playing("sr2").play("end-lesson", "type", "key 1", "key 2", "close")
    assert "7 dice to come" in player.text("console")
    assert "Miss" not in player.text("dock")
    assert "2 of 9" in player.press("data-keypad").text("console")
    assert "dice given" not in player.text("aim")
    assert "Miss" in player.play("rest-missed").text("dock")
    assert "key 1" not in buttons(player)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_that_rolls_has_one_button_for_real_dice(game):
    player, rolling = Player(faces=[5] * 9).type("game", game), 0
    for _ in range(3):
        if isinstance(primary(player), do.Roll):
            before = player.state
            assert player.press("data-keypad").state.view.keypad.is_open
            player.show(before)
            rolling += 1
        player.press("data-primary")
    assert rolling >= 2
