"""The rehearsal in a browser: one press, CPython's answer, and a page that stays the table's."""

import re

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from autofire.play import rehearsing
from tests.support.encounters import at_the_table, encounter, fighter
from tests.support.offline import wait_for_offline
from tools.driving import DESKTOP, serving
from tools.files import DIST

ANSWER = "[data-rehearsal]"
STORED = "Object.entries(localStorage).filter(([key]) => !key.includes('drawing')).sort()"


def opened(visit, site, player, **options):
    tab = visit(None, reduced_motion="reduce", **options).store(player)
    tab.go(site)
    return tab


def fights(tab):
    return int(tab[ANSWER].get_attribute("data-fights"))


def stopped(tab):
    """Stop once the variants are in, and return the fights that it then rests on."""
    expect(tab[".variant"].first).to_be_visible(timeout=60_000)
    return fights(tab.press("Stop"))


@pytest.mark.parametrize("game", GAMES)
def test_one_press_gives_what_cpython_gives_and_stores_nothing(visit, site, game):
    player = at_the_table(encounter(game, 1, 2))
    tab = opened(visit, site, player)
    before = tab.page.evaluate(STORED)
    tab["[data-rehearse]"].tap()
    count, shown = stopped(tab), tab[".fates .shares i"]
    player.play("rehearsal open")
    tally = next(
        it for it in rehearsing.work(player.state) if it and it.tally.fights == count
    ).tally
    fates = ("unhurt", "wounded", "down", "dead")
    shares = [tally.share(who.id, it) for who in player.state.table.listed for it in fates]
    grown = shown.evaluate_all("all => all.map((it) => +it.style.flexGrow)")
    assert grown == pytest.approx(shares, abs=0.0006)
    tab.assert_accessible()
    tab.press("The worst one")
    expect(tab["#rehearsed-fight"]).to_contain_text("fires SMG at")
    tab.assert_accessible()
    tab.page.go_back()
    assert fights(tab) == count
    expect(tab.press("Go on")[ANSWER]).not_to_have_attribute("data-fights", str(count))
    tab.press("Close the rehearsal")
    assert tab.page.evaluate(STORED) == before


def test_on_a_laptop_it_runs_beside_the_fight_and_follows_it(visit, site):
    tab = opened(visit, site, at_the_table(encounter("sr2", 2, 2)), device=DESKTOP)
    tab["#side"].evaluate("it => it.scrollTo(0, 9999)")
    expect(tab["[data-rehearse]"]).to_be_in_viewport()
    tab["[data-rehearse]"].click()
    stopped(tab)
    tab["button.variant"].filter(has_text="3 × Guard").dblclick()
    expect(tab[".fates li"]).to_have_count(5)
    expect(tab["[data-fighter]"]).to_have_count(5)
    tab["#primary"].click()
    expect(tab["[data-acting]"]).to_have_count(1)
    expect(tab[f"{ANSWER}:not(.stale) .variant"].first).to_be_visible(timeout=60_000)
    expect(tab[ANSWER]).not_to_contain_text("ambush")


def test_it_works_offline(visit):
    with serving(DIST) as address:
        tab = opened(visit, address, at_the_table(encounter("sr2", 1, 2)), noisy=True)
        wait_for_offline(tab)
    tab.go(address)
    assert stopped(tab.press("Rehearse")) >= 20


def test_it_asks_for_a_figure_first(visit, site):
    given = encounter("sr2", 1, 1, foe={"defence": {"ballistic": None}})
    tab = opened(visit, site, at_the_table(given)).press("Rehearse")
    tab["#rehearsal input"].fill("12")
    tab["#rehearsal input"].press("Enter")
    expect(tab[ANSWER]).to_contain_text(re.compile(r"From \d+ fights"))
    tab.press("Close the rehearsal").show("Fight", "Edit Guard", "Name and stats")
    expect(tab.field("editor.defence.ballistic")).to_have_value("12")


@pytest.mark.parametrize("size", [(360, 620), (844, 390), (768, 1024), (1280, 800)])
def test_ten_fighters_with_long_names_fit_each_screen_in_both_themes(visit, site, size):
    given = encounter("cp2020", 3, 6)
    given["foes"][0]["name"] = "Corporate security guard"
    given["players"].append(fighter("cp2020", "Bartholomew Featherstonehaugh-Cholmondeley"))
    device = {"viewport": dict(zip(("width", "height"), size, strict=True))}
    tab = opened(visit, site, at_the_table(given), device=device)
    tab["[data-rehearse]"].click()
    stopped(tab)
    expect(tab[".headline"]).to_be_in_viewport(ratio=1)
    expect(tab[".fates li"].last).to_be_in_viewport(ratio=1)
    assert tab["#side"].evaluate("it => it.scrollWidth <= it.clientWidth")
    for theme in "dark", "light":
        tab.page.emulate_media(color_scheme=theme)
        tab.assert_accessible()
    expect(tab.press("The worst one")[".story li"].first).to_be_visible()
    assert tab["#side"].evaluate("it => it.scrollWidth <= it.clientWidth")
