import re

import pytest

from autofire import resolve
from autofire.games.cp2020.fight import injury
from autofire.games.cp2020.rules.guns import GUNS
from autofire.games.cp2020.rules.resolution import resolve_action
from autofire.games.cp2020.views import VIEWS
from autofire.games.cp2020.views.card import facts
from autofire.games.cp2020.views.dialogs import DIALOGS
from autofire.play.start import document_for_link
from tests.support.documents import assert_has, cp
from tests.support.player import Player, playing

ATTACK = ("aim", "board", "dock")


def cyberpunk(faces=()):
    return Player(faces=faces).type("game", "cp2020")


def keys(*faces):
    return [f"key {face}" for face in faces]


def test_each_game_is_found_as_it_was_left():
    player = Player().type("weapon.damage", "9").type("game", "cp2020").type("rounds", "3")
    assert player.type("game", "sr2").state.document["weapon"]["damage"] == "9"
    assert player.type("game", "cp2020").tns() == [16, 17, 18]


def test_two_presses_go_from_the_trigger_to_the_verdict():
    player = cyberpunk(faces=[2, 1, 6, 6]).play("roll attack")
    assert "1 hit, total 16 against 15" in player.text("dock")
    assert len(player.having("data-hit")) == 1
    assert "Dead: head hit" in player.play("roll damage").text("console")


def test_every_roll_can_be_typed_and_a_change_keeps_the_dice():
    player = cyberpunk().play("type attack", "key 2", "type damage", "key 2", *keys(1, 4))
    assert "damage (total of 2d6+3):\N{NO-BREAK SPACE}14" in player.text("console")
    assert "stun save" in player.press("data-primary").text("console")
    player.play("key 3").type("shooter.modifier", "1")
    impact = {"location": 2, "damage": 14, "stun_save": 3}
    assert_has(player.attack(), {"dice": [2], "impacts": [impact], "typed": True})
    assert "Roll damage" in player.text("console")


def test_a_count_of_hits_can_be_typed_and_an_impossible_total_is_refused():
    player = cyberpunk().play("type attack", "type total", *keys(1, 1))
    assert "runs from 0 to 10" in player.text("console")
    assert "4 hits" in player.play("key 4", "enter").text("dock")


def test_two_damage_dice_tapped_for_their_total_are_refused():
    player = cyberpunk().play("type attack", "key 2", "type damage", "key 3", *keys(4, 5))
    assert "45 is not possible: the total of 2d6+3 runs from 5 to 15" in player.text("console")
    assert "Nothing is entered: the total of" in player.play("enter").text("console")
    assert "damage" not in player.attack()["impacts"][0]


def test_dice_typed_for_a_dead_targets_other_hits_do_not_wound_the_next():
    player = cyberpunk().play("add-target").type("attacks.0.hits", "2").type("attacks.1.hits", "1")
    player.play("type damage").type("keypad", "1 15")
    assert "Booster 1’s other hits need no dice." in player.text("console")
    assert "Booster 2. Hit 1: location" in player.text("console")
    assert "Take out “2 9”" in player.type("keypad", "1 15 2 9").text("console")
    assert "impacts" not in player.attack(1)


def test_a_roll_made_by_mistake_can_go_before_its_damage():
    player = cyberpunk([5]).play("roll attack")
    assert "Start over" in player.text("console")


def test_a_ten_is_asked_for_again_and_erase_takes_it_back():
    player = cyberpunk().type("rounds", "20").play("type attack", "key 10")
    assert "again after the 10" in player.text("console")
    assert "dice" not in player.play("erase").attack()


def test_a_hundred_rounds_fold_and_keep_every_bullet():
    player = cyberpunk().type("weapon.rof", "100").type("rounds", "")
    assert len(player.tns()) == 40
    words = player.page("board").words
    assert [it for it in words if it in ("16", "33") or it.startswith(("–", "×"))] == [
        "16",
        "–26",
        "×11",
        "33",
        "–115",
        "×83",
    ]
    assert len([it for it in player.having("data-rung") if "hidden" not in it]) == 2 + 6


def test_the_board_offers_the_grip_that_removes_a_penalty():
    player = cyberpunk().type("weapon.damage", "5d6")
    assert "Too much recoil (D-fac 2): WA −4" in player.text("board")
    assert "Use braced" in player.text("board")
    assert "D-fac" not in player.play("grip braced").text("board")


def test_the_better_grip_is_not_offered_once_the_dice_are_out():
    player = cyberpunk().type("weapon.damage", "5d6").type("attacks.0.dice", "5")
    assert "D-fac 2" in player.text("board")
    assert "Use braced" not in player.text("board")


