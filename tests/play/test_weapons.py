"""Blades, grenades and spells: in the editor, in the picker, saved, and in files."""

import pytest

from autofire import read_stats
from autofire.core.reading import write
from autofire.fight.fighter import name_of_gun
from autofire.fight.guns import weapon_from
from autofire.games import GAMES, weapons_of
from autofire.play.exports import export
from autofire.play.paste import open_file
from autofire.play.saved import weapon_in
from tests.support.player import Player, save
from tests.support.turns import duel


def number(player, name):
    game = player.state.game
    return [it["name"] for it in (*game.guns, *weapons_of(game.name).WEAPONS)].index(name)


def pick(player, *names):
    for name in names:
        player.type("editor.gun", str(number(player, name)))
    return player


def newcomer(game="sr2"):
    return Player().type("game", game).play("show fight", "editor new foe").fill(name="Ox")


def carried(player, name="Ox"):
    fighter = player.fighter(name)
    return [name_of_gun(it.weapon) for it in (fighter.gun, *fighter.put_away)]


def inputs(player):
    found = (it.get("name", "") for it in player.page("dialog").elements)
    return [it.removeprefix("editor.") for it in found if it.startswith("editor.")]


def remove(player, name):
    (button,) = (
        it for it in player.having("aria-label") if it["aria-label"] == f"Remove the {name}"
    )
    return player.play(button["data-do"])


def test_the_first_pick_replaces_the_sample_gun_and_later_ones_are_added():
    player = pick(newcomer(), "Mana bolt", "Sword", "Uzi III", "Sword").play("editor add 1")
    assert carried(player) == ["Sword", "Mana bolt", "Uzi III"]
    assert player.field_of("Ox", "shooter.skill") is None


def test_a_gun_whose_figures_were_typed_is_kept():
    player = pick(newcomer().fill(weapon__damage="9M"), "Knife").play("editor add 1")
    assert carried(player) == ["Knife", "9M gun"]


def test_a_copy_of_a_swordsman_gains_no_magazine_and_a_gun_not_the_count_of_grenades():
    player = pick(newcomer("aom"), "Our sample blade").play("editor add 1", "editor new foe")
    player.fill(like=player.who("Ox"))
    assert player.state.view.editor.drafts[0].gun.weapon.magazine is None
    player.fill(gun="own.grenade", weapon__magazine="2").fill(gun="0")
    assert player.state.view.editor.drafts[0].gun.weapon.magazine is None


@pytest.mark.parametrize("game", GAMES)
def test_each_weapon_of_ones_own_has_only_its_own_fields_and_each_of_them_once(game):
    player = newcomer(game).play("editor add 1")
    player.play(f"editor open {player.who('Ox')}")
    kinds = [it["value"] for it in player.having("value") if it["value"].startswith("own.")]
    assert len(kinds) == (5 if game == "sr2" else 3)
    for kind in reversed(kinds):
        shown, weapon = inputs(player.fill(gun=kind).unfold()), player.fighter("Ox").gun.weapon
        assert kind in (f"own.{weapon.kind}", f"own.{weapon.family}")
        assert len(shown) == len({*shown})
        assert {"weapon.name", "weapon.damage"} <= {*shown}
        assert [it in shown for it in ("mode", "spares")] == [weapon.is_gun] * 2
        assert ("weapon.loaded" in shown) == weapon.is_used_up
        assert ("weapon.at_hand" in shown) == (weapon.kind == "melee")
        of_guns = "It sets the ranges", "meets Impact", "Second gun", "From the hip", "the gun"
        assert any(it in player.text("dialog") for it in of_guns) == weapon.is_gun
        assert ("Grenades carried" in player.text("dialog")) == (weapon.kind == "grenade")


def test_a_gunmans_figures_for_melee_and_magic_are_one_tap_away():
    player, close = newcomer(), {"shooter.strength", "defence.melee_skill", "defence.willpower"}
    assert not close & {*inputs(player)}
    assert close <= {*inputs(player.play("editor unfold shooter.strength"))}


def test_in_the_fight_a_weapon_is_taken_up_and_removed_and_undo_brings_it_back():
    player = pick(newcomer(), "Knife", "Sword").play("editor add 1")
    player.play(f"editor open {player.who('Ox')}")
    player.play(f"editor take {player.fighter('Ox').put_away[0].id}")
    assert carried(player) == ["Knife", "Sword"]
    assert carried(remove(remove(player, "Knife"), "Sword")) == ["Unarmed"]
    assert "Remove the Unarmed" not in [it["aria-label"] for it in player.having("aria-label")]
    assert carried(player.play("undo", "undo").reopened()) == ["Knife", "Sword"]


def test_a_saved_shooter_gains_and_loses_weapons():
    player = pick(Player().play("saved save shooters").fill(name="Ox"), "Katana", "Sleep")
    remove(player, "8M gun").play("close").add("Foe")
    assert carried(player.play(f"saved use {player.saved('shooters')['Ox']}")) == [
        "Sleep",
        "Katana",
    ]


def test_the_picker_finds_other_weapons_and_says_what_is_left_out():
    player = duel("cp2020").tap("Foe").play("show guns").type("view.search", "mono melee")
    assert "own rule for armour is left out" in player.text("dialog")
    picks = [it["data-do"] for it in player.having("data-do") if "pick-gun" in it["data-do"]]
    assert carried(player.play(picks[-1]), "Foe")[0] == "Monokatana"
    assert len(picks) == 2


@pytest.mark.parametrize("what", ["weapons", "all", "set"])
@pytest.mark.parametrize("game", GAMES)
def test_every_listed_weapon_is_saved_and_comes_back_whole_from_a_file(game, what):
    player, listed = Player().type("game", game), weapons_of(game).WEAPONS
    for it in listed:
        save(player.play(f"pick-gun {number(player, it['name'])}"), "weapons", it["name"])
    data = export(player.state, what).data
    other = Player().type("game", game)
    other.show(open_file(other.state, "file", data.decode()))
    other.play("paste add" if what == "weapons" else "import apply")
    back = {
        name: weapon_in(other.state.records.get(it)) for name, it in other.saved("weapons").items()
    }
    assert back == {it["name"]: write(weapon_from(other.state.rules, it)) for it in listed}


def test_an_encounter_and_a_backup_keep_each_weapon_with_its_own_figures():
    player = pick(newcomer(), "Mana bolt").fill(shooter__force="5", shooter__skill="6")
    pick(player, "Defensive grenade").fill(weapon__magazine="3").play("editor add 1")
    player.type("view.encounter", "Alley").play("encounter save")
    other = Player()
    other.show(open_file(other.state, "all.json", export(player.state, "all").data.decode()))
    other.play("import apply")
    other.play(f"encounter start {other.saved('encounters')['Alley']}")
    grenade, (spell,) = other.field_of("Ox", "weapon"), other.field_of("Ox", "guns")
    assert (grenade["falloff"], grenade["magazine"]) == (2, 3)
    assert (spell["weapon"]["kind"], spell["shooter"]) == ("mana-spell", {"skill": 6, "force": 5})


@pytest.mark.parametrize(
    "row",
    ["Sword,,(Str+2)M", "Bolt,,(F)S", "Sap,,(Str)M Stun", "Baton,Melee,6S", "Bolt,Mana spell,6S"],
)
def test_in_anybody_elses_table_only_guns_are_read(row):
    read = read_stats(f"Name,Class,Damage,Armour\n{row}\nPistol,,9M,Impact", "sr2")
    assert (read["weapons"], len(read["problems"])) == ([{"name": "Pistol", "damage": "9M"}], 1)
