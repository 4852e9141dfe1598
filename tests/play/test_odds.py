import pytest

from tests.support.documents import sr2
from tests.support.player import Player


def test_the_chart_shows_what_bukowski_saw_and_its_advice_applies():
    attack = {"bullets": 10, "defence": {"body": 5, "ballistic": 4}}
    player = Player(sr2(attack, shooter__skill=10)).play("show odds")
    assert "Working…" in player.text("odds")
    text = player.wait().text("odds")
    assert "38.769.49" in text
    assert "102.459.49" in text
    (move,) = [
        it["data-do"] for it in player.having("data-do") if it["data-do"].startswith("apply")
    ]
    assert len(player.play(move).tns()) == 3
    assert "Aim:" not in player.text("odds")  # not while it is out of date
    assert "As set" in player.wait().text("odds")


def test_rungs_carry_their_chances_until_the_roll():
    player = Player(sr2({"bullets": 3}, shooter__skill=2))
    assert [it for it in player.page("board").words if "%" in it] == ["75%", "25%", "0%"]
    assert "Hit 75%" in player.play("show odds").wait().text("odds")
    assert "75%" not in player.play("roll").text("board")


@pytest.mark.parametrize(("game", "words"), [("cp2020", "Jam 5%"), ("aom", "Risk 4 dice")])
def test_the_other_games_compare_modes(game, words):
    text = Player().type("game", game).play("show odds").wait().text("odds")
    assert words in text
    assert "Burst" in text.partition("Any hit")[2]
