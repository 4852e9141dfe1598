"""An attack document as typed: plain JSON, reached by dotted paths, never changed in place."""

from typing import Any

FORMAT = 1

Document = dict[str, Any]


def value_at(document: Document, path: str) -> Any:
    """Return the value at a path such as `attacks.0.bullets`, or None where there is none."""
    node: Any = document
    for key in path.split("."):
        if type(node) is dict:
            node = node.get(key)
        elif type(node) is list and int(key) < len(node):
            node = node[int(key)]
        else:
            return None
    return node


def with_value(document: Document, path: str, value: object) -> Document:
    """Return a copy with `value` at `path`. None takes the field, or the list's item, out."""
    changed: Document = _with_value(document, path.split("."), value)
    return changed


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
