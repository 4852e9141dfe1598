"""A rule is written once, and gives the same by whichever path the table comes to it."""

import pytest

from autofire import resolve
from autofire.core.attributes import with_attributes
from autofire.core.fields import Halves, Whole
from autofire.fight import commands as do
from autofire.fight.asks import attack_asks, next_ask, owed_asks
from autofire.fight.contract import ruleset_of
from autofire.fight.engine import apply
from autofire.fight.figures import entry_of, fields_at_home
from autofire.fight.order import actions_left, in_order
from autofire.fight.policy import go_on
from autofire.games import GAMES
from tests.support.table import heros_go, skirmish


def zone(rounds, metres):
    table = heros_go("cp2020", hero={"weapon__rof": 100, "weapon__magazine": 100})
    return table.edit(mode="suppressive", rounds=rounds, zone=metres)


def enter(table):
    table.do(do.KeepTargets(table.attack, ())).do(do.Finish(table.attack))
    table.do(do.Enter(table["Foe 1"].id, (table["Hero"].conditions[0].id,)))
    return table.do(do.Choose(owed_asks(table.fight)[0].id, 0))


@pytest.mark.parametrize(("rounds", "metres", "save"), [(33, 2.2, 15), (66, 4.4, 15), (20, 2, 10)])
def test_a_zone_asks_the_same_save_of_whoever_enters_later(rounds, metres, save):
    table = zone(rounds, metres)
    assert table.result.volleys[0].shot.throw.difficulty == save
    assert f"against {save}," in owed_asks(enter(table).fight)[0].title


def test_hits_in_a_zone_ask_the_same_saves_and_morale_now_or_later():
    def rolled(table):
        faces = []
        table.roller = lambda sides: faces.append(sides) or 1
        while table.fight.owed and not table.fight.owed[0].kind.is_offer:
            table.press()
        table = table if table.attacks() else table.fire()
        return faces, table["Foe 1"].defence, table.owed()

    later = enter(zone(30, 2))
    later.do(do.Choose(owed_asks(later.fight)[0].id, 4))
    assert rolled(later) == rolled(zone(30, 2).edit(attacks__0__hits=4))
    assert later.owed() == [("Foe 1", "morale")]


def test_a_hazard_asks_for_a_stun_save_and_offers_morale():
    table = heros_go("cp2020").load(then=1)
    table.hazard("Foe 1", 5, weapon__past_armour=True)
    assert "stun save" in next_ask(table.fight).prompt
    assert table.fire().owed() == [("Foe 1", "morale")]


@pytest.mark.parametrize(
    "way", [[do.EndGo] * 3, [do.NextTurn], [do.Act, do.EndGo, do.EndGo, do.Act, do.NextTurn]]
)
def test_a_mortal_fighter_makes_one_death_save_in_each_turn(way):
    table = (
        skirmish("cp2020")
        .change("Foe 1", defence__damage_taken=14)
        .start(Hero=40, Foe_1=9, Foe_2=5)
    )
    for kind in way:
        table.load(then=1)
        table.do(kind({do.Act: table["Foe 1"].id, do.NextTurn: 1}.get(kind, table.attack)))
        while table.fight.owed:
            table.press()
    assert (table.fight.turn, sum("death save" in it.text for it in table.events)) == (2, 1)


def test_nothing_fires_after_a_jam_outside_one_sweep_of_full_auto():
    jams = {"dice": [1], "fumble_die": 7, "jam_die": 1, "jam_turns": 3}
    document = {**ruleset_of("cp2020").opening, "attacks": [jams, {"target": "B", "dice": [9]}]}
    assert resolve(document)["attacks"][1]["hits"] > 0
    del document["rounds"]
    assert not resolve({**document, "mode": "burst"})["attacks"][1]["hits"]


@pytest.mark.parametrize("game", GAMES)
def test_firing_before_initiative_leaves_a_whole_first_go(game):
    table, fresh = skirmish(game), heros_go(game)
    table.do(do.Act(table["Hero"].id)).load(then=2).fire().skip_offers().start(Hero=40)
    assert (actions_left(table.fight), table.record.shooter) == (
        actions_left(fresh.fight),
        fresh.record.shooter,
    )
    assert getattr(table.record, "fired_before", 0) == 0


def test_finishing_at_the_knockdown_leaves_the_second_action():
    table = heros_go("sr2", hero={"mode": "burst", "attack__bullets": 3}).roll_to_hit()
    ask = next_ask(table.fight)
    table.do(do.Choose(ask.id, [it.effect for it in ask.reports].index("Moderate")))
    assert next_ask(table.fight).is_optional
    table.do(go_on(table.fight, 0))
    assert (table.fight.shooter.name, actions_left(table.fight)) == ("Hero", 1)


@pytest.mark.parametrize("game", GAMES)
def test_drawing_a_gun_costs_what_taking_one_up_does_and_is_told(game):
    table = heros_go(game).do(do.Change("", {"rules.reload_ap": 1} if game == "aom" else {}))
    hero = table["Hero"]
    table.do(do.Draw(hero.id, table.pistol))
    assert (table["Hero"].turn.used, table.events[-1].public) == (1, "Hero changes to the Pistol.")
    other = heros_go(game).do(do.Change("", {"rules.reload_ap": 1} if game == "aom" else {}))
    other.fight = other.fight.with_fighter(hero._replace(put_away=(table["Hero"].gun,)))
    assert other.do(do.TakeUp(hero.id, table["Hero"].gun.id))["Hero"] == table["Hero"]


