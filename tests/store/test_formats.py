"""What each release stored opens whole, and plays on."""

import json
import re
from pathlib import Path

import pytest

from autofire import resolve
from autofire.core.document import value_at
from autofire.core.reading import write
from autofire.fight import commands as do
from autofire.fight.contract import ruleset_of
from autofire.fight.figures import figure_at, skill_field
from autofire.fight.order import health_of
from autofire.fight.sheets import write_scene, write_sheet
from autofire.games import GAMES
from autofire.play.exports import export
from autofire.play.paste import open_file
from autofire.store.fight import write_fight
from autofire.store.records import FORMAT, Settings
from tests.support.player import Player, primary, with_link
from tests.support.turns import acting, loaded

SAMPLES = Path(__file__).parents[1] / "samples"
FORMATS = range(1, FORMAT + 1)
# These say how and when a record was written, or have a test of their own.
RESPELLED = {"format", "at", "sides", "auto_place_offered"}
HALF_FINISHED = {
    f"{name}-{version}": sample
    for version in (2, 3)
    for name, sample in json.loads((SAMPLES / f"half-finished-{version}.json").read_bytes()).items()
}


def stored_in(version):
    return json.loads((SAMPLES / f"storage-{version}.json").read_text(encoding="utf-8"))


def lost(old, new, path=""):
    """Return the path of each thing in `old` that `new` lacks or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = old.keys() - RESPELLED
        return [it for name in kept for it in lost(old[name], new.get(name), f"{path}.{name}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [it for at, item in enumerate(old) for it in lost(item, new[at], f"{path}.{at}")]
    return [] if old == new else [path]


def gun_of(game, fighter):
    """Return the gun in hand as format 2 wrote one that was put away."""
    mode, skill = (figure_at(game, fighter, it) for it in ("mode", skill_field(game.record)))
    return {**write(fighter.gun.weapon), "mode": mode, "skill": skill, "spares": fighter.gun.spares}


def lost_of_a_fight(old, player):
    """Return what a fight of any format has, and the one on the table lacks."""
    fight = player.state.table
    if "attack" in old:
        return lost(old, write_fight(fight))
    gone = lost(old.get("scene", {}), write_scene(fight.game, fight.scene), "scene")
    gone += lost([old["turn"], old.get("acting", "")], [fight.turn, fight.acting], "turn")
    gone += lost(
        old.get("ranges", {}),
        {pair: it.get("attack", {}) for pair, it in write_fight(fight)["ranges"].items()},
        "ranges",
    )
    for who, character in old["fighters"].items():
        fighter = fight.fighters[who]
        now = {
            **write_sheet(fight.game, fighter),
            "aim": fighter.aim,
            "conditions": [
                {
                    "kind": "tag" if it.kind.key == "pushed-back" else it.kind.key,
                    "text": it.name,
                    "until": it.until,
                }
                for it in fighter.conditions
            ],
            "turn": {
                **fighter.turn._asdict(),
                "begun": fighter.turn.has_begun,
                "chance": fighter.turn.tie,
            },
            "acted": fighter.turn.has_begun,
            "guns": [gun_of(fight.game, fighter._replace(gun=it)) for it in fighter.put_away],
            "earlier_targets": [
                fight.fighters[it].name for it in fighter.habits.get("earlier_targets", ())
            ],
            "out": "".join(it.kind.key for it in fighter.conditions if it.kind.stops == "fighter"),
        }
        gone += lost(character, now, fighter.name)
    return gone


@pytest.mark.parametrize("version", FORMATS)
def test_every_stored_record_opens_whole(version):
    texts = stored_in(version)
    for key in texts.keys() - {"revision"}:
        kind, game, *_ = f"{key}.".split(".")
        player, old = Player(texts=dict(texts), tab="sample"), json.loads(texts[key])
        if kind == "fight":
            assert lost_of_a_fight(old, player.type("game", game)) == []
        elif kind == "desk" and "document" in old:
            assert resolve(player.type("game", game).state.readable) == resolve(old["document"])
        elif kind == "history":
            assert [it["label"] for it in player.state.records.get(key)["undo"]] == [
                it["label"] for it in old["undo"]
            ]
        else:
            assert lost(old, player.state.records.get(key), key) == []
        assert not player.state.records.storage.unreadable


def as_it_was_put(game, fighter):
    """Return a fighter's health in the words of the samples."""
    words = re.sub(r"(.*) \((.*)\)", r"\2, \1", health_of(game, fighter).words)
    if game.name != "sr2":
        return words
    words = re.sub(r"(Light|Moderate|Serious)", lambda it: it[0][0], words)
    return re.sub(r",? ?(\w) stun", r" Stun \1", words).strip()


