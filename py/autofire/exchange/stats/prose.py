"""Text with no header: stat lines, the names of known guns, and stat blocks."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from autofire.core import limits, parsing
from autofire.core.document import Document
from autofire.core.problems import InputError, Problem
from autofire.core.words import quoted
from autofire.exchange.stats.cells import Cell, is_no_gun, kind_in, known_gun
from autofire.exchange.stats.columns import fields_of
from autofire.exchange.stats.findings import Findings
from autofire.exchange.stats.rows import check_size
from autofire.games.sheets import SEPARATOR, Carried, Sheets

_SHORTEST_GUN, _LONGEST_ITEM = 4, 400
_MOST_IN_BLOCKS = 512 * 1024  # characters: blocks are far slower to read than rows
_LOOK_ALIKES = str.maketrans("‐‑‒–—−\xa0\u202f", "------  ", "\xad\u200b\ufeff")
_SECTION = (
    r"(?:\w+ )?(?:attributes?|stat(?:istic)?s|skills?|pools?|cyber\w*|gear|equipment|weapons?|guns"
    r"|armou?r|possessions?|notes?|description|background|information|vehicles?|contacts?)\b"
)
_WORDY = re.compile(r"[^\W_]")
_BREAK = r"[(\[\]),;|\t]| - "
_FIGURE = r"(?<![^\s|,;])(?:\d[\d./]*(?: ?\([\d.]+\))?(?: ?\+ ?\d[dD]6)?|-+)"
_UNREAD = "is neither a gun’s figures that can be read, nor the name of a known gun."
_NAMED = r"(?i)(?:name|handle)\b\W*(.+?)(?=\s+role\b|[,;|\t]|$)"
# An item ends at a comma or the like, but not within brackets.
_BRACKET = r"[(\[](?:[^()\[\]]|\([^()]{0,40}\)){0,300}[)\]]"
_ITEM = rf"(?:{_BRACKET}|(?! (?:and|or) an? )[^,;.]|\.(?! [A-Z])){{1,{_LONGEST_ITEM}}}"
# What goes on describing the item before it.
_DETAIL = (
    r"\W*(?:[\d+-]+(?![\d+-]|x? [A-Z][a-z]+ [A-Z])|[A-Z/]{1,8}\W*$|(?i:with|w/|and a? ?laser|laser"
    r"|smart|gas|shock pad|damage|dmg|ammo|mode|type|conceal|shots|rof|wa\b|acc|rel|range|rc\b))"
)


class Line(NamedTuple):
    number: int
    text: str  # less its Markdown
    is_set_off: bool  # it is a heading, or has an empty line above it


def lines_in(text: str, sheets: Sheets) -> list[Line]:
    """Return the lines that are not empty. A row of figures gets the labels that are above it."""
    lines: list[Line] = []
    labels: list[str] = []
    for number, raw in enumerate(text.splitlines(), 1):
        if not raw or not _WORDY.search(raw):
            continue
        check_size(len(lines) + 1)
        if len(raw) > limits.TEXT:
            message = f"Line {number}: The limit is {limits.TEXT:,} characters in a line."
            raise InputError([Problem("", message)])
        is_set_off = not lines or lines[-1].number < number - 1 or raw.startswith("#")
        line = re.sub(r"^[\s#>•|]*(?:\d?[-*]+\s*)?|\*\*|__", "", raw).rstrip()
        line = line.translate(_LOOK_ALIKES)
        figures = [*re.finditer(_FIGURE, line[:_LONGEST_ITEM])]
        if not figures and _is_labels(line, sheets):
            words = re.findall(r"[^\s|,;]+", line[:_LONGEST_ITEM])
            labels = [word for word in words if word.lower() != "name"]
        elif labels and len(figures) >= len(labels):
            figures = figures[-len(labels) :]
            pairs = (f"{label} {it[0]}" for label, it in zip(labels, figures, strict=True))
            line = f"{line[: figures[0].start()]} {', '.join(pairs)}".strip()
        else:
            labels = []
        lines.append(Line(number, line, is_set_off))
    return lines


def _is_labels(text: str, sheets: Sheets) -> bool:
    return len(re.findall(rf"(?i)\b(?:{sheets.ATTRIBUTES})\b(?![.'’])", text[:_LONGEST_ITEM])) > 2


def _items_in(lines: list[Line], game: str, whole: bool) -> list[tuple[int, str]]:
    """Return each thing that some lines list. With `whole`, a line lists one."""
    items: list[tuple[int, str]] = []
    for number, text, _ in lines:
        parts = [text] if whole else re.findall(_ITEM, text)
        check_size(cells=len(items) + len(parts))
        for at, part in enumerate(it.strip()[:_LONGEST_ITEM] for it in parts):
            is_open = bool(items) and items[-1][1].count("[") > items[-1][1].count("]")
            is_kind = at > 0 and kind_in(part[: limits.FIGURE], game) is not None
            is_detail = (at or re.match(r"\[|[\w ]+:", part)) and re.match(_DETAIL, part)
            if items and (is_kind or is_detail or (is_open and not whole)):
                joined = f"{items[-1][1]}, {part}"
                if len(joined) <= _LONGEST_ITEM:
                    items[-1] = (items[-1][0], joined)
                    continue
            items.append((number, part))
    return items


def _gun_in(item: str, game: str, sheets: Sheets) -> tuple[str, dict[str, str]]:
    """Return an item's name, and its cells by field."""
    item = re.sub(rf"(?i)^{_SECTION}:\s*", "", item)
    start, cells = sheets.find_gun(item)
    parts = [it.strip() for it in re.split(f"{_BREAK}|:|  | w/| with ", item[:start])]
    parts = [it for it in parts if re.search(r"[^\W\d]", it)] or [""]
    # The name may be in the brackets with the figures.
    is_within = "kind" in cells and re.search(r"\([^()\w]*\w[^()]*$", item[:start])
    name = parts[-1] if is_within else parts[0]
    rest = item[item.find(name) + len(name) :]
    name = re.sub(r"(?i)^(?:(?:and|or|plus|an?|\d+ ?x|carries) )+", "", name).rstrip(" .-")
    if "damage" not in cells and not known_gun(name, game):  # it may be in a sentence
        nouns = (re.split(r"\b(?:an?|his|her|their) ", it)[-1] for it in parts)
        name = next((it for it in nouns if known_gun(it, game)), name)
    if cells and not cells.get("kind"):
        kinds = (it.strip()[: limits.FIGURE] for it in re.split(rf"{_BREAK}|\b\w+:", rest))
        if kind := next((it for it in kinds if it and (is_no_gun(it) or kind_in(it, game))), ""):
            cells["kind"] = kind
    if len(cells) == 1 and known_gun(name, game).get("damage") == cells.get("damage", 0):
        cells = {}
    return name, cells


