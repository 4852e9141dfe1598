"""At each size and each step, all that the step needs is in view at once."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from autofire.games import GAMES
from tests.support.page import Tab
from tests.support.player import Player
from tools.driving import PHONE, SEEDED

SIZES = [(360, 620), (844, 390), (820, 1180), (1280, 800)]
RUNGS, MOST_CONTROLS, MOST_STEPS = 8, 16, 8
BULLETS = {"sr2": "attacks.0.bullets", "cp2020": "rounds", "aom": "weapon.burst"}
# The players go first, since a player's attack has the most steps.
QUICK = {"sr2": {"shooter__reaction": "9"}, "cp2020": {"shooter__combat_sense": "10"}, "aom": {}}
LOOK = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")

# With these seeds each attack hits, so that no step is left out.
SEEDS = {"sr2": 2, "cp2020": 3, "aom": 4}


def boards(in_fight):
    player = Player()
    for game, path in BULLETS.items():
        player.type("game", game)
        player.type(path, str(RUNGS))
        if in_fight:
            eight = {path.replace("attacks.0", "attack"): str(RUNGS)}
            player.add("Ganger", count=4, **eight)
            for name in ("Razor", "Wisp", "Tank"):
                player.add(name, "player", **eight, **QUICK[game])
    return player


@pytest.fixture(scope="module", params=[False, True], ids=["alone", "fight"])
def tab(request, browser, site):
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        context.add_init_script(SEEDED)
        shared = Tab(context).store(boards(request.param))
        shared.go(site)
        assert not shared["#welcome"].count()
        yield shared
        shared.assert_quiet()


def switch_to(tab, game):
    tab[f'#name [type="radio"][value="{game}"]'].dispatch_event("click")
    return tab.settle()


def faults_at_each_size(tab):
    for size in SIZES:
        seen = tab.resize(*size).page.evaluate(LOOK)
        has_outcome = any(tab["#verdict .code"].all_inner_texts())
        if size == SIZES[0] and has_outcome and len(seen["controls"]) > MOST_CONTROLS:
            seen["faults"].append(f"too many controls: {seen['controls']}")
        yield from (f"{size}, before “{seen['next']}”: {fault}" for fault in seen["faults"])


@pytest.mark.parametrize("game", GAMES)
def test_each_step_fits_each_size(tab, game):
    switch_to(tab, game).page.evaluate("(seed) => seedDice(seed)", SEEDS[game])
    faults, has_hit = [*faults_at_each_size(tab)], False
    for _ in range(MOST_STEPS):
        assert len(tab.tns()) == RUNGS or tab["#console .asking"].count()
        has_hit |= bool(tab["[data-hit]"].count())
        tab["[data-primary]"].press("Enter")
        faults += faults_at_each_size(tab)
        if has_hit and not tab["#aimed"].count():
            break
    else:
        pytest.fail("The primary button never led to a hit, and back to aiming.")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("in_fight", [False, True], ids=["alone", "fight"])
@pytest.mark.parametrize("game", GAMES)
def test_each_step_fits_a_phone_when_every_die_is_typed(browser, site, game, in_fight):
    player = boards(in_fight).type("game", game)
    player = player.tap("Razor", "Ganger 1") if in_fight else player
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        tab = Tab(context).store(player)
        tab.go(site)
        if in_fight:
            expect(tab["[data-fighter]"].nth(3)).to_be_in_viewport(ratio=0.99)
        tab.press("Their dice" if in_fight else "My dice")
        while tab["#keys:not(.finished)"].count():
            tab["#key-5"].tap()
            assert tab.settle().page.evaluate(LOOK)["faults"] == []


@pytest.mark.parametrize("size", SIZES)
def test_the_aim_and_the_drawer_reopened_after_a_roll_do_not_overlap(visit, size):
    tab = visit(reduced_motion="reduce", seed=SEEDS["sr2"]).resize(*size)
    tab.press("Roll", "Place best", "At Ganger", "More")
    for part in ("#cells", "#verdict", "#drawer header", "[data-primary]"):
        expect(tab[part]).to_be_in_viewport(ratio=0.99)
    cells, verdict = (tab[it].bounding_box() for it in ("#cells", "#verdict"))
    assert (
        cells["y"] + cells["height"] <= verdict["y"] or cells["x"] + cells["width"] <= verdict["x"]
    )


def test_on_a_laptop_the_drawer_covers_nothing_and_moves_nothing_on_the_board(visit):
    tab = visit(reduced_motion="reduce", seed=SEEDS["sr2"]).resize(*SIZES[-1])
    tab.press("Roll", "Place best", "At Ganger")
    parts = [tab[it] for it in ("#cells", "#stage", "#dock", "#console")]
    before = [it.bounding_box() for it in parts]
    drawer = tab.press("More")["#drawer"].bounding_box()
    side = tab["#side"].bounding_box()
    assert [it.bounding_box() for it in parts] == before
    assert (drawer["x"], drawer["y"]) == pytest.approx((side["x"], side["y"] + side["height"]))
    expect(tab["#drawer"]).to_be_in_viewport(ratio=0.99)
    tab.field("shooter.skill").fill("x")
    expect(tab["#primary"]).to_contain_text("Mend")
    expect(tab["#drawer-close"]).to_be_visible()
    tab.field("attacks.0.defence.body").fill("x")
    assert tab.press("More")["#drawer"].bounding_box() == drawer


def test_a_six_that_is_to_be_rolled_again_fits_each_size(visit):
    tab = visit(reduced_motion="reduce").open(
        {
            "game": "sr2",
            "shooter": {"skill": 4},
            "weapon": {"damage": "8M"},
            "attacks": [{"bullets": RUNGS}],
        }
    )
    tab.press("My dice")["#keypad"].fill("6 6 6 6")
    expect(tab[".die.asked"]).to_have_count(1)
    assert [*faults_at_each_size(tab)] == []


@pytest.mark.parametrize("in_fight", [False, True], ids=["alone", "fight"])
@pytest.mark.parametrize("shots", ["3", "1"], ids=["shared", "to share"])
def test_a_sprays_rung_is_whole_under_the_map(browser, site, in_fight, shots):
    player = boards(in_fight).type("game", "aom")
    player = player.tap("Ganger 1", "Razor") if in_fight else player
    player.type("mode", "spray").play("add-target", "add-target")
    player.type("attacks.0.shots", "0").type("attacks.1.shots", "1").type("attacks.2.shots", "1")
    player.type("attacks.0.shots", shots).play("activate 2")
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        tab = Tab(context).store(player)
        tab.go(site)
        for size in SIZES:
            tab.resize(*size)
            expect(tab["#map"]).to_be_in_viewport(ratio=0.9)
            expect(tab["#rung-2-0"]).to_be_in_viewport(ratio=0.99)


def test_a_first_visit_has_room_for_its_welcome_and_its_lesson(visit):
    tab = visit(reduced_motion="reduce")
    assert tab["#welcome"].is_visible()
    assert [*faults_at_each_size(tab)] == []
    assert [*faults_at_each_size(tab.press("Roll"))] == []


EVERY_ATTACK = {
    "sr2": {"cover": "partial", "movement": "running", "range": "long"},
    "cp2020": {"defence.cover": "10", "movement": "ref-over-10", "range": "long"},
    "aom": {"difficulty": "2", "size": "large", "metres": "40"},
}


@pytest.mark.parametrize("game", GAMES)
def test_mode_range_cover_and_movement_are_set_with_the_ladder_in_view(phone, game):
    phone.open(Player().type("game", game).type(BULLETS[game], str(RUNGS)).state.document)
    fields = {f"attacks.0.{name}": value for name, value in EVERY_ATTACK[game].items()}
    for path, value in {**fields, "mode": "semi-auto" if game == "aom" else "burst"}.items():
        field, before = phone.field(path), phone["#board, #dock"].all_inner_texts()
        assert field.evaluate("it => it.id") in phone.page.evaluate(LOOK)["controls"]
        is_menu = field.evaluate("it => it.tagName") == "SELECT"
        (field.select_option if is_menu else field.fill)(value)
        assert phone.settle().page.evaluate(LOOK)["faults"] == []
        assert path.endswith("defence.cover") or phone["#board, #dock"].all_inner_texts() != before