def shown(player):
    """Return what the page shows, as the sample has it from the release that stored it."""
    state, fields = player.state, ("tns", "needs", "hits", "damage", "wound", "wounds")
    attacks, fight = resolve(state.readable)["attacks"], state.table or state.fight
    return {
        "result": [
            {name: it[name] for name in fields if it.get(name) is not None} for it in attacks
        ],
        "fighters": {
            it.name: [as_it_was_put(state.rules, it), it.gun.weapon.rounds] for it in fight.listed
        },
        "acting": acting(player),
    }


@pytest.mark.parametrize("name", HALF_FINISHED)
def test_a_half_finished_fight_opens_as_it_was_and_so_does_each_undo_step(name):
    sample = HALF_FINISHED[name]
    player = Player(texts=dict(sample["storage"]), tab="sample")
    for step, was in enumerate(sample["shown"]):
        assert (step, shown(player)) == (step, was)
        assert not player.play("undo").state.cue.refused
    assert player.state.cue.say == "There is nothing to undo."
    assert shown(player.play(*["redo"] * step).reopened("sample")) == sample["shown"][0]


@pytest.mark.parametrize("way", ["storage", "file"])
@pytest.mark.parametrize("name", HALF_FINISHED)
def test_a_half_finished_fight_plays_on(name, way):
    sample = HALF_FINISHED[name]
    player = Player(texts=dict(sample["storage"]) if way == "storage" else {}, tab="sample")
    if way == "file":
        player.show(open_file(player.state, "backup.json", sample["file"]))
        player.play("import apply replacing", "close").type("game", name.partition("-")[0])
    assert shown(player) == sample["shown"][0]
    assert bool(player.state.errors) == (name == "sr2-mistake-2")
    if player.state.errors:
        player.type("weapon.damage", "9M")
    assert_plays_into_the_next_turn(player.play("leave-example"))


def assert_plays_into_the_next_turn(player):
    turn = player.state.fight.turn
    is_alone = len(player.names()) == 1  # they say for themselves when a turn is over
    assert any(
        player.go_on().play("next-turn" if is_alone else "release").state.fight.turn > turn
        for _ in range(150)
    )
    assert not player.reopened("sample").state.records.storage.set_aside()


def opened(name):
    return Player(texts=dict(HALF_FINISHED[name]["storage"]), tab="sample")


# The wounds that format 3 itself went on to give, with a 3 on every die.
WOUNDS = {
    "sr2-knockdown-3": {"Foe": "M +2", "Hero": "Stun S +3", "Third": ""},
    "sr2-typing-3": {"Foe": "S +3", "Hero": ""},
    "cp2020-total-3": {"Foe": "Light", "Hero": "", "Third": ""},
    "cp2020-dice-3": {"Foe": "Critical", "Hero": ""},
    "cp2020-head-3": {"Foe": "", "Hero": "Serious"},
    "aom-knockback-3": {"Foe": "Medium −2", "Hero": "Serious −4", "Third": ""},  # not soaked
    "aom-soak-3": {"Foe": "", "Hero": "Light −1"},
}


