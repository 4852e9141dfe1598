import itertools
from fractions import Fraction

import pytest

from autofire import resolve
from autofire.games.cp2020.rules.resolution import resolve_action
from tests.support.documents import assert_has, column, cp, first, warnings

PISTOL = {"mode": "single", "weapon__rof": 2}


def bonus(document):
    return sum(term["value"] for term in first(document)["terms"]) - 10


def test_without_dice_the_ladder_is_known_and_the_rest_is_null():
    expected = {"needs": [16, 17, 18], "total": None, "hits": None, "wounds": None}
    assert_has(first(cp(rounds=3)), expected)


@pytest.mark.parametrize(
    ("metres", "difficulty"),
    [(1, 10), (1.5, 15), (12.5, 15), (13, 20), (25, 20), (50, 25), (51, 30), (101, 30)],
)
def test_the_band_follows_from_metres(metres, difficulty):
    assert first(cp({"metres": metres}, weapon__range=50))["difficulty"] == difficulty


@pytest.mark.parametrize(
    ("path", "value", "modifier"),
    [
        ("attacks.0.movement", "immobile", 4),
        ("attacks.0.movement", "ref-over-10", -3),
        ("attacks.0.movement", "ref-over-12", -4),
        ("attacks.0.movement", "ref-over-14", -5),
        ("attacks.0.size", "large", 4),
        ("attacks.0.size", "small", -4),
        ("attacks.0.size", "tiny", -6),
        ("attacks.0.silhouetted", True, 2),
        ("attacks.0.ricochet", True, -5),
        ("attacks.0.called", "head", -4),
        ("attacks.0.modifier", -7, -7),
        ("shooter.modifier", 7, 7),
        ("shooter.fast_draw", True, -3),
        ("shooter.ambush", "ambush", 5),
        ("shooter.ambush", "corridor", 0),
        ("shooter.blinded", True, -3),
        ("shooter.turning", True, -2),
        ("shooter.two_weapons", True, -3),
        ("shooter.running", True, -3),
        ("shooter.from_hip", True, -2),
        ("shooter.mount", "turret", 2),
        ("shooter.mount", "vehicle", -4),
        ("shooter.aim", 5, 3),
        ("shooter.extra_actions", 2, -6),
        ("shooter.ev", 2, -2),
        ("shooter.damage_taken", 4, 0),
        ("shooter.damage_taken", 5, -2),
        ("shooter.damage_taken", 9, -3),
        ("shooter.damage_taken", 13, -4),
        ("weapon.wa", -2, -2),
        ("weapon.laser", True, 1),
        ("weapon.scope", True, 1),
        ("weapon.smartgun", True, 2),
        ("weapon.smartgoggles", True, 2),
    ],
)
def test_named_modifiers(path, value, modifier):
    assert bonus(cp(mode="single", **{path: value})) == modifier


@pytest.mark.parametrize(
    ("fields", "by_band"),
    [
        ({"mode": "single", "weapon__telescopic": True}, [0, 0, 1, 0, 2]),
        ({"mode": "burst"}, [0, 3, 3, 0, 0]),
        ({"rounds": 29}, [2, 2, -2, -2, -2]),
        ({"rules__point_blank_bonus": False}, [0, 3, -3, -3, -3]),
    ],
)
def test_modifiers_by_band(fields, by_band):
    bands = ("point-blank", "close", "medium", "long", "extreme")
    assert [bonus(cp({"range": band}, **fields)) for band in bands] == by_band


def test_full_auto_and_a_fast_draw_lose_their_aids():
    aids = {"shooter__aim": 2, "weapon__scope": True, "weapon__smartgun": True, "rounds": 5}
    assert bonus(cp(**aids)) == 2
    assert list(warnings(cp(**aids))) == ["shooter.aim", "weapon.scope"]
    assert bonus(cp(mode="single", shooter__fast_draw=True, **aids)) == -3


def test_an_ambush_covers_one_attack():
    shots = [{"dice": [2]}] * 2
    assert column(cp(*shots, shooter__ambush="ambush", **PISTOL), "total") == [17, 12]
    assert column(cp(*shots, shooter__ambush="ambush", rounds=4), "total") == [17, 17]


