"""Copying a fight, with and without the foes' figures."""

from playwright.sync_api import expect

from tests.support.player import MODERATE, Player, burst, street


def test_the_log_copies_the_fight_and_a_result_without_the_foes_figures(visit, site):
    player = burst(street(auto_place=True), "Razor", "Ganger 1", MODERATE)
    tab = visit(None, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    tab.store(player).go(site)
    tab.show("Fight", "Log", "Share the report").assert_accessible()
    tab.page.get_by_label("Written in").select_option("MediaWiki wikitext")
    expect(tab.press("Copy")["#copied"]).to_contain_text("Copied")
    assert "| Ganger 1 || Still in the fight" in tab.page.evaluate("navigator.clipboard.readText()")
    tab.page.get_by_role("switch", name="foes’ figures").check()
    assert "| Ganger 1 || Moderate +2" in tab.settle()["#shared"].input_value()

    tab.press("Back", "Razor at Ganger 1", "Copy this result")
    tab.page.get_by_role("switch", name="foes’ figures").uncheck()
    tab.assert_accessible()
    player_tab = visit(tab["#shared"].input_value().split("\n")[-2], at="")
    assert player_tab.tns() == [4, 4, 4]
    expect(player_tab["#console"]).to_contain_text("The game master has the target’s figures.")


PLACES = """(note, letters) => [...letters].map((letter) => {
  const [range, text] = [new Range(), note.firstChild];
  range.setStart(text, text.data.indexOf(letter));
  range.setEnd(text, text.data.indexOf(letter) + 1);
  return range.getBoundingClientRect().x;
})"""


def test_in_the_log_a_hebrew_name_does_not_tear_the_damage_after_it(visit, site):
    player, entry = Player(), {"note": "שרה: 17S", "turn": 1}
    player.show(player.state.with_records({"log.sr2.t000000000000001": entry}))
    tab = visit(None).store(player)
    tab.go(site)
    places = tab.show("Fight", "Log")[".logged span"].evaluate(PLACES, "הש17S")
    assert places == sorted(places)
