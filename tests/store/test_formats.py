"""What each release stored opens whole, and plays on."""

import json
from pathlib import Path

import pytest

from autofire.games import GAMES
from autofire.play.exports import export
from autofire.play.paste import open_file
from autofire.store.records import FORMAT, Settings
from tests.support.player import Player, with_link

SAMPLES = Path(__file__).parents[1] / "samples"
FORMATS = range(1, FORMAT + 1)


def stored_in(version):
    return json.loads((SAMPLES / f"storage-{version}.json").read_text(encoding="utf-8"))


def lost(old, new, path=""):
    """Return the path of each thing in `old` that `new` lacks or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        # These say how and when it was written, and which tap the board was waiting for.
        kept = old.keys() - {"format", "at", "choosing"}
        return [it for name in kept for it in lost(old[name], new.get(name), f"{path}.{name}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [it for at, item in enumerate(old) for it in lost(item, new[at], f"{path}.{at}")]
    return [] if old == new else [path]


@pytest.mark.parametrize("version", FORMATS)
def test_every_stored_record_opens_whole(version):
    texts = stored_in(version)
    records = Player(texts=dict(texts), tab="sample").state.records
    for key in texts.keys() - {"revision"}:
        assert lost(json.loads(texts[key]), records.get(key), key) == []


def test_a_half_finished_attack_of_format_1_is_finished_and_the_fight_goes_on_in_order():
    player = Player(texts=stored_in(1), tab="sample")
    assert player.state.shooter["name"] == "Razor"
    assert player.attack()["allocation"] == [None, 6 + 5, None]
    rounds = player.state.record.weapon.rounds
    player.play("resisted 0 20", "go finish")
    assert player.field_of("Razor", "weapon.loaded") == rounds - 3
    assert player.field_of("Razor", "defence.physical") == 3
    assert len(player.press("data-primary").having("data-acting")) == 1
    assert player.reopened("sample").state.fight == player.state.fight


def test_the_steps_of_format_1_are_undone():
    player = Player(texts=stored_in(1), tab="sample")
    assert player.field_of("Razor", "defence.physical") == 3
    assert player.play("undo", "undo").field_of("Razor", "defence.physical") is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", FORMATS)
def test_a_stored_fight_plays_into_its_next_turn(version, game):
    player = Player(texts=stored_in(version), tab="sample").type("game", game)
    turn = player.state.fight.turn
    for _ in range(150):
        if player.go_on().state.fight.turn > turn:
            return
    pytest.fail("The turn never ended.")


def test_a_fight_of_format_2_keeps_its_go_conditions_guns_and_encounter():
    player = Player(texts=stored_in(2), tab="sample").type("game", "cp2020")
    assert [it["data-fighter"] for it in player.having("data-acting")] == ["Zoë"]
    assert [it["kind"] for it in player.field_of("Foe 1", "conditions")] == ["prone"]
    assert len(player.field_of("Zoë", "guns")) == 1
    assert [*player.saved("encounters")] == ["Alley"]


def test_settings_of_format_1_open():
    player = Player(texts={"settings": (SAMPLES / "settings-1.json").read_text()})
    assert player.state.settings == Settings(True, True, {"aom.rules.hits_table": "1, 3"})


def test_a_set_link_of_format_1_opens():
    player = with_link(Player(), (SAMPLES / "set-1.txt").read_text().strip()).play("import apply")
    assert [*player.saved("weapons")] == ["Zoë’s AK"]


@pytest.mark.parametrize("version", FORMATS)
def test_a_file_comes_in_whole_and_goes_out_with_nothing_lost(version):
    text = (SAMPLES / f"everything-{version}.json").read_text(encoding="utf-8")
    player = Player()
    player.show(open_file(player.state, "backup.json", text)).play("import apply")
    assert len(json.loads(text)["fights"]) == len(GAMES)
    assert lost(json.loads(text), json.loads(export(player.state, "all").data)) == []
    again = player.show(open_file(player.state, "backup.json", text))
    assert "take" not in again.having("data-once")[-1]["data-do"]