@pytest.mark.parametrize(
    ("shooter", "total"),
    [({"ambush": "ambush"}, 10), ({"ambush": "corridor"}, 20), ({"fast_draw": True}, 13)],
)
def test_initiative(shooter, total):
    shooter = {"ref": 5, "combat_sense": 1, "initiative_die": 4, **shooter}
    assert resolve(cp(shooter=shooter))["initiative"]["total"] == total


def test_a_full_auto_tie_hits_only_by_the_switch():
    attacks = [{"dice": [face]} for face in (4, 5, 6, 7)]
    assert column(cp(*attacks), "hits") == [0, 0, 1, 2]
    assert column(cp(*attacks, rules__tie_hits=True), "hits") == [0, 1, 1, 2]
    assert first(cp(rounds=3, rules__tie_hits=True))["needs"] == [15, 17, 18]


def test_a_burst_lands_half_a_d6_rounded_up():
    attacks = [{"dice": [2], "hits_die": face} for face in (1, 2, 3, 4, 5, 6, None)]
    assert column(cp(*attacks, mode="burst"), "hits") == [1, 1, 2, 2, 3, 3, None]
    assert column(cp(attacks[5], attacks[5], mode="burst", weapon__loaded=2), "hits") == [2, 0]


def test_a_second_ten_rolls_again_only_by_the_switch():
    assert first(cp({"dice": [10, 10, 4]}))["total"] == 33
    assert not warnings(cp({"dice": [10, 10, 4]}))
    assert first(cp({"dice": [10, 10, 4]}, rules__tens_keep_rolling=True))["total"] == 37


def test_a_lone_ten_waits_only_where_its_next_face_can_matter():
    assert first(cp({"dice": [10]}))["hits"] is None
    assert first(cp({"dice": [10]}, rounds=5))["hits"] == 5
    assert first(cp({"dice": [10], "range": "extreme"}, rounds=5))["hits"] == 0


@pytest.mark.parametrize(("reliability", "jams"), [("VR", 3), ("ST", 5), ("UR", 8)])
def test_a_natural_1_misses_and_an_automatic_may_jam(reliability, jams):
    attacks = [{"dice": [1], "modifier": 30, "jam_die": face} for face in (jams, jams + 1, None)]
    document = cp(*attacks, weapon__reliability=reliability)
    assert column(document, "hits") == [0, 0, 0]
    assert column(document, "jammed") == [True, False, None]


@pytest.mark.parametrize(
    ("face", "words"),
    [
        (4, "only a miss"),
        (5, "dropped"),
        (6, "harmless"),
        (7, "4 turns"),
        (8, "shooter is"),
        (9, "party"),
    ],
)
def test_the_fumble_table(face, words):
    attack = {"dice": [1], "fumble_die": face, "jam_die": 2, "jam_turns": 4}
    assert words in first(cp(attack, **PISTOL))["fumble"]


def test_gaps_take_their_share_and_whole_tens_count_per_target():
    result = resolve(cp({"gap": 9}, {"gap": "0,2"}, rounds=33, weapon__rof=40))
    assert_has(result, {"attacks": [{"rounds": 15}] * 2, "rounds_lost": 3, "rounds_spent": 33})
    assert {"value": 1, "name": "for 15 rounds"} in result["attacks"][0]["terms"]


def test_typed_hits_stand_in_for_the_roll():
    assert_has(first(cp({"hits": 7, "dice": [1]})), {"hits": 7, "total": None, "fumble": None})
    assert first(cp({"hits": 7}, rounds=5))["hits"] == 5


@pytest.mark.parametrize(
    ("fields", "save"),
    [({}, 15), ({"zone": 1}, 15), ({"zone": 2.2, "other_rounds": 3}, 15), ({"zone": 4}, 7)],
)
def test_the_save_number_pools_the_guns(fields, save):
    assert_has(resolve(cp(mode="suppressive", **fields)), {"save": save, "rounds_spent": 30})


def test_each_victim_saves_or_takes_a_d6_of_hits():
    defence = {"ref": 7, "athletics": 3, "outer": "flak-vest"}
    victims = [{"defence": defence, "save_dice": [face], "hits_die": 4} for face in (6, 5)]
    assert column(cp(*victims, mode="suppressive"), "hits") == [0, 4]


