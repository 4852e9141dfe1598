"""Whose go it is, what a go allows, and what lasts."""

import random
from collections import Counter
from dataclasses import replace
from itertools import chain, repeat

import pytest

from autofire.games import GAMES
from autofire.play.exports import export
from autofire.play.paste import open_file
from tests.support.fresh import modules_printed_by
from tests.support.player import MODERATE, UNHURT, Player, street
from tests.support.random_play import act


def order(player):
    return [(it["data-fighter"], it.get("data-initiative")) for it in player.having("data-fighter")]


def acting(player):
    return "".join(it["data-fighter"] for it in player.having("data-acting"))


def turn(player):
    return int(player.having("data-turn")[0]["data-turn"])


def loaded(player, *faces, then=5):
    rolls = chain(faces, repeat(then))
    player.state = replace(player.state, roller=lambda sides: min(sides, next(rolls)))
    return player


def scores(player, **typed):
    for name, score in typed.items():
        player.type(f"view.score.{player.state.fight.find(name)}", str(score))
    return player.play("go start")


def duel(game, foe=(), hero=(), third=None):
    player = Player().type("game", game).add("Foe", **dict(foe)).add("Hero", "player", **dict(hero))
    return player if third is None else player.add("Third", **third)


def conditions(player, name):
    return [it["text"] for it in player.field_of(name, "conditions") or ()]


def goes(player):
    """End every go of this turn, and return who had them."""
    now, names = turn(player), []
    while turn(player) == now:
        names.append(acting(player))
        player.play("go end")
    return names


def test_shadowrun_counts_down_by_tens():
    player = scores(duel("sr2", third={}), Foe=11, Hero=23, Third=10)
    assert order(player) == [("Hero", "23"), ("Foe", "11"), ("Third", "10")]
    assert goes(player) == ["Hero", "Hero", "Foe", "Third", "Hero", "Foe"]
    assert (turn(player), acting(player)) == (2, "")
    assert player.having("data-primary")[0]["data-do"] == "go start"


def test_wounds_come_off_reaction_and_ties_go_to_reaction_then_players():
    quick = {"shooter__reaction": "6", "shooter__initiative_dice": "2", "defence__physical": "3"}
    player = loaded(duel("sr2", quick, third={}), 4, 4, 2, 2).play("go start")
    assert order(player) == [("Foe", "12"), ("Hero", "2"), ("Third", "2")]
    assert "Foe 12 = 6 Reaction − 2 wounds + 4 d6 + 4 d6" in player.log()[0]["note"]
    assert "no Reaction given" in player.text("roster")
    assert order(player.change("Foe", defence__physical="6"))[0] == ("Foe", "12")


def test_cyberpunks_initiative_has_wounds_armour_and_the_corridor():
    foe = {"shooter__ref": "9", "defence__outer": "heavy-jacket", "defence__damage_taken": "9"}
    hero = {"shooter__combat_sense": "3", "shooter__ambush": "corridor"}
    player = loaded(duel("cp2020", foe, hero), 6, 1).play("go start", "go answer skip")
    assert order(player) == [("Hero", "22"), ("Foe", "9")]
    assert goes(player) == ["Hero", "Foe"]


def test_a_mistyped_initiative_stands_beside_its_field_and_nothing_is_rolled():
    player = scores(duel("sr2"), Hero="fast")
    assert "“fast” is not a number" in player.text("drawer")
    assert not player.log()


def test_who_waits_acts_when_they_choose_and_counts_down_from_there():
    player = scores(duel("sr2", third={}), Foe=14, Hero=23, Third=5).play("go wait")
    assert acting(player) == "Foe"
    assert order(player.tap("Hero"))[0] == ("Hero", "14")
    assert goes(player) == ["Hero", "Foe", "Third", "Hero", "Foe"]


def test_in_age_of_magic_who_passes_is_asked_again_and_the_last_cannot():
    player = scores(duel("aom", third={}), Foe=9, Hero=7, Third=5).play("go wait")
    assert acting(player) == "Hero"
    assert acting(player.play("go end")) == "Foe"
    assert acting(player.play("go wait", "go wait")) == "Third"


def test_a_latecomer_joins_the_countdown_where_it_stands():
    player = scores(duel("sr2"), Foe=9, Hero=3)
    loaded(player, 6).add("Late", shooter__reaction="10")
    assert order(player) == [("Foe", "9"), ("Late", "6"), ("Hero", "3")]


