"""`autofire.rehearse`, against what can be worked out, and on what people really give it."""

import copy
import json
import tracemalloc
from math import comb

import pytest

from autofire import InputError, read_stats, rehearse
from autofire.games import GAMES
from tests.support.encounters import encounter, fighter


def one_shot_each(game, hero, foe, **more):
    """The hero shoots first. Each has one round, and any hit fells."""
    sides = {"players": ("Hero", hero), "foes": ("Foe", foe)}
    given = {side: [fighter(game, name, spares=0, **own)] for side, (name, own) in sides.items()}
    return rehearse({"game": game, **given, **more}, 1500)


def assert_duel(answer, first, second):
    exact = first, (1 - first) * second, (1 - first) * (1 - second)
    shares = answer["players_win"], answer["foes_win"], answer["undecided"]
    assert shares == pytest.approx(exact, abs=1.5 * answer["error"])
    assert [it["down"] for it in answer["fighters"]] == [shares[1], shares[0]]


def test_a_shadowrun_duel_is_won_as_often_as_some_die_shows_4():
    def own(skill, reaction):
        return {
            "shooter": {"skill": skill, "reaction": reaction, "combat_pool": 0},
            "defence": {"body": 1, "ballistic": 0},  # one die can never stage Deadly down
            "weapon": {"damage": "20D", "magazine": 1},
            "mode": "single-shot",
            "pool": 0,
        }

    assert_duel(one_shot_each("sr2", own(1, 9), own(2, 1)), 1 / 2, 3 / 4)


def test_a_cyberpunk_duel_is_won_as_often_as_the_d10_makes_the_range():
    def own(ref, skill):
        return {
            "shooter": {"ref": ref, "skill": skill, "combat_sense": ref * 20 - 80, "bod": 900},
            "weapon": {"damage": "1d6+200", "rof": 1, "magazine": 1},
            "mode": "single",
        }

    # Medium range is 20: 13 + d10 makes it on 7 or more, and 16 + d10 on 4 or more.
    assert_duel(one_shot_each("cp2020", own(5, 8), own(4, 12), range="medium"), 0.4, 0.7)


def test_an_age_of_magic_duel_with_no_dice_risked_always_ends_alike():
    def own(value, initiative):
        return {
            "shooter": {"value": value, "initiative": initiative},
            "weapon": {"damage": 90, "magazine": 1, "burst": None},
            "risk": 0,
        }

    assert_duel(one_shot_each("aom", own(-20, 9), own(40, 1), metres=10), 0, 1)
    assert_duel(one_shot_each("aom", own(40, 9), own(40, 1), metres=10), 1, 1)


def test_each_target_is_picked_by_chance_and_kept_to():
    """Two sure shots fell two of four, whoever is first on the roster."""
    hero = {"shooter": {"skill": 40}, "weapon": {"damage": "20D", "magazine": 2}, "spares": 0}
    foe = {"defence": {"body": 1}, "shooter": {"combat_pool": 0}, "weapons": []}
    answer = rehearse(encounter("sr2", 1, 4, {**hero, "mode": "semi-auto"}, foe), 400)
    chance = comb(3, 1) / comb(4, 2)
    downs = [it["down"] for it in answer["fighters"][1:]]
    assert downs == pytest.approx([chance] * 4, abs=1.5 * answer["error"])
    assert sum(downs) == pytest.approx(2)


@pytest.mark.parametrize("game", GAMES)
def test_the_answer_is_plain_and_whole_and_the_seed_decides_it(game):
    given = encounter(game)
    kept, answer = copy.deepcopy(given), rehearse(given, 25, seed=3)
    assert given == kept
    assert answer == json.loads(json.dumps(answer)) == rehearse(given, 25, seed=3)
    assert answer != rehearse(given, 25, seed=-3)
    assert (answer["fights"], answer["error"], answer["warnings"]) == (25, 0.2, [])
    assert answer["players_win"] + answer["foes_win"] + answer["undecided"] == pytest.approx(1)
    names = [(it["name"], it["player"]) for it in answer["fighters"]]
    assert names == [("Hero 1", True), ("Hero 2", True), *((f"Guard {n}", False) for n in "123")]
    assert all(it["dead"] <= it["down"] for it in answer["fighters"])
    assert answer["attacks"] > 25 and 1 <= answer["turns"] <= 20


@pytest.mark.parametrize("game", GAMES)
def test_more_foes_and_their_ambush_make_it_worse(game):
    def wins(foes, **more):
        return rehearse(encounter(game, 2, foes, **more), 60)["players_win"]

    assert wins(1) > wins(2) > wins(4)
    assert wins(2, ambush="players") > wins(2, ambush="foes")


def test_the_house_rules_and_the_range_count():
    def attacks(**more):
        given = encounter("sr2", hero={"mode": "full-auto", "bullets": 10}, **more)
        return rehearse(given, 10)["attacks"]

    assert attacks(rules={"autofire": "book"}) != attacks() < attacks(range="extreme")


@pytest.mark.parametrize(
    ("game", "most"), [("sr2", 2), ("cp2020", 1), ("aom", 1)], ids=["two bursts", "one", "5 AP"]
)
def test_a_go_has_what_it_allows_and_nobody_hurt_is_undecided_and_says_why(game, most):
    armour = {
        "sr2": {"body": 60, "ballistic": 60},
        "cp2020": {"cover": 900},
        "aom": {"armour": 900, "athletics": 900},
    }
    own = {"defence": armour[game], "weapon": {"magazine": None}}
    answer = rehearse(encounter(game, 1, 1, own, own), 2)
    assert (answer["undecided"], answer["turns"]) == (1, 20)
    # A Cyberpunk gun can jam.
    assert 2 * 2 * 20 * most >= answer["attacks"] > 2 * 2 * (15 if game == "cp2020" else 19) * most
    assert answer["warnings"][-1] == "In 20 turns nobody could hurt anybody."


