import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_from_picking_a_gun_to_wound_boxes(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    phone.press("Gun and shooter", "Pick a gun").page.keyboard.type("hk227")
    phone.assert_accessible()
    phone.press("HK227 7M", "More").field("attacks.0.metres").fill("30")
    phone.field("attacks.0.movement").select_option("stationary")
    expect(phone[".key-base"]).to_contain_text("3 = 5 medium range − 1 laser − 1 target stationary")
    phone.field("attacks.0.dice").fill("1 1 1 2 2 2 3 3 3")
    phone.press("Close", "Place best", "Armour").field("attacks.0.defence.ballistic").fill("5")
    expect(phone["#hint"]).to_contain_text("Resist 9S at TN 4")
    phone.press("5–6 Moderate")
    expect(phone.page.get_by_role("img", name="3 Physical and 0 Stun")).to_be_in_viewport()
    phone.assert_accessible()
    phone.press("Change", "Armour").field("attacks.0.defence.body").fill("4")
    phone.press("Their dice", *[re.compile("^4$")] * 2, "Others missed")
    expect(phone["#hint"]).to_contain_text("Serious wound, 6 boxes")
    expect(phone.press("Roll knockdown")["#hint"]).to_contain_text(re.compile(r"Knockdown dice \d"))
    expect(phone.press("Why?")["dialog"]).to_contain_text("TN 4 = 9 Power − 5 Ballistic")


def test_the_books_rule_as_a_switch(desktop):
    desktop.press("House rules").field("rules.autofire").select_option("book")
    assert desktop.tns() == [8]
    expect(desktop[".comparison"].last).to_have_text("Per bullet: TN 4–7, for up to 13D")
    desktop.press("More about the gun", "Karma, wounds and modifiers").assert_accessible()
