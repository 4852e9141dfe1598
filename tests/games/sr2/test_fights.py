"""The book's rules of a fight: lost turns, actions, feeds, waiting, and resisting with the pool."""

import pytest

from autofire.fight import commands as do
from autofire.fight.asks import attack_asks
from autofire.fight.figures import unhurt
from autofire.fight.order import actions_left
from autofire.fight.policy import Halt, next_command
from autofire.store.fight import read_fight, write_fight
from tests.support.player import Player
from tests.support.table import Table, heros_go, skirmish
from tests.support.turns import acting, duel, loaded, scores

BURSTS = {"mode": "burst", "attack__bullets": 3}
TUBE = {"weapon__feed": "internal", "weapon__magazine": 8, "weapon__loaded": 0}


def whose_go(table):
    return table.fight.fighters[table.fight.acting].name, table.fight.now


def reopened(table):
    table.fight = read_fight(table.game, write_fight(table.fight)).fight
    return table


@pytest.mark.parametrize(("reaction", "has_go"), [(3, False), (4, True)])
@pytest.mark.parametrize("typed", [{}, {"Hero": 9}])
def test_wounds_that_leave_no_reaction_lose_the_turn(reaction, has_go, typed):
    hero = {"shooter__reaction": reaction, "defence__physical": 6}
    assert bool(skirmish("sr2", hero=hero).start(**typed)["Hero"].turn.score) == has_go


def test_a_lost_turn_is_on_the_card_and_a_fight_of_such_halts():
    hurt = {"shooter__reaction": 2, "defence__physical": 3}
    player = duel("sr2").change("Hero", **hurt).play("go start")
    assert "No go this turn" in player.text("roster")
    assert isinstance(next_command(skirmish("sr2", foe=hurt, hero=hurt).fight), Halt)


@pytest.mark.parametrize(
    ("sight", "feed", "left"),
    [("smartlink", "clip", 1), ("goggles", "clip", 0), ("smartlink", "belt", 0)],
)
def test_only_a_smartlink_and_a_clip_reload_in_one_action(sight, feed, left):
    table = heros_go("sr2", hero={"weapon__sight": sight, "weapon__feed": feed})
    table.change("Hero", weapon__loaded=0).press()
    assert whose_go(table) == ("Hero", 40 if left else 30)


def test_the_bright_button_does_not_reload_with_half_a_go():
    table = heros_go("sr2", hero={**BURSTS, "weapon__loaded": 3}).fire()
    assert next_command(table.fight) == do.EndGo(table.attack)


@pytest.mark.parametrize(
    ("feed", "rounds"),
    [("internal", 5), ("cylinder", 5), ("break", 2), ("belt", 8), ("speed-loader", 8)],
)
def test_a_reload_goes_by_the_feed(feed, rounds):
    table = heros_go("sr2", hero={**TUBE, "weapon__feed": feed, "shooter__quickness": 5}).press()
    assert (table["Hero"].gun.weapon.rounds, whose_go(table)) == (rounds, ("Hero", 30))


def test_quickness_is_asked_for_when_a_reload_first_needs_it():
    table = reopened(heros_go("sr2", hero=TUBE).press())
    assert next_command(table.fight) == do.Give(table["Hero"].id, "shooter.quickness", "3")
    assert (table["Hero"].gun.weapon.rounds, actions_left(table.fight)) == (0, 2)
    assert table.press().press()["Hero"].gun.weapon.rounds == 3


def test_a_spare_of_loose_rounds_lasts_until_all_are_loaded():
    table = heros_go("sr2", hero={**TUBE, "shooter__quickness": 3}).change("Hero", spares=1)
    for rounds in 3, 3, 2:
        reopened(table).change("Hero", weapon__loaded=0).press()
        assert (table["Hero"].gun.weapon.rounds, table["Hero"].gun.spares) == (rounds, 0)
    assert "no spare" in table.refusal(do.Reload(table.attack))


def test_other_rounds_go_in_by_quickness_too_and_a_new_fight_fills_the_gun():
    hero = {**TUBE, "weapon__loaded": 6, "shooter__quickness": 3}
    table = heros_go("sr2", hero=hero).change("Hero", spares=2).edit(weapon__ammunition="shot")
    assert (table["Hero"].gun.weapon.rounds, table["Hero"].gun.spares) == (3, 2)
    gun = table.do(do.NewFight())["Hero"].gun
    assert (gun.weapon.rounds, gun.spares, gun.loose) == (8, 1, 6)


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({}, 1),
        ({"attacks__0__aim": 1}, 0),
        ({"attacks__0__aim": 2, "attacks__0__aimed_before": 2}, 1),
        ({"weapon__slow_burst": True}, 0),
    ],
)
def test_an_aim_and_a_slow_burst_each_take_another_action(fields, left):
    assert actions_left(heros_go("sr2", hero=BURSTS).edit(**fields).fire().fight) == left


@pytest.mark.parametrize(("sight", "left"), [("none", 1), ("goggles", 1), ("smartlink", 2)])
def test_a_change_of_mode_takes_one_action_once_the_gun_has_been_fired(sight, left):
    table = heros_go("sr2", foes=4, hero={"weapon__sight": sight}).edit(mode="burst")
    assert actions_left(table.fight) == 2
    reopened(table.fire().do(do.EndGo(table.attack)))
    assert actions_left(table.edit(mode="full-auto").edit(mode="semi-auto").fight) == left
    assert actions_left(reopened(table).edit(mode="burst").fight) == 2


