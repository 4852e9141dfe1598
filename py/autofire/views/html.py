"""HTML from Python, escaped by default.

>>> str(div(cls="note", data_do="roll", hidden=False)["<Razor>", b[2]])
'<div class="note" data-do="roll">&lt;Razor&gt;<b>2</b></div>'
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Union

from autofire.exchange.escaping import in_reading_order

Node = Union[str, int, "Element", None, Iterable["Node"]]


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


class Nested(Html):
    """An element that keeps its children apart, so that a redraw can skip the unchanged ones."""

    start: str
    children: list[str]


def escape(text: str) -> str:
    if "&" in text or "<" in text or ">" in text or '"' in text:
        text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace('"', "&quot;")
    return text


def verbatim(text: str) -> Html:
    """Return a field's contents, to which no marks of direction may be added."""
    return Html(escape(text))


def markup(node: Node, is_alone: bool = True) -> str:
    """Return a node's markup. None and False have none, so `shown and div[...]` is a child."""
    if isinstance(node, str):
        if isinstance(node, Html):
            return node
        return escape(node if node.isascii() else in_reading_order(node, is_alone=is_alone))
    if node is None or node is False:
        return ""
    if isinstance(node, (int, Element)):
        return str(node)
    return "".join([child if type(child) is Html else markup(child, False) for child in node])


def pieces(node: Node) -> Iterator[str]:
    """Yield the markup of each outermost element."""
    if node is None or isinstance(node, (str, int, Element)):
        if piece := markup(node):
            yield piece
    else:
        for child in node:
            yield from pieces(child)


@cache
def _attribute(keyword: str) -> str:
    return "class" if keyword == "cls" else keyword.rstrip("_").replace("_", "-")


class Element:
    """A tag. Call it to give attributes, and index it to give children."""

    __slots__ = ("_end", "_start")

    def __init__(self, start: str, end: str) -> None:
        self._start = start
        self._end = end

    def __call__(self, **attributes: str | int | None) -> "Element":
        start = self._start
        for keyword, value in attributes.items():
            if isinstance(value, str):
                start += f' {_attribute(keyword)}="{escape(value)}"'
            elif value is True:
                start += f" {_attribute(keyword)}"
            elif value is not None and value is not False:
                start += f' {_attribute(keyword)}="{value:d}"'
        return Element(start, self._end)

    def __getitem__(self, children: Node) -> Html:
        return Html(f"{self._start}>{markup(children)}{self._end}")

    def nest(self, *elements: Node) -> Nested:
        """Give children that are each one element, and keep them apart for redraws."""
        children = [*pieces(elements)]
        nested = Nested(f"{self._start}>{''.join(children)}{self._end}")
        nested.start, nested.children = self._start, children
        return nested

    def __str__(self) -> str:
        return f"{self._start}>{self._end}"


def tag(name: str) -> Element:
    return Element(f"<{name}", f"</{name}>")


def classes(*always: str, **sometimes: object) -> str:
    return " ".join([*always, *[_attribute(name) for name, on in sometimes.items() if on]])


def aria(state: object) -> str:
    return "true" if state else "false"


a, b, i, span, small, strong = map(tag, ("a", "b", "i", "span", "small", "strong"))
p, div, h2, h3, header, section = map(tag, ("p", "div", "h2", "h3", "header", "section"))
ol, ul, li, dl, dt, dd = map(tag, ("ol", "ul", "li", "dl", "dt", "dd"))
label, select, option = map(tag, ("label", "select", "option"))
fieldset, legend = map(tag, ("fieldset", "legend"))
table, tr, th, td = map(tag, ("table", "tr", "th", "td"))
button = tag("button")(type="button")
input_ = Element("<input", "")
# Those of the style sheet's classes that are used all over.
row, actions, fields = div(cls="row"), div(cls="actions"), div(cls="fields")
fine, unseen = p(cls="fine"), span(cls="unseen")


def as_text(node: Node) -> str:
    """Return the words in some markup.

    >>> as_text((b["Turn 2"], small["<go>"]))
    'Turn 2 <go>'
    """
    words = " ".join(re.sub("<[^>]*>", " ", markup(node)).split())
    for entity, letter in (("&lt;", "<"), ("&gt;", ">"), ("&quot;", '"'), ("&amp;", "&")):
        words = words.replace(entity, letter)
    return words
