"""Reading and changing a frozen record by dotted path, as document.py does for JSON."""

from collections.abc import Callable, Container, Mapping
from functools import cache, lru_cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, TypeVarTuple

from autofire.core.reading import entries

# Clean values, by path.
Values = Mapping[str, Any]
T = TypeVar("T")
P = ParamSpec("P")
Ts = TypeVarTuple("Ts")

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """Copy a record with some changes, ten times as fast as dataclasses.replace."""
        copy = _new(type(record))
        _set(copy, "__dict__", record.__dict__ | changes)
        return copy


def often_copied(kind: type[T]) -> type[T]:
    """Give a named tuple a faster `_replace`, which looks up only the fields that change."""
    places = {name: at for at, name in enumerate(kind._fields)}  # type: ignore[attr-defined]

    def _replace(old: tuple[object, ...], /, **changes: object) -> object:
        values = [*old]
        for name in changes:
            values[places[name]] = changes[name]
        return tuple.__new__(type(old), values)

    kind._replace = _replace  # type: ignore[attr-defined]
    return kind


def remembered(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """Keep a pure function's last answer. Unlike `lru_cache`, this need not hash its arguments."""
    last: tuple[object, Any] = None, None

    @wraps(work)
    def answer(*given: *Ts) -> Any:
        nonlocal last
        if (known := last)[0] != given:
            known = last = given, work(*given)
        return known[1]

    return answer


def changer(path: str, _kind: Callable[P, object]) -> Callable[Concatenate[T, P], T]:
    """Return a method that changes the named tuple at `a` or `a.b`. Its kind types the keywords."""
    outer, _, inner = path.partition(".")

    def changed(record: Any, /, *_: Any, **changes: Any) -> Any:
        part = getattr(record, outer)
        if inner:
            changes = {inner: getattr(part, inner)._replace(**changes)}
        return replace(record, **{outer: part._replace(**changes)})

    return changed


@lru_cache(maxsize=4096)
def _keys(path: str) -> list[Any]:
    return [int(key) if key.isdigit() else key for key in path.split(".")]


def attribute_at(record: Any, path: str) -> Any:
    """Return the value at a path such as `attacks.0.dice`, or None past the end of a list."""
    for key in _keys(path):
        if type(key) is int and key >= len(record):
            return None
        record = record[key] if type(key) is int else getattr(record, key)
    return record


def with_attributes(record: T, values: Values) -> T:
    """Return a copy with some values. A list grows to reach an index."""
    if not values:
        return record
    kind: type = record.__class__
    known = entries(kind)
    if values.keys() <= known.keys():
        return replace(record, **values)  # type: ignore[type-var]
    own = {}
    for name, below in _by_first_key(values).items():
        # A group can be given whole, and some of its fields too.
        described = known[name]
        node = below.pop("") if "" in below else getattr(record, name)
        if below and described.most and described.record:
            own[name] = _with_items(node, described.record, below)
        else:
            own[name] = with_attributes(node, below)
    return replace(record, **own)  # type: ignore[type-var]


def _by_first_key(values: Values) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {}
    for path, value in values.items():
        key, _, rest = path.partition(".")
        groups.setdefault(key, {})[rest] = value
    return groups


def _with_items(items: tuple[Any, ...], record: type, values: Values) -> tuple[Any, ...]:
    grown = [*items]
    for key, own in _by_first_key(values).items():
        at = int(key)
        grown += [blank(record)] * (at + 1 - len(grown))
        grown[at] = with_attributes(grown[at], own)
    return tuple(grown)


@cache
def blank(record: type) -> Any:
    return record()


def changed_values(
    before: Any, after: Any, prefix: str = "", *, but: Container[str] = ()
) -> dict[str, Any]:
    """Return the attributes of a record that differ from an earlier one's."""
    if before is after:
        return {}
    was = before.__dict__
    return {
        prefix + name: it
        for name, it in after.__dict__.items()
        if it is not was[name] and name not in but and it != was[name]
    }