def test_the_fallen_sink_and_are_skipped():
    player = scores(duel("sr2", third={}), Foe=9, Hero=8, Third=7)
    player.change("Hero", defence__physical="10")
    assert [name for name, _ in order(player)] == ["Foe", "Third", "Hero"]
    assert goes(player) == ["Foe", "Third"]


def test_a_tap_only_ever_aims_and_the_board_says_who_at_whom():
    player = street().play("go start")
    shooter = acting(player)
    for target in ("Ganger 2", "Wisp", "Wisp"):
        assert (acting(player.aim(target)), player.attack()["target"]) == (shooter, target)
    assert f"{shooter} → Wisp" in player.play("roll").text("aim")


def test_two_bursts_make_a_go_and_a_third_is_a_warning():
    player = street()
    player.type(f"view.score.{player.state.fight.find('Ganger 1')}", "9").play("go start")
    assert "Ganger 1’s go: 2 actions left" in player.play("dismiss").text("console")
    player.play("roll", UNHURT).press("data-primary")
    assert (acting(player), player.tns()) == ("Ganger 1", [5, 6, 7])
    player.play("roll", UNHURT).aim("Wisp")
    assert "has 0 actions left" in player.text("console")
    assert "Roll" in player.play("toggle attacks.anyway").text("console")
    assert acting(player.play("go end")) == "Razor"


def test_each_go_in_shadowrun_is_a_new_phase():
    player = scores(duel("sr2", {"mode": "burst"}), Foe=20, Hero=1)
    loaded(player).play("roll", UNHURT, "go finish")
    assert (acting(player), player.tns()) == ("Foe", [4, 4, 4])
    assert player.field_of("Foe", "shooter.pool_spent") is None


@pytest.mark.parametrize(("sight", "after"), [("none", "Hero"), ("smartlink", "Foe")])
def test_reloading_costs_its_actions_and_a_magazine_and_is_logged(sight, after):
    foe = {"weapon__sight": sight, "weapon__loaded": "0", "spares": "2"}
    player = scores(duel("sr2", foe), Foe=9, Hero=3).press("data-primary")
    assert (acting(player), player.field_of("Foe", "spares")) == (after, 1)
    assert player.log()[-1]["note"] == "Foe reloads, and has 1 spare."
    assert player.play("undo").log()[-1]["struck"] == "undone"
    assert (acting(player), player.field_of("Foe", "weapon.loaded")) == ("Foe", 0)


def test_each_gun_has_its_own_skill_mode_rounds_and_spares():
    first = {"weapon__name": "Uzi", "weapon__loaded": "7", "spares": "2", "mode": "burst"}
    player = duel("sr2", first).tap("Foe").play("pick-gun 0").type("shooter.skill", "3")
    paths = ("weapon.name", "shooter.skill", "mode", "weapon.loaded", "spares")
    second = [player.field_of("Foe", it) for it in paths]
    player.play("drawer go", "go take 0")
    assert [player.field_of("Foe", it) for it in paths] == ["Uzi", 6, "burst", 7, 2]
    assert (player.state.record.shooter.skill, player.field_of("Foe", "turn.used")) == (6, 1)
    player.play("go take 0")
    assert [player.field_of("Foe", it) for it in paths] == second


def test_knockdown_leaves_a_fighter_prone_until_they_stand():
    player = street().tap("Ganger 1", "Razor").play("roll", MODERATE, "knocked 0 0", "finish")
    assert "Prone" in player.play("next-phase").text("roster")
    player.tap("Razor").play("go stand")
    assert (conditions(player, "Razor"), player.field_of("Razor", "turn.used")) == ([], 1)


def test_a_professional_quits_at_their_wound():
    player = street().change("Ganger 1", shooter__professional="2").tap("Razor", "Ganger 1")
    player.play("roll", "place-best", MODERATE, "finish")
    assert "Ganger 1 is hurt enough to quit" in player.text("console")
    assert order(player.press("data-primary"))[-1][0] == "Ganger 1"


def test_a_tag_runs_out_after_its_turns():
    player = duel("sr2")
    player.play(f"editor open {player.state.fight.find('Foe')}").type("view.tag", "<b>Blind")
    player.type("view.tag-turns", "0").play("editor condition tag")
    assert "cannot be less than 1" in player.text("dialog")
    player.type("view.tag-turns", "2").play("editor condition tag", "next-phase")
    assert "<b>Blind until turn 3" in player.text("roster")
    assert conditions(player.play("next-phase"), "Foe") == []


