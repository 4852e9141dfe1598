"""What players have typed, made to stay text in somebody else's markup."""

import re


def defuse_mentions(text: str) -> str:
    """Part each @ from its word by an invisible space, so that it calls nobody."""
    return text.replace("@", "@\u200b")


def markdown_text(text: str) -> str:
    return defuse_mentions(re.sub(r"[\\`*_\[\]<>|~&#!$]", r"\\\g<0>", text))


def discord_text(text: str) -> str:
    # Discord also makes emoji and links of colons, invitations of domains, and lists anywhere.
    return re.sub(r":|^[-+]|(?<=\d)\.(?!\d)|\.(?=[A-Za-z])", r"\\\g<0>", markdown_text(text))


def bbcode_text(text: str) -> str:
    # BBCode has no escape that every forum knows. These brackets are not its own.
    return defuse_mentions(text.replace("[", "［").replace("]", "］"))
