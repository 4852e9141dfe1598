"""One step at a time: the lesson of a first visit, and the way from one attack to the next."""

import re

import pytest

from autofire.fight import commands as do
from autofire.games import GAMES
from autofire.play.start import start
from autofire.play.state import Host
from autofire.views.page import regions
from tests.support.documents import sr2
from tests.support.player import ADDRESS, UNHURT, Player, primary, street


def lesson(player):
    return next((it for it in player.page("console").words if it.endswith("/3")), "")


def is_taught(player):
    return bool(lesson(player)) or "house rule" in player.text("notice")


def cells(player):
    """The fields above the ladder, unless they are folded away."""
    elements = player.page("aim").elements
    is_folded = any(it.get("id") == "cells" and "hidden" in it for it in elements)
    return set() if is_folded else {it["name"] for it in elements if "name" in it}


def move_of(player, words):
    console = "".join(regions(player.state)["console"])
    return re.search(f'data-do="([^"]*)"[^>]*>(?:<span>)?{words}<', console)[1]


def test_a_first_visit_is_taught_in_three_steps_and_once():
    player = Player(faces=[5] * 9)
    assert ("house rule" in player.text("notice"), lesson(player)) == (True, "1/3")
    assert lesson(player.press("data-primary")) == "2/3"
    assert lesson(player.play("pick die-0-0-0", "drop 0 0")) == "3/3"
    assert not is_taught(player.press("data-primary"))
    assert not is_taught(player.reopened())
    for move in ("skip", "same-target", "roll", "done", "skip", "new-phase", "roll"):
        assert not is_taught(player.play(move))


def test_a_lesson_that_is_skipped_stays_away():
    player = Player().play("end-lesson")
    assert not is_taught(player)
    assert not is_taught(player.reopened())


def test_nobody_is_taught_over_a_link_in_a_frame_or_in_a_fight():
    framed = Player().show(start(host=Host(ADDRESS, embedded=True)))
    for player in (Player(sr2()), framed, street().tap("Razor", "Ganger 1")):
        assert not is_taught(player)
        assert not is_taught(player.play("roll"))


@pytest.mark.parametrize("in_fight", [False, True])
def test_fire_again_returns_to_aiming_and_rolls_nothing(in_fight):
    player = street().tap("Razor", "Ganger 1") if in_fight else Player(faces=[5] * 9)
    player.play("roll", "place-best", UNHURT)
    assert not cells(player)
    attack = player.play(move_of(player, "Fire again")).attack(player.state.view.active)
    assert (attack["target"], attack.get("dice")) == ("Ganger 1", None)
    assert "mode" in cells(player)
    assert isinstance(primary(player), do.Roll)


@pytest.mark.parametrize("game", GAMES)
def test_the_aim_folds_once_the_dice_are_out_and_one_tap_opens_it(game):
    player = Player(faces=[5] * 9).type("game", game)
    aiming = cells(player)
    assert "mode" in aiming
    assert not cells(player.press("data-primary"))
    (line,) = [it for it in player.having("data-do") if it.get("id") == "aimed"]
    assert cells(player.play(line["data-do"])) == aiming


@pytest.mark.parametrize("game", ["sr2", "cp2020"])
def test_the_gun_search_starts_empty(game):
    player = Player().type("game", game).play("show guns")
    everything = player.text("dialog")
    assert player.type("view.search", "ak").text("dialog") != everything
    assert player.play("close", "show guns").text("dialog") == everything
    assert [it["value"] for it in player.having("name") if it["name"] == "view.search"] == [""]


def test_fire_again_says_why_its_burst_is_shorter():
    player = Player(faces=[5] * 9).play("roll", "place-best", UNHURT, "same-target")
    assert player.attack(1)["bullets"] == 3
    assert "6 of this phase’s 10 rounds are fired." in player.text("console")


def test_a_gun_that_has_run_dry_leads_to_a_new_phase_and_not_to_more_fire():
    player = Player(faces=[5] * 9).type("weapon.loaded", "6").play("roll", "place-best", UNHURT)
    assert primary(player) == do.NextTurn(1)
    player = Player(faces=[5] * 9).type("weapon.loaded", "7").play("roll", "place-best", UNHURT)
    assert "10 rounds" not in player.play("add-target").text("console")
    assert primary(player) == do.NextTurn(1)


@pytest.mark.parametrize("move", ["close", "drawer target"])
def test_a_drawer_with_a_mistake_stays_open_while_that_is_typed_over(move):
    body = "attacks.0.defence.body"
    player = Player().play("drawer target").type(body, "x").play(move).type(body, "1")
    assert body in [it["name"] for it in player.having("name")]
    assert not player.play(move).text("drawer")
