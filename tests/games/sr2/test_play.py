import pytest

from autofire.core.names import next_name
from tests.support.documents import sr2
from tests.support.player import Player


def in_tray(dice, bullets=6, **fields):
    attack = {"target": "A", "bullets": bullets, "dice": dice, "allocation": [None] * bullets}
    return Player(sr2(attack, shooter__skill=len(dice), **fields))


def place(player, rolled, rung):
    return player.play(f"pick die-0-{rolled}-0", f"drop 0 {rung}")


def test_it_opens_on_a_staircase():
    assert Player().tns() == [4, 4, 4, 5, 6, 7]


def test_rolled_dice_land_in_the_tray_unless_placing_is_automatic():
    faces = [6, 3, 5, 4, 1, 1, 1, 1, 1, 1]
    player = Player(faces=faces).play("end-lesson", "roll")
    assert player.attack()["dice"] == [9, 5, 4, 1, 1, 1, 1, 1, 1]
    assert "Drag a die onto a bullet: 3 can hit" in player.text()
    assert not player.having("data-hit")
    assert "10S, 3 successes, 3 of 6 hit" in player.play("place-best").text()
    assert len(Player(faces=faces, auto_place=True).play("roll").having("data-hit")) == 3


def test_a_second_press_of_roll_does_not_roll_again():
    player = Player().play("roll")
    rolled = player.attack()["dice"]
    assert player.play("roll").attack()["dice"] == rolled


def test_of_two_equal_dice_the_one_picked_is_the_one_that_moves():
    assert place(in_tray([5, 5]), 1, 0).state.view.places == {"die-0-1-0": 0}


def test_a_wrong_drop_says_why():
    player = place(in_tray([4, 5]), 0, 3)
    assert "needs 5: the 4 is short by 1" in player.text("console")
    assert player.attack()["allocation"] == [None] * 6


def test_a_drop_on_a_filled_rung_swaps_where_legal():
    player = place(place(in_tray([5, 8, 4]), 0, 0), 1, 3)
    assert place(player, 1, 0).attack()["allocation"][:4] == [8, None, None, 5]
    place(player, 2, 0)
    assert place(player, 0, 0).attack()["allocation"][:4] == [5, None, None, None]


def test_a_die_hits_only_its_own_target():
    player = Player().play("example 1", "pick die-0-7-0", "drop 1 0")
    assert "That die is for BG1" in player.text("console")


def test_a_worse_placing_is_pointed_out():
    player = place(place(in_tray([4, 8], bullets=4, fired_before=2), 1, 0), 0, 1)
    assert "You can do better: 9M, 2 successes" in player.play("release").text("console")
    assert "You can do better" not in player.play("place-best").text("console")


def test_a_near_miss_says_by_how_much():
    player = in_tray([4, 4, 4, 4]).play("place-best")
    assert [it for it in player.page("board").words if "missed" in it] == ["missed by 1"]


def test_a_placed_die_that_no_longer_hits_is_said_to_be_back_in_the_tray():
    player = place(in_tray([4, 8]), 0, 0)
    assert "tray" not in player.type("weapon.damage", "9M").spoken()
    player.type("shooter.modifier", "1")
    assert "1 die went back to the tray." in player.text("console")
    assert "1 die went back to the tray." in player.spoken()


def test_changing_the_form_keeps_the_dice_and_unplaces_what_no_longer_hits():
    player = place(place(in_tray([4, 5]), 0, 0), 1, 1).type("attacks.0.range", "medium")
    assert player.attack()["dice"] == [4, 5]
    assert player.attack()["allocation"] == [None, 5, None, None, None, None]


def test_an_added_pool_die_rolls_alone_and_is_no_free_reroll():
    player = Player().play("roll")
    nine = player.attack()["dice"]
    ten = player.play("step attacks.0.pool 1").attack()["dice"]
    assert (ten[:9], len(ten)) == (nine, 10)
    assert len(player.type("attacks.0.pool", "").attack()["dice"]) == 6
    assert player.type("attacks.0.pool", "4").attack()["dice"] == ten


def test_the_page_never_rolls_into_a_typed_roll():
    player = Player().play("type", "key 4", "rest-missed", "step attacks.0.pool 1")
    assert player.attack()["dice"] == [4]
    assert "9 dice given; skill and pool make 10" in player.text()


def test_the_keypad_takes_sixes_first_and_their_rerolls_afterwards():
    player = Player(sr2({"bullets": 3, "range": "extreme"})).play("type", "key 6", "key 2", "key 6")
    assert "3 of 6" in player.text("console")
    assert "Roll the 6 again" in player.play("rest-missed", "key 6").text("console")
    player.play("key 4")
    assert player.attack()["dice"] == [12, 2, 10]
    assert "No reroll can change" in player.text("console")  # the 12 reaches every bullet
    assert not [warning for warning in player.state.warnings if not warning.minor]
    assert "typed" in player.text("dock")


@pytest.mark.parametrize(("split", "asks"), [(False, False), (True, True)])
def test_the_keypad_asks_for_no_reroll_that_cannot_matter(split, asks):
    player = Player(sr2(rules__split_dice=split)).play("type", "key 6", "rest-missed")
    assert player.state.view.keypad.is_open == asks


def test_erase_undoes_each_key_in_turn():
    player, documents = Player(sr2(shooter__modifier=12)).play("type"), []
    for move in ("key 6", "key 3", "key 6", "rest-missed", "key 6", "key 2"):
        documents.append(player.state.document)
        player.play(move)
    for document in reversed(documents):
        assert player.play("erase").state.document == document


