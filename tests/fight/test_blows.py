"""Blades, grenades, spells, hazards and reports, in a fight."""

import pytest

from autofire.core.problems import InputError
from autofire.fight import commands as do
from autofire.fight.figures import is_given, nobody
from autofire.fight.order import is_decided
from autofire.fight.policy import Halt, next_command
from autofire.games import GAMES
from tests.support.table import OTHER_WEAPONS, Table, skirmish

SKILL = {"sr2": "shooter__skill", "cp2020": "shooter__skill", "aom": "shooter__value"}


def armed(weapon, game="sr2", foe=(), **fields):
    return skirmish(game, foes=3, foe=foe).draw("Hero", weapon, **fields).start(Hero=40)


def used(table, name="Hero"):
    return table[name].turn.used


@pytest.mark.parametrize("game", GAMES)
def test_a_reported_burst_spends_its_rounds_and_needs_no_skill(game):
    table = skirmish(game, hero={SKILL[game]: None}).start(Hero=40)
    table.report(*[2, 9][: 1 + (game == "sr2")]).load(then=3).fire()
    assert table.harm("Foe 1") > 0 or game == "cp2020"
    assert table["Hero"].gun.weapon.rounds == {"sr2": 24}.get(game, 20)
    assert not is_given(table.game, table["Hero"], SKILL[game].replace("__", "."))


def test_an_impossible_report_changes_nothing_and_bullets_cannot_go_below_it():
    table = skirmish("sr2").start(Hero=40)
    with pytest.raises(InputError, match="6 bullets cannot make 7 hits"):
        table.report(7)
    with pytest.raises(InputError, match="4 bullets cannot make 5 hits"):
        table.report(5).edit(attacks__0__bullets=4)


@pytest.mark.parametrize("game", GAMES)
def test_somebody_with_no_weapon_joins_with_their_fists(game):
    table = Table(game)
    table.do(do.Join(nobody(table.game)._replace(name="Monk")))
    assert table["Monk"].gun.weapon.name == "Unarmed"


@pytest.mark.parametrize("game", GAMES)
def test_the_policy_plays_a_fight_with_each_weapon_that_has_a_skill(game):
    for weapon in [it for it in OTHER_WEAPONS[game] if it != "Unarmed" and isinstance(it, str)]:
        table = Table(game, 1).join("Foe", 2).join("Hero", player=True, weapon__loaded=0)
        table.do(do.Change(table["Hero"].id, {"spares": 0}))
        for name in "Foe 1", "Foe 2":
            table.draw(name, weapon, **{SKILL[game]: 12})
        for _ in range(900):
            if isinstance(next_command(table.fight), Halt):
                break
            table.press()
        assert is_decided(table.fight), weapon


def test_a_skill_stays_with_its_own_kind_of_weapon():
    table = skirmish("sr2").draw("Hero", "Knife")
    assert not is_given(table.game, table["Hero"], "shooter.skill")
    table.change("Hero", shooter__skill=2).draw("Hero", "Mana bolt").draw("Hero", "Katana")
    assert table.figure("Hero", "shooter.skill") == 2
    assert table.do(do.Draw(table["Hero"].id, table.pistol)).figure("Hero", "shooter.skill") == 6


def test_a_blade_takes_an_action_to_ready_and_a_spell_takes_none():
    table = skirmish("sr2").start(Hero=40)
    gun = table["Hero"].gun.id
    assert used(table.draw("Hero", "Mana bolt").draw("Hero", "Sleep")) == 0
    assert used(table.do(do.TakeUp(table["Hero"].id, gun))) == 0
    assert used(table.draw("Hero", "Katana")) == 1
    assert "This takes 2" in table.refusal(
        do.Report(table.attack, "attacks.0.reported.successes", 3)
    )