def test_in_cyberpunk_a_reload_is_the_whole_go():
    own = {"defence": {"cover": 900}, "weapon": {"magazine": 3}, "shooter": {"skill": 20}}
    assert rehearse(encounter("cp2020", 1, 1, own, own), 1)["attacks"] <= 20


def test_foes_who_quit_or_run_are_down_and_not_dead():
    feeble = {"weapon": {"damage": "1d6", "magazine": None}, "mode": "single"}
    timid = {"shooter": {"cool": 1, "bod": 30}, "defence": {"inner": "none"}, "weapons": []}
    _, foe = rehearse(encounter("cp2020", 1, 1, feeble, timid), 30)["fighters"]
    assert (foe["down"], foe["dead"]) == (1, 0)


def test_whoever_cannot_be_rolled_passes_and_is_named():
    answer = rehearse(encounter("sr2", hero={"shooter": {"skill": None}}), 5)
    assert answer["foes_win"] == 1
    assert answer["warnings"] == [
        "Hero 1 and Hero 2 pass: their SMG cannot be rolled with no Skill given."
    ]
    hero = {"weapon": {"ap": 9}, "shooter": {"initiative": 9}}
    slow = rehearse(encounter("aom", 1, hero=hero), 2)
    assert slow["warnings"] == ["Hero passes: their SMG takes longer than a whole go."]


def test_a_grenade_with_no_skill_does_not_land_by_itself():
    hero = {"shooter": {"skill": None, "ref": 30}, "weapon": {"kind": "grenade", "rof": None}}
    answer = rehearse(encounter("cp2020", 1, 1, hero), 3)
    assert answer["warnings"][0] == "Hero passes: their SMG cannot be rolled with no skill."
    assert answer["fighters"][1]["down"] == 0


def test_a_figure_that_is_not_given_is_named_with_what_was_taken():
    foe = {"defence": {"inner": None}, "shooter": {"cool": None}}
    assert rehearse(encounter("cp2020", foes=2, foe=foe, colour="red"), 30)["warnings"] == [
        "colour: This field is not known, and is left out.",
        "Guard 1 and Guard 2: no armour is given, so none is worn.",
        "Guard 1 and Guard 2: no COOL is given, so our ordinary 6 is taken.",
    ]


def test_read_stats_feeds_it():
    text = "{}\nB 5, Q 4, S 4, C 2, I 3, W 3, R 4\nFirearms 5\nArmor Jacket (5/3)\nUzi III (6M)\n"
    blocks = (read_stats(text.format(it), "sr2")["characters"] for it in ("Razor", "Ganger"))
    answer = rehearse(dict(zip(("players", "foes"), blocks, strict=True), game="sr2"), 20)
    assert [it["name"] for it in answer["fighters"]] == ["Razor", "Ganger"]
    assert 0 < answer["players_win"] < 1


@pytest.mark.parametrize(
    ("given", "path", "words"),
    [
        (encounter("sr2") | {"foes": []}, "foes", "Give the foes"),
        ({"game": "aom", "foes": encounter("aom")["foes"]}, "players", "Give the players"),
        (encounter("sr2") | {"players": ["Razor"]}, "players.0", "group of fields"),
        (encounter("sr2", 21, 20), "foes", "limit is 40"),
        (encounter("sr2", 0), "players.0.count", "1"),
        (encounter("sr2", foe={"defence": {"body": None}}), "foes.0.defence.body", "no Body"),
        (encounter("sr2", foe={"shooter": {"reaction": ""}}), "foes.0.shooter.reaction", "no Rea"),
        (encounter("cp2020", foe={"shooter": {"ref": None}}), "foes.0.defence.ref", "no REF"),
        (encounter("cp2020", foe={"shooter": {"bod": "x"}}), "foes.0.shooter.bod", "“x”"),
        (encounter("sr2", foe={"weapon": {"damage": "9Q"}}), "foes.0.weapons.0.damage", "“9Q”"),
        (encounter("sr2", foe={"bullets": 301}), "foes.0.bullets", "300"),
        (encounter("sr2", foe={"defence": {"physical": 10}}), "foes", "standing"),
        (encounter("sr2", ambush="both"), "ambush", "“both”"),
        (encounter("aom", range="long"), "range", "metres"),
        (encounter("sr2") | {"game": "dnd"}, "game", "“dnd”"),
    ],
)
def test_a_bad_encounter_is_refused_by_its_field(given, path, words):
    with pytest.raises(InputError) as raised:
        rehearse(given, 100_000)
    (problem,) = raised.value.problems
    assert problem["path"] == path
    assert words in problem["message"]


@pytest.mark.parametrize("fights", [0, 100_001, 2.5, "many", None])
def test_an_impossible_number_of_fights_is_refused(fights):
    with pytest.raises(InputError, match="fights: "):
        rehearse(encounter("sr2"), fights)


def test_fields_are_read_as_people_write_them():
    clean = encounter("sr2", range="long")
    written = {"Game": "SR2", "Range": " Long", "Players": clean["players"], "FOES": [{}]}
    written["FOES"] = [{key.title(): it for key, it in clean["foes"][0].items()}]
    written["FOES"][0] |= {"Count": "3", "Mode": "BF", "Defence": {"Body": "4", "ballistic": "+5"}}
    written["FOES"][0]["Defence"]["IMPACT"] = 3
    assert rehearse(written, 5) == rehearse(clean, 5)


def test_memory_does_not_grow_with_the_fights():
    def peak(fights):
        tracemalloc.start()
        rehearse(encounter("cp2020", 1, 1), fights)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(300)  # fills the caches
    assert peak(300) < peak(30) + 150_000