def test_the_grip_names_a_need_only_when_it_costs_something_and_the_cost_stands_once():
    assert "Two hands: no penalty" in cyberpunk().type("shooter.bod", "3").text("form")
    player = cyberpunk().type("weapon.damage", "5d6")
    assert "Two hands: needs BOD 10" in player.text("form")
    assert player.text().count("WA −4") == 1


def test_full_auto_leaves_nothing_behind_in_suppressive_fire():
    used = (
        cyberpunk()
        .type("attacks.0.range", "long")
        .play("roll attack", "roll damage")
        .type("mode", "suppressive")
    )
    assert used.text(*ATTACK) == cyberpunk().type("mode", "suppressive").text(*ATTACK)


def test_a_squads_morale_takes_one_press():
    player = cyberpunk(faces=[9, 2, 1, 9]).play("drawer checks", "add-checks 4")
    assert player.text("drawer").count("20% to pass") == 4
    text = player.play("roll check").text("drawer")
    assert "4 COOL checks, 2 failed" in text
    assert "Failed: seeks cover, and may flee" in text


def test_the_next_turn_keeps_wounds_and_starting_over_does_not():
    def after(move):
        player = cyberpunk(faces=[2, 2, 6, 6, 1]).play("roll attack", "roll damage", move)
        return [player.attack()["defence"].get(name) for name in ("damage_taken", "wear")]

    assert after("next-turn") == [3, {"torso": 1}]
    assert after("discard") == [None, None]


def test_the_dead_do_not_come_back_next_turn():
    player = cyberpunk(faces=[2, 1, 6, 6]).play("roll attack", "roll damage", "next-turn")
    assert player.attack()["target"] == "Booster 2"
    assert "damage_taken" not in player.attack()["defence"]


def test_house_rules_travel_with_just_the_gun():
    player = cyberpunk().type("rules.armour_wear", False).type("shooter.running", True)
    gun = document_for_link(player.state, "gun")
    assert gun["rules"] == {"armour_wear": False}
    assert not {"attacks", "running"} & {*gun, *gun["shooter"]}


@pytest.mark.parametrize("number", range(len(GUNS)))
def test_every_gun_fills_the_form(number):
    player = cyberpunk().play("show guns", f"pick-gun {number}")
    assert GUNS[number].name in player.text("bar")
    assert not [warning for warning in player.state.warnings if not warning.minor]


@pytest.mark.parametrize("rolled", [[], ["type attack", "key 9"]])
def test_full_auto_at_long_range_leaves_no_modifier_in_suppressive_fire(rolled):
    used = playing("cp2020", mode="full-auto", attacks__0__range="long").play(*rolled)
    assert "− 1 for 10 rounds" in used.working()
    fresh = playing("cp2020", mode="suppressive")
    used.type("mode", "suppressive")
    for moves in (
        [],
        ["type attack", "key 1", "key 1"],
        ["type damage", "key 2", "key 9", "enter"],
    ):
        assert used.play(*moves).text(*ATTACK) == fresh.play(*moves).text(*ATTACK)
        assert used.working() == fresh.working()
        assert resolve(used.state.document) == resolve(fresh.state.document)
    assert used.attack()["impacts"] == [{"location": 2, "damage": 9, "typed": True}]


def test_a_total_below_the_shooters_ref_is_the_sum_of_the_terms_shown():
    player = playing(
        "cp2020",
        shooter__ref="8",
        shooter__damage_taken="5",
        shooter__skill="3",
        shooter__ev="1",
        shooter__running=True,
        attacks__0__range="long",
        attacks__0__dice="2",
    )
    assert "total 6 against 25" in player.text("dock")
    words = player.play("show working").page("dialog").words
    total, terms = words[words.index("Attack") + 1].split(", against")[0].split(" = ")
    named = re.findall(r"([+−]) (\d+) [^+−]+", f"+ {terms}")
    values = [int(size) * (1 if sign == "+" else -1) for sign, size in named]
    assert values == [8, -1, -2, 3, -1, -3, 2]
    assert sum(values) == int(total) == 6


def pick(name):
    return f"pick-gun {[gun.name for gun in GUNS].index(name)}"


@pytest.mark.parametrize("mode", ["single", "burst", "suppressive"])
def test_another_mode_corrects_the_attack_or_follows_it_and_can_be_undone(mode):
    player = cyberpunk().play("type attack", "key 7", "roll damage")
    rolled = player.state.result
    assert player.type("mode", "full-auto").state.result == rolled
    is_another = player.type("mode", mode).state.result.action.fires_at_zone
    assert ("dice" not in player.attack(), len(player.log())) == (is_another, is_another)
    assert ("6 hits (dead: failed death save) is now" in player.text("console")) != is_another
    assert player.play("undo").state.result == rolled