def cyberpunk(**foe):
    return scores(duel("cp2020", foe), Foe=9, Hero=3).play("go answer skip")


def next_turn(player):
    while player.having("data-acting"):
        player.play("go end")
    return scores(player, Foe=9, Hero=3)


def test_a_jam_lasts_its_turns_and_stops_that_gun_alone():
    player = loaded(cyberpunk(), 1, 1, 2).play("roll attack", "go finish")
    for _ in range(2):
        assert "Foe: Jammed until turn 4." in next_turn(player).text("console")
        assert player.having("data-primary")[0]["data-do"] == "go end"
    assert "Jammed" not in player.play("pick-gun 0").text("console")
    assert conditions(next_turn(player), "Foe") == []


def test_a_gun_too_heavy_is_dropped_hurts_the_arm_and_fires_every_other_round():
    heavy = {"shooter__bod": "3", "weapon__damage": "6d6", "weapon__rof": "2", "mode": "single"}
    heavy["weapon__grip"] = "one-hand"
    player = loaded(cyberpunk(**heavy), 2, 1).play("roll attack", "go finish")
    assert conditions(player, "Foe") == ["Gun dropped", "Recovering from recoil", "Hurt arm"]
    next_turn(player).press("data-primary")
    assert player.field_of("Foe", "shooter.extra_actions") == 1
    assert "Recovering from recoil" in player.text("console")
    assert conditions(next_turn(player), "Foe") == ["Hurt arm"]


def test_the_stunned_save_at_their_go_and_act_from_the_next_turn():
    player = next_turn(cyberpunk().change("Foe", defence__damage_taken="6", out="stunned"))
    assert "Foe makes a stun save: a d10 at 7 or under" in player.text("console")
    assert acting(loaded(player, 8).play("go answer roll")) == "Hero"
    loaded(next_turn(player), 7).play("go answer roll")
    assert (acting(player), player.field_of("Foe", "out")) == ("Hero", None)
    assert "Foe’s go" in next_turn(player).play("dismiss").text("console")


def test_the_mortally_wounded_save_at_each_go_unless_stabilised_since_their_last_wound():
    player = next_turn(cyberpunk().change("Foe", defence__damage_taken="17"))
    assert "Mortal 1" in player.text("roster")
    assert "death save: a d10 at 7 or under" in player.text("console")
    player.play("go answer 0", f"editor open {player.state.view.shooter}", "editor condition 1")
    assert "death save" not in next_turn(player.play("close")).text("console")
    next_turn(player.change("Foe", defence__damage_taken="18")).play("go answer 1")
    assert (player.field_of("Foe", "out"), acting(player)) == ("dead", "Hero")


def test_a_players_saves_are_asked_for_and_a_foes_are_rolled_with_the_damage():
    player = loaded(cyberpunk(), 3, then=6).play("roll attack", "roll damage")
    assert player.having("data-keypad")[0]["data-do"] == "type saves"
    assert "stun_save" not in str(player.attack())
    loaded(player, then=1).play("roll saves", "go finish")
    loaded(player, 9, then=6).play("roll attack", "roll damage")
    assert "death_save" in str(player.attack())


def test_a_wounded_foe_is_offered_morale_with_their_own_cool():
    player = loaded(cyberpunk(shooter__cool="7").play("go end"), 2, 7, 2, 2, 1)
    player.play("roll attack", "roll damage", "finish")
    assert "Foe may roll COOL for morale" in player.text("console")
    loaded(player, 7).play("go answer roll")
    assert player.log()[-1]["note"] == "Foe seeks cover (14 = 7 COOL + 7 d10, against 15)."


def test_a_zone_stands_until_its_firers_next_go_and_overlapping_guns_pool():
    gunner = {"mode": "suppressive", "rounds": "20"}
    player = scores(duel("cp2020", gunner, third=gunner), Foe=9, Third=8, Hero=3)
    player.play("go answer skip", *["remove-target 0", "go finish"] * 2, "drawer go")
    (overlap,) = [it for it in player.having("data-do") if it["data-do"].count(" ") == 4]
    assert "dares the zone" in player.play(overlap["data-do"]).text("console")
    assert "against 20, or takes 1d6 hits" in player.play("go answer 0").text("console")
    loaded(player.play("go answer 2"), 7, 2, 2, 8, 2, 2).play("go answer roll")
    assert player.field_of("Hero", "defence.damage_taken") == 2 * (7 - 3)
    assert player.field_of("Foe", "weapon.loaded") == 10
    player.play("go answer 0", "go end")
    scores(player, Foe=9, Third=1, Hero=3)
    assert (conditions(player, "Foe"), conditions(player, "Third")) == ([], ["Zone of 2 m"])


