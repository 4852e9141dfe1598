"""The players' window, beside a game master's page."""

import re

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from tests.support.encounters import at_the_table, encounter
from tests.support.fights import play_on
from tests.support.page import Tab
from tests.support.player import street
from tools.driving import DESKTOP, serving, wait_until_ready
from tools.files import DIST

WINDOW = "index.html?view=players"
NO_PAGE = "No game master’s page is open."
LISTEN = """() => {
  window.heard = [];
  window.channel = new BroadcastChannel("autofire.players /");
  channel.onmessage = ({ data }) => data.regions && heard.push(JSON.stringify(data));
}"""
# What both pages show. The window has a foe's ladder only where it tells nothing.
HOOKS = """() => {
  const all = (hook, read) => [...document.querySelectorAll(`[${hook}]`)].map(read);
  return {
    order: all("data-fighter", (it) => it.dataset.fighter),
    acting: all("data-acting", (it) => it.dataset.fighter),
    turn: all("data-turn", (it) => it.dataset.turn),
    rungs: all("data-rung", (it) => [it.dataset.tn, "hit" in it.dataset]),
    headlines: all("data-outcome", (it) => it.querySelector("b")?.textContent ?? ""),
  };
}"""
FOLLOWS = f"""(wanted) => {{
  const shown = ({HOOKS})();
  return Object.keys(wanted).every((it) => String(shown[it]) === String(wanted[it]));
}}"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
  "[data-fighter], [data-rung]:not([hidden]), [data-outcome], .harm, .die, .recalled"
)].filter((it) => {
  const { left, top, right, bottom, height } = it.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1 || !height;
}).map((it) => it.outerHTML)"""


@pytest.fixture
def table(visit, site):
    """Opens a game master's page on what a browserless player has stored."""

    def opened(player, at=site, **options):
        tab = visit(None, device=DESKTOP, seed=3, reduced_motion="reduce", **options)
        tab.store(player).go(at)
        return tab

    return opened


@pytest.fixture
def beside(site):
    """Opens another tab in the same browser."""
    tabs = []

    def opened(tab, ending=WINDOW, at=site):
        tabs.append(other := Tab(tab.page.context))
        other.go(at + ending, wait=ending != WINDOW)
        return other

    yield opened
    for tab in tabs:
        tab.assert_quiet()


def expect_order(players, tab):
    order = tab.page.evaluate(HOOKS)["order"]
    players.page.wait_for_function(FOLLOWS, arg={"order": order})


def in_a_fight():
    return play_on(street(auto_place=True), 1)


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_at_one_press_and_follows_a_whole_fight(table, game):
    tab = table(at_the_table(encounter(game, 2, 2, hero={"weapon": {"magazine": 90}})))
    with tab.page.context.expect_page() as opened:
        tab.press("Open the players’ window")
    players, ladders, results = opened.value, 0, 0
    for _ in range(250):
        shown = tab.page.evaluate(HOOKS)
        wanted = {name: shown[name] for name in ("order", "acting", "turn")}
        is_rolled = any(shown["headlines"]) and shown["rungs"]
        is_a_players = "Hero" in "".join(shown["acting"])
        if is_rolled and (is_a_players or game != "aom"):
            wanted["rungs"], ladders = shown["rungs"], ladders + 1
        if is_rolled:
            wanted["headlines"], results = shown["headlines"], results + 1
        players.wait_for_function(FOLLOWS, arg=wanted)
        if tab["#primary"].get_attribute("data-do") == "show ending":
            break
        tab["#primary"].evaluate("it => it.click()")
    else:
        pytest.fail("The fight never ended.")
    assert ladders
    assert results
    expect(players.locator("[data-fighter].out")).not_to_have_count(0)
    expect(players.locator("button, input, select, a, [data-do], [data-drop]")).to_have_count(0)


def test_opened_late_it_catches_up_and_follows_undo_and_both_reloads(table, beside):
    tab = table(in_a_fight().tap("Razor", "Ganger 1").play("roll"))
    players = beside(tab)
    expect(players["[data-outcome]"]).to_contain_text("10S")
    players.page.reload()
    expect(players["[data-rung][data-hit]"]).to_have_count(3)
    tab.page.reload()
    wait_until_ready(tab.page)
    expect(players["[data-outcome]"]).to_contain_text("10S")
    tab.press("Undo")
    expect(players["[data-rung][data-hit]"]).to_have_count(0)
    expect(players["#status"]).to_be_empty()