def _read_gun(
    name: str, cells: dict[str, str], item: str, place: str, game: str, found: Findings
) -> Document:
    fields = fields_of(game)
    known = {} if "damage" in cells else known_gun(name, game)
    given = {"name": known.get("name", name), **cells}
    row = [Cell(key, fields[key].label, text) for key, text in given.items() if text.strip("-")]
    row.append(Cell("accessories", "", re.sub(r"\t| - ", ",", item.replace(name, "", 1))))
    return found.read_weapon(row, place, game)


def _read_list(lines: list[Line], game: str, sheets: Sheets, found: Findings) -> None:
    above = ""
    for number, item in _items_in(lines, game, whole=True):
        name, cells = _gun_in(item, game, sheets)
        place = f"Line {number}"
        names = re.split("[,;]", item)
        if not cells and all(known_gun(it, game) for it in names):
            for it in names:
                found.add_weapon({**known_gun(it, game)}, place, game)
        elif "damage" in cells or known_gun(name, game):
            cells = {"kind": above, **cells} if "damage" in cells else cells
            if weapon := _read_gun(name, cells, item, place, game, found):
                found.add_weapon(weapon, place, game)
        elif kind_in(heading := item.lstrip("0123456789-").rstrip(":")[: limits.FIGURE], game):
            above = heading
        else:
            above = above if cells else ""
            found.problems.append(f"{place}: {quoted(parsing.tidy(item))} {_UNREAD}")