def hit_by(player, damage, **victims):
    player.play("show damage").type("view.damage", damage)
    for name, own in victims.items():
        who = player.state.fight.find(name)
        player.type(f"view.victim.{who}", True).type(f"view.damage.{who}", own)
    return player.play("go damage")


def test_a_grenade_has_a_figure_for_each_victim_who_resists_as_usual():
    player = hit_by(duel("sr2", {"defence__impact": "3"}), "10s", Foe="", Hero="6M stun")
    assert "Foe resists 10S at TN 7" in player.text("console")
    loaded(player, 6, 1, 6, 2, then=1).play("go answer roll", "go answer 0")
    assert (player.field_of("Foe", "defence.physical"), conditions(player, "Foe")) == (3, ["Prone"])
    assert "Roll for Hero" in player.text("console")
    assert player.play("go answer 0").field_of("Hero", "defence.stun") == 3
    assert "Stun M +2" in player.text("roster")


@pytest.mark.parametrize(
    ("game", "damage", "path", "after"),
    [("cp2020", "17", "defence.damage_taken", 4), ("aom", "12", "defence.wound", "medium")],
)
def test_other_damage_meets_armour_in_the_other_games(game, damage, path, after):
    player = hit_by(duel(game), damage, Foe="")
    loaded(player, 3).play("go answer 0" if game == "aom" else "go answer roll")
    assert player.field_of("Foe", path) == after


def test_damage_that_cannot_be_read_says_so_and_is_kept():
    player = hit_by(duel("sr2"), "10Q", Foe="")
    assert [it["name"] for it in player.having("aria-invalid")] == ["view.damage"]
    assert player.field_of("Foe", "due") is None


def test_age_of_magic_spends_ap_on_firing_and_on_being_knocked_back():
    player = duel("aom", {"shooter__ap": "9"})
    player.type(f"view.allowance.{player.state.fight.find('Hero')}", "5")
    loaded(scores(player, Foe=9, Hero=3), 3, 3, 1).play("roll attack", "roll damage")
    player.type("attacks.0.defence.knockback_result", "12").press("data-primary")
    assert "Foe’s go: 5 AP left" in player.play("dismiss").text("console")
    assert "Hero has 3 AP left" in player.play("go end", "dismiss").text("console")


def test_a_table_can_keep_its_own_order_and_a_player_alone_never_meets_ours():
    for player in (duel("sr2").play("go order off"), Player().add("Solo", "player")):
        assert player.having("data-primary")[0]["data-do"] == "roll"
        assert not player.having("data-acting")