@pytest.mark.parametrize("name", WOUNDS)
def test_other_damage_that_was_owed_wounds_once_and_as_it_would_have(name):
    player = loaded(opened(name), then=3)
    for _ in range(30):
        if player.state.fight.owed or player.state.fight.attack.interrupted:
            player.press("data-primary")
    assert {who: it[0] for who, it in shown(player)["fighters"].items()} == WOUNDS[name]
    assert not player.state.fight.owed


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("sr2-owed-2", "weapon.armour", "impact"),
        ("sr2-knockdown-3", "weapon.armour", "ballistic"),
        ("sr2-typing-3", "attacks.0.defence.body_dice", [6, 1]),
        ("cp2020-owed-2", "weapon.damage", "4d6"),
        ("cp2020-total-3", "weapon.past_armour", True),
        ("cp2020-total-3", "attacks.0.impacts.0.damage", 7),
        ("cp2020-dice-3", "attacks.0.impacts.0.location", 9),
        ("aom-owed-2", "attacks.0.impacts.0.damage", 12),
        ("aom-soak-3", "attacks.0.impacts.0.soaks", True),
    ],
)
def test_other_damage_comes_onto_the_board_with_its_figures_and_rolls(name, path, value):
    document = opened(name).press("data-primary").reopened("sample").state.document
    assert (document["weapon"]["kind"], value_at(document, path)) == ("hazard", value)


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("sr2-owed-2", "Roll knockdown: Body at TN 4, 2 to stand"),
        ("sr2-knockdown-3", "Roll knockdown: Body at TN 5, 3 to stand"),
        ("aom-owed-2", "Roll knockback against 12, and pain"),
        ("aom-knockback-3", "Roll knockback against 12, and pain; knockback result 8"),
    ],
)
def test_a_knock_that_was_owed_becomes_a_tag_which_undo_takes_back(name, tag):
    player = opened(name)
    assert tag in player.text("roster")
    steps = len(HALF_FINISHED[name]["shown"]) - 1
    assert tag in player.play(*["undo"] * steps, *["redo"] * steps).text("roster")
    assert any("Roll knock" not in player.play("undo").text("roster") for _ in range(3))


@pytest.mark.parametrize(
    ("game", "figure", "option", "path", "value"),
    [
        ("sr2", "6M Stun", "none", "weapon.stun", True),
        ("cp2020", "17", "bare", "weapon.past_armour", True),
        ("cp2020", "17", "head", "attacks.0.impacts.0.damage", 17),
        ("cp2020", "2d6", "left_leg", "attacks.0.called", "left_leg"),
    ],
)
def test_each_way_of_noting_other_damage_in_format_2_is_kept(game, figure, option, path, value):
    texts = dict(HALF_FINISHED[f"{game}-owed-2"]["storage"])
    fight = json.loads(texts[f"fight.{game}"])
    for it in (it for fighter in fight["fighters"].values() for it in fighter.get("due", ())):
        it |= {"figure": figure, "option": option} if it["kind"] == "damage" else {}
    player = Player(texts={**texts, f"fight.{game}": json.dumps(fight)}, tab="sample")
    assert value_at(player.press("data-primary").state.document, path) == value


def test_other_damage_on_a_tabs_own_board_is_upgraded():
    texts = HALF_FINISHED["sr2-typing-3"]["storage"]
    desk = {**json.loads(texts["desk.sr2.sample"]), "fight": json.loads(texts["fight.sr2"])}
    del desk["fight"]["format"]
    player = Player(texts={"desk.sr2.sample": json.dumps(desk)}, tab="sample")
    assert [it.record.weapon.armour for it in player.state.one_off.owed] == ["impact"]


def test_a_half_finished_attack_of_format_1_is_finished_and_the_fight_goes_on_in_order():
    player = Player(texts=stored_in(1), tab="sample")
    assert player.state.shooter.name == "Razor"
    assert player.attack()["allocation"] == [None, 6 + 5, None]
    rounds = player.state.record.weapon.rounds
    player.play("resisted 0 20", "go finish")
    assert player.field_of("Razor", "weapon.loaded") == rounds - 3
    assert player.field_of("Razor", "defence.physical") == 3
    while isinstance(primary(player), do.Give):
        player.press("data-primary")
    assert len(player.press("data-primary").having("data-acting")) == 1
    assert player.reopened("sample").state.fight == player.state.fight


