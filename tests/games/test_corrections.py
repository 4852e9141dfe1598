"""Corrected rulings, and attacks that were made before them."""

import pytest

from autofire import resolve
from autofire.exchange.stats import read_text, weapons_as_csv
from autofire.fight.contract import ruleset_of
from autofire.fight.sheets import clean_sheet
from autofire.play.start import open_document
from tests.support.documents import assert_has, cases, problems, sr2, tns, warnings
from tests.support.player import Player, with_link

# What the first release stored and linked, with an HMG's dice placed under undoubled recoil.
EARLIER = cases("sr2-light-hmg")


@pytest.mark.parametrize(
    "case", [*cases("corrections"), *cases("corrections-2")], ids=lambda case: case["name"]
)
def test_worked_case(case):
    assert_has(resolve(case["document"]), case["expect"])


@pytest.mark.parametrize(
    ("kind", "heavy", "last"),
    [("mmg", None, 6), ("shotgun", None, 6), ("lmg", None, 5), ("hmg", False, 5), ("lmg", True, 6)],
)
def test_a_kind_is_heavy_unless_the_document_says_otherwise(kind, heavy, last):
    document = sr2({"bullets": 4}, weapon__kind=kind, weapon__heavy=heavy)
    assert tns(document) == [[4, 4, 4, last]]
    player = Player(document).play("toggle weapon")
    (switch,) = [it for it in player.having("name") if it["name"] == "weapon.heavy"]
    assert ("checked" in switch) == (last == 6)
    weapon = {"name": "Gun", **player.state.document["weapon"]}
    [(_, back)] = read_text(weapons_as_csv("sr2", [weapon]).decode(), "sr2").weapons
    assert clean_sheet(ruleset_of("sr2"), {"weapon": back}) == {"weapon": weapon}


def test_dice_placed_before_a_kind_was_heavy_open_as_they_were_placed():
    player = Player(texts=dict(EARLIER["storage"]))
    (entry,) = player.log()
    linked = with_link(Player(), EARLIER["link"])
    for state in (player.state, linked.state, open_document(player.state, entry["document"])):
        assert not state.view.notice
        assert_has(resolve(state.document)["attacks"][0], EARLIER["attack"])
    assert "without doubled recoil" in warnings(entry["document"])["weapon.heavy"]


@pytest.mark.parametrize(("heavy", "die"), [(True, 5), (None, 4)])
def test_any_other_die_below_its_tn_is_still_refused(heavy, die):
    attack = {"bullets": 4, "dice": [die], "allocation": [None, None, None, die]}
    document = sr2(attack, weapon__kind="hmg", weapon__heavy=heavy)
    assert "below its TN of 6" in problems(document)["attacks.0.allocation"]
