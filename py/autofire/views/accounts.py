"""An attack told in words, for the log and for a message."""

from importlib import import_module
from typing import Any

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.exchange.chat import MESSAGES, Account, Line
from autofire.play.links import link
from autofire.play.names import name_of
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import choice_of, segmented
from autofire.views.dialogs.messages import copyable
from autofire.views.html import Node
from autofire.views.page import views_of


def account_of(state: State[Any], shooter: str, struck: str = "") -> Account:
    told = import_module(f"autofire.games.{state.game.name}.views.summary").told
    lines = []
    for at in range(len(state.result.volleys)):
        outcome, *details = told(state, at)
        lines.append(Line(name_of(state, at), outcome, tuple(filter(None, details))))
    caption = views_of(state).sheet(state).caption
    return Account(f"{shooter} fires {caption}" if shooter else caption, tuple(lines), struck)


def replayed(state: State[Any], entry: Document) -> State[Any] | None:
    try:
        return open_document(state, entry["document"])
    except InputError:
        return None


def entry_message(state: State[Any], entry: Document | None) -> Node:
    if not entry or not (attack := replayed(state, entry)):
        return h.p["This attack is no longer in the log, or is damaged."]
    markup = choice_of(state, "markup", MESSAGES)
    text = MESSAGES[markup](account_of(attack, entry["shooter"], entry["struck"]), link(attack))
    return (
        segmented("view.markup", "Written in", {name: name for name in MESSAGES}, markup),
        copyable(state, text, "Result", "Its link replays it.", 7),
    )
