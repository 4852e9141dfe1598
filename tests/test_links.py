import pytest
from hypothesis import given
from hypothesis import strategies as st

from autofire.play.opening import start
from autofire.table.settings import Settings, settings_in
from autofire.views.page import regions
from tests.documents import HERE, link, sr2
from tests.playing import Player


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
        (link([1]), "not an attack"),
        (link(sr2({"pool": 9_999_999})), "100 dice"),
        (link(sr2(format=7)), "newer"),
        (link(sr2(notes="x" * 70_000)), "64 kB"),
        ("#doc=" + "[" * 50_000, "nested"),
    ],
    ids=range(7),
)
def test_a_broken_link_explains_itself_and_opens_the_usual_page(fragment, words):
    state = start(Settings(), fragment)
    assert words in regions(state)["notice"][0]
    assert state.document == start(Settings()).document


@given(st.text(), st.integers(0, 200))
def test_a_link_damaged_in_any_way_opens_a_page(damage, at):
    whole = link(sr2())
    assert "data-rung" in regions(start(Settings(), whole[:at] + damage + whole[at:]))["board"][0]


def test_stored_settings_of_format_1_open():
    stored = (HERE / "samples/settings-1.json").read_text()
    assert settings_in(stored) == Settings(auto_place=True, auto_place_offered=True)
    assert settings_in(settings_in(stored).as_text()) == settings_in(stored)


@pytest.mark.parametrize("stored", ["{", "[]", '{"format": 99}'])
def test_settings_that_are_damaged_or_newer_are_not_read(stored):
    assert settings_in(stored) is None
