"""Brings an older record up to date. Keys are spelled as they were in that format."""

from collections.abc import Callable

from autofire.core.document import Document


def _to_format_2(key: str, record: Document) -> Document:
    """A fight gains its order, and a board no longer waits for a tap on a shooter or a target."""

    def board(old: Document) -> Document:
        new = {name: it for name, it in old.items() if name != "choosing"}
        own = new.get("example", {}).get("own")
        return {**new, "example": {**new["example"], "own": board(own)}} if own else new

    if key.startswith("fight."):
        return {**record, "ordered": True, "acting": ""}
    if key.startswith("history."):
        return {
            way: [{**it, "desk": board(it.get("desk", {}))} for it in steps]
            for way, steps in record.items()
        }
    return board(record) if key.startswith("desk.") else record


# Each takes the key and the record of one format, and returns the record of the next.
UPGRADES: dict[int, Callable[[str, Document], Document]] = {1: _to_format_2}