def test_the_wounded_are_reminded_of_the_test_to_stand_up():
    player = duel("sr2").change("Hero", defence__physical="3").play("editor condition prone")
    assert "Willpower at TN 4" in scores(player.play("close"), Hero=9, Foe=3).text("console")


def carried(total):
    """Return the second turn, on a foe's 29, with the hero still waiting from the first."""
    table = skirmish("sr2", foes=1).start(Foe=9, Hero=5)
    table.do(do.EndGo(table.attack))
    table.do(do.Wait(table.attack))
    assert (table.fight.turn, table["Hero"].turn.is_waiting) == (2, True)
    return reopened(reopened(table).start(Foe=29, Hero=total))


@pytest.mark.parametrize(
    ("total", "goes", "then"), [(17, 0, 17), (25, 0, 19), (17, 1, 9), (5, 2, None)]
)
def test_after_a_carried_wait_the_next_go_is_the_lower_of_the_total_and_ten_below(
    total, goes, then
):
    table = carried(total)
    for _ in range(goes):
        table.do(do.EndGo(table.attack))
    now = table.fight.now
    assert whose_go(table.do(do.Act(table["Hero"].id))) == ("Hero", now)
    assert table.do(do.EndGo(table.attack))["Hero"].turn.score == then
    assert whose_go(table) == ("Foe", now)


@pytest.mark.parametrize(("total", "then"), [(17, 17), (35, 19)])
def test_a_pool_die_ends_a_wait_and_the_held_go_is_lost(total, then):
    turn = carried(total).change("Hero", defence__body=30).fire()["Hero"].turn
    assert (turn.is_waiting, turn.score) == (False, then)


def test_resisting_with_no_pool_keeps_the_wait():
    table = carried(17).change("Hero", defence__body=30).roll_to_hit()
    table.do(do.Roll(attack_asks(table.fight)[0].id)).fire()
    assert table["Hero"].turn.is_waiting


def test_the_page_offers_the_last_a_wait_into_the_next_turn_and_shows_it():
    player = scores(duel("sr2"), Foe=9, Hero=5).play("go end", "drawer go")
    assert "Wait into the next turn" in player.text("drawer")
    assert "Waiting" in player.play("go wait").text("roster")
    assert "Hero acts now" in scores(player, Foe=9, Hero=8).play("drawer go").text("drawer")


@pytest.mark.parametrize("game", ["cp2020", "aom"])
def test_no_other_game_carries_a_wait(game):
    table = skirmish(game, foes=1).start(Foe=9, Hero=5)
    table.do(do.EndGo(table.attack))
    assert "nobody to wait for" in table.refusal(do.Wait(table.attack))


def under_fire():
    player = scores(duel("sr2", {"mode": "burst"}, {"shooter__combat_pool": "8"}), Foe=9, Hero=5)
    assert acting(player) == "Foe"
    return loaded(player).play("roll")


def test_the_bright_button_resists_with_the_pool_that_is_left():
    player = under_fire()
    assert "No poolTheir diceRoll with 8 pool" in player.text("console")
    player.press("data-primary")
    assert len(player.attack()["defence"]["pool_dice"]) == 8
    assert player.play("finish").field_of("Hero", "defence.pool_spent") == 8
    assert "Roll for Hero" in player.play("roll").text("console")


def test_fewer_pool_dice_leave_the_rest_for_a_second_burst():
    player = under_fire().type("attacks.0.defence.pool", "3").press("data-primary")
    assert len(player.attack()["defence"]["pool_dice"]) == 3
    assert "Roll with 5 pool" in player.play("same-target", "roll").text("console")
    assert player.press("data-primary").play("finish").field_of("Hero", "defence.pool_spent") == 8


def test_a_target_who_is_not_listed_is_offered_no_pool():
    player = loaded(Player().type("attacks.0.defence.combat_pool", "8")).play("roll", "place-best")
    assert "Roll 6 dice" in player.text("console")


def test_a_habit_of_pool_dice_is_cut_to_the_skill():
    assert heros_go("sr2", hero={"shooter__skill": 2}).record.attacks[0].pool == 2


def test_bodies_in_front_serve_one_roll_and_never_stay_on_the_fighter():
    table = heros_go(
        "sr2", foe={"defence__body": 20}, hero={**BURSTS, "weapon__ammunition": "shot"}
    )
    table.edit(attacks__0__defence__in_front=2).roll()
    assert len(table.record.attacks[0].defence.body_dice) == 22
    assert len(table.fire().roll().record.attacks[0].defence.body_dice) == 20


def test_a_high_rate_gun_is_not_led_to_fire_under_six_rounds():
    table = heros_go("sr2", hero={"weapon__hcr": 2, "weapon__burst": 6})
    assert table.do(do.AddTarget(table.attack)).record.attacks[1].bullets == 6


def test_cover_goes_with_the_fight_but_stays_with_somebody_who_is_saved():
    placed = {"attack__cover": "partial", "attack__movement": "running"}
    table = Table("sr2").join("Hero", player=True, shooter__movement="running", **placed)
    assert unhurt(table.game, table["Hero"]).stance == table["Hero"].stance != {}
    hero = table.do(do.NewFight())["Hero"]
    assert (hero.stance, hero.shooter.movement) == ({}, "none")
