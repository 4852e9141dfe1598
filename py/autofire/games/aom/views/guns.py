"""Our sample guns, as the picker lists them."""

from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.action import MECHANISMS
from autofire.games.aom.rules.guns import GUNS
from autofire.views.dialogs.guns import GunRow, picker
from autofire.views.html import Node


def dialog(state: AomState) -> Node:
    listed = (
        GunRow(
            gun["name"],
            f"damage {gun['damage']}",
            f"{gun['ap']} AP · Recoil {gun['recoil']} · Burst {gun['burst']} · {gun['range']} m",
            "",
            MECHANISMS[gun["mechanism"]].label,
        )
        for gun in GUNS
    )
    return picker(state, listed, "These figures are ours. None of the game’s own could be found.")
