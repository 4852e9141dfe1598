from autofire import resolve
from autofire.play.start import document_for_link
from tests.support.player import Player, playing


def magic(faces=(), **settings):
    return Player(faces=faces, **settings).type("game", "aom")


def spraying():
    return magic().type("mode", "spray")


def test_two_presses_go_from_the_trigger_to_wounds_and_knockback():
    player = magic(faces=[2, 2, 2, 4, 3, 4, 3, 1, 1]).play("roll attack")
    assert "2 hits, total 10 against 7" in player.text("dock")
    text = player.play("roll damage").text("console")
    assert "Medium wound: −2 on all rollsIn pain: loses 1 AP" in text
    assert "Pushed back 1 m, loses 2 AP and falls" in text
    assert "Knockback against 14" in player.play("drawer hits").text("drawer")


def test_every_roll_can_be_typed_and_fewer_dice_are_no_free_reroll():
    player = magic().play("type attack", "key 1", "key 1", "key 2")
    player.play("step attacks.0.risk -1", "step attacks.0.risk 1")
    assert "4 +112= 8typed" in player.text("dock")
    player.type("attacks.0.impacts.0.damage", "12,5").type("attacks.0.impacts.0.soaks", True)
    assert "soak: die 1 of 2" in player.play("type damage").text("console")
    assert "Soak 12 = 4 Combat + 2 ST" in player.play("key 6", "key 6").working()


def test_a_sweep_fills_in_what_it_skips_and_rubs_out_on_the_way_back():
    player = spraying().play("sweep-from -4 3", "sweep 0 3")
    assert "5 wasted, −5 to hit" in player.text("board")
    assert player.play("sweep -3 3").state.document["arc"] == [[-4, 3], [-3, 3]]


def test_a_pattern_that_is_no_arc_or_leaves_no_shots_is_explained():
    assert "not an arc" in spraying().play("hex 0 1").text("console")
    player = spraying().type("weapon.loaded", "4").play("hex 0 4")
    assert "would leave none" in player.text("console")


def test_shots_go_to_targets_in_the_arc_and_come_back_when_it_moves():
    player = spraying().type("attacks.0.shots", "0")
    player.play("pick shot-0", "pick token-0", "hold shot-1", "give 0")
    assert player.attack()["shots"] == 2
    player.play("hold token-0", "hex 0 1", "pick shot-0", "pick token-0")
    assert "outside the arc" in player.text("console")
    assert player.state.result.fire.unshared == 7


def test_typing_the_hexes_puts_the_map_away():
    player = spraying().type("hexes", "5").type("attacks.0.shots", "0")
    assert not player.having("data-sweep")
    assert player.play("pick shot-0", "pick token-0").attack()["shots"] == 1


def test_edited_tables_are_checked_saved_and_travel_in_links():
    player = magic().type("rules.hits_table", "1, 3").type("rules.hits_table", "1, 3, 2")
    assert "must rise" in player.text("form")
    later = magic(fields=player.state.settings.fields)
    assert later.tns() == [7, 10, 14]
    assert document_for_link(later.state, "gun")["rules"] == {"hits_table": [1, 3]}


def test_a_change_to_a_spray_waits_for_the_attack_that_is_rolled():
    assert not spraying().state.cue.say
    player = magic(faces=[6, 6, 6]).play("roll attack").type("mode", "spray")
    assert (player.state.record.mode, player.state.cue.refused) == ("burst", "console")
    player.play("roll damage").type("mode", "spray")
    assert (player.state.record.mode, len(player.log())) == ("spray", 1)
    assert "dice" not in player.attack()


def test_one_press_shares_the_shots_evenly():
    player = spraying().type("attacks.0.shots", "0").play("add-target", "share-evenly")
    assert player.state.result.fire.shares == (4, 3)


def test_our_tables_can_be_copied_in_unchanged():
    player = magic().play("toggle tables")
    ladder = player.tns()
    player.play(*[it["data-do"] for it in player.having("data-do") if "apply" in it["data-do"]])
    assert "TablesYours" in player.play("toggle tables").text("form")
    assert player.tns() == ladder


def test_a_spray_is_charged_for_the_rounds_it_wastes():
    player = playing("aom", weapon__burst="10", weapon__loaded="7", mode="spray", hexes="5")
    assert "2 to share" in player.type("attacks.0.shots", "0").text("console")
    assert "7 rounds · 5 wasted" in player.text("board")
    assert "The gun runs dry" in player.text("aim")
    result = resolve(player.play("share-evenly").state.document)
    assert (result["rounds_spent"], result["attacks"][0]["shots"]) == (7, 2)

    player.type("weapon.loaded", "4")
    why = "Each hex wastes a shot, so 5 hexes leave no shots of the 4 fired."
    assert why in player.text("console")
    assert "dice" not in player.play("roll attack").attack()


