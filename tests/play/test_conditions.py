"""What lasts on a fighter, and when it ends."""

from autofire.fight import commands as do
from tests.support.player import MODERATE, Player, primary, street
from tests.support.turns import acting, conditions, duel, loaded, order, scores


def test_knockdown_leaves_a_fighter_prone_until_they_stand():
    player = street().tap("Ganger 1", "Razor").play("roll", MODERATE, "knocked 0 0", "finish")
    assert "Prone" in player.play("next-phase").text("roster")
    player.tap("Razor").play("go stand")
    assert (conditions(player, "Razor"), player.fighter("Razor").turn.used) == ([], 1)


def test_a_professional_quits_at_their_wound():
    player = street().change("Ganger 1", shooter__professional="2").tap("Razor", "Ganger 1")
    player.play("roll", "place-best", MODERATE, "finish")
    assert "Ganger 1 is hurt enough to quit" in player.text("console")
    assert order(player.press("data-primary"))[-1][0] == "Ganger 1"


def test_a_tag_runs_out_after_its_turns():
    player = duel("sr2")
    player.play(f"editor open {player.who('Foe')}").type("view.tag", "<b>Blind")
    player.type("view.tag-turns", "0").play("editor tag")
    assert "cannot be less than 1" in player.text("dialog")
    player.type("view.tag-turns", "2").play("editor tag", "next-phase")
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
        assert isinstance(primary(player), do.EndGo)
    assert "Jammed" not in player.play("pick-gun 0").text("console")
    assert conditions(next_turn(player), "Foe") == []


def test_a_gun_too_heavy_is_dropped_hurts_the_arm_and_fires_every_other_round():
    heavy = {"shooter__bod": "3", "weapon__damage": "6d6", "weapon__rof": "2", "mode": "single"}
    heavy["weapon__grip"] = "one-hand"
    player = loaded(cyberpunk(**heavy), 2, 1).play("roll attack", "go finish")
    assert conditions(player, "Foe") == ["Gun dropped", "Recovering from recoil", "Hurt arm"]
    assert "Foe makes a stun save" in player.text("console")
    next_turn(player.play("go answer 0")).press("data-primary")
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
    player.play(
        "go answer 0", f"editor open {player.state.shooter.id}", "editor condition stabilised"
    )
    assert "death save" not in next_turn(player.play("close")).text("console")
    next_turn(player.change("Foe", defence__damage_taken="18")).play("go answer 1")
    assert (conditions(player, "Foe"), acting(player)) == (["Dead"], "Hero")


def test_a_players_saves_are_asked_for_and_a_foes_are_rolled_with_the_damage():
    player = loaded(cyberpunk(), 3, then=6).play("roll attack", "roll damage")
    assert "stun_save" in player.having("data-keypad")[0]["data-do"]
    assert "stun_save" not in str(player.attack())
    loaded(player, then=1).play("roll saves", "go finish", "go answer 0")
    loaded(player, 9, then=6).play("roll attack", "roll damage")
    assert "death_save" in str(player.attack())


def test_of_two_fumbles_the_jam_is_told():
    player = Player().type("game", "cp2020").play("add-target")
    assert "Jammed" in loaded(player, 1, 1, 9, 2).play("roll attack").text("console")


def test_foes_whose_checks_end_alike_share_a_sentence():
    player = Player().type("game", "cp2020").add("Foe", count=3).add("Hero", "player")
    said = loaded(player.play("go start"), 1, 1, 1).play("go answer roll").state.cue.say
    assert said == "Each of Foe 1, Foe 2 and Foe 3 looks around, or shoots back."


def test_a_wounded_foe_is_offered_morale_with_their_own_cool():
    player = loaded(cyberpunk(shooter__cool="7").play("go end"), 2, 7, 2, 2, 1)
    player.play("roll attack", "roll damage", "finish")
    assert "Foe may roll COOL for morale" in player.text("console")
    loaded(player, 7).play("go answer roll")
    assert player.log()[-1]["note"] == "Foe seeks cover (14 = 7 COOL + 7 on a d10, against 15)."


def test_a_zone_stands_until_its_firers_next_go_and_overlapping_guns_pool():
    gunner = {"mode": "suppressive", "rounds": "20"}
    player = scores(duel("cp2020", gunner, third=gunner), Foe=9, Third=8, Hero=3)
    player.play("go answer skip", *["remove-target 0", "go finish"] * 2, "drawer go")
    (overlap,) = [it for it in player.having("data-do") if "," in it["data-do"]]
    assert "rolls to enter the gunfire" in player.play(overlap["data-do"]).text("console")
    assert "against 20, or takes 1d6 hits" in player.play("go answer 0").text("console")
    loaded(player.play("go answer 2"), 7, 2, 2, 8, 2, 2).play("go answer roll")
    assert "their saves" in player.text("console")
    loaded(player, then=1).play("go answer roll")
    assert player.field_of("Hero", "defence.damage_taken") == 2 * (7 - 3)
    assert player.field_of("Foe", "weapon.loaded") == 10
    player.play("go end")
    scores(player, Foe=9, Third=1, Hero=3)
    assert (conditions(player, "Foe"), conditions(player, "Third")) == ([], ["Zone of 2 m"])


def test_a_zone_falls_with_its_firer():
    player = scores(duel("cp2020", {"mode": "suppressive"}, third={}), Foe=9, Hero=3, Third=2)
    player.play("go answer skip", "remove-target 0", "go finish", "drawer go")
    assert "Enter Foe’s zone" in player.text("drawer")
    assert "Zone" not in player.change("Foe", out="dead").text("roster")
    assert "Enter Foe’s zone" not in player.tap("Hero").play("drawer go").text("drawer")
