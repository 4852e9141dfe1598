"""The browser's Back closes what is open, and otherwise leaves."""

import pytest
from playwright.sync_api import expect

from tests.support.documents import link, sr2
from tests.support.offline import restart
from tests.support.page import frame
from tools.driving import wait_until_ready

OPEN = "dialog[open], [data-sheet=form]"


def back(tab):
    tab.page.evaluate("history.back()")
    return tab


def test_back_closes_a_dialog_or_a_sheet_and_then_leaves(visit, site):
    tab = visit()
    for button in ("Menu", "Gun and shooter"):
        expect(tab.press(button)[OPEN]).to_have_count(1)
        expect(back(tab)[OPEN]).to_have_count(0)
        assert tab.page.url == site
    restart(tab.press("Menu", "Close", "Menu", "Close"))
    expect(back(tab).page).to_have_url("about:blank")


def test_back_and_escape_leave_the_editor_for_the_tab_that_opened_it(visit):
    tab = visit().show("Fight", "Add foes")
    expect(back(tab)["dialog.fight[open]"]).to_have_count(1)
    tab.press("Add foes").page.keyboard.press("Escape")
    expect(tab["dialog.fight[open]"]).to_have_count(1)
    expect(back(tab)[OPEN]).to_have_count(0)


def test_back_does_not_open_again_a_link_that_was_changed_in_the_sheet(visit, site):
    tab = visit(link(sr2({"bullets": 3}))).press("Gun and shooter")
    tab.field("shooter.skill").fill("2")
    expect(tab.page).to_have_url(site)
    expect(back(tab)[OPEN]).to_have_count(0)
    expect(tab.settle().field("shooter.skill")).to_have_value("2")
    assert tab.page.url == site


@pytest.mark.parametrize("query", ["", "?embed=1"])
def test_a_frame_adds_nothing_to_its_hosts_history(wiki, site, query):
    tab = wiki(frame(site + query))
    wait_until_ready(tab.frame)
    entries = tab.page.evaluate("history.length")
    expect(tab.press("Menu")[OPEN]).to_have_count(1)
    assert tab.page.evaluate("history.length") == entries
