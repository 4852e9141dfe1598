"""A whole fight as text for a wiki, a forum or a chat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from autofire.exchange import chat
from autofire.exchange.wiki import TABLES, TextTable


class Report(NamedTuple):
    title: str
    sections: Sequence[chat.Account]  # each turn, and the ending. A line with no `target` is a note


def _as_table(markup: str, report: Report) -> list[str]:
    rows = [
        ["" if at else section.title, line.target or line.outcome, line.target and line.outcome]
        for section in report.sections
        for at, line in enumerate(section.lines)
    ]
    return [TABLES[markup](TextTable(report.title, [["When", "What", "Outcome"], *rows]), "")]


def _as_posts(markup: str, report: Report) -> list[str]:
    return chat.posts(markup, [chat.Account(report.title, ()), *report.sections])


# Each returns one text, or for Discord as many as it takes. BBCode's columns, lined up with
# spaces, would be as wide as the longest note, so there it is written as lines.
REPORTS: dict[str, Callable[[Report], list[str]]] = {
    **{markup: partial(_as_table, markup) for markup in TABLES},
    **{markup: partial(_as_posts, markup) for markup in chat.MESSAGES},
}
