"""What the page says about where it runs: offline, updates, installing and storage."""

from typing import Any

from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.icons import icon

_OFFLINE = {
    "ready": "Ready offline.",
    "waiting": "Not ready offline yet.",
    "impossible": "This browser cannot keep the page for offline use.",
    "file": "This one file works offline.",
}


def update_offer(state: State[Any], name: str = "update") -> Node:
    """Never above the ladder, where its coming would move the dice under a finger."""
    return (
        state.host.update
        and h.div(id=name, cls="row update")[
            h.p["A new version is ready. Your attack is kept."],
            h.button(cls="action", data_effect="update")["Update"],
        ]
    )


def small_print(state: State[Any]) -> Node:
    host = state.host
    if host.embedded:
        return h.p(cls="fine")["Nothing is saved in this frame."]
    return (
        h.div(id="offline", cls="row offline")[
            h.p[host.offline == "ready" and icon("tick"), _OFFLINE[host.offline]],
            host.offline != "file"
            and (
                h.a(cls="quiet", href="autofire.html", download=True)["Download as one file"],
                h.a(cls="quiet", href="licences.txt")["Licences"],
            ),
        ],
        host.iphone
        and h.p(cls="fine")[
            "On an iPhone or iPad, choose Share, then Add to Home Screen. Otherwise Safari deletes "
            "the offline copy, and all that you saved, after seven days without a visit."
        ],
        not host.saving and h.p(cls="fine")["Nothing is saved: this browser gives us no storage."],
    )
