"""Nothing is lost: the browser's own storage, tabs, and files."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.documents import link, sr2
from tests.support.game_master import GameMaster
from tests.support.offline import restart
from tests.support.page import Tab, choose, downloaded
from tools.driving import wait_until_ready

FILL_UP = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage[`junk${key++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
DENIED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"


def test_a_half_placed_attack_outlasts_a_reload_and_the_tab(visit, site):
    tab = visit(link(sr2({"bullets": 3, "dice": [2, 5, 9], "allocation": [None] * 3})))
    tab.drag(tab.die(5), tab.rung(1))
    tab.page.reload()
    wait_until_ready(tab.page)
    assert tab.placed() == [None, 5, None]
    context = tab.page.context
    tab.page.close()
    other = Tab(context)
    other.go(site)
    assert other.placed() == [None, 5, None]


def test_two_tabs_share_one_fight(visit, site):
    one = GameMaster(visit(reduced_motion="reduce")).add("Add foes", "Ganger", "Add ×4")
    one.add("Add a player", "Hero").pick("Ganger 1", "Hero").shoot()
    two = GameMaster(Tab(one.tab.page.context))
    two.tab.go(site)
    two.pick("Ganger 2", "Hero").shoot().finish()
    one.tab.page.bring_to_front()
    one.expect_rounds("Ganger 2", 24)
    one.pick("Ganger 3", "Hero").shoot().finish()
    two.tab.page.bring_to_front()
    for ganger, rounds in enumerate((24, 24, 24, 30), 1):
        two.expect_rounds(f"Ganger {ganger}", rounds)
    two.tab.assert_quiet()


def test_with_storage_full_the_page_plays_on_says_so_and_exports(visit):
    tab = visit(reduced_motion="reduce")
    tab.page.evaluate(FILL_UP)
    master = GameMaster(tab).add("Add foes", "Foe").add("Add a player", "Hero")
    expect(tab["#notice"]).to_contain_text("Storage is full")
    master.pick("Foe", "Hero").shoot().finish().expect_rounds("Foe", 24)
    assert len(json.loads(downloaded(tab.press("Files"), "Everything"))["log"]) == 1
    tab.page.evaluate("localStorage.clear()")
    expect(tab.press("Close")["#notice"]).to_be_empty()
    assert tab.page.evaluate("localStorage['autofire.fight.sr2']")


def test_with_storage_denied_the_page_plays_on_and_says_so(visit, site):
    tab = visit(None, reduced_motion="reduce")
    tab.page.add_init_script(DENIED)
    tab.go(site)
    master = GameMaster(tab).add("Add foes", "Foe").add("Add a player", "Hero")
    expect(tab["#notice"]).to_contain_text("Nothing is saved")
    master.pick("Foe", "Hero").shoot().finish().expect_rounds("Foe", 24)


def test_a_damaged_fight_is_set_aside_for_download(visit, site):
    tab, damaged = visit(None), '{"format":2,"mechs":[]}'
    tab.page.add_init_script(f"localStorage['autofire.fight.sr2'] = '{damaged}'")
    tab.go(site)
    expect(tab["#notice"]).to_contain_text("is damaged")
    GameMaster(tab).add("Add foes", "Foe")
    aside = downloaded(tab.show("Fight", "Files"), "Download what is set aside")
    assert [*json.loads(aside).values()] == [damaged]


@pytest.mark.parametrize("way_out", ["Dismiss", "Export", "promised"])
def test_without_the_browsers_promise_the_page_says_so_until_that_is_answered(visit, site, way_out):
    tab, answer = visit(None), json.dumps(way_out == "promised")
    tab.page.add_init_script(f"navigator.storage.persist = async () => {answer}")
    tab.go(site)
    assert "may delete" not in tab["#notice"].inner_text()
    GameMaster(tab).add("Add foes", "Foe")
    if way_out != "promised":
        expect(tab["#notice"]).to_contain_text("may delete")
        restart(tab.press(way_out))
    expect(tab["#notice"]).to_be_empty()
    expect(tab.show("Fight")["#download-all"]).to_have_count(int(way_out != "promised"))


def test_an_export_past_five_megabytes_opens_with_as_much_log_as_storage_takes(visit):
    entry = {"game": "sr2", "note": "x" * 5000}
    log = [{**entry, "id": f"t{at:015x}"} for at in range(1200)]
    tab = visit().show("Fight", "Files")
    expect(choose(tab, "big.csv", b"x" * 6_000_000)).to_contain_text("The limit is 5 MB")
    choose(tab.press("Back"), "all.json", json.dumps({"format": 3, "log": log}).encode())
    expect(tab.press("Import")["#dialog-foot"]).to_contain_text("the latest 600 of its 1,200")


HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
  return sessionStorage["autofire.tab"];
}"""


def test_a_tab_killed_while_hidden_keeps_its_board_and_a_duplicate_gets_its_own(visit, site):
    first = visit()
    first.field("attacks.0.bullets").fill("9")
    name = first.settle().page.evaluate(HIDE)

    def with_its_session():
        tab = Tab(first.page.context)
        tab.page.add_init_script(f"sessionStorage['autofire.tab'] = '{name}'")
        tab.go(site)
        return tab

    duplicate = with_its_session()
    duplicate.field("attacks.0.bullets").fill("4")
    assert duplicate.settle().page.evaluate(HIDE) != name
    first.page.close()
    expect(with_its_session().field("attacks.0.bullets")).to_have_value("9")


def test_weapons_come_from_a_spreadsheet_and_reach_a_player_by_link_and_by_file(visit):
    tab = visit().show("Fight", "Files")
    sheet = "Our guns;;\r\n\r\nNAME;damage;Magazine\r\nZoë’s AK;8m;38\r\n=Uzi;6M;24\r\n"
    expect(choose(tab, "bad.csv", f"{sheet}Dud;8;1".encode("utf-16"))).to_contain_text("Row 6")
    preview = choose(tab.press("Back", "Back"), "guns.csv", sheet.encode("cp1252"))
    expect(preview.locator(".found strong")).to_have_text(["Zoë’s AK", "=Uzi"])
    address = tab.press("Add 2", "Hand out")["#shared"].input_value()
    assert ",'=Uzi," in downloaded(tab.press("Back", "Files"), "Weapons").decode("utf-8-sig")
    everything = downloaded(tab, "Everything")

    player = visit(at=address)
    assert player.page.evaluate("localStorage.length") == 0
    expect(player.press("Import", "Zoë’s AK")["#gun"]).to_contain_text("Zoë’s AK")
    assert "#" not in player.page.url
    preview = choose(player.show("Fight", "Files"), "autofire.json", everything)
    expect(preview).to_contain_text("You already have 2 weapons")