def test_a_blasts_distances_are_not_the_ranges_between_fighters():
    table = skirmish("sr2", foes=3, hero={"weapon__kind": "smg"}).start(Hero=40)
    gun = table.edit(attacks__0__metres=35)["Hero"].gun.id
    table.draw("Hero", "Offensive grenade").aim("Foe 1").aim("Foe 2")
    assert [it.metres for it in table.record.attacks] == [None, None]
    table.report(3, 12, 0).load(then=1).fire()
    assert [table.figure(it, "defence.physical") for it in ("Foe 1", "Foe 2")] == [6, 0]
    table.do(do.EndGo(table.attack), do.TakeUp(table["Hero"].id, gun))
    assert [table.aim(it).record.attacks[0].metres for it in ("Foe 1", "Foe 3")] == [35, 35]


def test_one_press_resists_for_all_the_foes_in_a_blast_with_their_pools():
    table = armed("Offensive grenade", foe={"defence__combat_pool": 2})
    table.aim("Foe 1").aim("Foe 2").aim("Foe 3").report(0, 1, 2, 1).press()
    assert [len(it.defence.pool_dice) for it in table.record.attacks] == [2, 2, 2]
    assert isinstance(next_command(table.fight), do.Finish)


def test_a_report_outlasts_the_target_that_it_was_written_on():
    table = armed("Manaball", shooter__force=5).aim("Foe 1").aim("Foe 2").report(4)
    table.do(do.KeepTargets(table.attack, (1,)))
    assert [(it.target, it.reported.successes) for it in table.record.attacks] == [("Foe 2", 4)]


def test_grenades_that_are_counted_run_out_and_the_next_weapon_is_taken_up():
    table = armed({"kind": "grenade", "damage": "2L", "magazine": 1}).aim("Foe 1").report(0, 1)
    assert isinstance(next_command(table.fire().fight), do.TakeUp)
    assert table.refusal(do.Reload(table.attack)) == "Only a gun is reloaded."


def test_a_defender_rolls_their_first_blades_skill_or_is_asked():
    table = armed("Katana", shooter__strength=4).report(3)
    assert next_command(table.fight).path == "defence.melee_skill"
    table = skirmish("sr2").draw("Foe 1", "Knife", shooter__skill=5).draw("Hero", "Katana")
    table.start(Hero=40).aim("Foe 1").report(3).press()
    assert len(table.record.attacks[0].defence.opposed_dice) == 5


def test_the_defender_who_wins_strikes_back_for_nothing_and_keeps_their_gun_in_hand():
    table = armed("Katana", foe={"shooter__strength": 6}, shooter__strength=4).report(1, 5)
    gun = table["Foe 1"].gun
    assert isinstance(next_command(table.fight), do.StrikeBack)
    table.press().load(then=1).roll().press()
    # (Str)M Stun, up two Levels for four ahead.
    assert (table.figure("Hero", "defence.stun"), table.harm("Foe 1")) == (10, 0)
    assert (table["Foe 1"].gun, [it.fighters[0].name for it in table.attacks()]) == (
        gun,
        ["Hero", "Foe 1"],
    )
    assert (table.fight.acting != table["Hero"].id, used(table, "Foe 1")) == (True, 0)


def test_knockdown_in_melee_is_against_strength_and_is_not_pressed():
    table = armed("Knife", shooter__strength=9).report(2, 0).load(then=1).press()
    assert isinstance(next_command(table.fight), do.Finish)
    assert table.result.volleys[0].aftermath.resisted.knockdown.tn == 9


@pytest.mark.parametrize("game", GAMES)
def test_a_hazard_costs_nothing_and_gives_the_go_back_as_it_was(game):
    table = skirmish(game).start(Hero=40).aim("Foe 2")
    table.load(then=1).hazard("Hero", {"sr2": "9M", "cp2020": 14}.get(game, 7)).roll().press()
    assert (table.harm("Hero") > 0, table.fight.shooter.name) == (True, "Hero")
    assert ([it.name for it in table.fight.targets], table.fight.has_unlisted) == (["Foe 2"], False)
    assert (table["Hero"].gun.weapon.rounds, table.fight.acting) == (30, table["Hero"].id)


def test_dice_for_a_blade_cannot_become_a_guns():
    table = armed("Katana", shooter__strength=4).report(3)
    assert "another kind" in table.refusal(do.Change(table["Hero"].id, {"weapon.kind": "smg"}))