def test_a_zone_lands_no_more_hits_than_it_has_rounds():
    victims = [{"save_dice": [1], "hits_die": 4}] * 3
    assert column(cp(*victims, mode="suppressive", rounds=6), "hits") == [4, 2, 0]


def test_grazing_fire_hits_only_legs():
    attack = {"hits": 4, "impacts": [{"location": face} for face in (1, 5, 6, 10)]}
    impacts = first(cp(attack, mode="grazing"))["impacts"]
    assert [hit["location"] for hit in impacts] == ["right_leg"] * 2 + ["left_leg"] * 2


@pytest.mark.parametrize("band", ["long", "point-blank"])
def test_aimed_fire_leaks_nothing_into_a_zone(band):
    rolls = {"save_dice": [2], "hits_die": 1, "impacts": [{"location": 3, "damage": 6}]}
    aimed = {"range": band, "dice": [1], "called": "head", "modifier": 3, "gap": 4, "metres": 9}
    used = cp(rolls | aimed, mode="suppressive", shooter__aim=5, shooter__modifier=2)
    assert resolve(used) == resolve(cp(rolls, mode="suppressive"))


@pytest.mark.parametrize("mode", ["single", "burst"])
def test_a_stream_leaks_nothing_into_shots(mode):
    used = cp({}, {"gap": 5, "save_dice": [3]}, mode=mode, rounds=20, zone=1, other_rounds=9)
    assert resolve(used) == resolve(cp({}, {}, mode=mode))


@pytest.mark.parametrize(
    ("document", "path", "words"),
    [
        (cp(weapon__loaded=0), "weapon.loaded", "empty"),
        (cp(rounds=20, weapon__loaded=5), "rounds", "fires 5 of 20"),
        (cp(rounds=31), "rounds", "fires 30 rounds"),
        (cp({}, {"gap": 40}), "rounds", "none for any target"),
        (cp(weapon__rof=2), "mode", "no automatic fire"),
        (cp(weapon__rof=2, mode="burst"), "mode", "no bursts"),
        (cp(weapon__slugs=True), "weapon.slugs", "Shotgun"),
        (cp({}, {}, mode="burst"), "attacks.1.target", "one target"),
        (cp({}, {}, {}, **PISTOL), "attacks.2.target", "2 single shots"),
        (cp({"dice": [1], "fumble_die": 5}, {}, **PISTOL), "attacks.1.target", "dropped"),
        (cp(shooter__ambush="corridor", **PISTOL), "shooter.ambush", "automatic"),
        (cp(shooter__support="cyberarm"), "shooter.support", "Pistol"),
        (cp(mode="grazing", zone=1), "zone", "2 m"),
        (cp({"hits": 7}, mode="grazing"), "attacks.0.hits", "1d6"),
        (cp({"hits": 31}), "attacks.0.hits", "30 hits"),
        (cp({"metres": 101}, weapon__range=50), "attacks.0.metres", "100 m"),
        (cp({"metres": 9}), "attacks.0.metres", "gun's range"),
        (cp({"dice": [5, 6]}), "attacks.0.dice", "Only a 10"),
        (cp(weapon__damage="2d8"), "weapon.damage", "d6 and d10"),
        (cp(weapon__kind="grenade-launcher"), "weapon.calibre", "calibre"),
        (cp(checks=[{"difficulty": 12}]), "checks.0.difficulty", "at least 15"),
        (cp(weapon__colour="red"), "weapon.colour", "colour"),
    ],
)
def test_what_the_book_forbids_is_one_warning(document, path, words):
    assert list(warnings(document)) == [path]
    assert words in warnings(document)[path]


@pytest.mark.parametrize("mode", ["single", "full-auto", "suppressive"])
def test_the_chance_of_a_hit_equals_enumeration(mode):
    def hits(faces):
        attack = {"range": "long", "dice": faces, "save_dice": faces, "hits_die": 1}
        return first(cp(attack, mode=mode))["hits"] > 0

    count = sum(hits(faces) for faces in itertools.product(range(1, 11), repeat=2))
    shot = resolve_action(cp({"range": "long"}, mode=mode)).volleys[0].shot
    assert shot.chance == Fraction(count, 100)