def test_a_pick_says_that_it_changed_the_mode():
    player = cyberpunk().type("mode", "suppressive").play("roll attack", pick("Armalite 44"))
    assert "Fire mode is now Single.Undo" in player.text("console")
    assert "save_dice" not in player.attack()
    assert "Fire mode" not in player.play(pick("BudgetArms C-13")).text("console")


def test_an_autoshotgun_is_picked_in_full_auto_with_few_enough_shells_to_hit():
    player = cyberpunk().play(pick("Arasaka Rapid Assault 12"))
    assert (player.state.record.mode, player.state.result.fire.spent) == ("full-auto", 2)
    player.add("Foe", mode="full-auto", weapon__kind="shotgun", weapon__rof="10", rounds="")
    assert player.add("Hero", "player").tap("Foe", "Hero").state.result.fire.spent == 2


@pytest.mark.parametrize(
    ("mode", "field", "face", "due"),
    [
        ("burst", "dice", "7", "Bullets that hit, half of your roll"),
        ("suppressive", "save_dice", "1", "Bullets that hit"),
        ("full-auto", "dice", "10", "Attack, again after the 10"),
        ("full-auto", "dice", "1", "Reliability"),
    ],
)
def test_a_d10_that_is_out_is_not_asked_for_again(mode, field, face, due):
    text = playing("cp2020", mode=mode, **{f"attacks__0__{field}": face}).text("console")
    assert text == f"Still to roll: {due}.My diceRoll the rest"


@pytest.mark.parametrize(("tie_hits", "first"), [(False, 16), (True, 15)])
def test_the_sum_before_the_roll_names_the_first_rung(tie_hits, first):
    player = playing("cp2020", rules__tie_hits=tie_hits)
    assert player.tns()[0] == first
    assert f"14 + d10 needs {first}" in player.text("dock")


def test_the_wound_track_comes_with_the_first_wound_and_is_explained():
    player = cyberpunk(faces=[2, 2, 6, 6, 1])
    assert "LSC" not in player.text("board")
    assert "WoundsLSC0123456Light" in player.play("roll attack", "roll damage").text("board")
    assert "Light, Serious, Critical, then Mortal" in player.working()


def test_a_hurt_arm_gives_no_ref_to_a_shooter_whose_armour_took_it_all():
    shooter = {"ref": 1, "ev": 3, "bod": 5, "feat_dice": 3}
    result = resolve_action(cp(shooter=shooter, weapon__grip="one-hand"))
    assert injury(result) == "The shooter takes 5 points to the firing arm."


def test_a_save_that_the_page_rolled_is_not_called_typed():
    rolls = {"save_dice": [2], "hits_die": 1, "typed": True, "by_page": ["save_dice"]}
    state = Player(cp(rolls, mode="suppressive")).state
    assert "typed" not in VIEWS.tray(state)
    assert "Rolled 2" in str(facts(state))
    assert "rolled d10 2" in str([*DIALOGS.describe(state, 0)[1]])


def test_the_gauge_stays_as_it_was_left_when_a_penalty_begins_or_ends():
    def is_open():
        return "Braced" in player.text("form")

    player = cyberpunk().type("shooter.bod", "6")
    assert not is_open()
    for move in ("gauge", "grip one-hand", "grip braced"):
        assert player.play(move) and is_open()
    assert player.play("grip one-hand", "gauge") and not is_open()
    player = cyberpunk().type("weapon.damage", "5d6")
    assert is_open()
    assert player.play("grip braced") and is_open()


def test_nothing_is_fired_after_the_gun_is_dropped():
    fumble, shot = {"dice": [1], "fumble_die": 5}, {"dice": [9]}
    result = resolve(cp(fumble, shot, mode="single", weapon__rof=2))
    assert (result["rounds_spent"], result["attacks"][1]["hits"]) == (1, 0)


@pytest.mark.parametrize("damage", ["3d10 HEAT", "3d10@", "3d10 (1d6 hits)"])
def test_a_rule_that_is_left_out_of_the_damage_is_warned_of_by_every_door(damage):
    warning = f"“{damage}” counts as plain 3d10. Its special rule is left out."
    document = cp(weapon__damage=damage)
    assert {"path": "weapon.damage", "message": warning} in resolve(document)["warnings"]
    assert warning in Player(document).text("notice")
    player = cyberpunk().type("weapon.damage", "3d10").type("weapon.damage", damage)
    assert warning in player.text("form")
    assert warning in player.type("rounds", "5").text("form")
    assert "left out" not in player.type("weapon.damage", "3d10").text("form")
    assert warning in player.play("editor new foe").fill(weapon__damage=damage).text("dialog")
