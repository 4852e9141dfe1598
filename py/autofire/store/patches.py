"""The difference between two records, which can be taken back without touching the rest."""

from collections.abc import Iterator
from typing import Any

from autofire.core.document import Document, with_value


def differences(before: Any, after: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each path that differs, with its value after. None is absent, and "" the whole.

    >>> list(differences({"weapon": {"loaded": 30, "hcr": 2}}, {"weapon": {"hcr": 2}}))
    [('weapon.loaded', None)]
    """
    if before == after:
        return
    if not (isinstance(before, dict) and isinstance(after, dict)):
        yield path, after
        return
    for key in {**before, **after}:
        yield from differences(before.get(key), after.get(key), f"{path}.{key}".lstrip("."))


def patched(record: Document | None, path: str, value: Any) -> Document | None:
    return with_value(record or {}, path, value) if path else value
