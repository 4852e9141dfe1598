"""A whole fight, copied from the log."""

import re

import pytest

from autofire.exchange.chat import Account, Line
from autofire.exchange.report import REPORTS, Report
from autofire.play.log import AT_A_TIME
from autofire.store.ids import new_id
from tests.store.test_formats import stored_in
from tests.support.fights import copied, report
from tests.support.player import MODERATE, Parsed, Player, burst, street

RAZOR = "Razor fires 8M gun, burst, at Ganger 1: 10S, 9 successes, 3 of 3 hit. Moderate wound"


def fought():
    player = burst(street(auto_place=True).play("go order off"), "Razor", "Ganger 1", MODERATE)
    player.change("Ganger 2", spares=3).tap("Ganger 2").play("reload", "next-phase")
    return burst(player, "Ganger 2", "Wisp", "resisted 0 0")


def test_a_report_goes_turn_by_turn_and_says_how_everyone_stands():
    assert report(fought()).split("\n") == [
        "The fight",
        "",
        "Phase 1",
        f"{RAZOR}, 3 boxes",
        "Ganger 2 reloads.",
        "",
        "Phase 2",
        "Ganger 2 fires 8M gun, burst, at Wisp: 10S, 9 successes, 3 of 3 hit. "
        "Deadly wound, 10 boxes. Out of action",
        "",
        "As it stands",
        *(f"Ganger {at}: Still in the fight" for at in range(1, 5)),
        "Razor: Unhurt · pool 6 of 6",
        "Wisp: Down · 10 boxes · pool 6 of 6 · Prone",
    ]


def test_the_switch_adds_the_foes_figures_to_notes_and_to_the_ending():
    text = report(fought(), foes=True)
    assert "Ganger 2 reloads, and has 2 spare." in text
    assert "Ganger 1: Moderate +2 · 3 boxes" in text


def test_what_is_undone_is_left_out():
    assert "at Wisp" not in report(fought().play("undo"))


def test_after_new_fight_it_is_the_last_one_until_something_happens_in_the_next():
    player = fought()
    before = report(player)
    player.play("close", "new-fight", "new-fight")
    assert report(player) == before.replace("As it stands", "At the end")
    player.play("close").add("Troll", mode="burst")
    text = report(burst(player, "Troll", "Razor"))
    assert ("Troll fires" in text, "Ganger" in text) == (True, False)


def test_undoing_new_fight_carries_the_report_on():
    player = fought()
    before = report(player)
    assert report(player.play("close", "new-fight", "undo")) == before


def test_conditions_given_by_hand_are_told_and_a_foes_tag_is_not():
    player = fought().play("show fight")
    player.play(f"editor open {player.who('Ganger 3')}", "editor condition prone")
    player.type("view.tag", "Is the traitor").play("editor tag")
    assert "Ganger 3: Prone." in (text := report(player))
    assert "traitor" not in text
    assert report(player, foes=True).count("Is the traitor") == 2


def test_a_fight_of_format_1_is_reported_and_an_older_note_only_to_the_game_master():
    assert " fires 8M gun, burst, at Razor" in report(Player(texts=stored_in(1), tab="sample"))
    player = Player(texts=stored_in(2), tab="sample").type("game", "cp2020")
    assert "8 REF" not in report(player)
    assert "8 REF" in report(player, foes=True)


def test_one_off_attacks_make_no_report():
    player = Player().play("roll", "place-best", "skip", "new-phase", "show log")
    assert player.log()
    assert "Share the report" not in player.text("dialog")


def test_a_fight_of_2000_entries_is_read_and_copied_a_part_at_a_time():
    player = burst(street(auto_place=True), "Razor", "Ganger 1", MODERATE)
    text = player.texts[player.state.records.under("log.")[0]]
    read = set()

    class Watched(dict):
        def get(self, key):
            read.add(key)
            return super().get(key)

    texts = Watched(player.texts, **{f"log.sr2.{new_id()}": text for _ in range(1999)})
    player = Player(texts=texts)
    assert report(player).count(RAZOR) == AT_A_TIME
    assert len(read) < AT_A_TIME + 20
    first = copied(player.play(f"choose report.back {2000 // AT_A_TIME - 1}"))
    assert first.startswith("The fight\n")
    assert (first.count(RAZOR), "As it stands" in first) == (AT_A_TIME, False)


def test_discord_gets_all_of_it_in_messages_that_fit():
    name = "🔫*" * 40
    note = "Initiative: " + "; ".join(f"{name} {at}" for at in range(40))
    turns = [
        Account(
            f"Turn {at}", (Line("", note), *[Line(f"{name} fires {name}, at {name}", "Miss")] * 5)
        )
        for at in range(3)
    ]
    posts = REPORTS["Discord"](Report("The fight", turns))
    assert max(len(it.encode("utf-16-le")) for it in posts) <= 2 * 2000
    assert "".join(posts).count("🔫\\*") == 3 * (40 + 15) * 40
    assert not any(re.search(r"Turn \d\*\*$", it) for it in posts)


@pytest.mark.parametrize(
    ("markup", "marks"),
    [
        ("Markdown", r"(?<!\\)(\[b\]|<i>|\*x|\| y)"),
        ("MediaWiki wikitext", r"\[b\]|<i>|\| y|\{\{|~~~|ISBN 0"),
        ("DokuWiki wikitext", r"\| \[b\]"),
        ("BBCode", r"\[b\]<i>"),
        ("BBCode with [table]", r"\[b\]<i>"),
        ("HTML", "<i>"),
        ("Discord", r"(?<!\\)(\[b\]|<i>|\*x|~~|@everyone)"),
        ("Plain text", "@everyone"),
    ],
)
def test_names_stay_text_in_attacks_notes_and_the_ending(markup, marks):
    name = "[b]<i>*x | y {{z}} ~~~~ @everyone ISBN 0306406152"
    player = Player(auto_place=True).add(name).add("Hero", "player").play("go start")
    text = report(burst(player, "Hero", name), markup)
    assert text.count("0306406152") == 3
    assert not re.search(marks, text)
    assert "Play it" not in text
    if markup == "HTML":
        assert name in Parsed(text).words


@pytest.mark.parametrize("dialog", ["log", "ending"])
def test_back_from_the_report_leads_to_where_it_was_asked_for(dialog):
    player = burst(street(auto_place=True), "Razor", "Ganger 1").play(f"show {dialog}")
    player.play(*(it["data-do"] for it in player.having("data-do") if "report" in it["data-do"]))
    (back,) = [it for it in player.having("aria-label") if it["aria-label"].startswith("Back")]
    assert player.play(back["data-do"]).state.view.panel == dialog
