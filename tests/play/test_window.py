"""What the players' window is sent: all that they may see of a fight, and nothing else."""

import json
import random
import re

import pytest

from autofire.fight import commands as do
from autofire.fight.asks import is_over
from autofire.fight.board import is_rolled_yet
from autofire.fight.figures import with_figures
from autofire.fight.seen import seen_by_players
from autofire.games import GAMES
from autofire.play.presses import move_for
from autofire.play.window import watched
from autofire.store.fight import read_fight, write_fight
from autofire.views.html import Html, as_text
from autofire.views.window.page import regions
from tests.exchange.test_players_view import (
    BLOWS,
    FOES,
    HEROES,
    MODES,
    attacks_in,
    wielding,
)
from tests.fight.test_random_play import played, steps
from tests.support.fights import play_on, report, skirmish
from tests.support.player import MODERATE, Parsed, Player, burst, street
from tests.support.random_play import act
from tests.support.table import heros_go

SIDES = [("Hero", "Foe 1"), ("Foe 1", "Hero"), ("Foe 1", "Foe 2")]
# Other figures for a foe, none of which anybody can see.
OTHERWISE = {
    "sr2": {
        "shooter.skill": 9, "shooter.modifier": 3, "shooter.strength": 8, "shooter.force": 7,
        "defence.combat_pool": 11, "defence.body": 12, "defence.ballistic": 1,
        "defence.impact": 7, "defence.willpower": 9, "defence.melee_skill": 8,
    },
    "cp2020": {
        "shooter.skill": 9, "shooter.cool": 2, "defence.ref": 3, "defence.bod": 12,
        "defence.athletics": 9, "defence.melee_skill": 8, "defence.outer": "metalgear",
    },
    "aom": {
        "shooter.value": 15, "defence.st": 7, "defence.armour": 9, "defence.soak": 1,
        "defence.athletics": 1, "defence.pain": 9,
    },
}  # fmt: skip


def message(player):
    """Return what is sent. On the way it is plain JSON, and no more."""
    return regions(json.loads(json.dumps(watched(player.state))))


def drawn(fight):
    return regions({"is_blank": False, "fight": seen_by_players(fight), "last": None, "news": []})


def words(player, region="scene"):
    return as_text(Html(message(player)[region]))


def having(player, hook):
    return [it for it in Parsed("".join(message(player).values())).elements if hook in it]


def leaks(player):
    """Return the foes' figures in the players' view, and the sums that they are part of."""
    view = re.sub(
        r"\d+ successes( against \d+)?|against \d+|0\.\d+", "", str(watched(player.state))
    )
    return [it for it in map(int, re.findall(r"\d+", view)) if it in (61, 67) or 650 < it < 1500]


def hide(player, name, is_hidden=True):
    return player.play(move_for(do.SetHidden(player.who(name), is_hidden)))


def to_the_end(player):
    """Yield at each step of the attack in play, and once it is finished."""
    for _ in range(20):
        yield
        if attacks_in(player) and not player.state.fight.attack.interrupted:
            return
        player.press("data-primary")
    pytest.fail("The attack never came to an end.")


@played
def test_a_foes_figures_change_nothing_until_dice_depend_on_them(game, seed):
    compared = 0
    for _, _, (fight, _) in steps(game, seed, hiding=0.1):
        if is_rolled_yet(fight) or fight.weapon.kind == "hazard" or not fight.listed:
            continue
        other = fight
        for it in fight.listed:
            # By how much a wound passes their Body says whether the fallen are dead.
            if not it.is_player and fight.game.health(it).share < 1:
                figures = OTHERWISE[game] | {"weapon.loaded": 1}
                other = other.with_fighter(with_figures(fight.game, it, figures))
        assert drawn(other) == drawn(fight)
        compared += other != fight
    assert compared or not seed % 3


