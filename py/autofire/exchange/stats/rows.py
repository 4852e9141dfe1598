"""CSV as spreadsheets save it and open it: bytes to numbered rows, and rows to bytes."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.problems import Unreadable

MOST_ROWS = 5000
MOST_COLUMNS = 200
MOST_CELLS = 200_000
NOT_CSV = "This is not a CSV file. In your spreadsheet, save it as CSV, and import that."
# How .xlsx, .ods and .numbers begin, then .xls, then PDF.
_OTHER_FORMATS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]


def _is_formula(text: str) -> bool:
    """Whether a spreadsheet might take this for a formula, were its apostrophes gone."""
    start = parsing.plain(text).lstrip("'\" ")
    return start.startswith(("=", "+", "-", "@")) or text.lstrip("' ").startswith(("\t", "\r"))


def _guard(cell: str) -> str:
    if re.fullmatch(r"-[0-9]+(\.[0-9]+)?", cell):
        return cell
    # Where the comma is the decimal mark, Excel starts a new cell at every semicolon.
    return ";".join(f"'{part}" if _is_formula(part) else part for part in cell.split(";"))


def unguard(cell: str) -> str:
    return ";".join(
        part.removeprefix("'") if _is_formula(part) else part for part in cell.split(";")
    )


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_guard, row) for row in rows)
    # Without the byte-order mark, Excel does not take it for UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A quotation mark left open would swallow the rows below it without a word.
                spanned = lines[start : reader.line_num]
                next(csv.reader(spanned, reader.dialect, strict=True))
            number, start = number + 1, reader.line_num
            if "".join(cells).strip():
                if "".join(cells[MOST_COLUMNS:]).strip():
                    raise Unreadable(f"Row {number}: The limit is {MOST_COLUMNS} columns.")
                yield Row(number, tuple(map(parsing.tidy, cells[:MOST_COLUMNS])))
    except csv.Error:
        cause = "A quotation mark is not closed, or a cell is far too long."
        raise Unreadable(f"Row {number + 1}: {cause}") from None


def _limit(rows: Iterable[Row]) -> Iterator[Row]:
    cells = 0
    for count, row in enumerate(rows):  # the header is free
        cells += len(row.cells)
        if count > MOST_ROWS or cells > MOST_CELLS:
            raise Unreadable(f"The limits are {MOST_ROWS:,} rows and {MOST_CELLS:,} cells.")
        yield row


def rows_in(data: bytes, headings: Callable[[tuple[str, ...]], int]) -> list[Row]:
    """Return the rows that are not empty. Raises Unreadable.

    `headings` counts the known headings in a row. The separator is the one that finds most.
    """
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(limits.FILE_TOO_LARGE)
    if data.startswith(_OTHER_FORMATS):
        raise Unreadable(NOT_CSV)
    text, separators = decoded(data), ",;\t"
    if stated := re.match(r'(?i)"?sep=([,;\t|])"?[,;\t ]*(\r\n?|\n)', text):
        text, separators = text[stated.end() :], stated[1] + separators
    top = text[: limits.DOCUMENT_BYTES]

    def found_with(separator: str) -> int:
        most = 0
        with suppress(Unreadable):
            for row in islice(_rows(top, separator), 100):
                most = max(most, headings(row.cells))
        return most

    separator = max(separators, key=found_with)
    if "\0" in top and not found_with(separator):
        raise Unreadable(NOT_CSV)
    return list(_limit(_rows(text, separator)))
