"""Making fighters who have no gun, by touch."""

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES

MENU = '[name="editor.gun"]'


def pick(tab, name):
    tab[MENU].focus()
    tab[MENU].select_option(label=name)
    expect(tab[".carried [aria-pressed=true]"]).to_contain_text(name)


def test_a_mage_picks_two_spells_from_a_menu_that_is_ready_for_the_next(phone):
    phone.show("Fight", "Add a player")
    for name in ("Sleep", "Knife", "Mana bolt"):
        pick(phone, name)
        expect(phone[MENU]).to_have_value("")
    phone.press("Remove the Knife")
    expect(phone[".carried li"]).to_contain_text(["Mana bolt", "Sleep"])
    for button in phone[".carried button"].all():
        assert min(button.bounding_box()[it] for it in ("width", "height")) >= 44


def test_a_weapon_of_ones_own_keeps_its_name_field_while_that_is_typed(phone):
    phone.show("Fight", "Add foes")[MENU].select_option(label="My own melee weapon")
    phone['[name="editor.weapon.name"]'].tap()
    phone.page.keyboard.type("Sword cane", delay=60)
    expect(phone[".carried li"]).to_contain_text(["Sword cane"])


@pytest.mark.parametrize("game", GAMES)
def test_a_new_foes_stats_weapon_and_damage_are_on_a_phones_first_screen(phone, game):
    phone["#game"].select_option(game)
    phone.show("Fight", "Add foes").assert_accessible()
    for name in ("name", "gun", "weapon.damage"):
        expect(phone.field(f"editor.{name}")).to_be_in_viewport(ratio=0.99)


def test_four_knife_gangers_take_a_pick_and_two_presses(phone):
    pick(phone.show("Fight", "Add foes"), "Knife")
    expect(phone.press("Add ×4")["dialog li"].filter(has_text="Knife")).to_have_count(4)