def test_a_spray_opens_ready_to_roll_and_a_new_target_gets_a_share():
    player = spraying()
    assert (player.state.result.fire.shares, player.state.warnings) == ((7,), ())
    assert player.play("add-target").state.result.fire.shares == (4, 3)
    assert all(it.attack.dice for it in player.play("roll attack").state.result.volleys)


def test_a_sprays_hit_is_drawn_as_one_bullet():
    player = magic(faces=[6] * 9).type("mode", "spray")
    assert "×7" in player.text("board")
    assert "×7" not in player.play("roll attack").text("board")


def test_a_roll_puts_down_whoever_was_in_hand():
    assert "Put them on a hex" in (player := spraying().play("pick token-0")).text("console")
    assert "Put them on a hex" not in player.play("roll attack").text("console")


def test_in_a_fight_each_new_spray_is_ready_to_roll_wherever_its_target_stands():
    player = magic().add("Foe", mode="spray").add("Hero", "player").add("Far", "player")
    assert player.tap("Foe").state.result.fire.shares == (7,)
    player.play("hold token-0", "hex 0 1").tap("Far").tap("Foe")
    assert player.attack()["hex"] == [0, 1]
    assert player.type("shooter.modifier", "1").reopened("one").state.result.fire.shares == (7,)
    player.play("roll attack", "roll damage", "finish")
    assert player.state.result.fire.shares == (7,)


def test_after_a_spray_a_burst_is_at_the_chosen_target_and_the_wounded_can_be_aimed_at():
    def shares():
        return [(it.attack.target, it.shot.rounds) for it in player.state.result.volleys]

    player = spraying().play("add-target", "add-target").type("attacks.0.defence.wound", "light")
    player.play("activate 1").type("mode", "burst")
    assert shares() == [("Bandit 2", 10), ("Bandit 1", 0)]
    assert player.state.view.undo
    player.play("activate 1")
    assert shares() == [("Bandit 1", 10)]


def test_a_count_of_hexes_or_a_new_sweep_leaves_the_painted_arc_one_undo_away():
    for moves in (["step hexes 1"], ["set hexes 9"], ["sweep-from -3 4", "sweep -4 4"]):
        player = spraying()
        painted = player.state.result
        assert player.play(*moves).state.view.undo
        assert player.play("undo").state.result == painted
        assert not player.state.errors


def test_typing_a_hits_damage_does_not_mark_the_attacks_dice_as_typed():
    player = magic(faces=[2, 2, 2]).play("roll attack").type("attacks.0.impacts.0.damage", "12")
    attack = player.play("type damage", "key 3").state.record.attacks[0]
    assert (attack.typed, attack.impacts[1].typed) == (False, True)


def test_the_header_shows_damage_and_the_sums_read_as_sentences():
    player = magic()
    assert "11Our sample gunvalue 8" in player.text("bar")
    assert "4 + 3d6 needs 7" in player.text("dock")
    assert "− 9 to risk 3 dice. Roll 3d6 and add them." in player.working()
    assert "A second hit needs more than 9." in player.working()


def test_the_mark_on_our_figures_has_its_footnote_for_as_long_as_it_is_shown():
    player = magic()
    assert "† unofficial" in player.text("board")
    assert "† unofficial" in player.play("roll attack").text("board")
    assert "†" not in player.type("mode", "semi-auto").type("shots", "1").text("board")


def test_only_a_spray_offers_another_target():
    assert "Add one alike" not in magic().play("drawer target").text("drawer")
    assert "Add one alike" in spraying().play("drawer target").text("drawer")


def test_another_mode_keeps_the_dice_says_what_changed_and_can_be_undone():
    player = magic(faces=[6, 6, 6]).play("roll attack", "roll damage")
    rolled = player.state.result
    assert "8 hits (Serious) is now 2 hits (Medium).Undo" in player.type("mode", "semi-auto").text(
        "console"
    )
    assert player.play("undo").state.result == rolled
    assert "Fire mode is now Semi-auto." in player.play("pick-gun 0").text("console")


def test_a_gun_with_no_burst_rating_says_how_to_fire_it():
    player = magic().type("weapon.burst", "0")
    assert "Give the gun a Burst rating, or fire Semi-auto." in player.text("console")
    assert "Burst rating" in player.type("mode", "spray").text("console")
    assert "Roll to hit" in player.press("data-primary").text("console")
    assert "Burst rating" not in player.text("console")
