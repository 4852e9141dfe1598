import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_from_picking_a_gun_to_wound_boxes(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    phone.press("Gun and shooter", "Pick a gun").page.keyboard.type("hk227")
    phone.assert_accessible()
    phone.press("HK227 7M", "More about Ganger").field("attacks.0.metres").fill("30")
    phone.field("attacks.0.movement").select_option("stationary")
    expect(phone[".terms"]).to_have_text("Base 3 = 5 medium − 1 laser − 1 target stationary")
    phone.field("attacks.0.dice").fill("1 1 1 2 2 2 3 3 3")
    phone.press("More about Ganger", "Place best").field("attacks.0.defence.ballistic").fill("5")
    expect(phone[".resist"]).to_contain_text("Resist 9S at TN 4, against 3 successes")
    phone.press("5–6 M")
    expect(phone.page.get_by_role("img", name="Physical: 3 of 10 boxes")).to_be_in_viewport()
    phone.assert_accessible()
    phone.press("Change").field("attacks.0.defence.body").fill("4")
    phone.press("Type theirs", *[re.compile("^4$")] * 2, "Rest missed")
    expect(phone[".wound"]).to_contain_text("Serious wound, 6 boxes")
    expect(phone.press("Roll their 4")[".rolls"]).to_contain_text("Knockdown")
    expect(phone.press("Working")["dialog"]).to_contain_text("TN 4 = 9 Power − 5 Ballistic")


def test_the_books_rule_as_a_switch(desktop):
    desktop.press("House rules").field("rules.autofire").select_option("book")
    assert desktop.tns() == [8]
    expect(desktop[".comparison"].last).to_have_text("Per bullet: TN 4–7, for up to 13D")
    desktop.press("More about the gun", "Wounds and modifiers").assert_accessible()
