"""A player's word, a sword, a spell and a grenade by touch: from the go to the wounds."""

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from tests.support.game_master import GameMaster
from tests.support.player import Player

# Feeble enough that every one of these wounds, whatever the page rolls.
FOES = {
    "sr2": dict.fromkeys(("defence__body", "defence__willpower", "defence__melee_skill"), "1"),
    "cp2020": {"defence__inner": "none", "defence__bod": "2"},
    "aom": {"defence__armour": "0", "defence__st": "0"},
}


def at_the_go(visit, game, weapon=None, first="Razor", **fields):
    player = Player().type("game", game).add("Ganger", count=3, **FOES[game])
    player.add("Razor", "player", mode="burst")
    if game == "cp2020":
        player.change("Razor", weapon__damage="6d6+30")
        for name in player.names()[:3]:
            player.change(name, defence__sp__head="1")
    if weapon:
        player.draw(first, weapon).change(first, **fields)
    player.type(f"view.turn.score.{player.who(first)}", "40").play("go start")
    while player.state.fight.owed:
        player.play("go answer skip")
    tab = visit(None, reduced_motion="reduce", seed=2050).store(player)
    return GameMaster(tab)


def call_out(master, *values):
    for value in values:
        master.tap(master.tab[f'.counts [data-do^="do Report"][data-do$=" {value}"]'])
    return master


def expect_wounds(master, taps, *names):
    """The attack is finished, and its wounds are on the cards."""
    master.finish()
    for name in names:
        expect(master.fighter(name).locator(".hurt")).not_to_be_empty()
    assert master.taps <= taps


@pytest.fixture
def go(visit, site):
    def opened(*given, **fields):
        master = at_the_go(visit, *given, **fields)
        master.tab.go(site)
        return master

    return opened


@pytest.mark.parametrize("game", GAMES)
def test_a_reported_burst_takes_4_taps(go, game):
    master = go(game)
    master = call_out(master.press("They rolled it") if game == "aom" else master, 2)
    call_out(master, *[9] * (game == "sr2"))
    expect(master.tab["#blow .bullets .hit"]).to_have_count(2)
    expect(master.tab["[data-rung]"]).to_have_count(0)
    while not master.tab['#console [data-do^="do Finish"]'].count():
        master.press("Roll")
    expect_wounds(master, 4, "Ganger 1")


def test_a_sword_takes_5_taps_with_its_target(go):
    master = go("sr2", "Katana", shooter__strength="5").aim("Ganger 2")
    call_out(master, 4).press("Roll 1 die").press("Roll 1 die")
    expect(master.tab["#blow"]).to_contain_text("RazorKatana8MGanger 2", use_inner_text=False)
    master.tab.assert_accessible()
    expect_wounds(master, 5, "Ganger 2")


def test_a_spell_takes_5_taps_with_its_target(go):
    master = go("sr2", "Mana bolt", shooter__force="5").aim("Ganger 3")
    master.tab.assert_accessible()
    expect_wounds(call_out(master, 4).press("Roll 1 die"), 5, "Ganger 3")


def test_a_grenade_on_three_foes_takes_10_taps(go):
    names = "Ganger 1", "Ganger 2", "Ganger 3"
    master = call_out(go("sr2", "Offensive grenade").aim(*names), 0, 2, 4, 3).press(
        "Roll for all 3"
    )
    expect(master.tab["#blow .victim.wounded"]).to_have_count(3)
    master.tab.assert_accessible()
    expect_wounds(master, 10, *names)


def test_the_bright_button_plays_a_knife_gangers_go(go):
    master = go("sr2", "Knife", "Ganger 1", shooter__strength="9", shooter__skill="20")
    while not master.fighter("Razor").locator(".hurt").text_content() and master.taps < 7:
        master.tap(master.tab["#primary"])
    # To hit, Razor's defence, Razor's resistance and Finish; and two figures, which are asked once.
    assert master.taps <= 6


def test_more_hits_than_bullets_is_said_beside_its_field_and_nothing_is_applied(go):
    tab = go("sr2").tab.press("More")
    tab.field("attacks.0.reported.hits").fill("4")
    expect(tab['[id="attacks.0.reported.hits.notes"]']).to_have_text(
        "3 bullets cannot make 4 hits."
    )
    expect(tab["#primary"]).to_have_text("Mend “Hits”")
    expect(tab["[data-rung]"]).to_have_count(3)
