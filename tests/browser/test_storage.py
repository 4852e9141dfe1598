"""Nothing is lost: the browser's own storage, tabs, and files."""

import json

from playwright.sync_api import expect

from tests.support.documents import link, sr2
from tests.support.game_master import GameMaster
from tests.support.page import Table
from tools.driving import wait_until_ready

FILL_UP = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage[`junk${key++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
DENIED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"


def downloaded(table, button):
    with table.page.expect_download() as download:
        table.press(button)
    return download.value.path().read_bytes()


def choose(table, name, data):
    table["#file"].set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    return table["#body-arrival"]


def test_a_half_placed_attack_outlasts_a_reload_and_the_tab(visit, site):
    table = visit(link(sr2({"bullets": 3, "dice": [2, 5, 9], "allocation": [None] * 3})))
    table.drag(table.die(5), table.rung(1))
    table.page.reload()
    wait_until_ready(table.page)
    assert table.placed() == [None, 5, None]
    context = table.page.context
    table.page.close()
    other = Table(context)
    other.go(site)
    assert other.placed() == [None, 5, None]


def test_two_tabs_share_one_fight(visit, site):
    one = GameMaster(visit(reduced_motion="reduce")).add("Add foes", "Ganger", "Add ×4")
    one.add("Add a player", "Hero").pick("Ganger 1", "Hero").shoot()
    two = GameMaster(Table(one.table.page.context))
    two.table.go(site)
    two.pick("Ganger 2", "Hero").shoot().press("Finish")
    one.table.page.bring_to_front()
    one.expect_rounds("Ganger 2", 24)
    one.pick("Ganger 3", "Hero").shoot().press("Finish")
    two.table.page.bring_to_front()
    expect(two.table["#foes .rounds"]).to_have_text(["24", "24", "24", "30"])
    two.table.assert_quiet()


def test_with_storage_full_the_page_plays_on_says_so_and_exports(visit):
    table = visit(reduced_motion="reduce")
    table.page.evaluate(FILL_UP)
    master = GameMaster(table).add("Add foes", "Foe").add("Add a player", "Hero")
    expect(table["#notice"]).to_contain_text("Storage is full")
    master.pick("Foe", "Hero").shoot().press("Finish").expect_rounds("Foe", 24)
    assert len(json.loads(downloaded(table.press("Files"), "Everything"))["log"]) == 1
    table.page.evaluate("localStorage.clear()")
    expect(table.press("Close")["#notice"]).to_be_empty()
    assert table.page.evaluate("localStorage['autofire.fight.sr2']")


def test_with_storage_denied_the_page_plays_on_and_says_so(visit, site):
    table = visit(None, reduced_motion="reduce")
    table.page.add_init_script(DENIED)
    table.go(site)
    master = GameMaster(table).add("Add foes", "Foe").add("Add a player", "Hero")
    expect(table["#notice"]).to_contain_text("Nothing is saved")
    master.pick("Foe", "Hero").shoot().press("Finish").expect_rounds("Foe", 24)


def test_a_newer_fight_is_set_aside_for_download(visit, site):
    table, newer = visit(None), '{"format":2,"mechs":[]}'
    table.page.add_init_script(f"localStorage['autofire.fight.sr2'] = '{newer}'")
    table.go(site)
    expect(table["#notice"]).to_contain_text("from a newer Autofire")
    GameMaster(table).add("Add foes", "Foe")
    aside = downloaded(table.press("Fight, saved", "Files"), "Download what is set aside")
    assert [*json.loads(aside).values()] == [newer]


def test_weapons_come_from_a_spreadsheet_and_reach_a_player_by_link_and_by_file(visit):
    table = visit().press("Fight, saved", "Files")
    sheet = "Our guns;;\r\n\r\nNAME;damage;Magazine\r\nZoë’s AK;8m;38\r\n=Uzi;6M;24\r\n"
    expect(choose(table, "bad.csv", f"{sheet}Dud;8;1".encode("utf-16"))).to_contain_text("Row 6")
    preview = choose(table.press("Back"), "guns.csv", sheet.encode("cp1252"))
    expect(preview).to_contain_text("Adds 2 weapons for Shadowrun 2: Zoë’s AK and =Uzi.")
    address = table.press("Import", "Hand out")["#shared"].input_value()
    assert ",'=Uzi," in downloaded(table.press("Back", "Files"), "Weapons").decode("utf-8-sig")
    everything = downloaded(table, "Everything")

    player = visit(at=address)
    assert player.page.evaluate("localStorage.length") == 0
    expect(player.press("Import", "Zoë’s AK")["#gun"]).to_contain_text("Zoë’s AK")
    assert "#" not in player.page.url
    preview = choose(player.press("Fight, saved", "Files"), "autofire.json", everything)
    expect(preview).to_contain_text("You already have 2 weapons")
