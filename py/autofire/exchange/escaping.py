"""What players have typed, made to stay text in somebody else's markup."""

import re


def defuse_mentions(text: str) -> str:
    """Part each @ from its word by an invisible space, so that it calls nobody."""
    return text.replace("@", "@\u200b")


def _defuse_emoji(text: str) -> str:
    """Break up a code such as :gun:. Sites find it after the markup, so no backslash stops it."""
    return re.sub(r":(?=[\w+-]+:)", ":\u200b", text)


def _escape_marks(text: str) -> str:
    return defuse_mentions(re.sub(r"[\\`*_\[\]<>|~&#!$]", r"\\\g<0>", text))


def markdown_text(text: str) -> str:
    # Obsidian highlights what is between ==, and hides what is between %%.
    marked = _escape_marks(_defuse_emoji(text))
    return re.sub(r"={2,}|%{2,}", lambda run: "\\" + "\\".join(run[0]), marked)


def discord_text(text: str) -> str:
    # Discord also makes emoji and links of colons, invitations of domains, and lists anywhere.
    return re.sub(r":|^[-+]|(?<=\d)\.(?!\d)|\.(?=[A-Za-z])", r"\\\g<0>", _escape_marks(text))


def bbcode_text(text: str) -> str:
    # BBCode has no escape that every forum knows. These brackets are not its own.
    return defuse_mentions(_defuse_emoji(text).replace("[", "［").replace("]", "］"))
