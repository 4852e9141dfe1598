"""An attack document as typed: plain JSON, reached by dotted paths, never changed in place."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, Generic, TypeVar, cast

FORMAT = 1

Document = dict[str, Any]
T = TypeVar("T")


def value_at(document: Document, path: str) -> Any:
    """Return the value at a path such as `attacks.0.bullets`, or None where there is none."""
    node: Any = document
    for key in path.split("."):
        if isinstance(node, dict):
            node = node.get(key)
        elif isinstance(node, list) and int(key) < len(node):
            node = node[int(key)]
        else:
            return None
    return node


def with_value(document: Document, path: str, value: object) -> Document:
    """Return a copy with `value` at `path`. None takes the field, or the list's item, out."""
    return cast(Document, _with_value(document, path.split("."), value))


def _with_value(node: Any, keys: list[str], value: object) -> Any:
    if not keys:
        return value
    key, *rest = keys
    if key.isdigit():
        at = int(key)
        node = [*(node or []), *({} for _ in range(len(node or []), at + 1))]
        item = _with_value(node[at], rest, value)
        return [*node[:at], *([] if item is None else [item]), *node[at + 1 :]]
    copy = dict(node or {})
    copy[key] = _with_value(copy.get(key), rest, value)
    if copy[key] is None:
        del copy[key]
    return copy


def depth_of(text: str) -> int:
    """Return how deeply a JSON text is nested.

    >>> depth_of('{"a": ["]]]"]}')
    2
    """
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = re.findall(r"[][{}]", outside_strings)
    return max(accumulate([1 if bracket in "[{" else -1 for bracket in brackets]), default=0)


def differences(
    before: Any, after: Any, path: str = "", *, leaves: bool = False
) -> Iterator[tuple[str, Any]]:
    """Yield each path that differs, with its value after. None is absent, and "" the whole.

    With `leaves`, go on into a group that one side lacks, and into lists of groups.

    >>> list(differences({"weapon": {"loaded": 30, "hcr": 2}}, {"weapon": {"hcr": 2}}))
    [('weapon.loaded', None)]
    """
    if before == after:
        return
    listed = (it for side in (before, after) if isinstance(side, list) for it in side)
    if leaves and any(isinstance(it, dict) for it in listed):
        before, after = dict(enumerate(before or ())), dict(enumerate(after or ()))
    if not (any if leaves else all)(isinstance(it, dict) for it in (before, after)):
        yield path, after
        return
    before, after = before or {}, after or {}
    for key in {**before, **after}:
        inner = f"{path}.{key}".lstrip(".")
        yield from differences(before.get(key), after.get(key), inner, leaves=leaves)


class Key(str, Generic[T]):
    """A name that also tells the type checker what is kept under it."""

    __slots__ = ()


def with_values(document: Document, values: Mapping[str, object]) -> Document:
    for path, value in values.items():
        if value_at(document, path) != value:
            document = with_value(document, path, value)
    return document


def omitting(document: Mapping[str, Any], *names: str) -> Document:
    return {name: it for name, it in document.items() if name not in names}


def values_at(document: Document, paths: Iterable[str]) -> Document:
    return {path: value for path in paths if (value := value_at(document, path)) is not None}
