"""The hexes that the map shows."""

from autofire.games.aom.rules.hexes import Hex

ROWS, COLUMNS = 6, 7
# Row by row from the far one, each from the left.
MAP = tuple(
    Hex(column - COLUMNS // 2 - (row + 1) // 2, row)
    for row in range(ROWS, 0, -1)
    for column in range(COLUMNS + row % 2)
)
