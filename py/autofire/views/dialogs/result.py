"""A logged attack, as a message."""

from typing import Any

from autofire.play.state import State
from autofire.views.accounts import entry_message
from autofire.views.dialogs.frame import within_tab
from autofire.views.dialogs.log import entry_at
from autofire.views.dialogs.messages import if_local
from autofire.views.html import Node


def dialog(state: State[Any]) -> Node:
    entry = entry_at(state, state.view.choices["entry"])
    return within_tab(state, "Copy a result", "log", (entry_message(state, entry), if_local(state)))
