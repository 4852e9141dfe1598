"""A logged attack, as a message."""

from typing import Any

from autofire.play.sharing import link
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.accounts import account_of, message
from autofire.views.copying import if_local
from autofire.views.html import Node
from autofire.views.night.frame import within_tab
from autofire.views.night.log import entry_at, replayed


def dialog(state: State[Any]) -> Node:
    entry = entry_at(state, state.view.choices["entry"])
    if not entry or not (attack := replayed(state, entry)):
        return within_tab(state, "Gone", "log", h.p["This is no longer in the log."])
    account = account_of(attack, entry["shooter"], entry["struck"])
    body = message(state, account, link(attack)), if_local(state)
    return within_tab(state, "Copy a result", "log", body)
