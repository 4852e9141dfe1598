import re

import pytest

from autofire.exchange.chat import MESSAGES, Account
from autofire.exchange.links import document_in
from tests.support.documents import sr2
from tests.support.player import ADDRESS, MODERATE, Parsed, Player, burst, shared_text, street

ATTACK = {
    "target": "Troll",
    "bullets": 3,
    "dice": [4, 5],
    "typed": True,
    "allocation": [5, None, None],
}
PASSING = {"shooter__wound": "M", "shooter__modifier": -2, "weapon__loaded": 9, "fired_before": 1}
AWKWARD = "*Razor_2* | [b]<i>x</i> {{y}} @everyone </nowiki>"


def shared(document, **choices):
    player = Player(document).play("show share")
    for name, value in choices.items():
        player.type(f"view.share.{name}", value)
    elements = player.page("dialog")
    return next(words for words in elements.words if ADDRESS in words)


def opened(text):
    return document_in(re.search("#z1=[0-9A-Za-z]+", text)[0])


def test_a_link_carries_the_dice_or_not_or_just_the_gun():
    document = {"format": 1, **sr2(ATTACK, rules__split_dice=True, **PASSING)}
    assert opened(shared(document)) == document
    assert opened(shared(document, kind="unrolled"))["attacks"] == [
        {"target": "Troll", "bullets": 3}
    ]
    gun = opened(shared(document, kind="gun"))
    assert gun == {"format": 1, **sr2(rules__split_dice=True, attacks=None)}
    assert Player(gun).tns() == [4, 4, 4, 5, 6, 7]


def test_frame_code_is_640_px_high_and_takes_the_options():
    (frame,) = Parsed(shared(sr2(), form="Frame", theme="dark", tap=True)).elements
    assert frame["height"] == "640"
    assert frame["src"].startswith(f"{ADDRESS}?embed=1&theme=dark&start=tap&caption=8M%20full")
    dokuwiki = shared(sr2(), form="Frame", wiki="DokuWiki", tap=True)
    assert re.fullmatch(r"\{\{url>[^ |{}]+ 100%,640px\}\}", dokuwiki)


@pytest.mark.parametrize(
    ("markup", "as_text"),
    [
        ("Markdown", r"\*Razor\_2\* \| \[b\]\<i\>x\</i\> {{y}} @" + "\u200beveryone"),
        ("MediaWiki wikitext", "&#42;Razor&#95;2&#42; &#124; &#91;b&#93;&#60;i&#62;x"),
        ("DokuWiki wikitext", "<nowiki>*Razor_2* | [b]<i>x<\u200b/i> {{y}} @everyone <\u200b/now"),
        ("BBCode", "［b］"),
        ("BBCode with [table]", "[td]"),
        ("HTML", "&lt;i&gt;x&lt;/i&gt;"),
    ],
)
def test_a_table_has_the_ladder_and_the_link_and_names_stay_text(markup, as_text):
    text = shared(sr2({"target": AWKWARD, "bullets": 4}), form="Table", table=markup)
    assert "5 = 4 short + 1 recoil" in text
    assert as_text in text
    assert opened(text)["attacks"][0]["target"] == AWKWARD


def test_markdown_makes_no_highlight_comment_or_emoji_of_a_name():
    text = shared(sr2({"target": "==a== %%b%% :gun:", "bullets": 4}), form="Table")
    assert "\\=\\=a\\=\\= \\%\\%b\\%\\% :\u200bgun:" in text


def test_bbcode_has_only_the_tags_of_stock_phpbb():
    table = shared(sr2({"target": ":gun:", "bullets": 4}), form="Table", table="BBCode")
    message = MESSAGES["BBCode"](Account("Razor fires", (), "undone"), ADDRESS)
    assert set(re.findall(r"\[(\w+)", table + message)) == {"b", "code", "url"}
    assert ":gun:" not in table


def test_with_dice_after_finish_is_the_attack_just_made_until_another_is_aimed():
    player = burst(street(), "Ganger 1", "Razor", MODERATE).play("show share")
    player.type("view.share.foes", True)
    assert opened(shared_text(player)) == player.log()[0]["document"]
    player.play("close").tap("Ganger 2", "Wisp").play("show share")
    (attack,) = opened(shared_text(player))["attacks"]
    assert (attack["target"], "dice" in attack) == ("Wisp", False)


def test_an_attack_with_a_mistake_is_not_shared():
    player = Player().type("weapon.damage", "8").play("show share")
    assert (player.state.view.panel, player.state.cue.focus) == ("form", "weapon.damage")
