"""Keys, pastes, double taps and swipes land where they are meant to."""

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from autofire.play.start import load_game
from tests.support.documents import sr2
from tests.support.player import Player, save, street
from tools.driving import centre

ROLLS = {
    "sr2": ("1 1 2 3 3 9 10 17", ["1", "1", "2", "3", "3", "6+3", "6+4", "6+6+5"]),
    "cp2020": ("10 7", ["10", "7"]),
    "aom": ("6 4 3", ["6", "4", "3"]),
}


def with_keypad(tab, game):
    document = (
        sr2({"bullets": 8}, shooter__skill=8) if game == "sr2" else load_game(game).rules.opening
    )
    tab.open(document)["[data-keypad]"].click()
    return tab.settle()


def faces(tab):
    return tab[".tray .face"].evaluate_all(
        """all => all.map((it) =>
          it.dataset.caption ?? it.closest("[data-die]")?.dataset.value ?? it.textContent)"""
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("how", ["typed", "pasted"])
def test_a_roll_is_typed_or_pasted_straight_after_opening_the_keypad(desktop, game, how):
    text, dice = ROLLS[game]
    page = with_keypad(desktop, game).page
    if how == "typed":
        page.keyboard.type(text)
    else:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        page.keyboard.press("Control+v")
    expect(desktop["#keypad"]).to_have_value(text)
    assert sorted(faces(desktop)) == sorted(dice)
    expect(desktop["[data-outcome]"]).to_have_count(1)
    page.keyboard.press("Enter")
    expect(desktop["[data-primary]"]).to_be_focused()


@pytest.mark.parametrize(("game", "keys"), [("sr2", "11233455"), ("cp2020", "7"), ("aom", "643")])
def test_no_key_moves_under_a_finger_and_taps_past_the_last_die_do_nothing(phone, game, keys):
    places = {key: centre(it) for key, it in enumerate(with_keypad(phone, game)[".key"].all(), 1)}
    for key in f"{keys}1261":
        phone.page.touchscreen.tap(*places[int(key)])
        assert [centre(it) for it in phone.settle()[".key"].all()] == [*places.values()]
    assert sorted(faces(phone)) == sorted(keys)


def test_a_swipe_up_over_the_map_paints_nothing(phone):
    phone.open(load_game("aom").rules.opening).field("mode").select_option("spray")
    painted = phone.settle()['[data-sweep][aria-pressed="true"]']
    arc = painted.evaluate_all("all => all.map((it) => it.id)")
    x, y = centre(phone["#hex_-2_1"])
    phone.finger.drag((x, y), (x + 12, y - 110))
    phone.settle()
    assert painted.evaluate_all("all => all.map((it) => it.id)") == arc
    phone.drag(phone["#hex_-2_1"], phone["#hex_0_1"])
    assert painted.evaluate_all("all => all.map((it) => it.id)") != arc


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_double_tap_on_a_saved_shooter_or_on_new_fight_acts_once(visit, site, by):
    def double_tap(thing):
        thing.scroll_into_view_if_needed()
        x, y = centre(thing)
        if by == "mouse":
            tab.page.mouse.dblclick(x, y)
        else:
            tab.finger.double_tap((x, y))
        tab.settle().page.keyboard.press("Escape")

    def fighters():
        texts = tab.page.evaluate("({ ...localStorage })")
        stored = {key.removeprefix("autofire."): text for key, text in texts.items()}
        return len(Player(texts=stored).state.fight.fighters)

    player = save(street(), "shooters", "Sniper")
    tab = visit(None, reduced_motion="reduce").store(player)
    tab.go(site)
    double_tap(tab.show("Fight", "Saved")[".things button"].first)
    assert fighters() == 7
    double_tap(tab.show("Fight").page.get_by_role("button", name="New fight"))
    assert fighters() == 2
    tab.page.keyboard.press("Control+z")
    assert fighters() == 7


def test_a_double_click_that_opens_a_dialog_does_not_close_it_again(desktop):
    desktop.page.mouse.dblclick(*centre(desktop["#help"]))
    expect(desktop.settle()["#dialog"]).to_be_visible()
    desktop.page.mouse.click(5, 400)
    expect(desktop["#dialog"]).to_be_hidden()


def test_the_focus_stays_in_play_after_apply_and_after_each_roll_of_the_targets(desktop):
    attack = {"bullets": 10, "defence": {"body": 5, "ballistic": 4}}
    desktop.open(sr2(attack, shooter__skill=10)).page.get_by_role("button", name="Apply").press(
        "Enter"
    )
    expect(desktop["[data-rung]"]).to_have_count(3)
    expect(desktop.settle()["[data-primary]"]).to_be_focused()
    for first in ("[data-primary]", ".answers button:nth-child(3)"):
        desktop.open(sr2({**attack, "bullets": 3, "dice": [5, 5, 5]}, shooter__skill=3))
        desktop[first].press("Enter")
        expect(desktop["#hint"]).to_contain_text("wound")
        expect(desktop["[data-primary]"]).to_be_focused()
        expect(desktop["[data-outcome]"]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["attacks.0.bullets", "shooter.skill"])
def test_enter_in_a_field_goes_to_the_primary_button_and_does_not_press_it(desktop, path):
    desktop.field(path).focus()
    desktop.page.keyboard.type("4\n")
    expect(desktop.settle()["[data-primary]"]).to_be_focused()
    expect(desktop.field(path)).to_have_value("4")
    expect(desktop["[data-die]"]).to_have_count(0)
    desktop.page.keyboard.press("Enter")
    expect(desktop["[data-die]"].first).to_be_visible()


def test_a_mistake_in_the_gun_is_mended_by_keyboard_alone(desktop):
    desktop.field("weapon.damage").fill("8Q")
    for keys in ("\n", "\n", "9S\n"):
        desktop.settle().page.keyboard.type(keys)
    expect(desktop.field("weapon.damage")).to_have_value("9S")
    expect(desktop['[data-primary][data-do^="do Roll"]']).to_be_focused()


def test_enter_keeps_the_dice_typed_so_far_apart_from_the_next(desktop):
    desktop.open(sr2({"bullets": 8}, shooter__skill=6, weapon__recoil_compensation=0))
    desktop.press("My dice")["#keypad"].press_sequentially("6 6 6 6 6 1\n")
    expect(desktop["#hint"]).to_contain_text("Roll the 6 again")
    expect(desktop["#keypad"]).to_have_value("")
    desktop.page.keyboard.type("3\n")
    dice = desktop["[data-die]"].evaluate_all("all => all.map((die) => +die.dataset.value)")
    assert sorted(dice) == [1, 6, 6, 6, 6, 9]


def test_the_next_try_replaces_a_total_that_was_refused(desktop):
    with_keypad(desktop, "cp2020").page.keyboard.type("7\n")
    desktop.press("My dice").page.keyboard.type("3\n4\n")
    expect(desktop["#hint"]).to_contain_text("4 is not possible")
    desktop.page.keyboard.type("7")
    expect(desktop["#keypad"]).to_have_value("7")


def test_typing_replaces_the_name_that_a_newcomer_was_given(visit):
    tab = visit().show("Fight", "Add a player")
    tab.field("editor.name").click()
    tab.page.keyboard.type("Kestrel")
    expect(tab.field("editor.name")).to_have_value("Kestrel")