@pytest.mark.parametrize("game", GAMES)
def test_one_who_joins_after_the_acting_fighter_has_left_rolls_initiative(game):
    table = skirmish(game).start(Foe_1=9, Foe_2=8, Hero=7)
    table.do(do.Leave(table["Foe 1"].id)).join("Late")
    assert (table.fight.shooter.name, table["Late"].turn.initiative is None) == ("Foe 2", False)


@pytest.mark.parametrize("game", GAMES)
def test_one_who_gets_up_rolls_initiative_like_one_who_joins(game):
    table = skirmish(game)
    table.do(do.GiveCondition(table["Foe 2"].id, "quit")).start(Hero=40)
    assert table["Foe 2"].turn.score is None
    assert table.do(do.Heal(table["Foe 2"].id))["Foe 2"].turn.score is not None


def test_a_wound_does_not_change_how_a_tie_was_broken():
    table = (
        skirmish("sr2").change("Foe 1", shooter__reaction=4).change("Foe 2", shooter__reaction=5)
    )
    table.start(Hero=9, Foe_1=8, Foe_2=8).change("Foe 2", defence__physical=6)
    assert [it.name for it in in_order(table.fight)] == ["Hero", "Foe 2", "Foe 1"]


@pytest.mark.parametrize(
    ("game", "rounds"),
    [("sr2", {"weapon.ammunition": "apds"}), ("cp2020", {"weapon.armour_piercing": True})],
)
def test_other_rounds_in_a_fight_are_a_reload_unless_they_are_a_correction(game, rounds):
    def loaded(is_correction):
        table = heros_go(game, hero={"weapon__loaded": 17, "mode": "burst"})
        attack = table.attack
        table.do(do.Edit(attack, with_attributes(table.record, rounds), is_correction))
        hero, (path,) = table["Hero"], rounds
        assert table.figure("Hero", path) == rounds[path]
        return hero.gun.weapon.rounds, table.attack != attack, table.events[-1].kind

    assert (loaded(False), loaded(True)) == ((30, True, "deed"), (17, False, "change"))


@pytest.mark.parametrize("game", GAMES)
def test_a_tag_for_one_turn_lasts_through_its_bearers_next_go(game):
    table = skirmish(game).start(Hero=9, Foe_1=8, Foe_2=7).do()
    for _ in range(2):
        table.do(do.EndGo(table.attack))
    table.do(do.GiveCondition(table["Hero"].id, "tag", "Blinded", 1)).do(do.EndGo(table.attack))
    assert (table.start(Hero=40).fight.shooter.name, table.conditions("Hero")) == (
        "Hero",
        ["Blinded"],
    )
    assert table.do(do.NextTurn(2)).conditions("Hero") == []


RANGES = {"sr2": {"range": "long"}, "cp2020": {"range": "long"}, "aom": {"metres": 40}}


@pytest.mark.parametrize("first", ["Hero", "Foe_1"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_fight_starts_at_the_range_of_the_last(game, first):
    ((name, value),) = RANGES[game].items()
    table = skirmish(game).start(**{first: 40}).edit(**{f"attacks__0__{name}": value})
    table.do(do.NewFight()).join("Guard", 2)
    for first_now in {"Hero": 40}, {"Guard_2": 40}:
        assert getattr(table.start(**first_now).record.attacks[0], name) == value
        table.do(do.NextTurn(table.fight.turn))


@pytest.mark.parametrize(("game", "mode"), [("cp2020", "full-auto"), ("aom", "spray")])
def test_rolling_for_one_player_rolls_nothing_for_another(game, mode):
    table = skirmish(game, foes=1).join("Mox", player=True).start(Foe=40).edit(mode=mode)
    table.do(do.AddTarget(table.attack, table["Mox"].id)).load(then=9)
    while next_ask(table.fight).stage != "saves":
        table.press()

    def owing():
        return {it.who for it in attack_asks(table.fight) if it.stage == "saves"}

    assert owing() == {table["Hero"].id, table["Mox"].id}
    table.press()
    assert owing() == {table["Mox"].id}


@pytest.mark.parametrize("game", GAMES)
def test_any_number_on_a_sheet_that_is_changed_by_hand_is_told(game):
    record = ruleset_of(game).record
    paths = fields_at_home(record, "shooter", "gun", "defence", "target")
    own = [it for it in paths if it.startswith(("shooter.", "weapon.", "defence."))]
    numbers = [it for it in own if type(entry_of(record, it).field) in (Whole, Halves)]
    assert len(numbers) > 8
    table = heros_go(game)
    for path in *numbers, "score", "spares":
        was = table.figure("Foe 1", path) if "." in path else 0
        events = apply(table.fight, do.Change(table["Foe 1"].id, {path: (was or 0) + 1}), min)[1]
        assert (path, [it.kind for it in events]) == (path, ["change"])
