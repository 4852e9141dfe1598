"""Older and newer versions of Autofire, sharing one storage."""

import json
from pathlib import Path

import pytest

from autofire.play.exports import export
from autofire.play.stakes import would_lose
from autofire.store.ids import new_id
from autofire.store.records import FORMAT
from tests.store.test_storage import Cramped, given
from tests.support.player import Player, burst, save, street

RELEASED = json.loads((Path(__file__).parents[1] / "samples/storage-2.json").read_bytes())


def campaign(**more):
    return save(burst(street(auto_place=True, **more), "Ganger 1", "Razor"), "weapons", "Gun")


def as_newer(texts):
    """Rewrite every record as a later version would."""
    for key in texts:
        texts[key] = texts[key].replace(f'{{"format":{FORMAT}', f'{{"format":{FORMAT + 1}', 1)
    texts["revision"] = new_id()
    return dict(texts)


@pytest.mark.parametrize("was_open", [False, True])
def test_nothing_that_a_newer_version_stored_is_written_over_moved_or_deleted(was_open):
    player = campaign()
    newer = as_newer(player.texts)
    player = player.play("close") if was_open else player.reopened("one")
    assert "from a newer Autofire" in player.text("notice")
    player.add("A").add("B", "player").tap("A").type("auto_place", True).play("roll")
    player.play("clear-log", "show files", "import forget-aside")
    assert "Changes are not saved" in player.text("notice")
    assert {**player.texts, "revision": ""} == {**newer, "revision": ""}
    assert given(Player(), "all.json", export(player.state, "all").data).play(
        "import apply"
    ).names() == ["A", "B"]


def test_a_write_that_a_newer_version_left_unfinished_is_left_for_it():
    texts = {"revision": json.dumps({"format": FORMAT + 1, "fight.sr2": "{}"})}
    assert Player(texts=dict(texts)).play("roll").texts == texts


def written_by_format_2(texts, *keys):
    """Write some records as that version does: what it cannot read is first moved aside."""
    for key in keys:
        if key in texts:
            texts[f"aside.{new_id()}.{key}"] = texts[key]
        texts[key] = RELEASED[key]
    texts["revision"] = new_id()


@pytest.mark.parametrize("was_open", [False, True])
def test_a_fight_that_format_2_moved_aside_comes_back_and_the_other_can_be_opened(was_open):
    player, theirs = campaign(), Player(texts=dict(RELEASED)).type("game", "sr2").names()
    fight = player.state.table
    written_by_format_2(player.texts, "fight.sr2", "history.sr2")
    player = player.play("close") if was_open else player.reopened("one")
    assert player.state.table == fight
    assert "An older Autofire" in player.text("notice")
    assert "Undone" in player.play("undo").state.cue.say
    again = player.reopened()
    assert again.state.table == fight
    assert [*again.state.records.storage.set_aside().values()] == [RELEASED["fight.sr2"]]
    again.play("show files", "paste aside 1", "import apply replacing")
    assert again.names() == theirs


def test_rolls_and_settings_from_both_versions_are_kept():
    def rolled(texts):
        return sum(map(sum, Player(texts=texts).state.records.get("tally")["faces"].values()))

    texts = campaign().texts
    both = rolled(dict(texts)) + rolled(dict(RELEASED))
    written_by_format_2(texts, "tally")
    texts[f"aside.{new_id()}.settings"] = texts["settings"]
    texts["settings"] = '{"format":2,"auto_place":false,"fields":{"aom.rules.hits_table":"1"}}'
    player = Player(texts=texts).type("shooter.skill", "2").reopened()
    assert player.state.settings == (True, {"aom.rules.hits_table": "1"})
    assert (rolled(texts), player.state.records.storage.set_aside()) == (both, {})


def test_our_undo_steps_do_not_come_back_to_a_fight_that_format_2_began():
    texts = Player().play("roll").texts
    written_by_format_2(texts, "fight.sr2", "history.sr2")
    records = Player(texts=texts).state.records
    alone = Player(texts={it: RELEASED[it] for it in ("fight.sr2", "history.sr2")}).state.records
    steps, own = (it.get("history.sr2")["undo"] for it in (records, alone))
    assert [it["label"] for it in steps] == [it["label"] for it in own]


def test_each_of_two_fights_that_were_displaced_has_a_file_that_opens():
    player = campaign()
    for is_on in (False, True):
        written_by_format_2(player.texts, "fight.sr2")
        player.type("auto_place", is_on)
    buttons = [it["data-download"] for it in player.play("show files").having("data-download")]
    for number in "12":
        assert f"aside {number}" in buttons
        other = given(Player(), "aside.json", export(player.state, "aside", number).data)
        assert other.play("import apply").names()


def test_what_an_older_version_offers_as_set_aside_opens_with_its_damage_named():
    texts = campaign().texts
    aside = {f"aside.{new_id()}.{key}": it for key, it in texts.items() if key != "revision"}
    player = given(Player(), "aside.json", json.dumps({"fight.aom": "{", **aside}).encode())
    assert "fight.aom" in player.text("dialog")
    player.play("import apply")
    assert player.state.table == Player(texts=texts).state.table
    assert ([*player.saved("weapons")], player.log()) == (["Gun"], Player(texts=texts).log())


@pytest.mark.parametrize("why", ["full", "denied"])
def test_an_update_waits_for_an_export_of_what_could_not_be_saved(why):
    player = Player(texts=Cramped())
    player.texts.room = 0 if why == "full" else 10**9
    player.show(player.state.with_host(update=True, saving=why == "full")).play("roll")
    assert player.play("show help").having("data-effect")
    assert not player.add("A").play("show help").having("data-effect")
    assert "Export first" in player.text("dialog")
    player.show(player.state.with_host(exported=player.state.records.mark))
    assert player.play("show menu").having("data-effect")
    assert would_lose(player.add("B").state)
