"""A real paste, and a real file that is not in UTF-8."""

from playwright.sync_api import expect

from tests.support.page import choose


def test_a_stat_block_is_pasted_looked_at_and_added(visit):
    tab = visit(reduced_motion="reduce", permissions=["clipboard-write"])
    tab.press("Menu", "Fight", "Paste or open").assert_accessible()
    block = "Gate guard\nB4 Q3, Firearms 3\nWasp [SMG, 7M, BF]"
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", block)
    tab.page.keyboard.press("ControlOrMeta+v")
    expect(tab[".found li"]).to_contain_text("Not found: Magazine.")
    tab.assert_accessible()
    expect(tab.press("Add")[".order li"]).to_contain_text(["Gate guard"])
    expect(tab.press("Undo")[".order li"]).to_have_count(0)


def test_a_windows_1250_file_is_read_as_the_player_says(visit):
    tab = visit(reduced_motion="reduce").press("Menu", "Fight", "Files")
    sheet = "Name;Damage\r\nBłyskawica;7M\r\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        choose(tab, "guns.csv", sheet.encode(encoding))
        expect(tab[".found strong"]).to_have_text("Błyskawica")
        expect(tab["#encodings"]).to_have_count(0)
        tab.press("Back", "Back")
    choose(tab, "guns.csv", sheet.encode("cp1250"))
    expect(tab["#encodings strong"]).to_have_text(["B³yskawica", "Błyskawica", "Bіyskawica"])
    tab.assert_accessible()
    expect(tab.press("Central European", "Add")[".things strong"]).to_have_text("Błyskawica")
