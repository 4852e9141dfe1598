"""The style sheets keep to their layers, and a game's sheet to its own page."""

import re

import pytest

from autofire.games import GAMES
from tools.files import STATIC, read

CSS = STATIC / "css"


def unscoped(css, *scopes):
    """Return the selectors and at-rules that could affect a page outside those scopes."""
    bare = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    while "(" in bare:  # commas inside :is() do not end a selector
        bare = re.sub(r"\([^()]*\)", "", bare)
    heads = re.findall(r"([^{};]+)\{", bare)
    selectors = (selector.strip() for head in heads for selector in head.split(","))
    scoped = (*scopes, "@media", "@container")
    return [it for it in selectors if not it.startswith(scoped)]


@pytest.mark.parametrize("sheet", sorted(CSS.glob("games/*.css")), ids=lambda sheet: sheet.stem)
def test_a_games_sheet_is_wholly_scoped(sheet):
    assert sheet.stem in GAMES
    assert unscoped(read(sheet), f'[data-game="{sheet.stem}"]') == []


def test_the_cards_sheet_is_wholly_scoped():
    assert unscoped(read(CSS / "states/card.css"), "[data-card", ":root[data-card]") == []


def test_each_way_out_of_a_scope_is_noticed():
    css = """
        [data-game="aom"] :is(.a, .b:not(.c, .d)), .second { color: red; }
        @media (hover: hover) { .inner { color: red; } }
        [data-game="sr2"] .other { color: red; }
        @keyframes pop { }
    """
    assert unscoped(css, '[data-game="aom"]') == [
        ".second",
        ".inner",
        '[data-game="sr2"] .other',
        "@keyframes pop",
    ]


def test_every_sheet_is_in_a_declared_layer():
    (declared,) = re.findall(r"@layer (.*);", read(CSS / "layers.css"))
    places = {sheet.relative_to(CSS).parent.as_posix() for sheet in CSS.glob("*/**/*.css")}
    assert places == set(declared.split(", "))
    assert [sheet.name for sheet in CSS.glob("*.css")] == ["layers.css"]
