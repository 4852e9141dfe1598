"""Reading and changing a frozen record by dotted path, as document.py does for JSON."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from autofire.core.reading import entries

# Clean values, by path.
Values = Mapping[str, Any]
T = TypeVar("T")
P = ParamSpec("P")

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """Copy a record with some changes, ten times as fast as dataclasses.replace."""
        copy = object.__new__(type(record))
        vars(copy).update(vars(record), **changes)
        return copy


def changer(path: str, _kind: Callable[P, object]) -> Callable[Concatenate[T, P], T]:
    """Return a method that changes the named tuple at `a` or `a.b`. Its kind types the keywords."""
    outer, _, inner = path.partition(".")

    def changed(record: Any, /, *_: Any, **changes: Any) -> Any:
        part = getattr(record, outer)
        if inner:
            changes = {inner: getattr(part, inner)._replace(**changes)}
        return replace(record, **{outer: part._replace(**changes)})

    return changed


def attribute_at(record: Any, path: str) -> Any:
    """Return the value at a path such as `attacks.0.dice`, or None past the end of a list."""
    for key in path.split("."):
        if key.isdigit() and int(key) >= len(record):
            return None
        record = record[int(key)] if key.isdigit() else getattr(record, key)
    return record


def with_attributes(record: T, values: Values) -> T:
    """Return a copy with some values. A list grows to reach an index."""
    kind: type = record.__class__
    known = entries(kind)
    own: dict[str, Any] = {}
    inner: dict[str, dict[str, Any]] = {}
    for path, value in values.items():
        name, _, rest = path.partition(".")
        if rest:
            inner.setdefault(name, {})[rest] = value
        elif name in known:
            own[name] = value
        else:
            raise KeyError(path)
    for name, below in inner.items():
        described, node = known[name], own.get(name, getattr(record, name))
        if described.most and described.record:
            own[name] = _with_items(node, described.record, below)
        else:
            own[name] = with_attributes(node, below)
    return replace(record, **own) if own else record  # type: ignore[type-var]


def _with_items(items: tuple[Any, ...], record: type, values: Values) -> tuple[Any, ...]:
    by_index: dict[int, dict[str, Any]] = {}
    for path, value in values.items():
        at, _, rest = path.partition(".")
        by_index.setdefault(int(at), {})[rest] = value
    grown = [*items, *[blank(record)] * (max(by_index) + 1 - len(items))]
    for index, own in by_index.items():
        grown[index] = with_attributes(grown[index], own)
    return tuple(grown)


@cache
def blank(record: type) -> Any:
    return record()


def changed_attributes(before: Any, after: Any, prefix: str = "") -> dict[str, Any]:
    """Return the attributes of a record that differ from an earlier one's."""
    if before is after:
        return {}
    was = vars(before)
    return {prefix + name: it for name, it in vars(after).items() if it != was[name]}
