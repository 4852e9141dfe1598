"""A player's result, opened in the game master's tab."""

from playwright.sync_api import expect

from tests.play.test_result_links import burst
from tests.support.player import street


def test_a_link_in_mid_fight_becomes_the_players_attack_once(visit, site):
    tab = visit(None).store(street().tap("Razor", "Ganger 1"))
    tab.go(site)
    tab.open(burst())
    expect(tab["#agreed"]).to_have_text("Your figures give what they saw.")
    tab.assert_accessible()
    tab.field("view.at.0").select_option(label="Ganger 3")
    tab.press("Take it").expect_outcome("10S, 5 successes, 3 of 3 hit")
    assert "#" not in tab.page.url
    tab.go(site)
    expect(tab["#aimed"]).to_contain_text("Razor → Ganger 3")
