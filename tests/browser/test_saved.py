"""Saved things, and the presses of a fight that change everyone."""

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from tests.browser.test_storage import choose, downloaded
from tests.support.game_master import GameMaster

SHELVES = ("Shooters", "Weapons", "Targets", "Rules")


def shelf(table, name):
    table.page.get_by_role("radio", name=name).check()
    return table[".things strong"]


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_is_saved_renamed_copied_deleted_and_picked(visit, game):
    table = visit(reduced_motion="reduce")
    table["#game"].select_option(game)
    for kind in SHELVES:
        names = shelf(table.press("Fight, saved", "Saved"), kind)
        table.press("Save th").field("sheet.name").fill("Mine")
        table.press("Copy", "Done")
        expect(names).to_have_text(["Mine", "Mine (2)"])
        table.press("Edit Mine", "Delete")
        expect(names).to_have_text(["Mine (2)"])
        expect(table.press("Mine (2)")["#hint"]).to_have_text("Mine (2) picked.")
    expect(table["#gun"]).to_contain_text("Mine (2)")
    expect(table.field("attacks.0.target")).to_have_value("Mine (2)")


def test_a_set_in_a_file_replaces_a_gun_of_the_same_name_only_when_asked(visit):
    table = visit(reduced_motion="reduce").press("Gun and shooter", "Save gun")
    handed = downloaded(table.press("Done", "Hand out"), "Download as a file")
    table.press("Back", "Edit 8M gun").field("sheet.weapon.damage").fill("9S")
    for answer, damage in (("Cancel", "9S"), ("Replace mine", "8M")):
        table.page.keyboard.press("Escape")
        preview = choose(table.press("Fight, saved", "Files"), "set.json", handed)
        expect(preview).to_contain_text("Replaces 1 weapon")
        table.press(answer).page.keyboard.press("Escape")
        table.press("Fight, saved", "Saved")
        expect(table[".things small"]).to_contain_text([damage])


def test_darkness_wounds_and_the_pool_hold_until_a_new_fight(visit):
    table = visit(reduced_motion="reduce")
    master = GameMaster(table).add("Add foes", "Foe", mode="burst", shooter__skill="60")
    master.add("Add a player", "Hero", mode="burst").pick("Foe", "Hero").press("Roll")
    master.press("Their pool: one more").shoot()
    table.press("Fight, saved").field("sheet.visibility").select_option("partial-light")
    expect(table[".things small"].last).to_have_text("1 box · 30 rounds · pool 5 of 6")
    table.press("Close")
    assert table.tns() == [7, 8, 9]
    master.pick("Hero")
    assert table.tns() == [7, 7, 7]
    expect(table["#dock-0"]).to_contain_text("3 pool · 3 left")
    table.press("New fight")
    expect(table[".fighter"]).to_have_count(1)
    assert table.tns() == [5, 5, 5]
