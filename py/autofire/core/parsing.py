"""Text and numbers as people really type them."""

import math
import re
from functools import lru_cache

from autofire.core.problems import Unreadable
from autofire.core.words import quoted

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), ord("-"))
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _INVISIBLE | _DASHES | _FULL_WIDTH

_NUMBER = re.compile(r"([+-]?) ?(\d+|(?=[.,]\d))(?:[.,](\d*))?")


def tidy(text: str) -> str:
    """Drop stray and invisible spaces, and keep everything that a reader would see."""
    if text.isascii():
        return " ".join(text.split())
    return " ".join(text.translate(_INVISIBLE).encode(errors="replace").decode().split())


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Tidy a text, and fold its case and the look-alikes of ASCII that phones and wikis put in."""
    return tidy(text).translate(_PLAIN).casefold()


@lru_cache(maxsize=256)
def slug(text: str) -> str:
    """Make `Full Auto`, `full_auto` and `full-auto` one word."""
    return plain(text).replace(" ", "").replace("_", "").replace("-", "")


def number(raw: object) -> int | float:
    """Read a number, or text such as `+2`, `−1` or `2,5`. Raises Unreadable."""
    if type(raw) is int or (isinstance(raw, float) and math.isfinite(raw)):
        return raw
    found = _NUMBER.fullmatch(plain(raw)) if isinstance(raw, str) else None
    if not found:
        raise Unreadable(f"{quoted(raw)} is not a number.")
    sign, whole, fraction = found.groups("")
    if len(fraction) == 3 and 0 < len(whole) <= 3 and int(whole):
        raise Unreadable(
            f"{quoted(raw)} could mean thousands or a fraction. "
            f"Write {whole}{fraction} without a separator, or fewer decimals."
        )
    return float(f"{sign}{whole or 0}.{fraction or 0}")