def test_it_says_when_there_is_no_page_and_when_there_are_two(table, beside):
    first = table(in_a_fight())
    players = beside(first)
    expect_order(players, first)
    second = beside(first, "")
    expect(players["#status"]).to_contain_text("Two game master’s pages are open.")
    second["#primary"].click()
    expect(players["[data-outcome] b"]).to_have_count(1)
    second.page.close()
    expect(players["#status"]).to_be_empty()
    expect(players["[data-outcome] b"]).to_have_count(1)
    first.page.close()
    expect(players["#status"]).to_contain_text(NO_PAGE)
    expect(players["[data-fighter]"]).to_have_count(0)


def test_a_page_that_goes_without_a_word_is_missed(visit, site, beside):
    tab = visit(None, device=DESKTOP)
    tab.page.add_init_script("addEventListener('pagehide', (it) => it.stopImmediatePropagation())")
    tab.go(site)
    players = beside(tab)
    expect(players["#scene"]).to_have_text("No fight yet.")
    tab.page.close()
    expect(players["#status"]).to_contain_text(NO_PAGE)


def test_alone_it_loads_no_python_and_reads_nothing_stored(table, site):
    tab = table(in_a_fight())
    tab.page.wait_for_function("() => localStorage['autofire-drawing']")
    players, asked = Tab(tab.page.context), []
    tab.page.close()
    players.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, { get: () => console.error(name) });
        }"""
    )
    players.page.on("request", lambda request: asked.append(request.url))
    players.go(site + WINDOW, wait=False)
    expect(players["#status"]).to_contain_text(NO_PAGE)
    assert not re.search("Ganger|data-rung", players.page.content())
    assert [it for it in asked if re.search(r"runtime/|modules\.bin|\.py$", it)] == []
    players.assert_accessible()
    players.assert_quiet()


def test_it_opens_with_the_server_gone(table, beside):
    with serving(DIST) as address:
        tab = table(in_a_fight(), address)
        tab["html[data-offline-ready]"].wait_for(state="attached")
    players = beside(tab, at=address)
    expect_order(players, tab)


def test_a_blank_window_stays_blank_when_the_page_is_reloaded(table, beside):
    tab = table(in_a_fight())
    players = beside(tab)
    tab.press("Blank the players’ window")
    expect(players["[data-blank]"]).to_be_visible()
    players.page.evaluate(LISTEN)
    tab.page.reload()
    wait_until_ready(tab.page)
    tab["#primary"].click()
    players.page.wait_for_function("() => heard.length")
    assert "Razor" not in players.page.evaluate("heard.join()")
    tab.press("Unblank the players’ window")
    expect_order(players, tab)
    players.page.close()
    expect(tab["#window-button"]).to_have_accessible_name("Open the players’ window")


def test_nothing_is_sent_until_a_window_asks_and_a_hidden_foe_never(table, beside):
    tab = table(in_a_fight().add("<b>Lurker"))
    tab.page.evaluate(LISTEN)
    tab.show("Fight", "Hidden from the players: <b>Lurker", "Act now: <b>Lurker")
    assert tab.page.evaluate("heard") == []
    players = beside(tab)
    expect(players["[data-fighter]"]).to_have_count(6)
    expect(players["[data-acting]"]).to_have_count(0)
    tab.show("Fight", "Close")
    (heard,) = set(tab.page.evaluate("heard"))
    assert "Lurker" not in heard
    tab["#primary"].click()
    expect(players["[data-acting] strong"]).to_have_text("<b>Lurker")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_forty_fighters_and_a_long_ladder_are_all_in_view(table, beside, scheme):
    player = at_the_table(encounter("sr2", 4, 36, hero={"mode": "full-auto"}))
    player = play_on(player, 1).tap("Hero 1", "Guard 1").type("attacks.0.bullets", 15)
    tab = table(play_on(player, 2), color_scheme=scheme)
    players = beside(tab)
    expect(players["[data-fighter]"]).to_have_count(40)
    expect(players["[data-rung]"]).to_have_count(15)
    for size in (1920, 1080), (1280, 720), (1024, 768):
        players.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        assert players.page.evaluate(OUT_OF_SIGHT) == []
    players.assert_accessible()
