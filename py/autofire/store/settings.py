"""How this player likes the page."""

from collections.abc import Mapping
from typing import NamedTuple


class Settings(NamedTuple):
    auto_place: bool = False
    auto_place_offered: bool = False
    fields: Mapping[str, object] = {}  # of documents, by game and path: "aom.rules.hits_table"
