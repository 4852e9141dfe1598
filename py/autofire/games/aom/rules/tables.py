"""Our stand-ins for two tables of which no copy was found, and fields to type the real ones in."""

import re
from itertools import pairwise

from autofire.core import limits, parsing
from autofire.core.fields import Field, Halves, Whole
from autofire.core.problems import Unreadable
from autofire.core.words import quoted

# From so many shots, such a bonus.
Bonuses = tuple[tuple[int, float], ...]
# The multiple of Recoil that the margin must exceed, for the second hit, the third, and so on.
Multiples = tuple[float, ...]

OUR_BONUSES: Bonuses = ((1, 0), (2, 1), (3, 2), (4, 3), (6, 4), (10, 5), (20, 6))
OUR_MULTIPLES = tuple(range(1, limits.ROUNDS))

_ROW = re.compile(r"(\d+) ?(?:\+|- ?\d+)? ?[:=] ?([+-]? ?\d+(?:\.\d|,5(?!\d| ?[-+:=]))?)[,; ]*")


def bonus_for(shots: int, table: Bonuses) -> float:
    return next((bonus for least, bonus in reversed(table) if shots >= least), 0)


class BonusTable(Field[Bonuses]):
    """A field of rows such as `1: 0, 2: +1, 4-5: +3, 20+: +6`. Each holds until the next."""

    def parse(self, raw: object) -> Bonuses:
        text = parsing.plain(raw) if isinstance(raw, str) else "?"
        # Each row must start where the last ended. A search would try every digit of a long number.
        found, end = [], 0
        while row := _ROW.match(text, end):
            found.append(row)
            end = row.end()
        if len(found) > limits.ROUNDS:
            raise Unreadable(f"The limit is {limits.ROUNDS} rows in a table.")
        if rest := text[end:]:
            wrong = quoted(rest if isinstance(raw, str) else raw)
            raise Unreadable(f"{wrong} is not a row. Write shots: bonus, as in 2: +1, 4: +3.")
        shots, bonus = Whole("Shots", least=1), Halves("Bonus")
        rows = tuple((shots.read(row[1]), bonus.read(row[2])) for row in found)
        if any(earlier[0] >= later[0] for earlier, later in pairwise(rows)):
            raise Unreadable("The shots must rise from each row to the next.")
        return rows

    def write(self, value: Bonuses) -> str:
        return ", ".join(f"{shots}: {bonus:+g}" for shots, bonus in value)


class HitsTable(Field[Multiples]):
    def parse(self, raw: object) -> Multiples:
        if isinstance(raw, str):
            if re.search(r"(?<![\d,]) ?\d+,5(?![\d,])", raw):
                raise Unreadable("A comma before a 5 is ambiguous. Write 1.5, or 1, 5.")
            raw = [item for item in re.split("[,; ]", parsing.plain(raw)) if item]
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > limits.ROUNDS:
            raise Unreadable(limits.TOO_MANY_ROUNDS)
        multiples = tuple(Halves("Multiple", least=0).read(item) for item in items)
        if not multiples or any(earlier >= later for earlier, later in pairwise(multiples)):
            raise Unreadable("The multiples must rise, as in 1, 2, 4.")
        return multiples