def _title_of(line: Line, sheets: Sheets) -> str:
    """Return the name that a line may give to a stat block."""
    text = line.text[:_LONGEST_ITEM]
    if (named := re.match(_NAMED, text)) and not _is_labels(named[1], sheets):
        return named[1]
    figure = re.search(rf"\b(?:{sheets.ATTRIBUTES}){SEPARATOR}\d", text, re.I)
    title = text[: figure.start() if figure else None].rstrip(" \t(:,-|")
    is_prose = len(title.split()) > 7 or re.search(r"[a-z]{3}\.$|[:;\[]|\d[/,]|^\(", title)
    is_section = re.fullmatch(rf"(?i){_SECTION}(?: (?:and|&) \w+| \(.*)?", title)
    return "" if is_prose or is_section or _is_labels(title, sheets) else title


def blocks_in(lines: list[Line], sheets: Sheets) -> list[tuple[str, list[Line]]]:
    """Return each stat block's name and lines."""
    patterns = [re.compile(rf"(?i)\b(?:{it}){SEPARATOR}\d\d?(?![\w-])") for it in sheets.ONCE]
    starts: list[tuple[int, str]] = []
    seen: dict[re.Pattern[str], int] = {}  # in the present block, with the line of each
    size = sum(len(it.text) for it in lines)
    for at, line in enumerate(lines):
        if not (here := {it for it in patterns if it.search(line.text)}):
            continue
        if size > _MOST_IN_BLOCKS:
            raise InputError([Problem("", "The limit is 512 kB in a text with stat blocks.")])
        if not starts or here & seen.keys():
            last = max((seen.get(it, -1) for it in here), default=-1)
            titles = [(it, _title_of(lines[it], sheets)) for it in range(last + 1, at + 1)]
            ranked = [
                (bool(re.match(_NAMED, lines[it].text)), it == at, lines[it].is_set_off, it, title)
                for it, title in titles
                if title
            ]
            set_off = [it for it, _ in titles if lines[it].is_set_off]
            starts.append(max(ranked)[3:] if ranked else (max(set_off, default=at), ""))
            seen = {it: line for it, line in seen.items() if line >= starts[-1][0]}
        seen |= dict.fromkeys(here, at)
    edges = pairwise([*starts, (len(lines), "")])
    return [(name, lines[start:end]) for (start, name), (end, _) in edges]


def _guns_of(lines: list[Line], game: str, sheets: Sheets, found: Findings) -> Iterator[Carried]:
    for number, item in _items_in(lines, game, whole=False):
        if len(item) < _SHORTEST_GUN:
            continue
        name, cells = _gun_in(item, game, sheets)
        if is_no_gun(cells.get("kind", "")) or not name:
            continue
        if known_gun(name, game) or ("damage" in cells and len(cells) > 1):
            if weapon := _read_gun(name, cells, item, f"Line {number}", game, found):
                yield Carried(weapon, cells.get("kind", ""))
        elif len(cells) > 1 and kind_in(cells.get("kind", "-"), game):
            found.problems.append(f"Line {number}: {quoted(item)} {_UNREAD}")
        elif "damage" in cells and not re.match("(?i)init", name):
            found.remarks.append(f"Line {number}: {quoted(name)} is not a gun, so it is left out.")


def read_lines(lines: list[Line], game: str, sheets: Sheets, found: Findings) -> None:
    """Read the stat blocks in some lines, and any list of guns above them."""
    blocks = blocks_in(lines, sheets)
    first = blocks[0][1][0].number if blocks else 0
    above = [it for it in lines if not blocks or it.number < first]
    told = len(found.problems)
    _read_list(above, game, sheets, found)
    if blocks:  # whatever else is above them is an introduction
        del found.problems[told:]
    for name, whole in blocks:
        sizes = accumulate(len(it.text) for it in whole)
        block = [it for it, size in zip(whole, sizes, strict=True) if size <= limits.DOCUMENT_BYTES]
        if rest := whole[len(block) :]:
            found.problems.append(f"Line {rest[0].number} on: The limit is 64 kB in a stat block.")
        guns = [*{it.weapon["name"]: it for it in _guns_of(block, game, sheets, found)}.values()]
        sheet = sheets.read_block("\n".join(it.text for it in block), guns)
        found.add_character(name, sheet, guns, f"Line {block[0].number}", game)
