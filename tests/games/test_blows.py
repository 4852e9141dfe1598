"""Attacks that are reported, and attacks with anything but a gun, as `resolve` gives them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire import InputError, odds, resolve
from autofire.games import GAMES, weapons_of
from autofire.games.sr2.rules.damage import LEVELS, DamageCode
from autofire.games.sr2.rules.resistance import Threat
from tests.support.documents import assert_has, cases


def attack(game, weapon, shooter=None, **fields):
    document = {"game": game, "weapon": weapon, "shooter": shooter, "attacks": [fields]}
    return resolve(document)["attacks"][0]


def blow(kind, damage, successes, defence, shooter=None, **weapon):
    weapon = {"kind": kind, "damage": damage, **weapon}
    return attack("sr2", weapon, shooter, reported={"successes": successes}, defence=defence)


@pytest.mark.parametrize("case", cases("other-attacks"), ids=lambda case: case["name"])
def test_worked_case(case):
    result = resolve(case["document"])
    assert_has(result, case["expect"])
    assert json.loads(json.dumps(result)) == result


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_weapon_lands_when_it_is_said_to_and_only_a_grenade_is_used_up(game):
    shooter, reported = None, {"hits": 1}
    if game == "sr2":
        shooter, reported = {"strength": 4, "force": 4}, {"successes": 1}
    for weapon in (*weapons_of(game).WEAPONS, weapons_of(game).HAZARD):
        document = {"game": game, "shooter": shooter, "weapon": weapon}
        result = resolve({**document, "attacks": [{"reported": reported}]})
        spent = int(weapon["kind"] == "grenade")
        assert (result["attacks"][0]["hits"], result["rounds_spent"]) == (1, spent)
        assert result["warnings"] == []
        with pytest.raises(InputError, match="guns alone"):
            odds(document)


@pytest.mark.parametrize(
    ("game", "weapon", "more", "hits"),
    [
        ("sr2", {"damage": "8M"}, {"bullets": 3}, 4),
        ("sr2", {"damage": "8M", "loaded": 2}, {"bullets": 3}, 3),
        ("sr2", {"damage": "8M", "kind": "melee"}, {}, 2),
        ("cp2020", {"damage": "2d6", "rof": 5}, {}, 6),
        ("cp2020", {"damage": "2d6", "kind": "melee"}, {}, 2),
        ("aom", {"burst": 5}, {}, 6),
        ("aom", {"kind": "melee"}, {}, 2),
    ],
)
def test_more_hits_than_can_land_is_an_error_of_that_field(game, weapon, more, hits):
    successes = {"successes": 9} if game == "sr2" else {}
    assert (
        attack(game, weapon, reported={"hits": hits - 1, **successes}, **more)["hits"] == hits - 1
    )
    with pytest.raises(InputError) as raised:
        attack(game, weapon, reported={"hits": hits, **successes}, **more)
    assert [it["path"] for it in raised.value.problems] == ["attacks.0.reported.hits"]


@given(st.lists(st.integers(1, 17).filter(lambda it: it % 6), max_size=12), st.integers(1, 10))
def test_a_burst_that_is_called_out_does_what_its_dice_did(dice, bullets):
    defence = {"body": 4, "ballistic": 3, "body_dice": [2, 4, 5, 9]}
    rolled = attack("sr2", {"damage": "7M"}, bullets=bullets, dice=dice, defence=defence)
    told = {name: rolled[name] for name in ("hits", "successes")}
    reported = attack("sr2", {"damage": "7M"}, bullets=bullets, reported=told, defence=defence)
    untold = {"allocation": None, "disaster": None}
    assert reported | untold == rolled | untold


def test_a_gun_with_no_successes_misses_and_one_bullet_needs_no_count_of_hits():
    gun = {"damage": "8M"}
    assert attack("sr2", gun, bullets=3, reported={"hits": 2, "successes": 0})["damage"] is None
    assert attack("sr2", gun, bullets=1, reported={"successes": 2})["damage"] == "8M"
    waiting = attack("sr2", gun, bullets=3, reported={"hits": 2})
    assert (waiting["hits"], waiting["successes"], waiting["boxes"]) == (2, None, None)


@pytest.mark.parametrize("typed", ["(Str+2)M", "(STR + 2) m", "str+2M", "(Strength+2)Moderate"])
def test_a_code_takes_strength_however_it_is_typed(typed):
    assert blow("melee", typed, 1, {}, {"strength": 5})["damage"] == "7M"


def test_a_gun_cannot_have_such_a_code():
    with pytest.raises(InputError, match="no gun’s code"):
        attack("sr2", {"damage": "(Str)M"})


def test_melee_stops_at_deadly_before_body_takes_it_down_and_has_no_pool():
    defence = {"body": 2, "impact": 5, "pool": 3, "body_dice": [7, 8], "pool_dice": [9, 9, 9]}
    result = blow("melee", "9M", 12, defence, half_impact=True)
    assert (result["damage"], result["resist"]["tn"], result["wound"]) == ("9D", 7, "S")


def test_both_sides_of_a_melee_can_be_rolled_each_with_their_own_wounds():
    weapon, shooter = {"kind": "melee", "damage": "6M"}, {"skill": 4, "wound": "L"}
    defence = {"melee_skill": 3, "physical": 3}
    waiting = attack("sr2", weapon, shooter, dice=[4, 5, 5, 7], defence=defence)
    assert (waiting["tns"], waiting["successes"], waiting["hits"]) == ([5], 3, None)
    defence["opposed_dice"] = [5, 5, 7]
    result = attack("sr2", weapon, shooter, dice=[4, 5, 5, 7], defence=defence)
    assert (result["opposed"], result["damage"]) == (1, "6S")


def test_one_roll_serves_all_a_spells_targets_each_at_their_own_willpower():
    targets = [{"dice": [3, 4, 5], "defence": {"willpower": 3}}, {"defence": {"willpower": 5}}]
    spell = {"kind": "mana-spell", "damage": "(F)M"}
    document = {"game": "sr2", "shooter": {"skill": 3, "force": 6}, "weapon": spell}
    results = resolve({**document, "attacks": targets})["attacks"]
    assert [(it["successes"], it["resist"]["tn"]) for it in results] == [(3, 6), (1, 6)]
    assert blow("mana-spell", "6M", 0, {"willpower": 3})["damage"] is None


def test_a_grenade_with_no_successes_goes_off_and_cannot_be_dodged():
    defence = {"body": 1, "pool": 1, "body_dice": [1], "pool_dice": [11]}
    result = blow("grenade", "10S", 0, defence)
    assert (result["wound"], result["knockdown"]["tn"]) == ("S", 5)


def test_a_hazard_meets_what_it_is_told_to():
    defence = {"body": 9, "willpower": 2, "ballistic": 4, "impact": 1, "body_dice": [4, 4]}
    hazard = {"kind": "hazard", "damage": "8S", "armour": "ballistic", "resisted_by": "willpower"}
    result = attack("sr2", hazard, defence=defence)
    assert (result["resist"]["tn"], result["wound"], result["knockdown"]) == (4, "M", None)


@given(st.sampled_from(LEVELS), st.integers(0, 9), st.booleans())
def test_the_bands_to_tap_are_the_wounds_that_each_count_leaves(level, against, is_spell):
    threat = Threat(DamageCode(6, level), False, None, against, is_spell=is_spell)
    bands = [
        it
        for least, most, it in threat.wounds()
        for _ in range(least, (30 if most is None else most) + 1)
    ]
    assert bands == [threat.wound_after(count) for count in range(31)]


@pytest.mark.parametrize(("theirs", "hits"), [([4], 1), ([5], 0), ([10, 1], 0), ([10], None)])
def test_in_cyberpunks_melee_a_tie_misses(theirs, hits):
    weapon, shooter = {"kind": "melee", "damage": "1d6"}, {"ref": 6, "skill": 3}
    defence = {"ref": 7, "melee_skill": 2}
    assert (
        attack("cp2020", weapon, shooter, dice=[5], opposed_dice=theirs, defence=defence)["hits"]
        == hits
    )


def test_an_edge_halves_neither_hard_armour_nor_cover():
    def wound(**defence):
        sword, impacts = (
            {"kind": "melee", "damage": "4d6", "edged": True},
            [{"location": 3, "damage": 24}],
        )
        return attack("cp2020", sword, reported={"hits": 1}, defence=defence, impacts=impacts)[
            "wounds"
        ]

    assert (wound(inner="flak-vest"), wound(cover=10), wound(inner="kevlar-vest")) == (
        [4],
        [14],
        [19],
    )


def test_cyberpunks_grenade_is_rolled_for_each_victim_and_hurts_nobody_on_a_miss():
    victims = [
        {"impacts": [{"location": 3, "damage": it}], "range": "point-blank"} for it in (9, 20)
    ]
    document = {"game": "cp2020", "weapon": {"kind": "grenade", "damage": "7d6"}}
    assert [it["wounds"] for it in resolve({**document, "attacks": victims})["attacks"]] == [
        [9],
        [20],
    ]
    victims[0]["dice"] = [2]
    missed = resolve({**document, "shooter": {"skill": 2}, "attacks": victims})
    assert [it["hits"] for it in missed["attacks"]] == [0, 0]


def test_age_of_magics_blow_costs_what_it_says_and_is_soaked_as_a_bullet_is():
    hit = {
        "reported": {"hits": 1},
        "defence": {"st": 2},
        "impacts": [{"damage": 12, "soak_result": 7}],
    }
    result = resolve({"game": "aom", "weapon": {"kind": "melee", "ap": 4}, "attacks": [hit]})
    (only,) = result["attacks"]
    assert (result["ap"], only["impacts"][0]["wound"], only["knockback"]) == (4, "Light", 12)
