"""Cover and an ambush on a phone, by touch."""

from playwright.sync_api import expect

from tests.support.game_master import GameMaster


def test_an_ambush_is_two_taps_and_cover_is_one(visit):
    tab = visit(reduced_motion="reduce")
    master = GameMaster(tab).add("Add foes", "Foe", "Add ×4").add("Add a player", "Al")
    master.tap(master.button("Ambush…")).tap(tab["#drawer"].get_by_text("The players ambush"))
    expect(tab["#turn"]).to_contain_text("Ambush")
    bare = tab.tns()[0]
    for name in "Al", "Foe 1":
        master.tap(master.fighter(name).locator(".cover"))
        expect(master.fighter(name)).to_contain_text("In cover")
    assert tab.tns()[0] == bare + 4
    # A tap on a card only ever aims, even on the one that is aimed at.
    master.aim("Foe 2", "Foe 2")
    assert tab.tns()[0] == bare
    tab.assert_accessible()
