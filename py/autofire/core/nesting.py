"""The browser's stack gives out before Python can raise RecursionError, so JSON is measured."""

import re
from itertools import accumulate


def depth_of(text: str) -> int:
    """Return how deeply a JSON text is nested.

    >>> depth_of('{"a": ["]]]"]}')
    2
    """
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = re.findall(r"[][{}]", outside_strings)
    return max(accumulate([1 if bracket in "[{" else -1 for bracket in brackets]), default=0)
