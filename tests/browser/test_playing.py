import re

import pytest
from playwright.sync_api import expect

from autofire import resolve
from tests.support.documents import cases, link, sr2
from tools.driving import centre, wait_until_ready


def test_the_ladder_redraws_as_you_type_and_keeps_the_caret(desktop):
    desktop.field("weapon.recoil_compensation").click()
    desktop.page.keyboard.type("4")
    assert desktop.tns() == [4, 4, 4, 4, 4, 5]
    desktop.field("attacks.0.target").click()
    desktop.page.keyboard.press("Home")
    desktop.page.keyboard.type("Big ")
    expect(desktop.field("attacks.0.target")).to_have_value("Big Ganger 1")
    desktop.press("More").field("attacks.0.dice").press_sequentially("4 6+3")
    expect(desktop.field("attacks.0.dice")).to_have_value("4 6+3")
    desktop.press("At Big").field("attacks.0.range").select_option("long")
    desktop.field("attacks.0.bullets").press("ArrowDown")
    assert desktop.tns() == [6] * 5


@pytest.mark.parametrize(("typed", "width"), [("2", 60), ("20", 40), ("201", 50)])
def test_bars_end_at_the_last_of_several_edits_made_within_one_frame(desktop, typed, width):
    desktop.open(sr2({"bullets": 2})).press("More")
    desktop.field("attacks.0.modifier").evaluate(
        """(field, typed) => {
          for (field.value of typed) field.dispatchEvent(new Event("input", { bubbles: true }));
        }""",
        typed,
    )
    desktop.settle()
    shown = desktop[".part.base"].evaluate_all("all => all.map((it) => parseInt(it.style.width))")
    assert shown == [width, width]


def test_an_error_stands_beside_its_field_and_nothing_is_lost(phone):
    phone.press("Gun and shooter").field("weapon.damage").fill("8Q")
    expect(phone.field("weapon.damage")).to_have_accessible_description(re.compile("L, M, S or D"))
    phone.press("Close", "Mend")
    expect(phone.field("weapon.damage")).to_be_focused()
    expect(phone.field("weapon.damage")).to_have_value("8Q")
    assert phone.tns() == [4, 4, 4, 5, 6, 7]
    phone.assert_accessible()


def test_a_roll_in_the_page_gives_what_resolve_gives(phone):
    dice = phone.press("Roll 9 dice")["[data-die]"].evaluate_all(
        "all => all.map((die) => +die.dataset.value)"
    )
    expected = resolve(sr2({"bullets": 6, "dice": dice}))["attacks"][0]
    assert len(dice) == 9
    assert all(die % 6 for die in dice)
    if expected["hits"]:
        phone.press("Place best")
    assert phone.placed() == expected["allocation"]


def test_typing_real_dice_then_a_second_target(phone):
    phone.press("My dice")
    for face in "4565":
        phone[f"#key-{face}"].tap()
    phone.page.keyboard.type("43")
    phone.page.keyboard.press("Backspace")
    phone.press("Others missed", "Place best", "Skip", "New target")
    phone.expect_outcome("12S, 5 successes, 5 of 6 hit", "9 dice to roll")
    assert phone.tns()[6:] == [11, 12, 13]
    expect(phone["#primary"]).to_have_text("Roll 9 dice")
    expect(phone.field("attacks.1.target")).to_have_value("Ganger 2")


def test_a_double_tap_does_not_land_on_the_next_button(phone):
    phone.example(2).page.mouse.dblclick(*centre(phone["#primary"]))
    phone.expect_outcome("10S, 4 successes, 4 of 8 hit")


def test_the_outcome_fills_the_screen_and_its_working_is_one_tap_away(phone):
    phone.open(cases("sr2-house")[0]["document"]).press("BG2", "Why?")
    expect(phone["dialog"]).to_contain_text(
        "9 = 5 medium range − 1 laser + 2 second target + 3 recoil"
    )
    phone.press("Show it large")
    assert phone["dialog"].bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 620}
    phone.press("Tap to close")
    expect(phone["dialog"]).to_be_hidden()


def test_automatic_placing_is_remembered(visit):
    tab = visit().press("Gun and shooter")
    tab.page.get_by_label("Place dice for me").check()
    tab.page.reload()
    wait_until_ready(tab.page)
    tab.example(4)
    tab.expect_outcome("18D, 3 successes, 12 of 15 hit")


def test_ten_rungs_their_dice_and_the_outcome_fit_a_phone_together(phone):
    attack = {"bullets": 10, "pool": 6, "dice": [*range(1, 6), *range(7, 12), 3, 4]}
    phone.open(sr2({**attack, "allocation": [4, 5, *[None] * 8]}))
    covered = phone[".socket, [data-die], #verdict, #primary"].evaluate_all(
        """all => all.filter((it) => {
          const { left, top, width, height } = it.getBoundingClientRect();
          const seen = (y) => it.contains(document.elementFromPoint(left + width / 2, y));
          return width < 44 || height < 44 || !seen(top + 2) || !seen(top + height - 2);
        }).map((it) => it.outerHTML)"""
    )
    assert covered == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("scheme", ["dark", "light"])
@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_every_screen_passes_axe(request, device, scheme):
    tab = request.getfixturevalue(device)
    tab.page.emulate_media(color_scheme=scheme)
    tab.assert_accessible()
    help_ = ["Menu", "Help"] if device == "phone" else ["Help"]
    for presses in (
        ["My dice", re.compile("^6$"), re.compile("^4$")],
        help_,
        ["Example 2", "Leave", *help_, "Example 1", "Die 9"],
        ["Place best", "Why?"],
        ["Show it large"],
        ["Tap to close", "BG2", "Place best", "New target", "More"],
    ):
        tab.press(*presses).assert_accessible()


def test_a_broken_link_explains_itself_and_the_page_is_usable(visit):
    tab = visit(link(sr2({"pool": 9_999_999})))
    expect(tab["#notice"]).to_contain_text("The limit is 100 dice in a roll")
    tab.assert_accessible()
    expect(tab.press("Roll")["[data-die]"]).to_have_count(9)


def test_the_largest_attack_opens(phone):
    phone.open(sr2({"bullets": 300, "pool": 94, "dice": [199] * 100}, rules__split_dice=True))
    expect(phone["[data-rung]"]).to_have_count(300)
    phone.expect_outcome("205D, 3300 successes, 198 of 300 hit")
