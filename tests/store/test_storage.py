"""Nothing is lost: reopening, two tabs, full storage, damaged records and files."""

import json

import pytest

from autofire.core import limits
from autofire.games import GAMES
from autofire.play.exports import export
from autofire.play.imports import open_file
from autofire.play.start import open_link
from autofire.store import records
from autofire.store.records import Settings
from autofire.store.storage import Storage
from tests.support.documents import SAMPLES, link, sr2
from tests.support.player import MODERATE, Player, burst, save, street, with_link


class Cramped(dict):
    room = 10**9

    def __setitem__(self, key, text):
        if sum(map(len, {**self, key: text}.values())) > self.room:
            raise OSError("QuotaExceededError")
        super().__setitem__(key, text)

    def fill_up(self, spare=0):
        self.room = sum(map(len, self.values())) + spare


def given(player, name, data):
    return player.show(open_file(player.state, name, data))


def test_a_half_placed_attack_and_a_mistake_are_there_on_reopening():
    player = Player(faces=[5] * 9).play("roll", "hold die-0-0-0", "drop 0 1")
    again = player.type("shooter.skill", "six").reopened()
    assert again.attack()["allocation"] == [None, 5, None, None, None, None]
    assert again.state.document["shooter"]["skill"] == "six"
    assert [error.path for error in again.state.errors] == ["shooter.skill"]


def test_the_page_reopens_on_the_last_game_and_finds_the_others_as_left():
    player = Player().type("shooter.skill", "2").type("game", "aom").reopened()
    assert player.state.game.name == "aom"
    assert player.type("game", "sr2").state.record.shooter.skill == 2


def test_an_example_and_the_attack_behind_it_are_both_kept():
    player = Player().play("roll")
    dice = player.attack()["dice"]
    again = player.play("example 1").reopened()
    assert "Example 1" in again.text("notice")
    assert again.play("leave-example").attack()["dice"] == dice
    assert not again.log()


def test_a_link_leaves_the_stored_attack_and_once_changed_is_undone_back_to_it():
    own = Player().play("roll")
    linked = own.reopened(document=sr2({"bullets": 3}))
    assert own.reopened().attack() == own.attack()
    assert linked.type("attacks.0.bullets", "4").play("undo").attack() == own.attack()


def test_a_link_opened_during_a_fight_changes_nobody():
    player = street().tap("Razor")
    fight = player.state.fight
    player.show(open_link(player.state, link(sr2({"target": "Wisp", "bullets": 3}))))
    assert player.type("attacks.0.defence.body", "1").play("roll", "new-phase").state.fight == fight


def test_two_tabs_keep_each_others_changes_and_their_own_boards():
    one = street().tap("Ganger 1", "Razor").play("roll")
    two = one.reopened(faces=[5] * 9).play("discard")
    save(burst(two, "Ganger 2", "Razor", MODERATE), "weapons", "Two")
    save(one.play(MODERATE, "finish"), "weapons", "One")
    third = one.reopened("third")
    assert third.field_of("Razor", "defence.physical") == 6
    assert [third.field_of(f"Ganger {it}", "weapon.loaded") for it in (1, 2)] == [27, 27]
    assert [*third.saved("weapons")] == ["One", "Two"]


def test_an_attack_open_in_two_tabs_is_charged_once():
    one = street().tap("Ganger 1", "Razor").play("roll", MODERATE)
    two = one.reopened()
    one.play("finish")
    assert two.play("finish").field_of("Ganger 1", "weapon.loaded") == 27
    assert len(two.log()) == 1


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    texts = Cramped()
    player = street(texts=texts)
    texts.fill_up()
    burst(player, "Ganger 1", "Razor", MODERATE)
    assert "Storage is full" in player.text("notice")
    assert player.field_of("Razor", "defence.physical") == 3
    assert len(json.loads(export(player.state, "all").data)["log"]) == 1
    assert player.reopened().field_of("Razor", "defence.physical") is None
    texts.room *= 100
    assert not player.tap("Wisp").text("notice")
    assert player.reopened().field_of("Razor", "defence.physical") == 3


def test_clearing_the_log_makes_room_in_full_storage():
    texts = Cramped()
    player = burst(street(texts=texts), "Ganger 1", "Razor")
    texts.fill_up()
    assert player.change("Wisp", defence__physical="2").state.is_unsaved
    assert not player.play("clear-log").state.is_unsaved
    assert player.reopened().field_of("Wisp", "defence.physical") == 2


BAD = ["{", "[]", '{"format":2,"new":1}', '{"format":1,"new":1}', "[" * 5000, ""]


