import re

import pytest
from playwright.sync_api import expect

from autofire.play.start import load_game
from tests.support.offline import wait_for_offline
from tools.driving import DESKTOP, centre


def playing(tab, game):
    return tab.open(load_game(game).rules.opening)


def test_after_fifty_switches_one_press_makes_one_roll(desktop):
    for turn in range(50):
        desktop[f"[id='game.{(turn + 2) % 3}']"].dispatch_event("click")
    expect(desktop.press("Roll 9 dice")["[data-die]"]).to_have_count(9)
    expect(desktop["[data-outcome]"]).to_have_count(1)


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_cyberpunk_from_typed_dice_to_the_verdict(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    playing(phone, "cp2020").assert_accessible()
    phone.press("My dice").page.keyboard.type("3")
    phone.expect_outcome("2 hits, total 17 against 15")
    expect(phone["[data-hit]"]).to_have_count(2)
    phone.press("My dice").assert_accessible()
    phone.page.keyboard.type("2 1")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("5 1 9")
    expect(phone["#hint b"]).to_have_text("Dead: head hit")
    phone.assert_accessible()
    phone.press("Why?").assert_accessible()
    phone.press("Close").show("Help").assert_accessible()
    phone.press("Close", "Gun and shooter", "COOL checks", "Add 4", "Roll 4").assert_accessible()
    phone.press("Gun and shooter", "Grip", "One hand").assert_accessible()
    expect(phone["#penalty"]).to_contain_text("D-fac 2")


def test_dragging_a_target_along_the_line_loses_rounds(phone):
    playing(phone, "cp2020").press("Add a Target")
    x, y = centre(phone.settle()["#stand-1"])
    phone.finger.drag((x, y), (x + 2 * phone["#line"].bounding_box()["width"] / 9, y))
    expect(phone["#spread"]).to_have_text("2 each = 10 rounds ÷ (2 targets + 3 m); 6 lost")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_spray_by_touch(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    playing(phone, "aom").assert_accessible()
    phone.field("mode").select_option("spray")
    phone.drag(phone["#token-0"], phone["#hex_-1_3"])
    phone.drag(phone["#hex_-4_3"], phone["#hex_0_3"])
    expect(phone["#spent"]).to_contain_text("5 wasted, −5 to hit")
    assert phone.scrolled() == 0
    phone.field("attacks.0.shots").fill("0")
    for _ in range(3):
        phone.settle().drag(phone["#shot-0"], phone["#token-0"])
    expect(phone[".shot"]).to_have_count(2)
    phone.assert_accessible()
    phone.press("My dice", re.compile("^6$")).expect_outcome("1 hit, total 8 against 3")
    expect(phone.press("Roll damage", "Soak")["#drawer"]).to_contain_text("Knockback against")
    phone.assert_accessible()
    phone.press("Why?").assert_accessible()


def test_a_spray_by_keyboard(desktop):
    playing(desktop, "aom").field("mode").select_option("spray")
    desktop["#hex_-1_4"].focus()
    for key in ("ArrowRight", "Enter"):
        desktop.page.keyboard.press(key)
    expect(desktop["#spent"]).to_contain_text("4 wasted")
    desktop.field("attacks.0.shots").fill("0")
    desktop["#shot-0"].focus()
    for _ in range(4):
        desktop.page.keyboard.press("Enter")
    expect(desktop.field("attacks.0.shots")).to_have_value("2")


@pytest.mark.parametrize("game", ["sr2", "cp2020", "aom"])
def test_the_odds_arrive_and_a_tap_acts_on_them(phone, game):
    playing(phone, game).show("Odds")
    expect(phone['#findings[aria-busy="false"] :is(.curve, .bars)'].first).to_be_attached()
    phone.assert_accessible()
    phone["#fire-3" if game == "sr2" else ".alternatives button"].first.tap()
    expect(phone["[data-rung]"]).to_have_count(3 if game == "sr2" else 1)


def test_fifty_switches_add_no_listener_and_a_press_acts_once(visit):
    tab = visit(device=DESKTOP)
    session = tab.page.context.new_cdp_session(tab.page)

    def listeners():
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters")["jsEventListeners"]

    def switch(*games):
        for game in games:
            tab[f'[type="radio"][name="game"][value="{game}"]'].dispatch_event("click")
            expect(tab["#game"]).to_have_value(game)

    wait_for_offline(tab)  # installing has listeners of its own
    switch("cp2020", "aom", "sr2")
    before = listeners()
    switch(*["cp2020", "aom", "sr2"] * 16, "aom", "sr2")
    assert listeners() <= before
    # A second roll would change nothing, but a second step would show.
    tab.press("Pool dice: one more", "Roll")
    expect(tab["[data-die]"]).to_have_count(10)
