import pytest

from autofire.games import GAMES
from autofire.views.page import regions
from autofire.views.returning import basis_of, draw_next_start, use_early_input
from tests.support.documents import sr2
from tests.support.moves import spelled
from tests.support.player import Player


@pytest.mark.parametrize("game", GAMES)
def test_the_drawing_is_what_the_next_start_draws_whatever_was_open(game):
    player = Player().type("game", game).add("Foe").add("Hero", "player").play("go start")
    player.play("go answer skip")  # Cyberpunk offers the foes a COOL check
    (keypad,), (primary,) = player.having("data-keypad"), player.having("data-primary")
    for move in (keypad["data-do"], "close", primary["data-do"], "show fight"):
        drawing = draw_next_start(player.play(move).state)
        assert (drawing["game"], drawing["regions"]["dialog"]) == (game, "")
        again = player.reopened("one").state
        assert {name: "".join(it) for name, it in regions(again).items()} == drawing["regions"]
        assert basis_of(again) == basis_of(again.with_host(wide=True)) == drawing["basis"]
    assert basis_of(player.change("Foe", name="Other").reopened().state) != drawing["basis"]


def test_a_first_visit_keeps_none_and_new_tabs_are_shown_only_the_latest_board():
    first = Player()
    assert draw_next_start(first.state) is None
    assert draw_next_start(first.play("roll").state)["suits_new_tabs"]
    second = first.reopened().type("attacks.0.bullets", "9")
    assert draw_next_start(second.state)["suits_new_tabs"]
    assert not draw_next_start(first.reopened("one").state)["suits_new_tabs"]


def test_of_two_answers_pressed_before_the_page_could_respond_the_first_counts():
    player = Player(sr2({"bullets": 3}), faces=[5] * 9)
    moves = [{"move": spelled(player.state, it)} for it in ("roll", "type")]
    state = use_early_input(player.state, moves)
    assert state.document["attacks"][0]["dice"]
    assert not state.view.keypad.is_open
