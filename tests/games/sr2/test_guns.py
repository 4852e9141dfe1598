"""Single-shot guns, Stun guns and shot."""

from itertools import repeat

import pytest

import autofire
from autofire.exchange.stats import read_text, weapons_as_csv
from autofire.fight import commands as do
from tests.support.player import Player, primary

JACKET = {"body": 4, "ballistic": 5, "impact": 3}


def fire(*attacks, mode="semi-auto", **weapon):
    attacks = [{"bullets": 1, **attack} for attack in attacks]
    weapon = {"damage": "10S", "kind": "shotgun", "ammunition": "shot", "choke": 5, **weapon}
    shooter = {"skill": 3}
    return {"game": "sr2", "mode": mode, "shooter": shooter, "weapon": weapon, "attacks": attacks}


def warned(document):
    return [it["path"] for it in autofire.resolve(document)["warnings"]]


def test_a_single_shot_gun_fires_once_in_a_phase():
    revolver = {"mode": "SS", "modes": "SS", "kind": "heavy-pistol", "ammunition": "regular"}
    assert warned(fire({}, **revolver)) == []
    assert warned(fire({}, {}, **revolver)) == ["attacks.1.bullets"]
    assert warned(fire({"bullets": 2}, **revolver)) == ["attacks.0.bullets"]
    assert warned({**fire({}, **revolver), "fired_before": 1}) == ["attacks.0.bullets"]
    player = Player(faces=repeat(1)).type("mode", "single-shot").play("roll")
    assert len(player.tns()) == 1
    assert primary(player) == do.NextTurn(1)


def test_a_stun_gun_says_so_and_meets_impact_armour_in_the_odds_too():
    document = fire({"dice": [5, 5, 1], "defence": JACKET}, ammunition="regular", stun=True)
    assert autofire.resolve(document)["attacks"][0]["resist"]["tn"] == 7
    assert "Stun, 2 successes" in Player(document).text()
    assert "Body 4, armour 3" in Player(document).play("discard", "show odds").wait().text()


@pytest.mark.parametrize(
    ("metres", "tn", "damage", "cone"),
    [(5, 4, "10S", 1), (5.5, 3, "9S", 2), (12, 3, "8S", 4), (50, 2, "1S", 18), (51, 2, None, 20)],
)
def test_shot_widens_past_each_whole_choke(metres, tn, damage, cone):
    document = fire({"metres": metres, "dice": [5, 5, 5], "defence": {}})
    (attack,) = autofire.resolve(document)["attacks"]
    assert (attack["tns"], attack["damage"], attack["cone"]) == ([tn], damage, cone)
    assert (autofire.odds(document)["attacks"][0]["expected_boxes"] > 0) == bool(damage)
    assert f"The cone is {cone} m wide" in Player(document).play("show working").text("dialog")


@pytest.mark.parametrize(("defence", "damage", "tn"), [({}, "8D", 8), (JACKET, "8S", 2)])
def test_shot_follows_the_flechette_rules(defence, damage, tn):
    result = autofire.resolve(fire({"metres": 12, "dice": [3, 1, 1], "defence": defence}))
    resist = result["attacks"][0]["resist"]
    assert (resist["damage"], resist["tn"]) == (damage, tn)


@pytest.mark.parametrize(("sight", "tn"), [("smartlink", 3), ("goggles", 4), ("laser", 4)])
def test_only_a_smartlink_helps_shot(sight, tn):
    assert autofire.resolve(fire({"metres": 1}, sight=sight))["attacks"][0]["tns"] == [tn]


def test_one_roll_serves_a_cone_and_each_takes_the_power_at_their_own_distance():
    lead = {"metres": 12, "bullets": 3, "dice": [3, 5, 2]}
    document = fire(lead, {"caught": True, "metres": 6}, {"metres": 12, "bullets": 3}, mode="burst")
    result = autofire.resolve(document)
    first, caught, third = result["attacks"]
    assert (first["hits"], first["damage"], caught["hits"], caught["damage"]) == (2, "9S", 2, "10S")
    assert (result["rounds_spent"], third["tns"][0], result["warnings"]) == (6, 3 + 2 + 6, [])
    odds = autofire.odds(document)["attacks"]
    assert odds[0]["hits"] == pytest.approx(odds[1]["hits"])


def test_a_cone_needs_shot_and_an_earlier_target():
    assert warned(fire({"metres": 3, "caught": True})) == ["attacks.0.caught"]
    assert warned(fire({}, {"caught": True}, ammunition="slug")) == ["attacks.1.caught"]


def test_a_cone_is_rolled_and_placed_from_any_of_its_targets():
    player = Player(fire({"metres": 12, "defence": JACKET}), faces=[5, 4, 1])
    player.play("add-target").type("attacks.1.caught", True).play("show odds").wait()
    player.play("close", "roll", "pick die-1-0-0", "drop 1 0")
    assert (player.attack()["allocation"], "dice" in player.attack(1)) == ([5], False)
    player.play("roll-defence 1", "roll-defence 0")
    assert all(volley.aftermath.resisted for volley in player.state.result.volleys)
    player.play("discard")
    assert not any("body_dice" in player.attack(at)["defence"] for at in (0, 1))


