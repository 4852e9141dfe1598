"""Reading and changing a frozen record by dotted path, as document.py does for JSON."""

from collections.abc import Callable, Container, Mapping
from functools import cache, lru_cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar, TypeVarTuple

from autofire.core.reading import entries

# Clean values, by path.
Values = Mapping[str, Any]
A = TypeVar("A")
T = TypeVar("T")
P = ParamSpec("P")
Ts = TypeVarTuple("Ts")
_new, _set = object.__new__, object.__setattr__

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """Copy a record with some changes, ten times as fast as dataclasses.replace."""
        copy = _new(type(record))
        _set(copy, "__dict__", record.__dict__ | changes)
        return copy


def often_copied(kind: type[T]) -> type[T]:
    """Give a named tuple a faster `_replace`, which looks up only the fields that change."""
    places = {name: at for at, name in enumerate(kind._fields)}  # type: ignore[attr-defined]
    new: Callable[..., object] = tuple.__new__

    def _replace(old: tuple[object, ...], /, **changes: object) -> object:
        values = [*old]
        for name in changes:
            values[places[name]] = changes[name]
        return new(kind, values)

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


def remembered_by_identity(work: Callable[[A], T]) -> Callable[[A], T]:
    """Do as `remembered` for one argument that is never changed in place, and compare nothing."""
    last: tuple[object, Any] = None, None

    @wraps(work)
    def answer(given: A) -> Any:
        nonlocal last
        if (known := last)[0] is not given:
            known = last = given, work(given)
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
        if type(key) is str:
            record = getattr(record, key)
        elif key < len(record):
            record = record[key]
        else:
            return None
    return record


class _Route(NamedTuple):
    """Where some paths lead within a record, or within a list of them."""

    own: list[tuple[str, str]]  # each name that is set here, and its whole path
    below: "list[tuple[Any, _Route]]"  # by name, or in a list by index
    filler: Any = None  # what a list grows by


def with_attributes(record: T, values: Values) -> T:
    """Return a copy with some values. A list grows to reach an index."""
    kind: type = record.__class__
    return _along(_route(kind, "", *values), record, values) if values else record


@lru_cache(maxsize=256)
def _route(record: type, start: str, *paths: str, is_list: bool = False) -> _Route:
    """Part the paths that have some `start`. The same few are set over and over."""
    groups: dict[str, list[str]] = {}
    for path in paths:
        groups.setdefault(path.removeprefix(start).partition(".")[0], []).append(path)
    route = _Route([], [], blank(record) if is_list else None)
    for key, its in groups.items():
        if is_list:
            route.below.append((int(key), _route(record, f"{start}{key}.", *its)))
            continue
        # A group can be given whole, and some of its fields too.
        described, whole = entries(record)[key], start + key
        if whole in its:
            route.own.append((key, whole))
        if inner := [it for it in its if it != whole]:
            below = _route(described.record, f"{whole}.", *inner, is_list=described.most > 0)
            route.below.append((key, below))
    return route


def _along(route: _Route, node: Any, values: Values) -> Any:
    own, below, filler = route
    if filler:
        items = [*node]
        for at, inner in below:
            if at >= len(items):
                items += [filler] * (at + 1 - len(items))
            items[at] = _along(inner, items[at], values)
        return tuple(items)
    fields = node.__dict__.copy()
    for name, path in own:
        fields[name] = values[path]
    for name, inner in below:
        fields[name] = _along(inner, fields[name], values)
    copy = _new(type(node))
    _set(copy, "__dict__", fields)
    return copy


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
