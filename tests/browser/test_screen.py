"""The game master's screen, with ten hurt fighters who have long names."""

import pytest
from playwright.sync_api import expect

from autofire.fight import commands as do
from autofire.games import GAMES
from autofire.play.presses import move_for
from tests.browser.test_layout import LOOK
from tests.support.encounters import at_the_table, encounter, fighter
from tests.support.player import Player
from tools.driving import DESKTOP

HURT = {
    "sr2": {"defence__physical": "4", "defence__stun": "3", "shooter__karma": "3"},
    "cp2020": {"defence__damage_taken": "3", "shooter__luck": "5"},
    "aom": {"defence__wound": "light"},
}
PHONES = [(360, 620), (844, 390)]


def battered(game):
    given = encounter(game, 3, 6, foe={"weapon": {"magazine": 300}})
    given["foes"][0]["name"] = "Corporate security guard"
    given["players"].append(fighter(game, "Bartholomew Featherstonehaugh-Cholmondeley"))
    player = at_the_table(given)
    player.type(f"view.turn.score.{player.who('Corporate security guard 6')}", "40").play(
        "go start"
    )
    while player.state.fight.owed:
        player.play("go answer skip")
    for name in player.names():
        player.change(name, out="prone", **HURT[game])
        player.play(move_for(do.SetCover(player.who(name), True)))
    return player


def opened(visit, site, game, **options):
    tab = visit(None, reduced_motion="reduce", seed=2, **options).store(battered(game))
    tab.go(site)
    return tab


@pytest.mark.parametrize("game", GAMES)
def test_they_fit_a_laptop_beside_the_story(visit, site, game):
    tab = opened(visit, site, game, device=DESKTOP)
    assert tab[".roster"].evaluate("it => it.scrollHeight <= it.clientHeight")
    for card in tab["[data-fighter]"].all():
        expect(card).to_be_in_viewport(ratio=1)
        expect(card).to_contain_text("In cover")
    expect(tab[".card-buttons"]).to_have_count(2)
    expect(tab["#story"]).to_contain_text("takes cover")
    expect(tab["[data-rehearse]"]).to_be_in_viewport()
    for theme in "dark", "light":
        tab.page.emulate_media(color_scheme=theme)
        tab.assert_accessible()
    expect(tab.press("Gun and odds").field("weapon.damage")).to_be_in_viewport()


def expect_order(tab):
    """Whose go it is and who is next are in view: as cards, or as a line."""
    if tab["#whose-go"].is_visible():
        expect(tab["#whose-go > strong"]).to_be_in_viewport(ratio=1)
        expect(tab["#whose-go small"]).to_be_in_viewport(ratio=1)
    else:
        for place in 0, 1:
            expect(tab["[data-fighter]"].nth(place)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("game", GAMES)
def test_on_a_phone_the_order_never_leaves_and_no_drawer_is_a_slit(visit, site, game, size):
    tab = opened(visit, site, game).resize(*size)
    for _ in range(8):
        expect_order(tab)
        for opener in tab['#main [data-do^="drawer "]:visible'].all():
            move = opener.get_attribute("data-do")
            opener.dispatch_event("click")
            expect_order(tab.settle())
            seen, whole = tab["#drawer-body"].evaluate("it => [it.clientHeight, it.scrollHeight]")
            assert seen >= min(whole, 130), move
            tab.page.go_back()
            expect(tab["#drawer-body"]).to_have_count(0)
        tab["#primary"].dispatch_event("click")
        tab.settle()


def test_six_bullets_and_the_row_of_targets_fit_a_phone_together(visit, site):
    player = Player().add("Ganger", count=4, shooter__reaction="30").play("end-lesson")
    for name in "Razor", "Wisp", "Tank":
        player.add(name, "player")
    tab = visit(None, reduced_motion="reduce").store(player.play("go start"))
    tab.go(site)
    for size in PHONES:
        expect(tab.resize(*size)[".fire-at button"]).to_have_count(3)
        assert tab.page.evaluate(LOOK)["faults"] == []


def test_a_second_tap_on_a_card_never_lands_on_the_button_that_the_first_brought(visit, site):
    tab = opened(visit, site, "sr2")
    card = tab["[data-fighter]"].nth(1)
    box = card.bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + box["width"] - 12, box["y"] + box["height"] - 12)
        tab.page.wait_for_timeout(400)
    expect(card.locator(".cover")).to_have_attribute("aria-pressed", "true")
