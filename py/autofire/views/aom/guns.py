"""Our sample guns, as the picker lists them."""

from autofire.aom.action import MECHANISMS
from autofire.aom.guns import GUNS
from autofire.play.aom.board import Board
from autofire.views.html import Node
from autofire.views.picker import Listed, picker


def dialog(state: Board) -> Node:
    listed = (
        Listed(
            gun["name"],
            f"damage {gun['damage']}",
            f"{gun['ap']} AP · Recoil {gun['recoil']} · Burst {gun['burst']} · {gun['range']} m",
            "",
            MECHANISMS[gun["mechanism"]].label,
        )
        for gun in GUNS
    )
    return picker(state, listed, "These figures are ours. None of the game’s own could be found.")
