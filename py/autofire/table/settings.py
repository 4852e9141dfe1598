"""How this player likes the page. Settings stay on the device."""

import json
from collections.abc import Mapping
from typing import NamedTuple

FORMAT = 1


class Settings(NamedTuple):
    auto_place: bool = False
    auto_place_offered: bool = False
    fields: Mapping[str, object] = {}  # of documents, by game and path: "aom.rules.hits_table"

    def as_text(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()})


def settings_in(text: str) -> Settings | None:
    """Return stored settings, or None if they are damaged or from a newer version."""
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        return None
    fields = stored.get("fields", {})
    switches = (stored.get("auto_place") is True, stored.get("auto_place_offered") is True)
    return Settings(*switches, fields) if isinstance(fields, dict) else None
