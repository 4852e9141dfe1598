"""A returning player's own board, shown while Python is held back."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.documents import link, sr2
from tests.support.player import Player
from tools.driving import wait_until_ready

KEY = "autofire-drawing"
HELD_BACK = """{
  const { compileStreaming } = WebAssembly;
  const started = new Promise((start) => (window.startPython = start));
  WebAssembly.compileStreaming = (file) => started.then(() => compileStreaming(file));
}"""


def opened(visit, player):
    tab = visit(None, reduced_motion="reduce", service_workers="block", noisy=True).store(player)
    tab.page.add_init_script(HELD_BACK)
    return tab


def start_python(tab):
    tab.page.evaluate("startPython()")
    wait_until_ready(tab.page)
    return tab.settle()


@pytest.fixture
def back(visit, site):
    """A player who left with dice in the tray and a menu open, and has just reloaded."""
    player = Player(sr2({"bullets": 4}, shooter={"skill": 3}), faces=[5, 5, 1]).play("roll")
    tab = opened(visit, player)
    tab.go(site, wait=False)
    expect(tab["#boot-status"]).to_be_visible()
    expect(tab["[data-rung]:visible"]).to_have_count(0)
    start_python(tab).press("Menu").page.reload()
    return tab


def test_the_board_is_there_before_python_and_a_drag_made_on_it_is_used(back):
    expect(back["[data-die]:visible"]).to_have_count(3)
    expect(back["[data-rung]:visible"]).to_have_count(4)
    expect(back["dialog[open], html[data-ready]"]).to_have_count(0)
    back.drag(back.die(5), back.rung(1))
    expect(back[".noted"]).to_have_count(2)
    assert start_python(back).placed() == [None, 5, None, None]


def test_a_press_is_used_though_the_tablet_was_turned_since_the_drawing(back):
    back.page.set_viewport_size({"width": 1180, "height": 820})
    back["#primary"].tap()
    assert start_python(back).placed() != [None] * 4
    expect(back["#notice"]).to_be_empty()


def test_presses_are_dropped_if_the_board_has_changed_meanwhile(back):
    back["#primary"].tap()
    back.page.evaluate("localStorage.setItem('autofire.revision', 'another tab')")
    assert start_python(back).placed() == [None] * 4
    expect(back["#notice"]).to_contain_text("was not used")


def test_it_is_never_shown_for_a_link_in_a_frame_or_from_another_build_or_board(back, site):
    kept = back.page.evaluate(f"JSON.parse(localStorage['{KEY}'])")
    for ending, text, dice in (
        ("?1", json.dumps(kept), 3),
        ("?2" + link(sr2({"bullets": 2})), json.dumps(kept), 0),
        ("?embed=1", json.dumps(kept), 0),
        ("?3", json.dumps({**kept, "build": "older"}), 0),
        ("?4", json.dumps({**kept, "revision": "earlier"}), 0),
        ("?5", json.dumps({**kept, "tab": "another", "suits_new_tabs": False}), 0),
        ("?6", "{ damaged", 0),
    ):
        back.page.evaluate(f"(text) => localStorage['{KEY}'] = text", text)
        back.page.goto(site + ending)
        assert back["[data-die]"].count() == dice, ending
    expect(start_python(back)["[data-die]"]).to_have_count(3)


def test_a_new_tab_shows_the_fight_and_a_repeated_press_counts_once(visit, site):
    player = Player().type("game", "cp2020").add("Foe", count=2).add("Hero", "player")
    tab = opened(visit, player.play("go start", "go answer skip"))
    tab.go(site, wait=False)
    expect(tab["#boot-status"]).to_be_visible()
    order = start_python(tab)[".fighter"].all_inner_texts()
    tab.page.wait_for_function(f"() => localStorage['{KEY}']")
    tab.page.goto("about:blank")
    tab.page.add_init_script("sessionStorage.clear()")
    tab.page.goto(site)
    assert tab[".fighter"].all_inner_texts() == order
    expect(tab["html"]).to_have_attribute("data-game", "cp2020")
    more = tab['[data-do="drawer go"]']
    more.tap()
    more.tap()
    expect(tab["#drawer > *"]).to_have_count(0)
    expect(start_python(tab)["#drawer-close"]).to_be_visible()


def test_the_drawing_gives_up_its_room_to_a_record(back):
    start_python(back).page.evaluate(
        """() => {
          for (let size = 1 << 22, at = 0; size; at++) {
            try { localStorage[`filler${at}`] = "x".repeat(size); } catch { size >>= 1; }
          }
        }"""
    )
    placed = back.press("Place best").placed()
    back.page.reload()
    assert start_python(back).placed() == placed != [None] * 4