@played
def test_a_hidden_foe_might_as_well_not_be_there(game, seed):
    for before, _, (fight, events) in steps(game, seed, hiding=0.1):
        hidden = [it for it in fight.fighters.values() if it.is_hidden]
        assert not any(it.is_player for it in hidden)
        assert read_fight(fight.game, json.loads(json.dumps(write_fight(fight)))).fight == fight
        if is_rolled_yet(fight):
            assert not any(it.is_hidden for it in fight.targets)
        renamed = fight
        for it in hidden:
            renamed = renamed.with_fighter(it._replace(name=f"Lurker {it.id}"))
        assert drawn(renamed) == drawn(fight)
        count = len([it for it in fight.listed if not it.is_hidden])
        assert drawn(fight)["order"].count("data-fighter") == count
        names = [it.name for it in fight.fighters.values()]
        names += (it.gun.weapon.name for one in (before, fight) for it in one.fighters.values())
        for it in hidden:
            was_hidden = before.fighters.get(it.id, it).is_hidden
            if was_hidden and it.is_listed and sum(it.name in name for name in names) == 1:
                assert it.name not in " ".join(event.public for event in events)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_no_figure_of_a_foe_is_sent_at_any_press_of_a_fight(game, seed):
    mode = MODES[game][seed % len(MODES[game])]
    player = skirmish(game, seed, FOES[game] | {"mode": mode}, HEROES[game] | {"mode": mode})
    for press in range(30):
        if press == 12 and not is_rolled_yet(player.state.fight):
            player.tap("Hero", "Foe 1")
        assert leaks(player.go_on()) == []
        assert not having(player, "data-do") + having(player, "data-drop")
    assert attacks_in(player)


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize(("game", "weapon"), BLOWS)
def test_no_figure_of_a_foe_is_sent_at_any_step_of_a_blow(game, weapon, sides):
    player, outcomes = wielding(game, weapon, *sides), ""
    for _ in to_the_end(player):
        assert leaks(player) == []
        outcomes += "".join(re.findall('class="headline">([^<]*)', message(player)["scene"]))
    assert outcomes


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize("game", GAMES)
def test_gunfire_that_is_called_out_has_bullets_and_no_ladder(game, sides):
    player = skirmish(game, 2, FOES[game], HEROES[game]).tap(*sides)
    player.play("toggle attacks.called-out").type("attacks.0.reported.hits", 2)
    if game == "sr2":
        player.report(3)
    assert message(player)["scene"].count('<li class="hit"') in (1, 2)
    assert re.search("2 (hits|of)", words(player))
    assert not having(player, "data-rung")
    assert [leaks(player) for _ in to_the_end(player) if leaks(player)] == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_or_typed_it_can_be_drawn_and_has_no_hidden_name(game, seed):
    player, chance = skirmish(game, seed).add("Lurker"), random.Random(seed)
    lurker = hide(player, "Lurker").who("Lurker")
    for _ in range(120):
        act(player, chance) if chance.random() < 0.6 else None
        if not player.state.view.panel and player.having("data-primary"):
            player.press("data-primary")
        sent, fight = str(message(player)), player.state.table
        if fight and (it := fight.fighters.get(lurker)) and it.is_hidden and it.name == "Lurker":
            assert not re.search(r"Lurker(?!(</span><span>)? \d)", sent)


def test_a_players_ladder_is_the_game_masters_and_a_foes_shows_only_its_successes():
    player = street([6, 1, 5, 5, 2, 1, 1], auto_place=True).tap("Razor", "Ganger 1").play("roll")
    own = [(it["data-tn"], "data-hit" in it) for it in player.having("data-rung")]
    assert [(it["data-tn"], "data-hit" in it) for it in having(player, "data-rung")] == own
    assert "useless" in message(player)["scene"]

    player = street([6, 1, 5, 5, 2, 1, 1]).tap("Ganger 1", "Razor")
    assert not having(player, "data-rung")
    assert [int(it["data-tn"]) for it in having(player.play("roll"), "data-rung")] == player.tns()
    assert "useless" not in message(player)["scene"]
    assert "Resist at TN 5" in words(player)


@pytest.mark.parametrize("game", ["cp2020", "aom"])
def test_of_a_foes_one_roll_the_hits_are_shown_and_no_die(game):
    table = heros_go(game)
    table.do(do.Act(table["Foe 1"].id)).skip_offers().roll()
    scene = drawn(table.fight)["scene"]
    assert is_over(table.fight)
    assert re.search(r"\d hits?<", scene)
    assert ('class="harm"' in scene, "die fresh" in scene) == (True, False)


def test_a_foes_wounds_are_a_word_and_a_players_are_whole():
    player = street().change("Ganger 1", defence__physical=1).change("Razor", defence__physical=3)
    first = message(player)
    assert message(player.change("Ganger 1", defence__physical=4)) == first
    player.change("Ganger 2", defence__physical=6).change("Ganger 3", defence__physical=10)
    player.change("Ganger 4", out="quit")
    said = words(player, "order")
    for it in ("1 Hurt", "2 Badly hurt", "3 Down", "4 Gave up", "Razor Moderate +2", "Wisp Unhurt"):
        assert it in said


def test_a_finished_attack_can_still_be_read_until_it_is_undone():
    player = burst(street(auto_place=True), "Razor", "Ganger 1", MODERATE)
    assert words(player, "lately") == "Last Razor at Ganger 1 10S Hurt"
    assert message(player.reopened()) == message(player)
    assert words(player.play("undo"), "lately") == ""


def test_a_new_fight_recalls_nothing_of_the_last():
    player = burst(street(auto_place=True), "Razor", "Ganger 1").play("new-fight").add("Troll")
    assert "Ganger" not in str(message(player)) + str(message(play_on(player, 1)))