@pytest.mark.parametrize("bad", BAD, ids=lambda bad: bad[:20])
def test_what_is_damaged_or_newer_is_set_aside_and_never_overwritten(bad):
    texts = save(burst(street(auto_place=True), "Ganger 1", "Razor"), "weapons", "Gun").texts
    keys = texts.keys() - {"revision"}
    player = Player(texts=dict.fromkeys(keys, bad))
    assert "damaged, or from a newer Autofire" in player.text("notice")
    player.add("A").add("B", "player").tap("A").type("auto_place", True).play("roll")
    for panel in ("saved", "log"):
        player.play(f"show {panel}").type("view.kind", "weapons").page()
    aside = json.loads(export(player.state, "aside").data)
    assert [*aside.values()] == [bad] * len(keys)
    assert [*player.texts.values()].count(bad) == len(keys)


def test_storage_of_format_1_opens_whole():
    texts = json.loads((SAMPLES / "storage-1.json").read_text())
    player = Player(texts=texts, tab="sample")
    assert all(player.state.records.get(key) for key in texts.keys() - {"revision"})
    assert player.state.shooter["name"] == "Razor"
    assert player.attack()["allocation"] == [None, 6 + 5, None]
    assert player.field_of("Razor", "defence.physical") == 3
    assert player.play("undo", "undo").field_of("Razor", "defence.physical") is None


def test_settings_of_format_1_open():
    player = Player(texts={"settings": (SAMPLES / "settings-1.json").read_text()})
    assert player.state.settings == Settings(True, True, {"aom.rules.hits_table": "1, 3"})


def test_a_set_link_of_format_1_opens():
    player = with_link(Player(), (SAMPLES / "set-1.txt").read_text().strip()).play("import apply")
    assert [*player.saved("weapons")] == ["Zoë’s AK"]


def without_times(data):
    whole = json.loads(data)
    return {**whole, "attacks": {game: {**it, "at": ""} for game, it in whole["attacks"].items()}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_format_1_comes_in_whole_and_goes_out_the_same(encoding):
    data = (SAMPLES / "everything-1.json").read_bytes()
    resaved = json.dumps(json.loads(data), indent=2, ensure_ascii=False).encode(encoding)
    player = given(Player(), "backup.json", resaved).play("import apply")
    assert player.field_of("Razor", "defence.physical") == 3
    assert without_times(export(player.state, "all").data) == without_times(data)
    assert len(json.loads(data)["fights"]) == len(GAMES)
    assert not given(player, "backup.json", data).having("data-once")[-1]["data-do"].count("take")


def test_an_import_names_each_bad_row_and_changes_nothing():
    player = given(Player(), "guns.csv", b"Name;Damage\nGood;8M\nBad;8X\nWorse;M\n")
    problems = player.text("dialog")
    assert "Row 3 (Bad)" in problems
    assert "Row 4 (Worse)" in problems
    assert player.play("import apply").texts == {}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"format":2}', "from a newer Autofire"),
        (
            b'{"format":1,"saved":[{"game":"sr2","kind":"weapons","name":"A"}]}',
            "Saved weapon 1, “A”",
        ),
        (b'{"format":1,"saved":[', "It is damaged"),
        (b" " * (limits.FILE_BYTES + 1), limits.FILE_TOO_LARGE),
    ],
    ids=["newer", "bad row", "cut short", "too large"],
)
def test_a_bad_file_says_what_is_wrong(data, message):
    assert message in given(Player(), "file.json", data).text("dialog")


def test_an_import_that_does_not_fit_leaves_nothing_behind():
    texts = Cramped()
    player = Player(texts=texts).type("shooter.skill", "5")
    before = dict(texts)
    texts.fill_up(spare=500)
    rows = "".join(f"Gun {number},8M\n" for number in range(50))
    given(player, "guns.csv", f"Name,Damage\n{rows}".encode()).play("import apply")
    assert "too full" in player.text("dialog")
    assert (texts, player.saved("weapons")) == (before, {})


@pytest.mark.parametrize("game", GAMES)
def test_weapons_go_out_as_csv_and_come_back_the_same(game):
    player = save(Player().type("game", game).play("pick-gun 2"), "weapons", "=Gun")
    other = given(Player(), "guns.csv", export(player.state, "weapons").data).play("import apply")
    (key,), (theirs,) = (it.state.records.under("saved.") for it in (player, other))
    assert other.reopened().state.records.get(theirs) == player.state.records.get(key)


def test_an_older_record_is_upgraded_as_it_is_read(monkeypatch):
    texts = {"settings": '{"format":1,"places":true}', "tally": '{"format":0}'}
    monkeypatch.setattr(records, "FORMAT", 2)
    monkeypatch.setitem(records.UPGRADES, 1, lambda _key, old: {"auto_place": old["places"]})
    storage = Storage(texts)
    assert storage.get("settings")["auto_place"] is True
    assert storage.get("tally") is None
