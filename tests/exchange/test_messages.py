import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autofire.exchange.chat import MESSAGES, Account, Line

LINK = "https://example.org/autofire/#z1=" + "aB3" * 100
TITLE = "Razor fires Uzi III 6M, burst"
OUTCOME = "10S, 5 successes, 3 of 3 hit. Serious wound, 6 boxes"
BURST = Account(TITLE, (Line("Ganger 1", OUTCOME, ("Typed 9, 5, 5, 2", "TN 4, 4, 5")),))
LIMITED = ["Plain text", "Discord"]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def crowd(targets, details):
    rounds = tuple(f"Round {at} hits the torso for 12" for at in range(details))
    return Account(TITLE, tuple(Line(target, OUTCOME, rounds) for target in targets))


def test_a_short_result_is_whole_in_each_markup():
    said = f"{OUTCOME} (Typed 9, 5, 5, 2; TN 4, 4, 5)"
    assert {name: write(BURST, LINK) for name, write in MESSAGES.items()} == {
        "Plain text": f"{TITLE}\nGanger 1: {said}\n{LINK}",
        "Discord": f"**{TITLE}**\n**Ganger 1**: {said}\n[Play it in Autofire](<{LINK}>)",
        "BBCode": f"[b]{TITLE}[/b]\n[b]Ganger 1[/b]: {said}\n[url={LINK}]Play it in Autofire[/url]",
    }


@pytest.mark.parametrize("markup", MESSAGES)
def test_an_undone_attack_says_so_in_its_first_line(markup):
    assert (
        MESSAGES[markup](BURST._replace(struck="undone"), LINK).split("\n")[0].endswith("(undone)")
    )


@pytest.mark.parametrize("markup", LIMITED)
def test_a_hundred_rounds_at_six_targets_fit_and_call_nobody(markup):
    names = ["*Razor_2*", "@everyone", "C", "D", "E", "F"]
    lines = crowd(names[:4], 17).lines + crowd(names[4:], 16).lines
    message = MESSAGES[markup](Account(TITLE, lines), LINK)
    assert units(message) <= 2000
    assert message.count(OUTCOME) == message.count("Round 0") == 6
    assert "Some details left out." in message
    assert LINK in message
    assert "@everyone" not in message
    assert (r"**\*Razor\_2\***" if markup == "Discord" else "\n*Razor_2*: ") in message


@pytest.mark.parametrize("markup", LIMITED)
def test_the_last_targets_go_after_the_details_and_are_counted(markup):
    message = MESSAGES[markup](crowd(["🔫" * 80] * 30, 300), LINK)
    assert units(message) <= 2000
    assert f"and {30 - message.count(OUTCOME)} more. Details left out." in message
    assert LINK in message


@pytest.mark.parametrize("markup", LIMITED)
def test_a_link_is_kept_to_the_last_unit_and_then_explained(markup):
    account = crowd(["Ganger"], 0)
    longest = LINK + "a" * (2000 - units(MESSAGES[markup](account, LINK)))
    assert longest in MESSAGES[markup](account, longest)
    message = MESSAGES[markup](account, longest + "a")
    assert message.endswith(f"{OUTCOME}\nThe link is too long for one message.")


def test_bbcode_has_no_limit_and_no_tags_from_names():
    message = MESSAGES["BBCode"](crowd(["[i]x[/i]"] * 30, 300), LINK * 9)
    assert message.count("Round 299") == 30
    assert "[i]" not in message


def test_discord_shows_a_files_address_to_copy():
    assert MESSAGES["Discord"](BURST, "file:///a_b c/#z1=A").endswith("`file:///a_b%20c/#z1=A`")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("||x||", r"\|\|x\|\|"),
        ("# x", r"\# x"),
        ("- x", r"\- x"),
        ("1. x", r"1\. x"),
        ("> x", r"\> x"),
        ("[a](b)", r"\[a\](b)"),
        (":smile:", r"\:smile\:"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("`x`\\", r"\`x\`\\"),
        ("https://discord.gg/x", r"https\://discord\.gg/x"),
        ("x\n# y", r"x \# y"),
    ],
)
def test_discord_shows_a_name_as_typed(name, written):
    assert f"\n**{written}**: " in MESSAGES["Discord"](crowd([name], 0), LINK)


TEXTS = st.builds(str.__mul__, st.text("*\\@🔫a.:", min_size=1, max_size=3), st.integers(0, 900))
LINES = st.builds(Line, TEXTS, TEXTS, st.lists(TEXTS, max_size=3).map(tuple))


@settings(max_examples=60)
@given(TEXTS, st.lists(LINES, max_size=30), TEXTS, st.integers(0, 2500))
def test_any_account_fits_with_no_link_or_escape_cut(title, lines, struck, length):
    link = LINK + "a" * length
    for markup in LIMITED:
        message = MESSAGES[markup](Account(title, tuple(lines), struck), link)
        assert units(message) <= 2000
        assert link in message or ("#z1" not in message and "too long" in message)
    assert "\\" not in re.sub(r"\\[*\\.:]", "", message)