def test_a_one_off_attack_is_not_shown_and_a_blank_window_is_sent_nothing():
    assert words(Player().play("roll")) == "No fight yet."
    player = burst(street(auto_place=True), "Razor", "Ganger 1")
    player.state = player.state.with_host(window="blank")
    assert as_text([*map(Html, message(player).values())]) == ""


def test_names_stay_text():
    name = '<img src=x>"&'
    player = burst(street(auto_place=True).add(name, "player", mode="burst"), name, "Ganger 1")
    assert "<img" not in str(message(player))
    assert name in [it["data-fighter"] for it in having(player, "data-fighter")]


@pytest.mark.parametrize("sides", [("Razor", "Ganger 1"), ("Ganger 1", "Razor")])
def test_a_hidden_foe_appears_with_the_first_dice_and_undo_hides_them_again(sides):
    player = hide(street(auto_place=True), "Ganger 1").tap(*sides)
    before = message(player)
    assert "Ganger 1" not in as_text([*map(Html, before.values())]) + str(before)
    assert "Ganger 1" in words(player.play("roll"))
    assert message(player.play("undo")) == before


def test_hiding_is_stored_and_undone_and_takes_the_aim_off_them():
    player = hide(street().tap("Razor", "Ganger 1"), "Ganger 1")
    assert player.reopened().fighter("Ganger 1").is_hidden
    assert player.state.fight.targets[0].name == "Ganger 2"
    assert "Undone: hiding Ganger 1." in player.play("undo").text("console")
    assert "Ganger 1" in words(player, "order")


def test_a_foe_who_is_hidden_after_firing_stays_off_it_under_a_new_name():
    player = burst(street(), "Ganger 1", "Razor").tap("Wisp", "Ganger 2")
    assert "Ganger 1" in words(player, "lately")
    hide(player, "Ganger 1").change("Ganger 1", name="Lurker")
    assert not re.search("Lurker|Ganger 1", words(player) + words(player, "lately"))


def test_only_the_dead_are_struck_out_and_the_end_is_told_by_what_the_players_can_see():
    player = hide(street().play("go start"), "Ganger 4").change("Ganger 1", out="dead")
    player.change("Ganger 2", out="quit").change("Ganger 3", out="quit")
    struck = [it["data-fighter"] for it in having(player, "data-fighter") if "dead" in it["class"]]
    assert struck == ["Ganger 1"]
    assert "Fight over" in words(player, "order")


def test_foes_can_be_added_hidden_and_a_prepared_encounter_keeps_them_so():
    player = street().play("go start", "editor new foe").type("editor.name", "Sniper")
    player.type("view.hidden", True).play("editor add 2").add("Boss").play("show fight")
    assert ("Sniper" in str(message(player)), "Boss" in words(player, "order")) == (False, True)
    player.type("view.encounter", "Roof").play("encounter save", "new-fight")
    again = player.reopened()
    again.play(f"encounter start {again.saved('encounters')['Roof']}")
    assert [it.name for it in again.state.fight.listed if it.is_hidden] == ["Sniper 1", "Sniper 2"]
    assert "Sniper" not in str(message(again))


def test_a_foe_who_joins_hidden_in_mid_turn_leaves_no_trace_in_the_players_report():
    player = burst(street().play("go start"), "Razor", "Ganger 1")
    before = report(player)
    player.play("close", "editor new foe").type("editor.name", "Sniper")
    player.type("editor.shooter.reaction", "9").type("view.hidden", True).play("editor add 1")
    assert report(player) == before
    player.play("close").change("Sniper", name="Lurker")
    assert report(player.play("show fight", f"editor remove {player.who('Lurker')}")) == before


def test_a_player_cannot_be_hidden():
    table = heros_go("sr2")
    assert table.refusal(do.SetHidden(table["Hero"].id, True)) == "Only a foe can be hidden."


def test_a_hazard_in_a_hidden_foes_go_does_not_bring_them_out():
    player = hide(street(), "Ganger 1").tap("Ganger 1").hazard("6M", "Razor")
    assert "Hazard at Razor" in words(player)
    assert player.finish().fighter("Ganger 1").is_hidden


def test_a_report_leaves_out_a_foe_who_has_not_appeared():
    player = burst(play_on(hide(street(auto_place=True), "Ganger 4"), 1), "Razor", "Ganger 1")
    hide(player.add("Sniper"), "Sniper").change("Sniper", out="prone")
    for name in "Ganger 4", "Sniper":
        assert name not in report(player) + str(message(player))
        assert name in report(player, foes=True)
    ended = report(player.play("close", "new-fight"))
    assert ("Ganger 3" in ended, "Ganger 4" in ended, "Sniper" in ended) == (True, False, False)