def test_the_steps_of_format_1_are_undone():
    player = Player(texts=stored_in(1), tab="sample")
    assert player.field_of("Razor", "defence.physical") == 3
    assert player.play("undo", "undo").field_of("Razor", "defence.physical") is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", FORMATS)
def test_a_stored_fight_plays_into_its_next_turn(version, game):
    assert_plays_into_the_next_turn(
        Player(texts=stored_in(version), tab="sample").type("game", game)
    )


def test_a_fight_of_format_2_keeps_its_go_conditions_guns_and_encounter():
    player = Player(texts=stored_in(2), tab="sample").type("game", "cp2020")
    assert [it["data-fighter"] for it in player.having("data-acting")] == ["Zoë"]
    assert [it.kind.key for it in player.fighter("Foe 1").conditions] == ["prone"]
    assert len(player.field_of("Zoë", "guns")) == 1
    assert [*player.saved("encounters")] == ["Alley"]


@pytest.mark.parametrize("example", ["x", {"own": "x"}])
def test_a_damaged_board_of_format_2_is_set_aside_and_its_fight_opens(example):
    texts, key = stored_in(2), "desk.sr2.sample"
    texts[key] = json.dumps({**json.loads(texts[key]), "example": example})
    player = Player(texts=texts, tab="sample").type("game", "sr2")
    assert player.names() == Player(texts=stored_in(2), tab="sample").type("game", "sr2").names()
    assert [it for it in player.state.records.storage.set_aside() if it.endswith(key)]


STORED_KINDS = {
    "sr2": "prone pushed-back quit | quit",
    "cp2020": "prone jammed dropped resting hurt-arm seeking-cover stabilised stunned dead quit "
    "lost-right_arm lost-left_arm lost-right_leg lost-left_leg zone | "
    "death stun recover morale seek-cover dare cross",
    "aom": "prone pushed-back quit | quit",
}


@pytest.mark.parametrize("game", GAMES)
def test_every_stored_kind_of_condition_and_owed_roll_that_has_no_upgrade_is_still_known(game):
    rules = ruleset_of(game)
    for keys, rows in zip(
        STORED_KINDS[game].split("|"), (rules.conditions, rules.rolls), strict=True
    ):
        assert {*keys.split()} <= {it.key for it in rows}


def test_settings_of_format_1_open():
    player = Player(texts={"settings": (SAMPLES / "settings-1.json").read_text()})
    assert player.state.settings == Settings(True, {"aom.rules.hits_table": "1, 3"})


def test_a_set_link_of_format_1_opens():
    player = with_link(Player(), (SAMPLES / "set-1.txt").read_text().strip()).play("import apply")
    assert [*player.saved("weapons")] == ["Zoë’s AK"]


@pytest.mark.parametrize("version", FORMATS)
def test_a_file_comes_in_whole_and_goes_out_with_nothing_lost(version):
    text = (SAMPLES / f"everything-{version}.json").read_text(encoding="utf-8")
    player = Player()
    player.show(open_file(player.state, "backup.json", text)).play("import apply")
    old, new = json.loads(text), json.loads(export(player.state, "all").data)
    fights, _ = old.pop("fights"), old.pop("attacks")
    assert lost(old, new) == []
    for game in GAMES:
        assert lost_of_a_fight(fights[game], player.play("close").type("game", game)) == []
    again = player.show(open_file(player.state, "backup.json", text))
    assert "take" not in again.having("data-once")[-1]["data-do"]


def test_a_listed_shotgun_that_was_saved_in_format_2_has_its_internal_magazine():
    gun = {"damage": "10S", "magazine": 5}
    things = {
        "weapons.t000000000000001": {"name": "Defiance T-250", "weapon": gun},
        "shooters.t000000000000002": {"name": "Ox", "weapon": {"name": "Defiance T-250", **gun}},
        "weapons.t000000000000003": {"name": "My own", "weapon": gun},
    }
    texts = {f"saved.sr2.{at}": json.dumps({"format": 2, **it}) for at, it in things.items()}
    records = Player(texts=texts).state.records
    feeds = [records.get(f"saved.sr2.{at}")["weapon"].get("feed") for at in things]
    assert feeds == ["internal", "internal", None]
