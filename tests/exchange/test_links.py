import re
import sys
from contextlib import contextmanager
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire import resolve
from autofire.core.document import with_value
from autofire.exchange.links import document_in, fragment_for
from autofire.play.start import load_game, start
from autofire.views.page import regions
from tests.support.documents import SAMPLES, cases, link, sr2
from tests.support.player import Player


def test_a_link_as_people_type_it_opens_in_an_editable_form():
    player = Player({"GAME": "sr2", "Weapon": {"Damage": "9 s"}, "attacks": [{"Bullets": "3"}]})
    assert player.type("attacks.0.bullets", "4").tns() == [4, 5, 6, 7]
    assert player.state.document["weapon"] == {"damage": "9S"}


def test_a_link_names_the_fields_it_leaves_out():
    assert "colour" in Player(sr2(colour="red")).text("notice")


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (link(sr2())[:-9], "cut short"),
        ("#doc=", "cut short"),
        (fragment_for(sr2())[:-11], "cut short"),
        (fragment_for(sr2()).replace("z1=", "z1=A"), "cut short"),
        (fragment_for(sr2(notes=" " * 9_000_000)), "64 kB"),
        ("#z2=abc", "newer"),
        (link([1]), "not an attack"),
        (link(sr2({"pool": 9_999_999})), "100 dice"),
        (link(sr2(format=7)), "newer"),
        (link(sr2(notes="x" * 70_000)), "64 kB"),
        ("#doc=" + "[" * 50_000, "nested"),
    ],
    ids=range(11),
)
def test_a_broken_link_explains_itself_and_opens_the_usual_page(fragment, words):
    state = start(None, fragment)
    assert words in regions(state)["notice"][0]
    assert state.document == start().document


@given(st.sampled_from([link(sr2()), fragment_for(sr2())]), st.text(), st.integers(0, 200))
def test_a_link_damaged_in_any_way_opens_a_page(whole, damage, at):
    assert "data-rung" in regions(start(None, whole[:at] + damage + whole[at:]))["board"][0]


@given(st.text(max_size=80))
def test_a_short_link_is_letters_and_digits_and_opens_the_same(name):
    document = sr2({"target": name})
    assert re.fullmatch("#z1=[0-9A-Za-z]+", fragment_for(document))
    assert (
        document_in(fragment_for(document))
        == document_in(f"{fragment_for(document)}).")
        == document
    )


def test_a_short_link_of_format_1_opens():
    state = start(None, (SAMPLES / "link-z1.txt").read_text().strip())
    assert state.view.notice is None
    assert resolve(state.document) == resolve(cases("sr2-house")[0]["document"])


@contextmanager
def at_most_lines(most):
    """Fail once more lines of Python than this have run: a bound on work that needs no clock."""
    steps, tracer = count(), sys.gettrace()

    def counting(*_):
        assert next(steps) < most, f"More than {most:,} lines were run."
        return counting

    sys.settrace(counting)
    try:
        yield
    finally:
        sys.settrace(tracer)


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("sr2", "shooter.skill", 9_999_999),
        ("sr2", "attacks.0.pool", 9_999_999),
        ("sr2", "attacks.0.missed", 9_999_999),
        ("sr2", "attacks.0.defence.body", 9_999_999),
        ("sr2", "attacks.0.defence.pool", 9_999_999),
        ("cp2020", "weapon.damage", "9999999d6"),
        ("aom", "attacks.0.risk", 9_999_999),
        ("aom", "attacks.0.damage_risk", 9_999_999),
        ("aom", "attacks.0.defence.risk", 9_999_999),
    ],
)
def test_a_link_for_9_999_999_dice_names_the_limit_at_once(game, path, value):
    document = with_value(load_game(game).rules.opening, path, value)
    Player(load_game(game).rules.opening).page()  # so that the game's imports are not counted
    with at_most_lines(1_000_000):
        notice = Player(document).text("notice")
    assert "The limit is 100 dice" in notice
