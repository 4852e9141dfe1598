"""An attack document in the part of an address after the #."""

import json
from urllib.parse import unquote

from autofire.core import limits
from autofire.core.document import Document
from autofire.core.problems import InputError, Problem


def document_in(fragment: str) -> Document | None:
    """Return the document in a link, or None where it carries none. Raises InputError."""
    kind, _, text = fragment.removeprefix("#").partition("=")
    if kind != "doc":
        return None
    # Percent-encoding makes three characters of a byte at most.
    if len(text) > 3 * limits.DOCUMENT_BYTES:
        raise _broken(limits.DOCUMENT_TOO_LARGE)
    return _parsed(unquote(text))


def _parsed(text: str) -> Document:
    if len(text.encode(errors="replace")) > limits.DOCUMENT_BYTES:
        raise _broken(limits.DOCUMENT_TOO_LARGE)
    # The browser's stack gives out before Python can raise RecursionError.
    if _depth(text) > 20:
        raise _broken("It is nested more deeply than any attack.")
    try:
        document = json.loads(text)
    except ValueError:
        raise _broken("It is cut short, or was changed on its way. Ask for it again.") from None
    if not isinstance(document, dict):
        raise _broken("It holds something that is not an attack.")
    return document


def _depth(text: str) -> int:
    depth = deepest = 0
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    for character in "".join(outside_strings):
        depth += (character in "[{") - (character in "]}")
        deepest = max(deepest, depth)
    return deepest


def _broken(message: str) -> InputError:
    return InputError([Problem("", message)])