def test_an_encounter_is_saved_travels_and_starts_against_the_present_players():
    player = street().change("Ganger 2", defence__physical="4").play("show fight")
    player.fill(visibility="mist").play("encounter save")
    assert "Give the encounter a name" in player.text("dialog")
    data = export(player.type("view.encounter", "Alley").play("encounter save").state, "all").data
    other = Player().add("Tank", "player").add("Cop")
    other.show(open_file(other.state, "mine.json", data.decode())).play("import apply")
    other.play(f"encounter start {other.saved('encounters')['Alley']}")
    assert sorted(name for name, _ in order(other)) == [*(f"Ganger {it}" for it in "1234"), "Tank"]
    assert other.field_of("Ganger 2", "defence.physical") is None
    assert other.state.fight.scene == {"visibility": "mist"}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_the_primary_button_alone_plays_whole_turns_and_all_act_as_often_as_they_should(game, seed):
    chance, fields = random.Random(seed), {"weapon__magazine": "12"}
    fields |= {"shooter__reaction": "9"} if game == "sr2" else {}
    player = Player().type("game", game).add("Foe", count=4, **fields).add("Hero", "player")
    player.add("Ally", "player").state = replace(
        player.state, roller=lambda sides: chance.randint(1, sides)
    )
    had, last = Counter(), None
    for _ in range(400):
        fight = player.state.fight
        player.press("data-primary")
        now = player.state.fight
        assert not player.state.cue.refused
        if now.acting and last != (
            go := (now.turn, now.acting, now.fighters[now.acting]["turn"]["score"])
        ):
            had[now.acting], last = had[now.acting] + 1, go
        if now.turn > fight.turn:
            for who, character in now.fighters.items():
                score = fight.fighters[who].get("turn", {}).get("initiative")
                if score is not None and not player.state.game.fight.health(character).is_out:
                    assert had[who] == (max(0, -(-score // 10)) if game == "sr2" else 1)
            had.clear()
        if now.turn == 4:
            break
    assert turn(player) == 4


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_one_button_is_bright_and_no_condition_outlives_its_end(game, seed):
    player, chance = duel(game, third={}), random.Random(seed)
    for _ in range(150):
        if not player.state.view.panel and chance.random() < 0.6:
            player.press("data-primary")
        elif player.state.view.panel and chance.random() < 0.2:
            player.play("close")
        else:
            act(player, chance)
        fight = player.state.fight
        assert len(player.having("data-primary")) == 1
        assert len(player.having("data-acting")) <= 1
        assert player.reopened("one").state.fight == fight
        for character in fight.fighters.values():
            assert all(
                it.get("until", fight.turn) >= fight.turn for it in character.get("conditions", ())
            )


def test_a_one_off_attack_loads_none_of_it():
    code = """if True:
        from tests.support.player import Player
        for game in ("sr2", "cp2020", "aom"):
            player = Player().type("game", game)
            for _ in range(8):
                player.press("data-primary")
        print(*sys.modules)
        Player().type("game", "aom").add("Foe").add("Hero", "player").press("data-primary")
        print(*sys.modules)
    """
    alone, in_a_fight = modules_printed_by(code)
    for name in ("goes", "order", "conditions", "initiative", "questions", "contract"):
        assert f"autofire.play.fight.{name}" in in_a_fight - alone
    assert {"autofire.views.goes", "autofire.games.aom.play.turns"} <= in_a_fight - alone


def test_somebody_who_waits_to_the_end_loses_the_goes_that_passed():
    player = scores(duel("sr2"), Hero=25, Foe=4).play("go wait")
    assert goes(player) == ["Foe", "Hero"]


def test_a_latecomer_whom_the_count_has_passed_is_told_so():
    player = loaded(scores(duel("sr2"), Foe=3, Hero=2), 6).play("editor new foe")
    player.fill(name="Late", shooter__reaction="1").play("editor add 1")
    assert "The count is past Late, until the next turn." in player.text("dialog")


def test_metres_give_each_gun_its_own_range_and_leave_a_gun_with_no_class_alone():
    player = duel("sr2", {"weapon__kind": "assault-rifle"}).tap("Foe", "Hero")
    player.type("attacks.0.metres", "12").type("attacks.0.bullets", "3")
    assert player.attack().get("range", "short") == "short"
    player.change("Foe", weapon__kind="light-pistol").tap("Foe")
    assert player.attack()["range"] == "medium"
    loaded(player, then=1).play("roll", "finish").tap("Hero", "Foe")
    assert player.attack().get("range", "short") == "short"
    assert "Metres need" not in player.text()
    assert player.tap("Foe", "Hero").attack()["metres"] == 12


def test_a_zone_falls_with_its_firer():
    player = scores(duel("cp2020", {"mode": "suppressive"}, third={}), Foe=9, Hero=3, Third=2)
    player.play("go answer skip", "remove-target 0", "go finish", "drawer go")
    assert "Enter Foe’s zone" in player.text("drawer")
    assert "Zone" not in player.change("Foe", out="dead").text("roster")
    assert "Enter Foe’s zone" not in player.tap("Hero").play("drawer go").text("drawer")


def test_nobody_is_offered_a_target_who_is_not_there():
    player = scores(duel("sr2"), Foe=9, Hero=8).play("drawer go")
    assert "Add a target" not in player.text("drawer")
    player.change("Hero", defence__physical="10").tap("Foe")
    assert "Nobody is left standing against Foe." in player.play("dismiss").text("console")


def test_whoever_is_asked_stands_in_place_of_the_next_attack():
    player = hit_by(scores(duel("sr2"), Foe=9, Hero=8), "6M", Hero="")
    assert (player.text("aim", "board"), player.tns()) == ("Hero", [])
    assert player.play("go answer 2").tns()


def test_targets_are_rolled_in_the_order_that_they_are_shot():
    player = Player().play("add-target").press("data-primary")
    assert ["dice" in player.attack(at) for at in (0, 1)] == [True, False]