def test_the_next_burst_carries_recoil_and_the_pool_that_is_left():
    def after(move):
        return Player().type("attacks.0.pool", "2").play("roll", "place-best", move)

    same, new = after("same-target"), after("add-target")
    assert (same.tns()[6:], same.attack(1)["pool"]) == ([8, 9, 10], 4)
    assert (new.tns()[6:], new.attack(1)["target"]) == ([11, 12, 13], "Ganger 2")
    assert new.state.view.active == 1


def test_a_second_burst_at_an_unnamed_target_takes_no_new_2():
    assert Player(sr2({"bullets": 3, "dice": [1, 2]})).play("same-target").tns()[3:] == [5, 6, 7]


def test_a_new_phase_clears_dice_and_recoil():
    player = Player().play("roll", "place-best", "skip", "same-target", "roll", "done", "skip")
    player.play("new-phase")
    assert player.state.record == Player().state.record


@pytest.mark.parametrize("move", ["discard", "new-phase", "remove-target 0"])
def test_dice_thrown_away_can_be_brought_back(move):
    player = Player().play("example 1", "place-best", "activate 1", "place-best", "activate 0")
    before = player.state.document
    assert player.play(move).state.document != before
    assert "Undo" in player.text("console")
    assert player.play("undo").state.document == before


def test_choosing_a_mode_sets_its_usual_bullets():
    assert Player().type("mode", "burst").tns() == [4, 4, 4]


def test_a_six_that_comes_to_matter_is_asked_for():
    player = Player().play("type", "key 6", "rest-missed")
    assert "Roll the 6 again" in player.type("rules.split_dice", True).text("console")


def test_removing_a_target_leaves_the_others_their_dice():
    player = Player().play("example 1", "activate 1", "place-best", "remove-target 0")
    assert player.tns() == [4, 4, 5]
    assert "10S, 6 successes" in player.text("dock")


def test_an_example_sets_the_players_attack_aside():
    player = Player().type("weapon.damage", "11S")
    own = player.state.document
    assert player.play("example 2", "example 3", "leave-example").state.document == own


def test_a_mistake_stays_in_its_field_beside_the_last_good_ladder():
    player = Player().type("weapon.recoil_compensation", "lots").type("attacks.0.bullets", "4")
    assert player.tns() == [4, 4, 4, 5, 6, 7]
    assert [field["value"] for field in player.having("aria-invalid")] == ["lots"]
    assert "“lots” is not a number" in player.text("form")
    assert "dice" not in player.play("roll").attack()
    assert player.type("weapon.recoil_compensation", "0").tns() == [4, 5, 6, 7]


def test_names_stay_text():
    name = '<img src=x onerror="a">&amp;'
    player = Player().type("attacks.0.target", name).play("roll", "show working")
    assert not [element for element in player.page().elements if element["tag"] == "img"]
    assert name in player.text("dialog")


@pytest.mark.parametrize(
    ("like", "taken", "name"),
    [("Ganger 1", ["ganger 2"], "Ganger 3"), ("Troll", [], "Troll 2"), ("", [], "Target 2")],
)
def test_new_targets_get_names_of_their_own(like, taken, name):
    assert next_name(like, [like, *taken]) == name


def test_exploding_sixes_against_tn_7_are_shown_as_their_totals():
    player = Player(sr2({"bullets": 3, "modifier": 3}, shooter__skill=3))
    player.type("attacks.0.dice", "6+6+3, 6+1, 4")
    assert player.tns() == [7, 7, 7]
    assert [die["data-value"] for die in player.having("data-die")] == ["15", "7", "4"]
    assert "2 successes" in player.play("place-best").text("dock")


def test_placed_dice_and_a_reported_wound_survive_a_look_at_the_books_rules():
    player = Player(faces=[5, 5, 4, 4, 4, 2, 2, 2, 2]).play("roll", "place-best", "resisted 0 4")
    before = player.state.result
    assert not player.type("rules.autofire", "book").state.result.volleys[0].aftermath.resisted
    assert player.type("rules.autofire", "per-bullet").state.result == before


def test_a_reported_wound_that_a_changed_hit_clears_is_one_undo_away():
    player = Player(faces=[5] * 9).play("roll", "place-best", "resisted 0 4")
    assert player.type("attacks.0.modifier", "3").state.view.undo
    assert player.play("undo").attack()["defence"]["successes"] == 0


def test_more_body_or_pool_adds_a_die_to_the_pages_resistance_and_less_is_no_reroll():
    player = Player(faces=[5] * 9 + [1] * 6 + [2, 3]).play("roll", "place-best", "roll-defence 0")
    defence = player.play("step attacks.0.defence.body 1").attack()["defence"]
    assert defence["body_dice"] == [1] * 6 + [2]
    assert player.type("attacks.0.defence.pool", "1").attack()["defence"]["pool_dice"] == [3]
    for typed in ("", "1", "7"):
        player.type("attacks.0.defence.body", typed)
    assert player.reopened("one").attack()["defence"] == {
        **defence,
        "body": 7,
        "pool": 1,
        "pool_dice": [3],
    }


def test_a_miniguns_fixed_burst_is_shared_as_targets_come_and_go():
    player = Player()
    names = [gun["name"] for gun in player.state.game.guns]
    player.play(f"pick-gun {names.index('GE Vindicator Minigun')}")
    for move, spent in (("add-target", [6, 9]), ("remove-target 0", [15])):
        assert [it.stretch.spent for it in player.play(move).state.result.volleys] == spent
        assert not player.state.warnings


def test_targets_are_rolled_in_the_order_that_they_are_shot():
    player = Player().play("add-target").press("data-primary")
    assert ["dice" in player.attack(at) for at in (0, 1)] == [True, False]
