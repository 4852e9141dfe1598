import pytest
from playwright.sync_api import expect

from tests.support.documents import sr2
from tools.driving import centre


def in_tray(bullets=6, dice=(2, 4, 5, 8, 9, 15)):
    attack = {"bullets": bullets, "dice": dice, "allocation": [None] * bullets}
    return sr2(attack, shooter__skill=len(dice))


@pytest.mark.parametrize(
    ("number", "placings", "outcomes"),
    [
        (1, [[3, 3, 9], [10, 10]], ["10S, 5 successes, 3 of 3 hit", "9M, 2 successes, 2 of 3 hit"]),
        (2, [[5, 9, 13, 17]], ["10S, 4 successes, 4 of 8 hit"]),
        (3, [[5]], ["10D, 2 successes, 4 of 4 hit", "Miss, 0 of 7 hit"]),
        (4, [[7, 9, 16]], ["18D, 3 successes, 12 of 15 hit"]),
    ],
)
def test_bukowskis_examples_by_touch(phone, number, placings, outcomes):
    phone.example(number)
    for attack, dice in enumerate(placings):
        if attack:
            phone.press("Next")
        for rung, value in enumerate(dice):
            phone.drag(phone.die(value, attack), phone.rung(rung, attack))
    phone.expect_outcome(*outcomes)


def test_by_mouse_a_die_goes_on_and_comes_back(desktop):
    desktop.open(in_tray()).die(8).drag_to(desktop.rung(4))
    assert desktop.placed() == [None, None, None, None, 8, None]
    desktop.settle().rung(4).locator("[data-die]").drag_to(desktop["#tray-0"])
    assert desktop.placed() == [None] * 6
    expect(desktop['[data-die][aria-pressed="true"]']).to_have_count(0)


def test_tap_then_tap(phone):
    phone.open(in_tray()).die(5).tap()
    expect(phone[".lit"]).to_have_count(4)
    expect(phone[".dim"]).to_have_count(2)
    phone.rung(3).tap()
    phone.expect_outcome("8M, 4 successes, 1 of 6 hit")
    phone.rung(4).tap()
    expect(phone["#hint"]).to_have_text("TN 6 = 4 short range + 2 recoil")


def test_by_keyboard(desktop):
    keys = desktop.open(in_tray(dice=(2, 4, 9))).page.keyboard
    desktop.die(9).focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(desktop["#spoken"]).to_contain_text("8M, 2 successes, 1 of 6 hit")
    for key in ("Space", "Enter"):
        keys.press(key)
    assert desktop.placed() == [4, None, 9, None, None, None]
    expect(desktop["#primary"]).to_be_focused()
    desktop.rung(2).locator("[data-die]").press("Delete")
    expect(desktop.die(9)).to_be_focused()
    for key in ("Enter", "Escape"):
        keys.press(key)
    expect(desktop.die(9)).to_be_focused()
    expect(desktop[".lit"]).to_have_count(0)


def test_a_wrong_drop_springs_back_and_says_why(phone):
    phone.open(in_tray()).drag(phone.die(4), phone.rung(3))
    expect(phone["#hint"]).to_contain_text("short by 1")
    assert phone.placed() == [None] * 6


def test_a_drop_on_a_die_swaps(phone):
    phone.open(in_tray()).drag(phone.die(5), phone.rung(0)).drag(phone.die(9), phone.rung(3))
    phone.drag(phone.rung(3).locator("[data-die]"), phone.rung(0).locator("[data-die]"))
    assert phone.placed()[:4] == [9, None, None, 5]


@pytest.mark.parametrize("how", ["cancelled", "second finger", "escape", "new attack"])
def test_an_interrupted_drag_sends_the_die_home(phone, how):
    finger = phone.open(in_tray()).finger
    finger.press(centre(phone.die(9)))
    finger.slide(centre(phone.rung(1)))
    expect(phone[".ghost"]).to_have_count(1)
    expect(phone["[data-die]"]).to_have_count(6)
    if how == "second finger":
        finger.send("touchStart", finger.at, (30, 400))
    elif how == "escape":
        phone.page.keyboard.press("Escape")
    elif how == "new attack":
        phone.open(in_tray())
    finger.send("touchCancel" if how == "cancelled" else "touchEnd")
    expect(phone[".ghost, .lit, [data-over], [data-hit]"]).to_have_count(0)


def test_a_drag_leaves_the_page_still_and_a_swipe_beside_it_scrolls(phone):
    phone.open(in_tray(bullets=30)).drag(phone.die(9), phone.rung(1))
    assert (phone.scrolled(), phone.placed()[1]) == (0, 9)
    phone.drag(phone.rung(7), phone.rung(1))
    assert phone.scrolled() > 50


def test_a_long_ladder_scrolls_under_a_held_die(phone):
    finger = phone.open(in_tray(bullets=25, dice=(40,))).finger
    finger.press(centre(phone.die(40)))
    finger.slide((150, phone["#dock"].bounding_box()["y"] - 4))
    phone.page.wait_for_function("() => document.getElementById('stage').scrollTop > 200")
    finger.slide(centre(phone.settle().rung(22)))
    finger.lift()
    assert phone.settle().placed()[22] == 40


def test_pulling_the_end_of_the_ladder_adds_and_removes_bullets(phone):
    for pull, bullets in ((3 * 26, 9), (-5 * 26, 4)):
        x, y = centre(phone[".grip"])
        phone.finger.drag((x, y), (x, y + pull))
        expect(phone["[data-rung]"]).to_have_count(bullets)
        expect(phone.settle().field("attacks.0.bullets")).to_have_value(str(bullets))


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion_follows_the_systems_preference(phone, preference, moves):
    phone.open(in_tray()).page.emulate_media(reduced_motion=preference)
    moving = phone["#primary"].evaluate("it => (it.click(), document.getAnimations().length)")
    assert bool(moving) == moves
    phone.expect_outcome("12S, 5 successes, 5 of 6 hit")


@pytest.mark.parametrize("how", ["cancelled", "second finger", "undo"])
def test_a_die_whose_drag_is_cut_short_is_back_where_it_lay(visit, how):
    tab = visit().open(in_tray())
    if how == "undo":
        tab.drag(tab.die(9), tab.rung(1)).press("Gun and shooter").field("weapon.damage").fill("9S")
        tab.press("Close")
    finger, die = tab.settle().finger, tab.die(15)
    finger.press(centre(die))
    finger.slide(centre(tab.rung(0)))
    expect(tab[".ghost"]).to_have_count(1)
    if how == "undo":
        # By keyboard, since a second finger would end the drag by itself.
        tab['[data-do="undo"]'].press("Enter")
        expect(tab.field("weapon.damage")).to_have_value("8M")
    elif how == "second finger":
        finger.send("touchStart", finger.at, (30, 400))
    else:
        finger.send("touchCancel")
    expect(tab[".ghost, [data-dragging], [data-over]"]).to_have_count(0)
    if how != "cancelled":
        finger.lift()
    assert tab.settle().placed() == [None, 9 if how == "undo" else None, *[None] * 4]
    expect(die).to_have_attribute("aria-pressed", "false")
    assert centre(die.locator(".face")) == centre(die)
    assert tab.drag(die, tab.rung(0)).placed()[0] == 15