def test_a_cone_costs_a_fighter_one_shell_and_one_lot_of_pool_dice():
    player = Player(faces=repeat(5)).add("Ganger", count=2)
    gun = {"weapon__ammunition": "shot", "weapon__magazine": 5, "mode": "semi-auto"}
    player.add("Razor", "player", **gun).tap("Razor", "Ganger 1").type("attacks.0.bullets", 1)
    player.play("add-target").type("attacks.1.caught", True).play("roll", "place-best")
    player.play("resisted 0 9", "resisted 1 9", "finish")
    assert player.field_of("Razor", "weapon.loaded") == 4
    assert player.field_of("Razor", "shooter.pool_spent") == 3
    assert [player.field_of(f"Ganger {n}", "defence.physical") for n in (1, 2)] == [3, 3]


def test_each_nearer_body_in_a_cone_is_one_more_die_to_resist_with():
    others = ({"caught": True, "metres": it, "defence": JACKET} for it in (6, 12, 14))
    document = fire({"metres": 12, "defence": JACKET}, *others)
    player = Player(document, faces=repeat(5)).play("roll", "place-best")
    player.play(*(f"roll-defence {at}" for at in range(4)))
    assert [len(player.attack(at)["defence"]["body_dice"]) for at in range(4)] == [5, 4, 5, 7]
    assert "in_front" not in str(player.state.document)
    first, _, _, last = autofire.odds(document)["attacks"]
    assert last["expected_boxes"] < first["expected_boxes"]


@pytest.mark.parametrize(
    ("band", "scope", "tn", "warns"),
    [("short", 2, 2, False), ("long", 1, 4, True), ("extreme", 2, 5, True)],
)
def test_of_a_scope_and_a_smartlink_the_better_counts(band, scope, tn, warns):
    document = fire({"range": band}, ammunition="slug", sight="smartlink", magnification=scope)
    assert autofire.resolve(document)["attacks"][0]["tns"] == [tn]
    assert warned(document) == ["attacks.0.range"] * warns


@pytest.mark.parametrize(
    ("defence", "dice", "dead"),
    [
        ({"body": 3, "dermal_rating": 2}, 5, True),
        ({"body": 5, "dermal": True}, 5, False),
        ({"body": 5, "dermal": 1, "natural_body": 3}, 5, True),
    ],
)
def test_dermal_armour_adds_dice_and_death_goes_by_natural_body(defence, dice, dead):
    hit = {"metres": 1, "dice": [5, 1, 1], "defence": {**defence, "physical": 8}}
    player = Player(fire(hit), faces=repeat(1)).play("roll-defence 0")
    (attack,) = autofire.resolve(player.state.document)["attacks"]
    assert len(player.attack()["defence"]["body_dice"]) == dice
    assert (attack["wound"], attack["monitor"]["dead"]) == ("S", dead)


@pytest.mark.parametrize(
    ("printed", "feed"),
    [("8(m)", "internal"), ("8 (cy)", "cylinder"), ("8(b)", "break"), ("8 (belt)", "belt"),
     ("8(c)", None), ("belt/8(c)", None), ("8", None)],
)  # fmt: skip
def test_a_feed_is_read_from_the_magazine_typed_or_in_a_table(printed, feed):
    typed = Player().type("weapon.magazine", "5(m)").type("weapon.magazine", printed)
    assert (typed.state.record.weapon.magazine, typed.state.record.weapon.feed) == (
        8,
        feed or "clip",
    )
    [(_, gun)] = read_text(f"Name,Damage,Ammo\nPump,9S,{printed}", "sr2").weapons
    [(_, back)] = read_text(weapons_as_csv("sr2", [gun]).decode(), "sr2").weapons
    assert (gun.get("feed"), back.get("feed") or "clip") == (feed, feed or "clip")


def test_the_books_limits_on_some_guns_are_warnings():
    slug = {"ammunition": "slug", "mode": "burst"}
    assert warned(fire({"bullets": 3}, {"bullets": 3}, slow_burst=True, **slug)) == [
        "attacks.1.bullets"
    ]
    for bullets, found in (5, ["attacks.0.bullets"]), (6, []):
        rapid = fire({"bullets": bullets}, ammunition="slug", mode="full-auto", hcr=2, burst=6)
        assert warned(rapid) == found
    for kind, found in ("shotgun", ["shooter.second_gun"]), ("smg", []), ("heavy-pistol", []):
        pair = fire({}, ammunition="slug", kind=kind) | {
            "shooter": {"skill": 3, "second_gun": True}
        }
        assert warned(pair) == found
    misfire = autofire.resolve(fire({"dice": [1, 1, 1]}, ammunition="explosive"))
    assert "against 1D6 successes" in misfire["warnings"][0]["message"]
