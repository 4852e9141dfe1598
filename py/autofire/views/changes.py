"""Which elements differ between two drawings. Parsing HTML costs more than making it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from autofire.views.html import Nested


class Change(NamedTuple):
    path: str  # the indexes that lead from a region down to a parent, as in "0 2"
    child: int | None  # None for all its children at once
    html: str


def changes(shown: Sequence[str], wanted: Sequence[str], path: str = "") -> Iterator[Change]:
    """Yield what must change to turn one list of elements into another, which differs from it.

    >>> [*changes(["<p>a</p>", "<p>b</p>"], ["<p>a</p>", "<p>c</p>"])]
    [Change(path='', child=1, html='<p>c</p>')]
    """
    pairs = [*zip(shown, wanted, strict=True)] if len(shown) == len(wanted) else []
    if not any(old == new or _differs_only_inside(old, new) for old, new in pairs):
        yield Change(path, None, "".join(wanted))
        return
    for at, (old, new) in enumerate(pairs):
        if old == new:
            continue
        if inside := _differs_only_inside(old, new):
            yield from changes(*inside, f"{path} {at}".lstrip())
        else:
            yield Change(path, at, new)


def _differs_only_inside(old: str, new: str) -> tuple[list[str], list[str]] | None:
    """Return the children of both, if they have the same tag and attributes."""
    if isinstance(old, Nested) and isinstance(new, Nested) and old.start == new.start:
        return old.children, new.children
    return None
