"""How this player likes the page. Settings stay on the device, and never travel in links."""

import json
from typing import NamedTuple

FORMAT = 1


class Settings(NamedTuple):
    auto_place: bool = False
    auto_place_offered: bool = False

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
    return Settings(*(stored.get(name) is True for name in Settings._fields))
